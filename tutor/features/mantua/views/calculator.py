"""The odds of one attack."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from tutor.features.mantua.assumptions import DEFAULTS, Assumptions
from tutor.features.mantua.attack import COLUMN_LIMIT, ELITE, LEVELS, Direction, modifier, relied_on, resolve
from tutor.features.mantua.odds import Attack, attack_odds, best_attacker_order, defender_orders
from tutor.features.mantua.views.setup import pool_inputs
from tutor.features.mantua.wording import column_words, roll_lines
from tutor.kit.charts import COOL, WARM, axis
from tutor.kit.display import show_heading, show_table, show_text
from tutor.kit.links import write_link
from tutor.kit.parameters import items
from tutor.other_games.views.display import (
    answer,
    percent,
    reliance,
    show_chances,
    show_headline,
    show_lines,
    show_reliance,
)
from tutor.other_games.views.form import Input, Inputs, die_input, show_inputs, show_list
from tutor.wording.names import signed

DICE = (die_input("die_1", "First die", 3), die_input("die_2", "Second die", 5))
DIRECTION = Input("direction", "Attack from the", "front", choices={way: way.title() for way in Direction})
_FACE_DOWN = "x"
_ATTACKERS = {str(level): f"L{level}" for level in LEVELS}
_DEFENDERS = _ATTACKERS | {_FACE_DOWN: "? *face down*"}
_ATTACKING = items("attackers", _ATTACKERS, ["2", "2", "2"], COLUMN_LIMIT)
_DEFENDING = items("defenders", _DEFENDERS, ["2", "3"], COLUMN_LIMIT)
INPUTS: Inputs = (*DICE, DIRECTION, _ATTACKING, _DEFENDING, *pool_inputs("unseen", DEFAULTS.pool))


def _pool(assumed: Assumptions) -> list[Input[int]]:
    """Until it is changed, it is the assumed pool without the defenders that are face up."""
    defenders = _DEFENDING.value
    left = [max(0, assumed.pool[level - 1] - defenders.count(str(level))) for level in LEVELS]
    return pool_inputs("unseen", left)


def _attack(assumed: Assumptions) -> Attack:
    return Attack(
        tuple(map(int, _ATTACKING.value)),
        tuple(None if unit == _FACE_DOWN else int(unit) for unit in _DEFENDING.value),
        Direction(DIRECTION.value),
        tuple(count.value for count in _pool(assumed)),
    )


def show_calculator(assumed: Assumptions) -> None:
    inputs, details = st.columns(2, gap="medium")
    with inputs:
        with answer():
            show_chance(assumed)
        show_columns(assumed)
        show_inputs(DIRECTION)
    with details, answer(quiet=True):
        _show_distribution(assumed)
        show_heading("Best order")
        show_orders(assumed)
        show_heading("One roll")
        show_roll(assumed)


def show_columns(assumed: Assumptions) -> None:
    show_list(_ATTACKING, "Attacking column, front first", _ATTACKERS, COLUMN_LIMIT, "attacker")
    show_list(
        _DEFENDING, "Defending column, front first (? is face down)", _DEFENDERS, COLUMN_LIMIT, "defender"
    )
    with st.container():
        if _FACE_DOWN in _DEFENDING.value:
            st.html('<p class="eyebrow">The face-down units are drawn from</p>')
            show_inputs(*_pool(assumed))


def show_chance(assumed: Assumptions) -> None:
    attack = _attack(assumed)
    odds = attack_odds(attack, assumed)
    bonus = modifier(len(attack.attackers), len(attack.defenders), attack.direction, assumed)
    risk = "A Level 4 leads, so doubles cost no attacker."
    if odds.attacker_risk():
        risk = (
            f"Doubles break the front attacker: {percent(odds.attacker_risk())}, or "
            f"{percent(odds.attacker_risk(3))} at least once in three attacks."
        )
    assumed_pool = None in attack.defenders and not all(count.parameter.given for count in _pool(assumed))
    show_headline(
        percent(odds.at_least_one),
        "to break at least one defender",
        f"Modifier {signed(bonus)}. Units broken on average: {float(odds.mean):.2f}.",
        risk,
        mark=reliance(assumed, [*odds.relies_on, *(f"pool_{level}" for level in LEVELS if assumed_pool)]),
    )


def _show_distribution(assumed: Assumptions) -> None:
    odds = attack_odds(_attack(assumed), assumed)
    counts = range(len(odds.broken))
    show_heading("Defenders broken")
    show_table(
        ["Broken", "Chance", "Exactly", "With an attacker lost"],
        [[n, percent(odds.broken[n]), odds.broken[n], percent(odds.joint.get((n, True), 0))] for n in counts],
    )
    series = {
        name: {count: odds.joint.get((count, lost), 0) for count in counts}
        for name, lost in [("No attacker lost", False), ("Attacker lost", True)]
    }
    likeliest = max(counts, key=odds.broken.__getitem__)
    point = f"The likeliest number broken is {likeliest}, at {percent(odds.broken[likeliest])}."
    across = axis("Defenders broken", dtick=1)
    show_chances(series, point, (COOL, WARM), key="broken", barmode="stack", xaxis=across)


def show_orders(assumed: Assumptions) -> None:
    attack = _attack(assumed)
    order, odds = defender_orders(attack, assumed)[0]
    if order == attack.defenders:
        show_text("The defenders are in their best order: no other loses fewer units on average.")
    else:
        now = attack_odds(attack, assumed).mean
        show_text(
            f"Defend as {column_words(order)}. That loses {float(odds.mean):.2f} units on average, not "
            f"{float(now):.2f}, and the chance of any loss is {percent(odds.at_least_one)}."
        )
        _reorder_button("defenders", order)
    show_reliance(assumed, odds.relies_on)
    leading = best_attacker_order(attack.attackers)
    why = "which ignores doubles" if leading[0] == ELITE else "the cheapest unit to lose to doubles"
    show_text(
        f"Lead the attack with a Level {leading[0]}, {why}. The order behind it does not change this attack."
    )
    if leading != attack.attackers:
        _reorder_button("attackers", leading)


def _reorder_button(name: str, order: Sequence[int | None]) -> None:
    reorder = partial(write_link, **{name: [level or _FACE_DOWN for level in order]})
    st.button(f"Reorder the {name}", key=f"reorder-{name}", on_click=reorder)


def show_roll(assumed: Assumptions) -> None:
    attack = _attack(assumed)
    if None in attack.defenders:
        show_text(
            "To follow one roll, replace the face-down defenders with the levels that they turn out to be."
        )
        return
    show_inputs(*DICE)
    dice = int(DICE[0].value), int(DICE[1].value)
    outcome = resolve(attack.attackers, list(filter(None, attack.defenders)), dice, attack.direction, assumed)
    show_lines(
        roll_lines(outcome, attack.attackers[0]), reliance(assumed, relied_on(outcome, attack.direction))
    )
