"""One army in one area: what it gathers, lacks and loses."""

from collections.abc import Mapping, Sequence

import plotly.graph_objects as go
import streamlit as st

from tutor.features.supply.areas import TYPICAL_CAPACITY, Area
from tutor.features.supply.assumptions import Assumptions
from tutor.features.supply.turn import (
    Orders,
    Turn,
    capacity_needed,
    losses_rely_on,
    modifiers,
    repeat_turn,
    supply_relies_on,
    train_reaches,
)
from tutor.features.supply.views.army import (
    MOST_OF_A_KIND,
    army_from,
    kind_name,
    show_appetites,
    show_army,
    show_army_inputs,
)
from tutor.kit.charts import show_chart
from tutor.kit.display import show_heading, show_table
from tutor.kit.text import show_note, show_text
from tutor.other_games.settings import Setting, those
from tutor.other_games.views.display import COOL, WARM, amount, answer, percent, show_headline, signed
from tutor.other_games.views.form import Form, Inputs
from tutor.wording.names import counted

MOST_CAPACITY = 1_000_000
AMBUSH = "A forced march makes an ambush much more dangerous. The source gives no figure for that."
FORCED = Setting("forced", "Forced march", False)
PLUNDERING = Setting("plundering", "Plundering", False)
DEPOT = Setting(
    "depot",
    "A friendly city in or next to the area",
    "none",
    choices={"none": "None", "open": "Not besieged", "besieged": "Besieged"},
)
_CAPACITY = Setting("capacity", "The area's Supply Capacity", Area().capacity, 0, MOST_CAPACITY, 1_000)
_STATIONARY = Setting("stationary", "Stationary", False)
_SUPERIOR = Setting("enemy_superior", "Enemy cavalry superiority", False)
_ENEMY_CAVALRY = Setting("enemy_cavalry", "Enemy cavalry", 0, 0, MOST_OF_A_KIND, 500)
_TURNS = Setting("turns", "Turns in these conditions", 4, 1, 24)
_MODIFIERS = {
    "enemy_cavalry": "Enemy cavalry superiority",
    "forced": "Forced march",
    "undisciplined": "Undisciplined",
    "demoralized": "Demoralized",
    "plundering": "Plundering",
    "genius": "Logistical Genius",
    "stationary": "Stationary",
}
INPUTS: Inputs = (FORCED, PLUNDERING, DEPOT, _CAPACITY, _STATIONARY, _SUPERIOR, _ENEMY_CAVALRY, _TURNS)


def _history(form: Form[Assumptions], turns: int = 1) -> list[Turn]:
    area = Area(
        capacity=form[_CAPACITY],
        enemy_superior=form[_SUPERIOR],
        enemy_cavalry=form[_ENEMY_CAVALRY],
        near_depot=form[DEPOT] == "open",
    )
    orders = Orders(form[FORCED], form[PLUNDERING], form[_STATIONARY])
    return repeat_turn(army_from(form), area, orders, turns, form.assumed)


def show_calculator(form: Form[Assumptions]) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        with answer():
            show_army(form)
        show_army_inputs(form)
        with answer(quiet=True):
            show_appetites(form)
    with right:
        with answer():
            show_coverage(form)
        show_conditions(form)
        form.show(DEPOT)
        with answer(quiet=True):
            show_gathering(form)
            show_attrition(form)


def show_conditions(form: Form[Assumptions]) -> None:
    enemy = _ENEMY_CAVALRY if form.assumed.superiority == "counted" else _SUPERIOR
    form.show(_CAPACITY)
    form.show_pairs(FORCED, _STATIONARY, PLUNDERING, enemy)


def show_coverage(form: Form[Assumptions]) -> None:
    (turn,) = _history(form)
    lines = [f"It gathers {amount(turn.collected)} and eats {amount(turn.eating)}."]
    lines[0] += f" That is {amount(turn.missing)} short." if turn.missing else " Nothing is missing."
    if turn.extra:
        lines.append(f"{amount(turn.extra)} more comes by sea.")
    if train_reaches(turn.army, turn.areas, form.assumed):
        lines.append(f"The supply train brings {amount(turn.from_train)}.")
    elif turn.army.supply_train:
        why = "its city is besieged" if form[DEPOT] == "besieged" else "no friendly city is near"
        lines.append(f"The supply train brings nothing: {why}.")
    elif form[DEPOT] == "open" and turn.missing:
        lines.append("The city is no help without a supply train.")
    lines.append(f"Shortfall: {percent(turn.shortfall)}.")
    mark = form.reliance(supply_relies_on(turn, form.assumed))
    covered = percent(turn.coverage) if turn.coverage <= 1 else f"{float(turn.coverage):,.1%}"
    show_headline(covered, "of its food comes from this area", *lines, mark=mark)


def show_gathering(form: Form[Assumptions]) -> None:
    (turn,) = _history(form)
    conditions = turn.army, turn.areas[0], turn.orders, form.assumed
    parts = modifiers(*conditions)
    total = sum(parts.values())
    rows = [[_MODIFIERS[name], signed(size)] for name, size in parts.items()] or [["None applies", "0"]]
    show_table(["Condition", "SM"], [*rows, ["Supply Modifier", signed(total)]], kind="total")
    needed = capacity_needed(*conditions)
    show_text(
        f"The army gathers {amount(100 - total)}% of the area's capacity. "
        f"To be fed by the land it needs a Supply Capacity of {needed:,}"
        f"{', which is above the typical range' if needed > TYPICAL_CAPACITY[1] else ''}."
    )
    if turn.orders.forced:
        show_note(AMBUSH, "warning")


def show_attrition(form: Form[Assumptions]) -> None:
    history = _history(form, form[_TURNS])
    first, assumed = history[0], form.assumed
    show_heading("Attrition, by our own formula")
    show_table(
        ["Arm", "At the start", "Lost in a turn", "Left"],
        [
            [kind_name(kind), amount(number), amount(lost), amount(number - lost)]
            for (kind, number, _), lost in zip(first.army.contingents, first.losses, strict=True)
            if number
        ],
    )
    staying = first.orders.stationary and len(history) > 1
    depletion = those(depletion=staying, plunder_depletion=staying and first.orders.plundering)
    form.show_reliance([*depletion, *(name for turn in history for name in losses_rely_on(turn, assumed))])
    form.show(_TURNS)
    left = history[-1].after.men
    point = f"After {counted(len(history), 'turn')}, {left:,} of {first.army.men:,} men are left."
    show_strength({"Men": history}, point)


def show_strength(histories: Mapping[str, Sequence[Turn]], point: str) -> None:
    """Chart an army's men, turn by turn, for one history or two."""
    figure = go.Figure(
        [
            go.Scatter(
                name=name,
                y=[turns[0].army.men, *(turn.after.men for turn in turns)],
                mode="lines+markers",
                line={"color": colour, "dash": dash},
            )
            for (name, turns), colour, dash in zip(
                histories.items(), (WARM, COOL), ("solid", "dash"), strict=False
            )
        ],
        {"xaxis": {"title": "Turns", "dtick": 1}, "yaxis": {"title": "Men", "tickformat": ",d"}},
    )
    show_chart(figure, point, key="strength")
