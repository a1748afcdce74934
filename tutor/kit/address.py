"""The page's address, and the one rule that ties it to the memory.

What a person entered stays until that person changes it. A plain address is filled in from the memory.
A link shows its own values, and they replace the remembered ones only when the reader acts on them.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Protocol
from urllib.parse import urlencode

import streamlit as st

from tutor.formats.memory import inputs_slot, read_inputs, write_inputs
from tutor.kit.components import component
from tutor.kit.queries import tidied, written
from tutor.kit.storage import read_stored, send_writes, show_storage_problem, store, write_stored

SWITCHES = "switches"  # the one parameter that every page shares
NONE = "none"  # an empty list, since a parameter with no text is an absent one
SHARED = "shared"  # marks a copied link, whose absent values are defaults too
SCREEN = "screen"  # the group of the parameters that say which screen is on show
_BACK = "back"  # history.js marks an address that Back or Forward came to
_SWITCHES_SLOT = inputs_slot("", SWITCHES)

_history = component("history")
_drawing = ContextVar("drawing", default=False)


class Declared(Protocol):
    """What the address needs to know of a parameter."""

    @property
    def screen(self) -> bool: ...
    @property
    def group(self) -> str | None: ...
    def accepts(self, text: str) -> bool: ...
    def means_the_same(self, one: str, other: str) -> bool: ...


@dataclass
class Address:
    """Our copy of the address. After two quick taps the browser's can be one behind."""

    route: str = ""
    parameters: dict[str, str] = field(default_factory=dict)
    published: dict[str, str] = field(default_factory=dict)  # what the browser was last known to hold
    declared: Mapping[str, Declared] = field(default_factory=dict)
    faults: dict[str, None] = field(default_factory=dict)  # found in this run, and not yet shown
    new: bool = True
    written: bool = False
    cold: bool = True  # this link opened the app
    went_back: bool = False
    arrived: dict[str, str] | None = None  # the link as it came, until it has been compared with the memory
    exact: bool = False  # this screen takes nothing from the memory
    borrowed: set[str] = field(default_factory=set)  # groups whose values are a link's, not the reader's
    recalled: set[str] = field(default_factory=set)  # groups for which the memory has had its say
    switches_due: bool = False  # the reader's own switches go in once they are known
    left: list[dict[str, Any]] = field(default_factory=list)  # the last few screens, for history.js

    def arrive(self, route: str, query: Mapping[str, str]) -> None:
        """Take up a link that the reader has followed. The switches of this visit go along."""
        self.cold = not self.route
        parameters = tidied(query, pasted=self.cold)
        self.went_back = parameters.pop(_BACK, None) is not None
        self.exact = SHARED in parameters
        self.switches_due = SWITCHES not in parameters and (self.cold or self.went_back or self.switches_due)
        if not self.cold and (self.went_back or SWITCHES not in parameters):
            parameters = written(parameters | {SWITCHES: self.parameters.get(SWITCHES, "")})
        if route != self.route:
            self.declared = {}
        self.route, self.parameters, self.arrived = route, parameters, dict(parameters)
        self.borrowed, self.recalled = set(), set()

    def declare(self, declared: Mapping[str, Declared]) -> None:
        """Learn the page's parameters, and find which groups of them the link has brought."""
        self.declared = declared
        if self.arrived is None or not store().loaded:
            return
        arrived, self.arrived = self.arrived, None
        for group in {group for name in arrived if (group := self._group(name))} - {SCREEN}:
            self.recalled.add(group)
            if self._of(group, arrived) != self._remembered(group):
                self.borrowed.add(group)
        if self.borrowed and not self.went_back:
            self.exact = True
        if not (self.exact or self.went_back or arrived.keys() & declared.keys()):
            self.parameters |= self._remembered(SCREEN)
        if self.cold and self.exact and SWITCHES not in arrived and SWITCHES in self.parameters:
            self.parameters[SWITCHES] = NONE  # the sender had none on
            st.rerun()  # the top bar has already shown the reader's

    def text(self, name: str) -> str:
        """Return the parameter's text. Its group is recalled the first time that a view asks."""
        group = self._group(name)
        if group and group != SCREEN and group not in self.recalled and store().loaded:
            self.recalled.add(group)
            if not self.exact:
                self.parameters = self.parameters | self._remembered(group)
        return self.parameters.get(name, "")

    def write(self, values: Mapping[str, str], *, dropping: bool = False) -> None:
        """Change these parameters. In a callback that is the reader's act, and so it is remembered."""
        for name in values:
            self.text(name)
        before = self.parameters
        kept = {SWITCHES: before.get(SWITCHES, "")} if dropping else before
        after = written({**kept, **values})
        if _drawing.get() or values.keys() == {SWITCHES}:
            self.parameters = after
        else:
            self._act(after, {*values, *(before.keys() - after.keys())}, named=set(values))
        self.written = True
        self.publish()

    def _act(self, after: dict[str, str], changed: set[str], named: set[str]) -> None:
        moved = self._is_another_screen(after)
        if moved:
            number = self.left[-1]["number"] + 1 if self.left else 1
            query = urlencode(self.parameters, safe=",")
            self.left = [*self.left[-3:], {"number": number, "query": query, "own": self.own_names()}]
        after = {name: text for name, text in after.items() if name in self.declared or name == SWITCHES}
        touched = {group for name in (named if moved else changed) if (group := self._group(name))}
        if self.arrived is not None:
            self.arrived = dict(after)
        self.parameters, self.faults = after, {}
        self.borrowed -= touched
        self.recalled |= touched
        for group in {*touched, SCREEN}:
            write_stored(inputs_slot(self.route, group), write_inputs(self._of(group, after)), overrule=True)
        if moved and store().loaded:  # the new screen recalls what it needs, so that links stay short
            self.borrowed = {group for group in self.borrowed if self._of(group, after)}
            self.exact, self.recalled = False, set(self.borrowed)
            stay = {None, SCREEN, *self.borrowed}
            self.parameters = {name: text for name, text in after.items() if self._group(name) in stay}

    def _is_another_screen(self, after: Mapping[str, str]) -> bool:
        return any(
            each.screen and not each.means_the_same(self.parameters.get(name, ""), after.get(name, ""))
            for name, each in self.declared.items()
        )

    def own_names(self) -> list[str]:
        """Return the parameters that hold the reader's own values, which the memory can give again."""
        not_own = {None, SCREEN, *self.borrowed}
        names = (
            []
            if SHARED in self.parameters
            else [name for name in self.parameters if self._group(name) not in not_own]
        )
        if self.parameters.get(SWITCHES, "") == remembered_switches():
            names.append(SWITCHES)
        return names

    def show_memory(self) -> None:
        """Drop the reader's own values from the address, so that an import shows at once."""
        own = self.own_names()
        self.parameters = {name: text for name, text in self.parameters.items() if name not in own}
        self.recalled, self.switches_due = set(self.borrowed), SWITCHES in own

    def publish(self) -> None:
        # Until the browser has answered, history.js may not be there to stop a needless entry.
        if store().loaded:
            self.published = dict(self.parameters)
            if st.query_params.to_dict() != self.parameters:
                st.query_params.from_dict(self.parameters)

    def _group(self, name: str) -> str | None:
        return self.declared[name].group if name in self.declared else None

    def _of(self, group: str, values: Mapping[str, str]) -> dict[str, str]:
        """Return the group's good values."""
        return {
            name: text
            for name, text in values.items()
            if self._group(name) == group and self.declared[name].accepts(text)
        }

    def _remembered(self, group: str) -> dict[str, str]:
        return self._of(group, remembered(self.route, group))


def address() -> Address:
    found: Address | None = st.session_state.get("address")
    if found is None:
        found = st.session_state["address"] = Address(
            parameters=tidied(st.query_params.to_dict(), pasted=True)
        )
    return found


def remembered(route: str, group: str = SCREEN) -> dict[str, str]:
    """Return what any page has remembered, as a link's parameters. They are not checked."""
    return read_inputs(read_stored(inputs_slot(route, group)).text)


def remembered_switches() -> str:
    return read_inputs(read_stored(_SWITCHES_SLOT).text).get(SWITCHES, "")


def remember_switches(text: str) -> None:
    write_stored(_SWITCHES_SLOT, write_inputs(written({SWITCHES: text})), overrule=True)


def show_unsaved_inputs() -> None:
    """Warn if the browser could not keep what was entered on this page."""
    ours = (inputs_slot(address().route, ""), _SWITCHES_SLOT)
    unsaved = [name for name, slot in store().slots.items() if slot.problem and name.startswith(ours)]
    if unsaved:
        show_storage_problem(unsaved[0], "inputs")


def follow_address(route: str) -> None:
    """Take up a link that the reader has just followed. The shell calls this before each page."""
    here, query = address(), st.query_params.to_dict()
    here.new = route != here.route or (query != here.published and not here.written)
    if here.new:
        here.arrive(route, query)
        here.published = query
    if here.switches_due and store().loaded:
        here.switches_due = False
        here.parameters = written(here.parameters | {SWITCHES: remembered_switches()})
    here.faults = {}


@contextmanager
def drawing() -> Iterator[None]:
    """Surround a page's body. What is written to the link in there is not the reader's act."""
    here, token = address(), _drawing.set(True)
    try:
        yield
        here.publish()
    finally:
        _drawing.reset(token)
        here.written = False  # only a callback's writing outranks the browser


def tell_browser(key: str, unless: object = None) -> object:
    """Send what is to be stored and what the history needs. Return it, to pass as `unless` later."""
    here = address()
    story = {
        "visit": store().visit,
        "route": here.route,
        "own": tuple(here.own_names()),
        "left": tuple(here.left),
    }
    writes, told = unless if isinstance(unless, tuple) else (None, None)
    if story != told:
        _history(key=f"unseen-history-{key}", data=story)
    return send_writes(key, unless=writes), story
