"""The tick-through: one fact at a time, and one tap for each that matches."""

from functools import partial
from html import escape

import streamlit as st

from tutor.board.card import show_card
from tutor.board.chips import rule_chip
from tutor.board.copy_facts import KEY_POINTS, Part, Printed, facts, in_part, title
from tutor.board.copy_findings import found, standing_findings
from tutor.board.map import show_map
from tutor.board.my_copy import keep_findings, my_findings
from tutor.board.switches import current_switches, set_option, switch_title, turned
from tutor.engine.decisions import Rule
from tutor.errors import BadInput
from tutor.features.sources.views.result import FACT, show_result
from tutor.formats.copy_check import LONGEST_NOTE, SLOT, Finding, Findings
from tutor.kit.controls import choice_row, download, step_bar
from tutor.kit.display import show_faults, show_text
from tutor.kit.storage import read_stored, show_storage_problem
from tutor.vijayanagara.board import ADJACENT, Space
from tutor.vijayanagara.cards import EVENTS
from tutor.vijayanagara.open_points import OPEN_POINTS
from tutor.vijayanagara.state import State

RESULT = "result"
_ADVICE = {
    Part.MAP: "Compare it with your board. Spaces that meet only at a corner are adjacent.",
    Part.CARDS: "Compare the flags, Stay Eligible and the effects. Our titles and words are our own.",
    Part.RULES: "Compare it with your rulebook. If that doesn't say, skip it.",
}


def show_check() -> None:
    slot = read_stored(SLOT)
    if not slot.loaded:
        return
    show_storage_problem(SLOT, "findings")
    try:
        answers = standing_findings(my_findings())
    except BadInput as error:
        show_faults(["The findings that this browser kept can't be read.", *error.faults])
        download("Save them as they are", slot.text or "", "my-copy.json")
        st.button("Delete them and start again", key="check-discard", on_click=keep_findings, args=[{}])
        return
    known = facts(current_switches())
    fact = known.get(FACT.among([*known, RESULT], _first_open(Part.MAP, answers)))
    with st.container(key="check", gap="xsmall"):
        st.html('<p class="eyebrow">Check it against my copy</p>')
        choice_row(
            "Part",
            {name: name.title() for name in (*Part, RESULT)},
            fact.part if fact else RESULT,
            key="check-part",
            on_change=lambda part: FACT.set(part if part == RESULT else _first_open(Part(part), answers)),
        )
        if fact:
            _show_place(fact, answers)
            _show_step(fact, answers.get(fact.id))
        else:
            show_result()


def _first_open(part: Part, answers: Findings) -> str:
    return next((name for name in in_part(part) if name not in answers), in_part(part)[0])


def _after(fact: Printed) -> str:
    """The fine points are optional, so the result comes before them as well as after."""
    order = [*facts(), RESULT]
    return RESULT if fact.id == KEY_POINTS[-1] else order[order.index(fact.id) + 1]


def _show_place(fact: Printed, answers: Findings) -> None:
    order, part = list(facts()), in_part(fact.part)
    at, place = order.index(fact.id), part.index(fact.id) + 1
    with step_bar(
        key="check",
        back=partial(FACT.set, order[at - 1]) if at else None,
        onward=partial(FACT.set, _after(fact)),
        onward_label="Next" if fact.id in answers else "Skip",
        primary=False,
    ):
        # A key for each fact closes the list once one is chosen.
        where = f"{place} of {len(KEY_POINTS) if fact.id in KEY_POINTS else len(part)}"
        jump = st.popover(where, key=f"check-jump-{fact.id}", on_change="rerun")
        if jump.open:
            with jump:
                names = {name: _listed_as(name, answers.get(name)) for name in part}
                choice_row("Go to", names, fact.id, key=f"check-{fact.part}", on_change=FACT.set, wrap=True)


def _listed_as(fact: str, finding: Finding | None) -> str:
    name = fact if fact in EVENTS else title(fact)
    return f"{name} {'✓' if finding.matches else '≠'}" if finding else name


def _show_step(fact: Printed, finding: Finding | None) -> None:
    if finding and not finding.matches:
        _show_fact(fact)
        _show_difference(fact, finding)
    else:
        with st.container(key="check-fact", gap="xsmall"):
            _show_fact(fact)
            show_text(_ADVICE[fact.part], quiet=True)
        _show_answers(fact)
    if finding:
        with st.container(horizontal=True, gap="xsmall"):
            if not finding.matches:
                st.button("It matches after all", key="check-matches", on_click=_answer, args=[fact, True])
            st.button("Clear my answer", key="check-clear", on_click=_clear, args=[fact])


def _show_fact(fact: Printed) -> None:
    if fact.part == Part.CARDS:
        show_card(fact.id, notes=False)
        return
    lines = "".join(
        f"<p>{f'<b>{escape(heading)}:</b> ' if heading else ''}{escape(text)}</p>"
        for heading, text in fact.lines.items()
    )
    point = fact.id if fact.part == Part.RULES else "map"
    # The note is in the box below, so the chip need not repeat it.
    chip = rule_chip(Rule(OPEN_POINTS[point].rule, (point,), (fact.id,)), warned={fact.id})
    st.html(f'<div class="card fact"><h2 class="heading">{escape(title(fact.id))} {chip}</h2>{lines}</div>')
    if fact.part == Part.MAP:
        space = Space(fact.id)
        show_map(State(), key="check-map", offered=[space], focus=ADJACENT[space], height=210)
    elif fact.id.startswith("card_"):
        show_card(fact.id.removeprefix("card_"), notes=False)


def _record(fact: Printed, *, matches: bool, note: str | None = None) -> None:
    """Without a new note the earlier one stays, even on Matches, in case that tap was a slip."""
    findings = my_findings()
    if note is None:
        note = findings[fact.id].note if fact.id in findings else ""
    keep_findings(findings | {fact.id: found(fact, current_switches(), matches=matches, note=note)})


def _clear(fact: Printed) -> None:
    keep_findings({name: finding for name, finding in my_findings().items() if name != fact.id})


def _answer(fact: Printed, matches: bool) -> None:
    _record(fact, matches=matches)
    FACT.set(_after(fact) if matches else fact.id)


def _take_option(fact: Printed, switch: str, on: bool) -> None:
    set_option(switch, on)
    _answer(fact, True)


def _show_answers(fact: Printed) -> None:
    # Each fact has its own keys, so that a double tap does not answer for the next one.
    with st.container(key="check-answers", horizontal=True, wrap=False, gap="xsmall"):
        button = partial(st.button, on_click=_answer, width="stretch")
        button("Differs", key=f"differs-{fact.id}", args=[fact, False])
        button("Matches", key=f"matches-{fact.id}", args=[fact, True], type="primary")


def _show_difference(fact: Printed, finding: Finding) -> None:
    key = f"note-{fact.id}"
    if switch := fact.switch:
        on = switch not in current_switches().on
        other = OPEN_POINTS[fact.id].text_for(turned(current_switches(), switch, on))
        with st.container(key="card-option", gap="xsmall"):
            show_text(f"Does your copy say this? {other}")
            label = f"Yes: turn {'on' if on else 'off'} the rule option “{switch_title(switch)}”"
            st.button(label, key="check-option", on_click=_take_option, args=[fact, switch, on])
    st.session_state.setdefault(key, finding.note)
    with st.container(horizontal=True, wrap=False, vertical_alignment="bottom", gap="xsmall"):
        st.text_input(
            "What does your copy say?",
            key=key,
            placeholder=f"Up to {LONGEST_NOTE} characters",
            max_chars=LONGEST_NOTE,
            on_change=lambda: _record(fact, matches=False, note=st.session_state[key]),
        )
        st.button("Done", type="primary", key=f"noted-{fact.id}", on_click=FACT.set, args=[_after(fact)])
