"""Writing the page's link, and leading to other pages. `parameters` reads it."""

from collections.abc import Mapping
from typing import Literal
from urllib.parse import urlencode

import streamlit as st

from tutor.kit.address import SHARED, SWITCHES, address
from tutor.kit.controls import own_button
from tutor.kit.navigation import page
from tutor.kit.queries import Value, as_text, written


def link_is_new() -> bool:
    """Say whether this run opens a link: a cold start, another page, a link within the page, or Back."""
    return address().new


def went_back() -> bool:
    """Say whether the reader came to this link by Back or Forward."""
    return address().went_back


def write_link(**values: Value) -> None:
    """Change these parameters and keep the others. None, "" or an empty list removes one."""
    address().write({name: as_text(value) for name, value in values.items()})


def replace_link(**values: Value) -> None:
    """Drop every parameter but the switches, then write these."""
    address().write({name: as_text(value) for name, value in values.items()}, dropping=True)


def _with_switches(values: Mapping[str, Value] | None) -> dict[str, str]:
    return written({SWITCHES: address().parameters.get(SWITCHES), **(values or {})})


def url(route: str, parameters: Mapping[str, Value] | None = None) -> str:
    """Return a page's address. Following it loads the app afresh, unless the link has the class `in-app`."""
    query = urlencode(_with_switches(parameters), safe=",")
    return f".{route}?{query}" if query else f".{route}"  # relative, as the app may be under a prefix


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
    own_button(key=key, data=data, width="content")
