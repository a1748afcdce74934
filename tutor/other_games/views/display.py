"""Results in the app's look: a headline, what it rests on, a chart, and numbers as players read them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from html import escape
from typing import Any

import streamlit as st

from tutor.errors import BadInput
from tutor.grammar import so_many
from tutor.kit.charts import COOL, WARM, columns, show_chart
from tutor.kit.display import show_faults
from tutor.other_games.settings import Gaps
from tutor.wording import odds as odds_words


def percent(chance: Fraction | float) -> str:
    """Give it to one decimal place, which the sources' figures need."""
    return f"{float(chance):.1%}" if 0.001 <= chance <= 0.999 else odds_words.percent(chance)


def amount(number: int | Fraction) -> str:
    return f"{int(number):,}" if number == int(number) else f"{float(number):,.1f}"


@contextmanager
def answer(*, quiet: bool = False) -> Iterator[None]:
    """Make a place for a result. Impossible input is named there instead, and the inputs stay on show.

    `quiet` is for further results of the same input, whose fault is already named.
    """
    with st.container():
        try:
            yield
        except BadInput as error:
            show_faults(() if quiet else error)


def show_headline(figure: str, meaning: str, *lines: str, mark: str = "") -> None:
    """Show a result as a card. `mark` is our own HTML."""
    body = "".join(f'<p class="plain">{escape(line)}</p>' for line in lines)
    st.html(
        f'<div class="card result" role="status"><p class="lead">'
        f'<span class="headline">{escape(figure)}</span> '
        f"<span>{escape(meaning)}</span></p>{body}{mark}</div>"
    )


def show_lines(lines: Iterable[str], mark: str = "") -> None:
    """Show what happens, in order."""
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    st.html(f'<div class="card"><ol class="lines">{items}</ol>{mark}</div>')


def reliance(assumed: Gaps, names: Iterable[str]) -> str:
    """Return, as HTML, a mark that a result rests on these assumptions. A tap lists them."""
    wanted = set(names)
    lines = [
        escape(f"{setting.label}: {setting.in_words(getattr(assumed, name))}.")
        for name, setting in assumed.settings().items()
        if name in wanted
    ]
    if not lines:
        return ""
    return (
        f'<span class="chip reading" tabindex="0">Rests on {so_many(len(lines), "assumption")}'
        f'<span class="chip-detail">{"<br>".join(lines)}</span></span>'
    )


def show_reliance(assumed: Gaps, names: Iterable[str]) -> None:
    if mark := reliance(assumed, names):
        st.html(f'<p class="chips">{mark}</p>')


def show_chances(
    series: Mapping[str, Mapping[Any, Fraction | float]],
    point: str,
    colours: Sequence[str | list[str]] = (WARM, COOL),
    **settings: Any,
) -> None:
    """Chart named series, each of which gives the chance of every outcome. Settings are `show_chart`'s."""
    traces = [
        columns(chances, chances.values(), colour, name=name)
        for (name, chances), colour in zip(series.items(), colours, strict=True)
    ]
    show_chart(traces, point, yaxis={"tickformat": ".0%"}, **settings)
