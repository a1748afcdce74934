"""The scores and their parts, the chart and the result."""

from html import escape

import plotly.graph_objects as go
import streamlit as st

from tutor.board.chips import rule_chip, show_notes
from tutor.board.colours import FACTION_COLOURS
from tutor.board.icons import icon_html
from tutor.features.table import story, words
from tutor.features.table.deck_edits import progress
from tutor.features.table.session import Table
from tutor.kit.charts import show_chart
from tutor.vijayanagara import deck
from tutor.vijayanagara.pieces import PLAYERS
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
    """Show each score with its parts, and how far the game has come."""
    state = table.state
    rows = []
    for who in PLAYERS:
        text, rule = words.score_parts(state, who)
        seat = f" <small>{table.seats[who]}</small>" if who in table.seats else ""
        rows.append(
            f'<div class="score {who}"><p class="who"><span>{icon_html(who)} {who.label}{seat}</span>'
            f"<b>{score(state, who).total}<small> VP</small></b></p>"
            f"<p>{escape(text)} {rule_chip(rule)}</p></div>"
        )
    game = [
        f"{state.dynasty.title()} Dynasty",
        f"quarter {progress(state.turn).quarter} of {deck.QUARTERS}",
        f"{counted(len(state.turn.seen), 'card')} played",
        f"{state.cavalry_pool} Cavalry in the pool",
    ]
    rows.append(f'<p class="plain quiet">{" · ".join(game)}</p>')
    st.html(f'<div class="scores" role="group" aria-label="Scores">{"".join(rows)}</div>')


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
