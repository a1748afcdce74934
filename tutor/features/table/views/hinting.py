"""The Hint button, and the hint above the map."""

from html import escape

import streamlit as st

from tutor.analysis.coach.hints import advise, what_matters
from tutor.analysis.players import Situation
from tutor.features.table.captions import purpose
from tutor.features.table.hints import Hint
from tutor.features.table.session import Table
from tutor.features.table.views.desk import Desk
from tutor.kit.workers import think


def show_hint_button(desk: Desk, table: Table, hint: Hint | None) -> None:
    def toggle() -> None:
        matters = None if hint else think(what_matters, Situation.of(table.game))
        desk.hint = Hint(table.step.start, table.at, matters) if matters else None

    label, icon = ("Hide the hint", "light_off") if hint else ("Hint", "lightbulb")
    st.button(label, icon=f":material/{icon}:", key="table-hint", on_click=toggle)


def show_hint(desk: Desk, table: Table, hint: Hint) -> None:
    def go_on() -> None:
        if hint.plans:
            desk.hint = hint._replace(showing=1 - hint.showing)
        else:
            advice = think(advise, Situation.of(table.game), table.seed)
            desk.hint = hint._replace(plans=tuple(filter(None, advice)))

    if plan := hint.plan:
        name = "Another way" if hint.showing else "The computer's plan"
        why = escape(purpose(plan.reason)) if table.at == hint.asked_at else ""
        lines = [f"<b>{name}:</b> {escape(plan.move.words)}. {why} Tap <b>{hint.next_tap(table)}</b>."]
    else:
        lines = [escape(matter.text) for matter in hint.matters]
    with st.container(key="table-advice", horizontal=True, wrap=False, vertical_alignment="center", gap=None):
        st.html(f'<div class="advice" role="status">{"".join(f"<p>{line}</p>" for line in lines)}</div>')
        if len(hint.plans) != 1 and table.at == hint.asked_at:
            label = "Another way" if plan and not hint.showing else "Best plan"
            st.button(label, key="table-plan", on_click=go_on)
