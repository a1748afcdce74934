"""Inputs that need no keyboard.

The caller owns the value: it is shown as given, and `on_change` gets the new one.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from html import escape
from typing import TypeVar

import streamlit as st

from tutor.kit.components import component

T = TypeVar("T")

_scroller = component("scroll")


def scroll_to_top(*, key: str) -> None:
    """Scroll once for each new key. Streamlit keeps the scroll when a page swaps its content."""
    _scroller(key=f"unseen-{key}")


def scroll_into_view(key: str) -> None:
    """Scroll just enough to show the element with this key, once each time that this call appears."""
    _scroller(key=f"unseen-showing-{key}", data={"selector": f".st-key-{key}"})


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
    value: T,
    *,
    key: str,
    on_change: Callable[[T], object],
    show_label: bool = False,
    wrap: bool = False,
) -> None:
    """Offer exactly one of `options`, each with its label. Eight digits fit a phone; for more, `wrap`."""

    def changed() -> None:
        on_change(st.session_state[key])

    st.session_state[key] = value
    (st.pills if wrap else st.segmented_control)(
        label,
        list(options),
        required=True,
        format_func=options.__getitem__,
        key=key,
        on_change=changed,
        label_visibility="visible" if show_label else "collapsed",
        width="content" if wrap else "stretch",
        wrap=wrap,
    )
