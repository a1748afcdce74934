"""The game in play: the map, the one question that is open, and what has just happened."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

import streamlit as st

from tutor.analysis.odds.matchup import matchup_of
from tutor.board.battle import show_battle
from tutor.board.card import show_card
from tutor.board.chips import show_note
from tutor.board.icons import icon_html
from tutor.board.panel import Panel
from tutor.engine.decisions import Rule
from tutor.features.odds.battle_form import odds_link
from tutor.features.table import story, words
from tutor.features.table.session import Due, Table, battle_ahead
from tutor.features.table.views import menus
from tutor.features.table.views.desk import Desk
from tutor.features.table.views.scores import (
    show_entries,
    show_gists,
    show_result,
    show_score_chart,
    show_scores,
)
from tutor.kit.components import asset
from tutor.kit.controls import choice_row
from tutor.kit.links import page_link
from tutor.kit.text import show_text
from tutor.kit.theme import add_style
from tutor.vijayanagara.battle import BATTLE
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.cards import FLAG_ORDER
from tutor.vijayanagara.modes import TABLE
from tutor.vijayanagara.pieces import MONGOLS, Faction
from tutor.vijayanagara.sequence import KEPT_EVENT
from tutor.vijayanagara.turn import Box
from tutor.wording.odds import odds_in_a_line

# One visitor's computer thinks at a time. The others wait a little, and then are asked to tap again.
_THINKING = BoundedSemaphore()
_PATIENCE_SECONDS = 5
_BUSY = "The computer is busy with other games on this server. Try again in a moment."
_EARLIER_ENTRIES = 4  # in view on a wide screen


def show_playing(desk: Desk, table: Table) -> None:
    add_style(asset("panel.css"))
    news = story.news(table)
    assert desk.holder
    panel = Panel(desk.holder, "table", lambda now, name: now.answer(name) if now.due == Due.PERSON else now)
    over = table.due == Due.NOTHING
    with st.container(key="table-layout-over" if over else "table-layout", horizontal=True, gap=None):
        with st.container(key="table-board", gap="xsmall"):
            if not over:
                menus.show_top_line(desk, table)
            panel.show_map(changed={space for entry in news for space in entry.spaces})
        with st.container(key="table-words", gap="xsmall"):
            if over:
                menus.show_top_line(desk, table)
                show_result(table)
                chart = st.container()
            else:
                with st.container(key="table-question", gap="xsmall"):
                    if missed := story.missed(table, news):
                        show_gists(missed)
                    _show_question(desk, table, panel)
            with st.container(key="table-tools", horizontal=True, wrap=False, gap=None):
                if table.due == Due.PERSON and words.can_hint(table):
                    st.button(
                        "Hint",
                        icon=":material/lightbulb:",
                        key="table-hint",
                        type="tertiary",
                        on_click=_hint,
                        args=[desk, table],
                    )
                menus.show_tools(desk, table)
            with st.container(key="table-news", gap="xsmall"):
                _show_news(table, news)
            if not over:
                menus.show_questions(table)
                with st.container(key="table-earlier", gap="xsmall"):
                    if earlier := story.log(table, len(news) + _EARLIER_ENTRIES)[len(news) :]:
                        st.html('<p class="eyebrow">Earlier, newest first</p>')
                        show_entries(earlier)
        if not over:
            with st.container(key="table-side", gap="small"):
                show_scores(table)
                menus.show_cards(table)
    if over:
        with chart:
            show_score_chart(table, key="table-final-chart")
    # Last, so that the person's own move is on the screen and saved before the computer starts.
    if table.computer_may_start and not desk.busy:
        _computer_plays(desk, table, tapped=False)
        st.rerun()


def _show_question(desk: Desk, table: Table, panel: Panel[Table]) -> None:
    decision = table.decision
    assert decision
    battle = battle_ahead(decision)
    if table.due == Due.PERSON:
        if battle:
            _show_odds(table, battle)
        panel.show_question()
        if decision.who == TABLE and not table.game.answers:
            show_text("Try any action or card, whoever's turn it is.", quiet=True)
        if desk.hint:
            show_note(desk.hint, "good")
        if battle or decision.question == "cavalry":
            _link_to_odds(table, decision.facts["battle"], decision.who)
        _show_card_in_play(desk, table)
    elif table.due == Due.COMPUTER:
        _show_computer(desk, table, Faction(decision.who))
    elif battle:
        show_battle(battle)
        _show_odds(table, battle)
        with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
            _go_on(desk, "Roll", panel.holder.guarded(Table.go_on))
            st.button("Enter real dice", on_click=desk.change(lambda now: now.with_settings(dice="table")))
            _link_to_odds(table, battle, battle.attacker.who)
    else:
        _go_on(desk, "Go on", panel.holder.guarded(Table.go_on))


def _go_on(desk: Desk, label: str, on_click: Callable[[], None]) -> None:
    st.button(label, key=f"table-{desk.stamp}-go", type="primary", on_click=on_click)


def _attacking(table: Table, battle: Battle) -> bool:
    """The odds are told from the attacker's side, unless the attacker is nobody at the table."""
    attacker = battle.attacker.who
    return attacker != MONGOLS and (table.mode == "try" or attacker not in table.computer)


def _show_odds(table: Table, battle: Battle) -> None:
    switches = table.state.switches
    line = odds_in_a_line(battle, switches, _attacking(table, battle))
    rule = Rule(BATTLE.number, matchup_of(battle, switches).points)
    show_note(f"Battle in {battle.space.label}. {line}", rule=rule)


def _link_to_odds(table: Table, battle: Battle, who: str) -> None:
    thrown = bool(battle.attacker.dice or battle.defender.dice)
    attacking = who == battle.attacker.who if thrown else _attacking(table, battle)
    parameters = odds_link(battle, table.state.switches, attacking)
    page_link("/odds", "Compare the choices" if thrown else "Full odds", parameters, icon=":material/casino:")


def _show_card_in_play(desk: Desk, table: Table) -> None:
    """An Event being tried is not the face-up card, and any faction may be the one to execute it."""
    answers = table.game.answers
    tried = answers[2] if table.mode == "try" and answers[1:2] == [Box.EVENT] and answers[2:] else None
    if tried and len(answers) == 3:
        choice_row(
            "Executed by",
            {who: who.label for who in FLAG_ORDER[tried]},
            Faction(answers[0]),
            key="table-executor",
            on_change=desk.change(lambda now, who: now.trying(tried, who)),
            show_label=True,
        )
    turn = table.state.turn
    if card := tried or (turn.kept if KEPT_EVENT in answers else None):
        show_card(card)
    elif turn.card and table.mode == "play" and Box.EVENT in answers:
        with st.container(key="table-face-up-card"):  # a wide screen has it in view already
            show_card(turn.card)


def _show_news(table: Table, news: list[story.Entry]) -> None:
    fought = news[0].battle if news else None
    if fought and table.decision and "battle" not in table.decision.facts:
        show_battle(fought)
    show_entries(news, live=True)


def _show_computer(desk: Desk, table: Table, who: Faction) -> None:
    thinking = table.computer_may_start and not desk.busy
    st.html(
        f'<p class="question" role="status"><span class="asked {who}">{icon_html(who)} {who.label}</span> '
        f"{'The computer is thinking…' if thinking else 'The computer is next.'}</p>"
    )
    if desk.busy:
        show_text(_BUSY, quiet=True)
    if not thinking:
        watching = table.unattended
        _go_on(
            desk,
            "Next turn" if watching else "Let it play",
            lambda: _computer_plays(desk, table, tapped=True),
        )


@contextmanager
def _turn_to_think() -> Iterator[bool]:
    granted = _THINKING.acquire(timeout=_PATIENCE_SECONDS)
    try:
        yield granted
    finally:
        if granted:
            _THINKING.release()


def _computer_plays(desk: Desk, table: Table, *, tapped: bool) -> None:
    with _turn_to_think() as granted:
        desk.busy = not granted
        if granted and desk.table is table:
            desk.change(lambda now: now.computer_turns(tapped=tapped))()


def _hint(desk: Desk, table: Table) -> None:
    with _turn_to_think() as granted:
        if desk.table is table:
            desk.hint = words.hint(table) if granted else _BUSY
