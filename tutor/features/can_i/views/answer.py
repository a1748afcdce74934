"""The answer to “Can I…?”: the verdict, the facts that it turns on, and what the action would do."""

from html import escape

import streamlit as st

from tutor.board.chips import rule_chip, show_notes
from tutor.board.switches import current_switches
from tutor.features.can_i import Answer, Condition, Question, answer, facts_of
from tutor.features.glossary.terms import terms
from tutor.features.odds.battle_form import odds_link
from tutor.kit.controls import choice_row
from tutor.kit.links import copy_link, page_link, write_link
from tutor.wording import action_name, counted, listed

_UNSAID = "unsaid"


def show_verdict(question: Question) -> None:
    name, found = question.action.name, answer(question)
    word = "Yes" if found.allowed else "No"
    where = f", {question.space.label}" if question.space else ""
    asked = f"{question.who.label}: {action_name(name)}{where}"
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


def _show_fact(question: Question, fact: Condition) -> None:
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
        link = odds_link(found.battle, current_switches())
        page_link("/odds", "This battle's odds", link, icon=":material/casino:")
