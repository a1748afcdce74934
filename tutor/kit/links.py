"""Writing the page's link, and leading to other pages. `parameters` reads it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, TypeVar
from urllib.parse import urlencode

import streamlit as st

from tutor.errors import BadInput, quoted
from tutor.kit.address import SHARED, SWITCHES, address
from tutor.kit.components import component
from tutor.kit.navigation import page
from tutor.kit.parameters import LONGEST_VALUE
from tutor.kit.parameters import option as option_named
from tutor.kit.queries import Value, as_text, written
from tutor.kit.text import show_faults

T = TypeVar("T")
Default = TypeVar("Default")
Id = TypeVar("Id", bound=str)

_copy_button = component("copy_link")


def link_is_new() -> bool:
    """Say whether this run opens a link: a cold start, another page, a link within the page, or Back."""
    return address().new


def went_back() -> bool:
    """Say whether the reader came to this link by Back or Forward."""
    return address().went_back


class Link:
    """The older way to read a link, for pages that do not declare their parameters yet."""

    def __init__(self) -> None:
        self.parameters: Mapping[str, str] = dict(address().parameters)
        self.faults: list[str] = []

    def __contains__(self, name: str) -> bool:
        return bool(address().text(name))

    def parsed(self, name: str, parse: Callable[[str], T], default: Default) -> T | Default:
        """`parse` raises BadInput for a value that it can't use."""
        text = address().text(name)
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
        return self.parsed(name, lambda text: option_named(text, options), default)

    def choices(self, name: str, options: Iterable[Id]) -> list[Id]:
        """A list with commas. Its good members are kept."""
        known = list(options)
        chosen, bad = [], 0
        for text in dict.fromkeys(self.text(name, most=LONGEST_VALUE).split(",")):
            try:
                if text.strip() and (option := option_named(text, known)) not in chosen:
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


def write_link(**values: Value) -> None:
    """Change these parameters and keep the others. None, "" or an empty list removes one."""
    address().write({name: as_text(value) for name, value in values.items()})


def replace_link(**values: Value) -> None:
    """Drop every parameter but the switches, then write these."""
    address().write({name: as_text(value) for name, value in values.items()}, dropping=True)


def _with_switches(values: Mapping[str, Value] | None) -> dict[str, str]:
    return written({SWITCHES: address().parameters.get(SWITCHES), **(values or {})})


def url(route: str, parameters: Mapping[str, Value] | None = None) -> str:
    """Return a link for running text. Following it loads the app afresh, so prefer `page_link`."""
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
    """Show a link to another page, with the switches. The label is Markdown, so never the user's text."""
    st.page_link(page(route), label=label, icon=icon, width=width, query_params=_with_switches(parameters))


def copy_link(
    route: str | None = None,
    parameters: Mapping[str, Value] | None = None,
    *,
    key: str = "copy-link",
    label: str = "Copy link",
) -> None:
    """Show a button that copies the page's own address, or the one given, to be opened just as it is here."""
    data = {"label": label, "url": route and url(route, parameters), "mark": SHARED}
    _copy_button(key=key, data=data, width="content")
