"""The odds of one attack."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from tutor.features.mantua.assumptions import DEFAULTS, Assumptions
from tutor.features.mantua.attack import COLUMN_LIMIT, ELITE, LEVELS, Direction, modifier, relied_on, resolve
from tutor.features.mantua.odds import Attack, attack_odds, best_attacker_order, defender_orders
from tutor.features.mantua.views.setup import pool_settings
from tutor.features.mantua.wording import column_words, roll_lines
from tutor.kit.charts import show_chart
from tutor.kit.display import show_heading, show_table
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter, items
from tutor.kit.text import show_text
from tutor.other_games.settings import Setting
from tutor.other_games.views.display import (
    COOL,
    WARM,
    answer,
    percent,
    show_headline,
    show_lines,
    signed,
)
from tutor.other_games.views.form import Form, dice_setting, parameter_for, show_list

DICE = (dice_setting("die_1", "First die", 3), dice_setting("die_2", "Second die", 5))
DIRECTION = Setting("direction", "Attack from the", "front", choices={way: way.title() for way in Direction})
_FACE_DOWN = "x"
_ATTACKERS = {str(level): f"L{level}" for level in LEVELS}
_DEFENDERS = _ATTACKERS | {_FACE_DOWN: "? *face down*"}
_ATTACKING = items("attackers", _ATTACKERS, ["2", "2", "2"], COLUMN_LIMIT)
_DEFENDING = items("defenders", _DEFENDERS, ["2", "3"], COLUMN_LIMIT)
INPUTS: list[Setting[Any] | Parameter[Any]] = [
    *DICE,
    DIRECTION,
    _ATTACKING,
    _DEFENDING,
    *pool_settings("unseen", DEFAULTS.pool),
]


def _pool(form: Form[Assumptions]) -> list[Setting[int]]:
    """At first, the assumed pool without the defenders that are face up."""
    defenders = _DEFENDING.value
    left = (max(0, form.assumed.pool[level - 1] - defenders.count(str(level))) for level in LEVELS)
    return pool_settings("unseen", tuple(left))


def _attack(form: Form[Assumptions]) -> Attack:
    attackers, defenders = _ATTACKING.value, _DEFENDING.value
    return Attack(
        tuple(map(int, attackers)),
        tuple(None if unit == _FACE_DOWN else int(unit) for unit in defenders),
        Direction(form[DIRECTION]),
        tuple(form[count] for count in _pool(form)),
    )


def show_calculator(form: Form[Assumptions]) -> None:
    inputs, details = st.columns(2, gap="medium")
    with inputs:
        with answer():
            show_chance(form)
        show_columns(form)
        form.show(DIRECTION)
    with details, answer(quiet=True):
        _show_distribution(form)
        show_heading("Best order")
        show_orders(form)
        show_heading("One roll")
        show_roll(form)


def show_columns(form: Form[Assumptions]) -> None:
    attackers, defenders = _ATTACKING.value, _DEFENDING.value
    show_list("attackers", "Attacking column, front first", attackers, _ATTACKERS, COLUMN_LIMIT, "attacker")
    title = "Defending column, front first (? is face down)"
    show_list("defenders", title, defenders, _DEFENDERS, COLUMN_LIMIT, "defender")
    with st.container():
        if _FACE_DOWN in defenders:
            st.html('<p class="eyebrow">The face-down units are drawn from</p>')
            form.show(*_pool(form))


def show_chance(form: Form[Assumptions]) -> None:
    attack = _attack(form)
    odds = attack_odds(attack, form.assumed)
    bonus = modifier(len(attack.attackers), len(attack.defenders), attack.direction, form.assumed)
    risk = "A Level 4 leads, so doubles cost no attacker."
    if odds.attacker_risk():
        risk = (
            f"Doubles break the front attacker: {percent(odds.attacker_risk())}, or "
            f"{percent(odds.attacker_risk(3))} at least once in three attacks."
        )
    assumed_pool = None in attack.defenders and not all(parameter_for(count).given for count in _pool(form))
    show_headline(
        percent(odds.at_least_one),
        "to break at least one defender",
        f"Modifier {signed(bonus)}. Units broken on average: {float(odds.mean):.2f}.",
        risk,
        mark=form.reliance([*odds.relies_on, *(f"pool_{level}" for level in LEVELS if assumed_pool)]),
    )


def _show_distribution(form: Form[Assumptions]) -> None:
    odds = attack_odds(_attack(form), form.assumed)
    counts = range(len(odds.broken))
    show_heading("Defenders broken")
    show_table(
        ["Broken", "Chance", "Exactly", "With an attacker lost"],
        [[n, percent(odds.broken[n]), odds.broken[n], percent(odds.joint.get((n, True), 0))] for n in counts],
    )
    figure = go.Figure(
        [
            go.Bar(
                name=name,
                x=list(counts),
                y=[float(odds.joint.get((count, lost), 0)) for count in counts],
                marker_color=colour,
            )
            for name, lost, colour in [("No attacker lost", False, COOL), ("Attacker lost", True, WARM)]
        ],
        {
            "barmode": "stack",
            "xaxis": {"title": "Defenders broken", "dtick": 1},
            "yaxis": {"tickformat": ".0%"},
        },
    )
    likeliest = max(counts, key=odds.broken.__getitem__)
    point = f"The likeliest number broken is {likeliest}, at {percent(odds.broken[likeliest])}."
    show_chart(figure, point, key="broken")


def show_orders(form: Form[Assumptions]) -> None:
    attack = _attack(form)
    order, odds = defender_orders(attack, form.assumed)[0]
    if order == attack.defenders:
        show_text("The defenders are in their best order: no other loses fewer units on average.")
    else:
        now = attack_odds(attack, form.assumed).mean
        show_text(
            f"Defend as {column_words(order)}. That loses {float(odds.mean):.2f} units on average, not "
            f"{float(now):.2f}, and the chance of any loss is {percent(odds.at_least_one)}."
        )
        _reorder_button("defenders", order)
    form.show_reliance(odds.relies_on)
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


def show_roll(form: Form[Assumptions]) -> None:
    attack = _attack(form)
    if None in attack.defenders:
        show_text(
            "To follow one roll, replace the face-down defenders with the levels that they turn out to be."
        )
        return
    form.show(*DICE)
    dice = int(form[DICE[0]]), int(form[DICE[1]])
    outcome = resolve(
        attack.attackers, list(filter(None, attack.defenders)), dice, attack.direction, form.assumed
    )
    show_lines(roll_lines(outcome, attack.attackers[0]), form.reliance(relied_on(outcome, attack.direction)))
