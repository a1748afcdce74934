"""The scores and their parts, the tracks, the log, the chart and the end screen."""

from collections.abc import Iterable
from html import escape

import plotly.graph_objects as go
import streamlit as st

from tutor.board.chips import rule_chip, show_notes
from tutor.board.colours import FACTION_COLOURS
from tutor.board.icons import icon_html
from tutor.features.table import story, words
from tutor.features.table.deck_edits import progress
from tutor.features.table.session import Table
from tutor.features.table.story import Entry
from tutor.kit.charts import show_chart
from tutor.vijayanagara import deck
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.state import State
from tutor.wording import counted

_DASHES = ("solid", "dash", "dot")


def scores_line(state: State) -> str:
    """Return each faction's piece and its points, as HTML."""
    return " ".join(
        f'<span>{icon_html(who)}<span class="unseen">{who.label}</span> '
        f"<b>{score(state, who).total}</b></span>"
        for who in PLAYERS
    )


def show_scores(table: Table) -> None:
    """Show each score with its parts, then the faction's tracks and its place in the turn."""
    state = table.state
    rows = []
    for who in PLAYERS:
        text, rule = words.score_parts(state, who)
        tracks = [counted(state.resources[who], "resources"), counted(state.cavalry[who], "cavalry")]
        if who in state.turn.ineligible and not state.turn.over:
            tracks.append("Ineligible")
        seat = " <small>computer</small>" if who in table.computer else ""
        rows.append(
            f'<div class="score {who}"><p class="who"><span>{icon_html(who)} {who.label}{seat}</span>'
            f"<b>{score(state, who).total}<small> VP</small></b></p>"
            f'<p class="held">{" · ".join(tracks)}</p>'
            f'<p class="parts">{escape(text)} {rule_chip(rule)}</p></div>'
        )
    game = [
        f"{state.dynasty.title()} Dynasty",
        f"quarter {progress(state.turn).quarter} of {deck.QUARTERS}",
        f"{counted(len(state.turn.seen), 'card')} played",
        f"{state.cavalry_pool} Cavalry in the pool",
    ]
    rows.append(f'<p class="plain quiet">{" · ".join(game)}</p>')
    # It takes the focus so that a keyboard can scroll the menu or the column that it is in.
    st.html(f'<div class="scores" role="group" aria-label="Scores" tabindex="0">{"".join(rows)}</div>')


def show_entries(entries: Iterable[Entry], *, live: bool = False) -> None:
    """`live` has a screen reader say them as they come."""
    if body := "".join(map(_entry_html, entries)):
        st.html(f'<div class="entries" role="{"status" if live else "group"}">{body}</div>')


def show_gists(entries: Iterable[Entry]) -> None:
    """Show a line for each, since on a phone the full account is out of sight below the question."""
    lines = "".join(
        f'<li class="{entry.who or ""}"><b>{entry.who.label if entry.who else escape(entry.title)}:</b> '
        f"{escape(entry.gist)}</li>"
        for entry in entries
    )
    st.html(f'<ul class="gists" aria-label="Since your last move">{lines}</ul>')


def _entry_html(entry: Entry) -> str:
    icon = f"{icon_html(entry.who)} " if isinstance(entry.who, Faction) else ""
    title = f'<p class="entry-title">{icon}{escape(entry.title)}</p>' if entry.title else ""
    reason = f'<p class="reason">Computer: {escape(entry.reason)}</p>' if entry.reason else ""
    lines = "".join(f"<p>{escape(text)} {rule_chip(rule)}</p>" for text, rule in entry.lines)
    return f'<div class="entry {entry.who or ""}">{title}{reason}{lines}</div>'


def show_score_chart(table: Table, *, key: str) -> None:
    counted_by, history = story.score_history(table)
    if len(history) < 2:
        return
    figure = go.Figure(
        [
            go.Scatter(
                x=list(history),
                y=[points[index] for points in history.values()],
                name=who.label,
                mode="lines",
                line={"color": FACTION_COLOURS[who], "width": 3, "dash": _DASHES[index]},
            )
            for index, who in enumerate(PLAYERS)
        ]
    )
    figure.update_layout(
        xaxis={"title": counted_by, "dtick": 1 if len(history) < 10 else 5},
        yaxis={"title": "VP", "rangemode": "tozero"},
        hovermode="x unified",
    )
    show_chart(figure, words.chart_point(history), key=key, height=230)


def show_result(table: Table) -> None:
    state = table.state
    st.html(f'<p class="eyebrow">The game is over</p><h2 class="result">{words.headline(state)}</h2>')
    show_notes(words.result(state), "good")
    show_scores(table)
