"""The Influence track with its locked Units, and the Cavalry pool."""

from functools import partial

import streamlit as st

from tutor.board.icons import icon_html
from tutor.board.map import ABOVE_WORDS
from tutor.board.map_marks import Changes
from tutor.board.panel import Panel, board_columns, show_account
from tutor.engine.session import Session
from tutor.features.glossary.views.widgets import kept
from tutor.features.glossary.widgets import tracks
from tutor.features.glossary.widgets.setups import TrackSetup
from tutor.kit.controls import scroll_into_view, stepper
from tutor.scenarios.runner import latest_action, map_focus
from tutor.vijayanagara.pieces import KIND, LOCKED_AT, MOST_INFLUENCE, OBEDIENT, Faction
from tutor.vijayanagara.state import State
from tutor.wording import counted

_MOVES = kept.moves("shifts")
PARAMETERS = (_MOVES,)


def show_track(setup: TrackSetup, key: str) -> None:
    holder = kept.held_session(key, _MOVES, lambda: Session.begin(tracks.start(setup.track, setup.position)))
    game, news = holder.session.game, holder.session.effects(latest_action(holder.session))
    nudging = game.decision is not None and game.decision.question == tracks.NUDGE
    panel = Panel(holder, key)

    def nudge(who: Faction, level: int, wanted: int) -> None:
        asked, name = holder.session.decision, tracks.nudge_name(who, wanted - level)
        if asked and name in asked.legal():
            holder.keep(holder.session.answer(name))

    controls, outcome = board_columns(key)
    with controls:
        if setup.track == "cavalry":
            st.html(f'<p class="pool"><b>The pool</b> {_tokens(game.state.cavalry_pool)}</p>')
        for who, level in getattr(game.state, setup.track).items():
            stepper(
                f"{who.label} {setup.track.title()}",
                level,
                key=f"{key}-{who}",
                least=0 if nudging else level,
                most=tracks.MOST[setup.track] if nudging else level,
                on_change=partial(nudge, who, level),
                icon=icon_html(who),
            )
            if setup.track == "influence":
                st.html(_influence(game.state, who))
    with outcome:
        if not nudging:
            panel.show_question()
        if setup.track == "influence":
            panel.show_map(changes=Changes.of(news), focus=map_focus(setup), height=ABOVE_WORDS)
            if not nudging and holder.session.stamp:  # a question that the reader has just caused
                scroll_into_view(f"{key}-map")
        show_account(news)
        kept.show_undo(key, holder)


def _tokens(count: int) -> str:
    return f'<span aria-hidden="true">{"<i></i>" * count}</span> {counted(count, "token")}'


def _influence(state: State, who: Faction) -> str:
    unit, now = OBEDIENT[who], state.influence[who]
    cells = []
    for level in range(MOST_INFLUENCE + 1):
        locked = LOCKED_AT[who].get(level, 0) if level > now else 0
        words = f"{locked} locked" if locked else "marker here" if level == now else ""
        cells.append(
            f'<li class="{"now" if level == now else ""}"><b>{level}</b>{icon_html(unit) * locked}'
            f'<span class="unseen">{words}</span></li>'
        )
    spare, held_back = state.available(unit), counted(state.locked(who), KIND[unit].title())
    supply = f"{spare} Available" if spare >= 0 else f"{-spare} still owed to it"
    return (
        f'<ol class="levels {who}">{"".join(cells)}</ol>'
        f'<p class="plain quiet">{held_back} locked on the track, and {supply}.</p>'
    )
