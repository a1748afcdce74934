"""Text, headings, boxes and tables. Every word in them is inert."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Literal

import streamlit as st

from tutor.errors import BadInput

Tone = Literal["plain", "good", "bad", "warning"]
TableKind = Literal["figures", "total", "ranked"]

_MOST_FAULTS = 30


def show_text(text: str, *, quiet: bool = False) -> None:
    """Show anything that a user typed, with no Markdown, links or pictures."""
    st.html(f'<p class="plain{" quiet" if quiet else ""}">{escape(text)}</p>')


def heading_html(text: str, *, minor: bool = False, mark: str = "") -> str:
    """Return a heading for `st.html`. `mark` is our own HTML, such as a chip."""
    tag = "h3" if minor else "h2"
    return f'<{tag} class="heading">{escape(text)}{mark and " "}{mark}</{tag}>'


def show_heading(text: str, *, minor: bool = False, mark: str = "") -> None:
    st.html(heading_html(text, minor=minor, mark=mark))


def show_box(lines: Iterable[tuple[str, str]], tone: Tone) -> None:
    """Show each sentence with its mark, which is our own HTML. With none, nothing is drawn."""
    if body := "".join(f"<p>{escape(text)} {mark}</p>" for text, mark in lines):
        st.html(f'<div class="note {tone}" role="{"alert" if tone == "bad" else "status"}">{body}</div>')


def show_note(text: str, tone: Tone = "plain") -> None:
    """Show one inert sentence in a box. A note that cites a rule comes from `board.chips`."""
    show_box([(text, "")], tone)


def show_faults(faults: BadInput | Iterable[str]) -> None:
    named = list(faults.faults if isinstance(faults, BadInput) else faults)
    if len(named) > _MOST_FAULTS:
        named[_MOST_FAULTS:] = [f"And {len(named) - _MOST_FAULTS} more."]
    show_box([(fault, "") for fault in named], "bad")


def show_table(
    columns: Sequence[str], rows: Iterable[Sequence[object]], *, title: str = "", kind: TableKind = "figures"
) -> None:
    """Show rows that each begin with their name. With no rows, nothing is drawn.

    The last row of a "total" table is the sum. A "ranked" one has sentences, the best first.
    """
    head = "".join(f'<th scope="col">{escape(name)}</th>' if name else "<td></td>" for name in columns)
    body = "".join(
        f'<tr><th scope="row">{escape(str(name))}</th>'
        + "".join(f"<td>{escape(str(cell))}</td>" for cell in cells)
        + "</tr>"
        for name, *cells in rows
    )
    if body:
        above = heading_html(title) if title else ""
        head = f"<thead><tr>{head}</tr></thead>" if head else ""
        st.html(f'{above}<table class="table {kind}">{head}<tbody>{body}</tbody></table>')
