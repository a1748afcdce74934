"""“Can I…?”: pick a faction, an action and a space. The link holds the whole question."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape
from typing import Any

import streamlit as st

from tutor.board.chips import rule_chip, show_notes
from tutor.board.editor import show_editor
from tutor.board.map import ABOVE_WORDS, show_map, show_tracks
from tutor.board.switches import current_switches
from tutor.board.table_position import table_position
from tutor.features.can_i import ASKABLE, ASKABLE_OF, Answer, Fact, Question, answer, facts_of, read_pieces
from tutor.features.glossary.terms import terms
from tutor.features.odds.battle_form import odds_link
from tutor.formats.links import position_from_token, position_token
from tutor.formats.position import space_text
from tutor.kit.address import address
from tutor.kit.controls import choice_row, scroll_to_top
from tutor.kit.links import copy_link, page_link, write_link
from tutor.kit.parameters import LONGEST_VALUE, Parameter, choice, free_text
from tutor.kit.text import show_text
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.pieces import DELHI, Faction
from tutor.vijayanagara.state import State
from tutor.wording import action_name, counted, listed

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
_UNSAID = "unsaid"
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
                _show_answer(question, answer(question))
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
    on_table = table_position()
    tokens = {"spot": ""}
    names = {"spot": "Pieces I enter"}
    if on_table:
        tokens["table"], names["table"] = position_token(on_table), "My Table"
    source = "spot"
    if question.position:
        source = "table" if _same_board(question.position, on_table) else "link"
    if source == "link":
        names["link"] = "This position"
    if len(names) > 1:
        choice_row(
            "Ask about",
            names,
            source,
            key="can-i-on",
            on_change=lambda on: write_link(view="can", position=tokens[on]),
        )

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


def _same_board(position: State, other: State | None) -> bool:
    if other:
        other.switches = position.switches
    return position == other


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


def _show_answer(question: Question, found: Answer) -> None:
    name = question.action.name
    word = "Yes" if found.allowed else "No"
    asked = f"{question.who.label}: {action_name(name)}" + (
        f", {question.space.label}" if question.space else ""
    )
    rest = found.verdict.removeprefix(word)
    if found.space:
        rest = f", not in any space. {found.space.label} comes closest."
    with st.container(key="card-can-i", gap="xsmall"):
        st.html(
            f'<p class="eyebrow">{asked}</p><p class="ruled" role="status">'
            f'<strong class="verdict {word.lower()}">{word}{rest[0]}</strong>{escape(rest[1:])} '
            f"{rule_chip(found.rule) if found.allowed else ''}</p>"
        )
        if found.not_now:
            show_notes([found.not_now], "warning")
        show_notes(found.reasons, "bad")
        if not found.allowed:
            _show_remedies(found)
        facts = [] if question.position else facts_of(question.who, question.space)[::-1]
        in_view = [fact for fact in facts if fact.id in found.turns_on or fact.id in question.given]
        for fact in in_view:
            _show_fact(question, fact)
        if found.allowed:
            _show_effect(question, found)
    if others := [fact for fact in facts if fact not in in_view]:
        with st.expander("Add more about the position"):
            for fact in others:
                _show_fact(question, fact)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        page_link(
            "/glossary", f"{action_name(name)} in full", {"term": _term(name)}, icon=":material/menu_book:"
        )
        copy_link()


def _term(action: str) -> str:
    return action.replace("_", "-")


def _show_remedies(found: Answer) -> None:
    ways = [
        f"{'Or' if number else 'Not'} until {listed(way.changes)}"
        + (f", provided that {listed(way.provided)}." if way.provided else ".")
        for number, way in enumerate(found.remedies)
    ]
    items = "".join(
        f"<li>{escape(way)}</li>" for way in ways or ["No change to the position would allow it."]
    )
    st.html(f'<p class="eyebrow">What would have to change</p><ul class="remedies">{items}</ul>')


def _show_fact(question: Question, fact: Fact) -> None:
    choice_row(
        fact.label,
        {_UNSAID: "Not sure", **{option.id: option.label for option in fact.options}},
        question.given.get(fact.id, _UNSAID),
        key=f"can-i-fact-{fact.id}",
        on_change=lambda option: write_link(**{fact.id: None if option == _UNSAID else option}),
        show_label=True,
    )


def _show_effect(question: Question, found: Answer) -> None:
    cost = f"{counted(found.cost, 'resources')} for this space" if found.cost else "Nothing"
    summary = terms(current_switches())[_term(question.action.name)].summary
    st.html(f'<p class="plain"><b>Cost.</b> {cost}.</p><p class="plain"><b>Effect.</b> {escape(summary)}</p>')
    if found.effect:
        st.html(f'<p class="eyebrow">{"One way it could go" if found.is_example else "Played out"}</p>')
        show_notes(found.effect, "good")
    if found.battle:
        page_link(
            "/odds",
            "This battle's odds",
            odds_link(found.battle, current_switches()),
            icon=":material/casino:",
        )
