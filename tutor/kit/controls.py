"""Inputs that need no keyboard.

The caller owns the value: it is shown as given, and `on_change` gets the new one.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from html import escape
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.kit.components import component

T = TypeVar("T")

_attend, own_button = component("attention"), component("own_button")


def scroll_to_top(*, key: str) -> None:
    """Scroll once for each new key. Streamlit keeps the scroll when a page swaps its content."""
    _attend(key=f"unseen-{key}")


def scroll_into_view(key: str) -> None:
    """Scroll just enough to show the element with this key, once each time that this call appears."""
    _attend(key=f"unseen-showing-{key}", data={"show": f".st-key-{key}"})


def focus_on(key: str) -> None:
    """Put the cursor in the box with this key as it appears, so that typing takes no further tap."""
    _attend(key=f"unseen-focus-{key}", data={"focus": f".st-key-{key} input"})


def print_button() -> None:
    own_button(key="print", data={"label": "Print", "print": True}, width="content")


def download(label: str, text: str | bytes | Callable[[], str | bytes], name: str, key: str = "") -> None:
    """Offer a file. Given a function, it is written only when it is asked for."""
    mime, icon = "application/json" if name.endswith(".json") else None, ":material/download:"
    st.download_button(label, text, name, mime, key or None, icon=icon, on_click="ignore")


def open_fold(label: str, key: str, *, expanded: bool = False) -> DeltaGenerator | None:
    """Draw a fold, and return it only while it is open: what it holds costs nothing until then."""
    fold = st.expander(label, expanded, key=key, on_change="rerun")
    return fold if fold.open else None


def stepper(
    label: str,
    value: int,
    *,
    key: str,
    least: int = 0,
    most: int,
    on_change: Callable[[int], object],
    icon: str = "",
) -> None:
    """Show a label, then − value +. `icon` is our own HTML. The buttons' keys end in -less and -more."""

    def change(target: int) -> None:
        on_change(max(least, min(most, target)))

    def button(name: str, sign: str, target: int, *, stuck: bool) -> None:
        st.button(
            f"{label}: {name}",  # hidden, for screen readers
            icon=f":material/{sign}:",
            key=f"{key}-{name}",
            disabled=stuck,
            on_click=change,
            args=[target],
        )

    with st.container(
        key=f"stepper-{key}", horizontal=True, wrap=False, vertical_alignment="center", gap=None
    ):
        st.html(f'<span class="stepper-label">{icon}{escape(label)}</span>')
        button("less", "remove", value - 1, stuck=value <= least)
        st.html(f'<output class="stepper-value">{value}</output>', width="content")
        button("more", "add", value + 1, stuck=value >= most)


@contextmanager
def step_bar(
    *,
    key: str,
    back: Callable[[], None] | None,
    onward: Callable[[], None] | None,
    onward_label: str = "Next",
    primary: bool = True,
) -> Iterator[None]:
    """Show Back, what the block draws, and Next. A button with no callback is disabled.

    Their keys end in -back and -next.
    """
    with st.container(
        key=f"steps-{key}", horizontal=True, wrap=False, vertical_alignment="center", gap="xsmall"
    ):
        st.button("Back", key=f"{key}-back", on_click=back, disabled=back is None)
        with st.container(key=f"where-{key}", horizontal_alignment="center", gap=None):
            yield
        st.button(
            onward_label,
            key=f"{key}-next",
            on_click=onward,
            disabled=onward is None,
            type="primary" if primary else "secondary",
        )


def choice_row(
    label: str,
    options: Mapping[T, str],
    value: T | None,
    *,
    key: str,
    on_change: Callable[[T], object],
    show_label: bool = False,
    wrap: bool = False,
) -> None:
    """Offer exactly one of `options`, each with its label. Eight digits fit a phone; for more, `wrap`."""

    def changed() -> None:
        if (chosen := st.session_state[key]) is not None:
            on_change(chosen)

    (st.pills if wrap else st.segmented_control)(
        label,
        list(options),
        default=None if _overruled(key, value, dict(options)) else value,
        required=True,
        format_func=options.__getitem__,
        key=key,
        on_change=changed,
        label_visibility="visible" if show_label else "collapsed",
        width="content" if wrap else "stretch",
        wrap=wrap,
    )


def toggle(
    label: str, on: bool, *, key: str, on_change: Callable[[bool], object], tick: bool = False
) -> None:
    """Show a switch, or with `tick` a box to tick."""

    def flipped() -> None:
        on_change(st.session_state[key])

    draw = st.checkbox if tick else st.toggle
    draw(label, not _overruled(key, on) and on, key=key, on_change=flipped, wrap=True)


def _overruled(key: str, value: object, labels: object = None) -> bool:
    """Set a widget only if it shows something else: setting it every run could undo a tap in flight."""
    relabelled = st.session_state.get(f"{key}-labels", labels) != labels
    st.session_state[f"{key}-labels"] = labels
    if relabelled or st.session_state.get(key, value) != value:
        st.session_state[key] = value
        return True
    return False
