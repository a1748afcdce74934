"""One combat, line by line."""

from collections.abc import Iterator
from fractions import Fraction
from secrets import choice

import streamlit as st

from tutor.features.sengoku import example
from tutor.features.sengoku.assumptions import Assumptions
from tutor.features.sengoku.combat import ROLES, Blow, Modifier, fight, modifiers, relied_on
from tutor.features.sengoku.formations import Formation
from tutor.features.sengoku.views import inputs
from tutor.kit.links import write_link
from tutor.other_games.dice import FACES
from tutor.other_games.views.display import amount, answer, reliance, show_lines
from tutor.other_games.views.form import Input, die_input, show_inputs
from tutor.wording.names import signed


def _dice(rounds: int) -> list[Input[str]]:
    """Return the attacker's die and then the defender's, round after round."""
    return [
        die_input(f"{role}_die", f"{role.title()}'s die", face)
        if number == 1
        else die_input(f"{role}_die_{number}", f"{role.title()}'s die, round {number}", face)
        for number in range(1, rounds + 1)
        for role, face in zip(ROLES, example.DICE, strict=True)
    ]


INPUTS = _dice(Assumptions.settings()["rounds"].most)


def show_combat(assumed: Assumptions) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        show_dice(assumed)
    with right:
        show_inputs(*inputs.FORMATIONS)
        inputs.show_armies()
        inputs.show_extras()


def show_dice(assumed: Assumptions) -> None:
    dice = _dice(assumed.rounds)
    show_inputs(*dice)
    st.button(
        "Roll the dice",
        key="roll",
        icon=":material/casino:",
        on_click=lambda: write_link(**{die.name: choice(FACES) for die in dice}),
    )
    with answer():
        _show_story(assumed)


def _show_story(assumed: Assumptions) -> None:
    matchup, formations = inputs.matchup_from(assumed), inputs.formations()
    faces = [int(die.value) for die in _dice(assumed.rounds)]
    combat = fight(matchup, *formations, list(zip(faces[::2], faces[1::2], strict=True)))
    lines = list(map(_modifier_line, ROLES, formations, modifiers(matchup, *formations)))
    for number, blows in enumerate(combat.rounds, start=1):
        opening = f"Round {number}. " if assumed.rounds > 1 else ""
        for role, enemy, blow in zip(ROLES, ROLES[::-1], blows, strict=True):
            lines.append(opening + " ".join(_blow_lines(role, enemy, blow)))
    lines.append(
        f"The attacker has {combat.left[0].strength} left, and the defender {combat.left[1].strength}."
    )
    lines.append(
        f"The {combat.honor} has more than twice the enemy's strength, and gains 1 Honor."
        if combat.honor
        else "Nobody gains Honor."
    )
    inputs.show_close_odds(matchup)
    struck = [blow for blows in combat.rounds for blow in blows]
    show_lines(lines, reliance(assumed, relied_on(matchup, formations, struck)))


def _modifier_line(role: str, formation: Formation, modifier: Modifier) -> str:
    count = f"{modifier.name} ({modifier.own} to {modifier.enemy})"
    extra = f"+1 for more {count}" if modifier.superiority else f"nothing for {count}"
    return (
        f"The {role}'s {formation.label} gets {signed(modifier.table)} from the table, and {extra}: "
        f"{signed(modifier.total)} in all."
    )


def _blow_lines(role: str, enemy: str, blow: Blow) -> Iterator[str]:
    exact = Fraction(blow.strength * blow.percent, 100)
    yield f"The {role} rolls {blow.die}" + (f", making {blow.result}." if blow.result != blow.die else ".")
    if blow.result not in FACES:
        yield "That is off the table."
    rounded = f", so {blow.casualties}" if exact != blow.casualties else ""
    yield f"{blow.percent}% of {blow.strength} is {amount(exact)}{rounded}."
    if blow.removed:
        yield f"The {enemy} pays {blow.paid} in whole units ({' + '.join(map(str, blow.removed))})."
    else:
        yield f"The {enemy} loses {blow.paid}."
    if blow.paid > blow.casualties:
        yield f"The extra {blow.paid - blow.casualties} is forfeit."
    elif blow.paid < blow.casualties:
        yield "That is all that it has."
