"""One army in one area: what it gathers, lacks and loses."""

from collections.abc import Mapping, Sequence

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
from tutor.kit.charts import COOL, WARM, axis, line, show_chart
from tutor.kit.display import show_heading, show_note, show_table, show_text
from tutor.other_games.settings import those
from tutor.other_games.views.display import (
    amount,
    answer,
    percent,
    reliance,
    show_headline,
    show_reliance,
)
from tutor.other_games.views.form import Input, Inputs, show_inputs, show_pairs
from tutor.wording.names import counted, signed

MOST_CAPACITY = 1_000_000
AMBUSH = "A forced march makes an ambush much more dangerous. The source gives no figure for that."
FORCED = Input("forced", "Forced march", False)
PLUNDERING = Input("plundering", "Plundering", False)
DEPOT = Input(
    "depot",
    "A friendly city in or next to the area",
    "none",
    choices={"none": "None", "open": "Not besieged", "besieged": "Besieged"},
)
_CAPACITY = Input("capacity", "The area's Supply Capacity", Area().capacity, 0, MOST_CAPACITY, 1_000)
_STATIONARY = Input("stationary", "Stationary", False)
_SUPERIOR = Input("enemy_superior", "Enemy cavalry superiority", False)
_ENEMY_CAVALRY = Input("enemy_cavalry", "Enemy cavalry", 0, 0, MOST_OF_A_KIND, 500)
_TURNS = Input("turns", "Turns in these conditions", 4, 1, 24)
_LINES = ({"color": WARM}, {"color": COOL, "dash": "dash"})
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


def _history(assumed: Assumptions, turns: int = 1) -> list[Turn]:
    area = Area(
        capacity=_CAPACITY.value,
        enemy_superior=_SUPERIOR.value,
        enemy_cavalry=_ENEMY_CAVALRY.value,
        near_depot=DEPOT.value == "open",
    )
    orders = Orders(FORCED.value, PLUNDERING.value, _STATIONARY.value)
    return repeat_turn(army_from(assumed), area, orders, turns, assumed)


def show_calculator(assumed: Assumptions) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        with answer():
            show_army(assumed)
        show_army_inputs()
        with answer(quiet=True):
            show_appetites(assumed)
    with right:
        with answer():
            show_coverage(assumed)
        show_conditions(assumed)
        show_inputs(DEPOT)
        with answer(quiet=True):
            show_gathering(assumed)
            show_attrition(assumed)


def show_conditions(assumed: Assumptions) -> None:
    enemy = _ENEMY_CAVALRY if assumed.superiority == "counted" else _SUPERIOR
    show_inputs(_CAPACITY)
    show_pairs(FORCED, _STATIONARY, PLUNDERING, enemy)


def show_coverage(assumed: Assumptions) -> None:
    (turn,) = _history(assumed)
    lines = [f"It gathers {amount(turn.collected)} and eats {amount(turn.eating)}."]
    lines[0] += f" That is {amount(turn.missing)} short." if turn.missing else " Nothing is missing."
    if turn.extra:
        lines.append(f"{amount(turn.extra)} more comes by sea.")
    if train_reaches(turn.army, turn.areas, assumed):
        lines.append(f"The supply train brings {amount(turn.from_train)}.")
    elif turn.army.supply_train:
        why = "its city is besieged" if DEPOT.value == "besieged" else "no friendly city is near"
        lines.append(f"The supply train brings nothing: {why}.")
    elif DEPOT.value == "open" and turn.missing:
        lines.append("The city is no help without a supply train.")
    lines.append(f"Shortfall: {percent(turn.shortfall)}.")
    mark = reliance(assumed, supply_relies_on(turn, assumed))
    covered = percent(turn.coverage) if turn.coverage <= 1 else f"{float(turn.coverage):,.1%}"
    show_headline(covered, "of its food comes from this area", *lines, mark=mark)


def show_gathering(assumed: Assumptions) -> None:
    (turn,) = _history(assumed)
    conditions = turn.army, turn.areas[0], turn.orders, assumed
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


def show_attrition(assumed: Assumptions) -> None:
    history = _history(assumed, _TURNS.value)
    first = history[0]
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
    show_reliance(
        assumed, [*depletion, *(name for turn in history for name in losses_rely_on(turn, assumed))]
    )
    show_inputs(_TURNS)
    left = history[-1].after.men
    point = f"After {counted(len(history), 'turn')}, {left:,} of {first.army.men:,} men are left."
    show_strength({"Men": history}, point)


def show_strength(histories: Mapping[str, Sequence[Turn]], point: str) -> None:
    """Chart an army's men, turn by turn, for one history or two."""
    traces = []
    for (name, turns), style in zip(histories.items(), _LINES, strict=False):
        men = [turns[0].army.men, *(turn.after.men for turn in turns)]
        traces.append(line(range(len(men)), men, style, name=name, mode="lines+markers"))
    across, up = axis("Turns", dtick=1), axis("Men", tickformat=",d")
    show_chart(traces, point, key="strength", xaxis=across, yaxis=up)
