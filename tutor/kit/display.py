"""Text, headings, boxes and tables. Every word in them is inert, unless it is said to be HTML."""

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


def show_box(*paragraphs: str, tone: Tone = "plain", role: str = "status") -> None:
    """Show paragraphs of our own HTML in a box. With none, nothing is drawn."""
    if paragraphs:
        role = "alert" if tone == "bad" else role
        st.html(f'<div class="note {tone}" role="{role}"><p>{"</p><p>".join(paragraphs)}</p></div>')


def show_note(text: str, tone: Tone = "plain") -> None:
    """Show one inert sentence in a box. Sentences that cite a rule go to `board.chips.show_notes`."""
    show_box(escape(text), tone=tone)


def show_faults(faults: BadInput | Iterable[str]) -> None:
    named = list(faults.faults if isinstance(faults, BadInput) else faults)
    if len(named) > _MOST_FAULTS:
        named[_MOST_FAULTS:] = [f"And {len(named) - _MOST_FAULTS} more."]
    show_box(*map(escape, named), tone="bad")


def table_html(columns: Sequence[str], rows: Iterable[Sequence[str]], kind: TableKind = "figures") -> str:
    """Return a table whose cells are our own HTML, or nothing if it has no rows."""
    head = "".join(f'<th scope="col">{escape(name)}</th>' if name else "<td></td>" for name in columns)
    head = head and f"<thead><tr>{head}</tr></thead>"
    body = "".join(
        f'<tr><th scope="row">{name}</th><td>{"</td><td>".join(cells)}</td></tr>' for name, *cells in rows
    )
    return body and f'<table class="table {kind}">{head}<tbody>{body}</tbody></table>'


def show_table(
    columns: Sequence[str], rows: Iterable[Sequence[object]], *, title: str = "", kind: TableKind = "figures"
) -> None:
    """Show rows that each begin with their name. With no rows, nothing is drawn.

    The last row of a "total" table is the sum. A "ranked" one has sentences, the best first.
    """
    if table := table_html(columns, ([escape(str(cell)) for cell in row] for row in rows), kind):
        st.html((title and heading_html(title)) + table)
