"""The two armies and their formations."""

import streamlit as st

from tutor.errors import BadInput, quoted
from tutor.features.sengoku import example
from tutor.features.sengoku.army import MOST_GENERALS, Army
from tutor.features.sengoku.assumptions import Assumptions
from tutor.features.sengoku.combat import ROLES, Matchup
from tutor.features.sengoku.formations import Formation
from tutor.kit.address import address
from tutor.kit.controls import open_fold
from tutor.kit.display import show_note
from tutor.kit.parameters import Parameter
from tutor.other_games.views.form import Input, Inputs, show_pairs

MOST_STRENGTH, MOST_CPS, MOST_UNITS = 999, 99, 40
_LONGEST_LIST = 200
_EXAMPLE = dict(zip(ROLES, (example.ATTACKER, example.DEFENDER), strict=True))

_LABELS = {str(formation): formation.label for formation in Formation}
FORMATIONS = [
    Input(f"{role}_formation", f"{role.title()}'s formation", str(first), choices=_LABELS)
    for role, first in zip(ROLES, example.FORMATIONS, strict=True)
]
# The two sides alternate, as they are drawn side by side.
_STRENGTHS = [
    Input(f"{role}_{arm}", f"{role.title()} {arm}", army.amount(arm), 0, MOST_STRENGTH)
    for arm in ("infantry", "ranged", "cavalry")
    for role, army in _EXAMPLE.items()
]
_FIRST_GENERALS = [
    Input(f"{role}_cps", f"{role.title()} CPs", army.amount("cps"), 0, MOST_CPS)
    for role, army in _EXAMPLE.items()
]
_MORE_GENERALS = [
    Input(f"{role}_cps_{number}", f"{role.title()} general {number}: CPs", 0, 0, MOST_CPS)
    for number in range(2, MOST_GENERALS + 1)
    for role in ROLES
]


def _read_units(text: str) -> tuple[int, ...]:
    words = text.replace(",", " ").split()
    if len(words) > MOST_UNITS:
        raise BadInput(f"It lists {len(words)} units, and the most is {MOST_UNITS}.")
    for word in words:
        if not (word.isdecimal() and len(word) <= len(str(MOST_STRENGTH))):
            raise BadInput(f"{quoted(word)} is not a strength. List whole numbers, such as 5, 4, 3.")
    return tuple(map(int, words))


_UNITS = {role: Parameter[tuple[int, ...]](f"{role}_units", _read_units, ()) for role in ROLES}
INPUTS: Inputs = (*FORMATIONS, *_STRENGTHS, *_FIRST_GENERALS, *_MORE_GENERALS, *_UNITS.values())


def matchup_from(assumed: Assumptions) -> Matchup:
    def army(role: str) -> Army:
        infantry, ranged, cavalry, *generals = (
            each.value for each in _STRENGTHS + _FIRST_GENERALS + _MORE_GENERALS if each.name.startswith(role)
        )
        return Army(tuple(filter(None, generals)), infantry, ranged, cavalry, _UNITS[role].value)

    return Matchup(army("attacker"), army("defender"), assumed)


def formations() -> tuple[Formation, Formation]:
    return Formation(FORMATIONS[0].value), Formation(FORMATIONS[1].value)


def show_armies() -> None:
    show_pairs(*_STRENGTHS, *_FIRST_GENERALS)


def show_extras() -> None:
    if fold := open_fold("Whole units, and more generals", "fold-units"):
        with fold:
            show_unit_lists()
            show_pairs(*_MORE_GENERALS)


def show_unit_lists() -> None:
    def take(units: Parameter[tuple[int, ...]]) -> None:
        units.set(st.session_state[f"set-{units.name}"])

    for role, units in _UNITS.items():
        st.session_state[f"set-{units.name}"] = address().text(units.name)[:_LONGEST_LIST]
        st.text_input(
            f"The strength of each of the {role}'s units",
            key=f"set-{units.name}",
            max_chars=_LONGEST_LIST,
            placeholder="None listed: exact points are removed",
            on_change=take,
            args=[units],
        )


def show_close_odds(matchup: Matchup) -> None:
    if not matchup.is_quick:
        show_note(
            f"At {matchup.attacker.strength} against {matchup.defender.strength}, the game would use its hex "
            "battle. This is what quick combat would give.",
            "warning",
        )
