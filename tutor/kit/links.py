"""The page's link as its state: read it by type, write it, and lead to other pages.

Read with `Link()` on every run, and change it in callbacks with `write_link`. Values are stable ids.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeVar
from urllib.parse import urlencode

import streamlit as st

from tutor.errors import BadInput, did_you_mean, quoted
from tutor.kit.components import component
from tutor.kit.navigation import page
from tutor.kit.text import show_faults

T = TypeVar("T")
Default = TypeVar("Default")
Id = TypeVar("Id", bound=str)
Value = str | int | bool | Iterable[str | int] | None

SWITCHES_PARAMETER = "switches"
LONGEST_VALUE = 20_000

_copy_button = component("copy_link")


@dataclass
class _Address:
    """Our copy of the address. After two quick taps the browser's can be one behind."""

    route: str = ""
    parameters: dict[str, str] = field(default_factory=dict)
    written: bool = False
    new: bool = True


def _address() -> _Address:
    if "address" not in st.session_state:
        st.session_state["address"] = _Address(parameters=st.query_params.to_dict())
    address: _Address = st.session_state["address"]
    return address


def follow_address(route: str) -> None:
    """The shell calls this before each page, to take up a link that the reader has just followed."""
    address, arrived = _address(), st.query_params.to_dict()
    address.new = route != address.route or (arrived != address.parameters and not address.written)
    if address.new:
        address.route, address.parameters = route, arrived
    _publish(address)
    address.written = False


def address_settled() -> None:
    """The shell calls this after each page, so that only a callback's writing outranks the browser."""
    _address().written = False


def link_is_new() -> bool:
    """True on the run that opens a link: a cold start, another page, a link within the page, or Back."""
    return _address().new


class Link:
    """Typed reading. A bad value gives the default and adds to `faults`; the other values stand."""

    def __init__(self) -> None:
        self.parameters: Mapping[str, str] = dict(_address().parameters)
        self.faults: list[str] = []

    def __contains__(self, name: str) -> bool:
        return name in self.parameters

    def parsed(self, name: str, parse: Callable[[str], T], default: Default) -> T | Default:
        """`parse` raises BadInput for a value that it can't use."""
        text = self.parameters.get(name, "").strip()
        if not text:
            return default
        try:
            if len(text) > LONGEST_VALUE:
                raise BadInput(f"It is longer than {LONGEST_VALUE:,} characters.")
            return parse(text)
        except BadInput as error:
            self._ignore(name, text, " ".join(error.faults))
            return default

    def choice(self, name: str, options: Iterable[Id], default: Default) -> Id | Default:
        return self.parsed(name, lambda text: _option(text, options), default)

    def choices(self, name: str, options: Iterable[Id]) -> list[Id]:
        """A list with commas. Its good members are kept."""
        known = list(options)
        chosen, bad = [], 0
        for text in dict.fromkeys(self.text(name, most=LONGEST_VALUE).split(",")):
            try:
                if text.strip() and (option := _option(text, known)) not in chosen:
                    chosen.append(option)
            except BadInput as error:
                self._ignore(name, text, error.faults[0])
                if (bad := bad + 1) == 10:
                    break
        return chosen

    def number(self, name: str, least: int, most: int, default: Default) -> int | Default:
        def parse(text: str) -> int:
            if len(text) < 12 and text.removeprefix("-").isdecimal() and least <= int(text) <= most:
                return int(text)
            raise BadInput(f"It must be a whole number from {least} to {most}.")

        return self.parsed(name, parse, default)

    def flag(self, name: str, default: bool = False) -> bool:
        def parse(text: str) -> bool:
            if text.lower() not in ("1", "true", "yes", "0", "false", "no"):
                raise BadInput("It must be 1 or 0.")
            return text.lower() in ("1", "true", "yes")

        return self.parsed(name, parse, default)

    def text(self, name: str, most: int = 200) -> str:
        """The user's own text: show it only through `tutor.kit.text`."""

        def parse(text: str) -> str:
            if len(text) > most:
                raise BadInput(f"It is longer than {most:,} characters.")
            return text

        return self.parsed(name, parse, "")

    def show_faults(self) -> None:
        show_faults(self.faults)

    def _ignore(self, name: str, text: str, reason: str) -> None:
        self.faults.append(f"The link gives {name} as {quoted(text)}, which was ignored. {reason}")


def _option(text: str, options: Iterable[Id]) -> Id:
    known = {option.lower(): option for option in options}
    for spelling in (text.strip().lower(), "_".join(text.lower().split())):
        if spelling in known:
            return known[spelling]
    raise BadInput(f"There is no such choice.{did_you_mean(text, map(str, known))}")


def _as_text(value: Value) -> str:
    if value is None or isinstance(value, str):
        return str(value or "")
    if isinstance(value, int):
        return str(int(value))
    return ",".join(map(_as_text, value))


def _written(values: Mapping[str, Value]) -> dict[str, str]:
    return {name: text for name, value in values.items() if (text := _as_text(value))}


def _publish(address: _Address) -> None:
    if st.query_params.to_dict() != address.parameters:
        st.query_params.from_dict(address.parameters)


def write_link(**values: Value) -> None:
    """Change these parameters and keep the others. None, "" or an empty list removes one."""
    address = _address()
    address.parameters = _written({**address.parameters, **values})
    address.written = True
    _publish(address)


def replace_link(**values: Value) -> None:
    """Drop every parameter but the switches, then write these."""
    write_link(**{**dict.fromkeys(_address().parameters.keys() - {SWITCHES_PARAMETER}), **values})


def _with_switches(values: Mapping[str, Value] | None) -> dict[str, str]:
    return _written({SWITCHES_PARAMETER: _address().parameters.get(SWITCHES_PARAMETER), **(values or {})})


def url(route: str, parameters: Mapping[str, Value] | None = None) -> str:
    """For a link inside running text. Following it loads the app afresh, so prefer `page_link`."""
    query = urlencode(_with_switches(parameters), safe=",")
    return f"{route}?{query}" if query else route


def page_link(
    route: str,
    label: str,
    parameters: Mapping[str, Value] | None = None,
    *,
    icon: str | None = None,
    width: Literal["content", "stretch"] = "content",
) -> None:
    """A link to another page, with the switches. The label is Markdown, so never the user's text."""
    st.page_link(page(route), label=label, icon=icon, width=width, query_params=_with_switches(parameters))


def copy_link(
    route: str | None = None,
    parameters: Mapping[str, Value] | None = None,
    *,
    key: str = "copy-link",
    label: str = "Copy link",
) -> None:
    """A button that copies the page's own address, or the one given."""
    _copy_button(key=key, data={"label": label, "url": route and url(route, parameters)}, width="content")
