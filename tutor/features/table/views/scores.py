"""The scores and their parts, the chart and the result."""

from html import escape

import streamlit as st

from tutor.board.chips import rule_chip, show_notes
from tutor.board.colours import FACTION_COLOURS
from tutor.board.icons import icon_html
from tutor.features.table import story, words
from tutor.features.table.deck_edits import progress
from tutor.features.table.session import Table
from tutor.features.table.views.desk import SCREEN, Desk, new_table, propose
from tutor.features.table.views.tools import link_to_review
from tutor.kit.charts import axis, line, show_chart
from tutor.vijayanagara import deck
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.setup import setup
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
        seat = f" <small>{table.computer[who]}</small>" if who in table.computer else ""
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
    traces = [
        line(history, points, {"color": FACTION_COLOURS[who], "width": 3, "dash": dash}, name=who.label)
        for who, dash, points in zip(PLAYERS, _DASHES, zip(*history.values(), strict=True), strict=True)
    ]
    across, up = axis(counted_by, dtick=1 if len(history) < 10 else 5), axis("VP", rangemode="tozero")
    point = words.chart_point(history)
    show_chart(traces, point, key=key, height=230, xaxis=across, yaxis=up, hovermode="x unified")


def show_result(desk: Desk) -> None:
    """Say who won and why, and offer the ways on."""
    table, state = desk.table, desk.table.state

    def rematch() -> None:
        settings = {"computer": table.computer, "dice": table.dice, "cards": table.cards}
        propose(new_table(setup(state.switches), "play", **settings), "a rematch")

    st.html(f'<p class="eyebrow">The game is over</p><h2 class="result">{words.headline(state)}</h2>')
    show_notes(words.result(state), "good")
    with st.container(key="table-endings", horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.button("Rematch", key="table-rematch", type="primary", on_click=rematch)
        st.button("The turns", key="table-ended-turns", on_click=SCREEN.set, args=["turns"])
        link_to_review(desk)
