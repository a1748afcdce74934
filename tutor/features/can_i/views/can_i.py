"""“Can I…?”: pick a faction, an action and a space. The link holds the whole question."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import streamlit as st

from tutor.board.editor import show_editor
from tutor.board.map import ABOVE_WORDS, show_map
from tutor.board.standing import show_tracks
from tutor.board.switches import current_switches
from tutor.board.table_position import table_position
from tutor.features.can_i import ASKABLE, ASKABLE_OF, Question, facts_of, read_pieces
from tutor.features.can_i.views.answer import show_verdict
from tutor.formats.links import position_from_token, position_token
from tutor.formats.position import space_text
from tutor.kit.address import address
from tutor.kit.controls import choice_row, scroll_to_top
from tutor.kit.display import show_text
from tutor.kit.links import write_link
from tutor.kit.parameters import LONGEST_VALUE, Parameter, choice, free_text
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.pieces import DELHI, Faction
from tutor.vijayanagara.state import State
from tutor.wording import action_name

_POSITION = Parameter("position", position_from_token, None, kept=None)
_WHO = choice("who", ASKABLE_OF, None)
_ACTION = choice("action", ASKABLE, None)
_SPACE = choice("space", SPACES, None)
_PIECES = free_text("pieces", LONGEST_VALUE)
_FACTS = {
    fact.id: choice(fact.id, [option.id for option in fact.options], "")
    for who in ASKABLE_OF
    for space in (Space.MALWA, None)
    for fact in facts_of(who, space)
}
QUESTION: Sequence[Parameter[Any]] = (_POSITION, _WHO, _ACTION, _SPACE, _PIECES, *_FACTS.values())
_EMPTY = "empty"
_WHERE = "Where? Tap a space on the map."


def is_asked() -> bool:
    """Say whether the link itself holds a question. A remembered one would take over the rulings' page."""
    return any(each.name in address().parameters for each in (_POSITION, _WHO, _ACTION, _SPACE))


def show_can_i() -> None:
    question = _read()
    action, space, position = question.action, question.space, question.position
    needs_space = action.why_not_in is not None
    open_spaces = []
    if position and needs_space:
        open_spaces = [where for where in SPACES if not replace(question, space=where).refusals(position)]
    scroll_to_top(key=f"can-i-{space}")
    with st.container(key="beside-question", horizontal=True):
        with st.container(gap="xsmall"):
            _show_pickers(question)
            if space:
                _show_space(question, space)
            if needs_space and not space and (open_spaces or not position):
                show_text(_WHERE)
            else:
                show_verdict(question)
        with st.container(gap="xsmall"):
            if position:
                show_tracks(position)
            if position or needs_space:
                show_map(
                    question.board,
                    key="can-i-map",
                    on_tap=(lambda space: _choose_space(question, space)) if needs_space else None,
                    offered=open_spaces,
                    selected=[space] if space else [],
                    height=ABOVE_WORDS,
                )
            if open_spaces:
                show_text(
                    f"An orange ring marks each space that is open to {action_name(action.name)}.", quiet=True
                )


def _read() -> Question:
    name, position = _ACTION.value, _POSITION.value
    owner = next(iter(ASKABLE[name].rules)) if name else None
    who = _WHO.value or owner or (position and position.turn.to_act) or DELHI
    action = ASKABLE[name or next(iter(ASKABLE_OF[who]))]
    space = _SPACE.value if action.why_not_in else None
    if position:
        position.switches |= current_switches()
        return Question(who, action, space, position)
    pieces = _PIECES.parsed(lambda text: read_pieces(text, space), None) if space else None
    stated = {fact.id: option for fact in facts_of(who, space) if (option := _FACTS[fact.id].value)}
    return Question(who, action, space, None, pieces, stated)


def _show_pickers(question: Question) -> None:
    _show_sources(question.position)
    factions = {who: who.label for who in ASKABLE_OF}
    choice_row(
        "Faction", factions, question.who, key="can-i-who", on_change=lambda who: _choose_who(question, who)
    )
    own = {name: action_name(name) for name in ASKABLE_OF[question.who]}
    choice_row(
        "Action",
        own | {question.action.name: action_name(question.action.name)},
        question.action.name,
        key=f"can-i-action-{question.who}",
        on_change=lambda name: write_link(who=question.who, action=name),
        wrap=True,
    )


def _show_sources(position: State | None) -> None:
    """Offer a choice only where there is a game on the Table, or a position in the link."""
    names, source = {"spot": "Pieces I enter"}, "spot"
    if on_table := table_position():
        names["table"] = "My Table"
    if position and on_table and replace(on_table, switches=position.switches) == position:
        source = "table"
    elif position:
        names["link"], source = "This position", "link"

    def ask_about(chosen: str) -> None:
        write_link(view="can", position=position_token(on_table) if on_table and chosen == "table" else None)

    if len(names) > 1:
        choice_row("Ask about", names, source, key="can-i-on", on_change=ask_about)


def _choose_who(question: Question, who: Faction) -> None:
    """What was said of one faction's purse, supply and neighbours is not true of another's."""
    own = {fact.id for fact in facts_of(question.who, question.space)} - {"dynasty", "marker"}
    action = question.action.name if who in question.action.rules else None
    write_link(who=who, action=action, **dict.fromkeys(own))


def _choose_space(question: Question, space: Space | None) -> None:
    if space != question.space:
        write_link(
            who=question.who, action=question.action.name, space=space, pieces=None, marker=None, nearby=None
        )


def _show_space(question: Question, space: Space) -> None:
    def keep(state: State) -> None:
        write_link(pieces=space_text(state, space) or _EMPTY)

    if not question.position:
        pieces = question.pieces or read_pieces(_EMPTY, space)
        show_editor(
            pieces, key="can-i", on_change=keep, spaces=[space], tracks=(), markers=False, with_map=False
        )
    with st.container(key="can-i-space", horizontal=True, gap="medium", vertical_alignment="center"):
        st.button(
            "Another space",
            icon=":material/map:",
            type="tertiary",
            on_click=_choose_space,
            args=[question, None],
        )
        if not question.position and question.pieces is None:
            st.button("It is empty", type="tertiary", on_click=write_link, kwargs={"pieces": _EMPTY})
