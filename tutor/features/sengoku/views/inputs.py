"""The two armies and their formations."""

from collections.abc import Iterable

import streamlit as st

from tutor.errors import BadInput, quoted
from tutor.features.sengoku import example
from tutor.features.sengoku.army import MOST_GENERALS, Army
from tutor.features.sengoku.assumptions import Assumptions
from tutor.features.sengoku.combat import ROLES, Matchup
from tutor.features.sengoku.formations import Formation
from tutor.kit.address import address
from tutor.kit.parameters import Parameter
from tutor.kit.text import show_note
from tutor.other_games.settings import Setting
from tutor.other_games.views.display import open_fold
from tutor.other_games.views.form import Form, Inputs

MOST_STRENGTH, MOST_CPS, MOST_UNITS = 999, 99, 40
_LONGEST_LIST = 200
_EXAMPLE = dict(zip(ROLES, (example.ATTACKER, example.DEFENDER), strict=True))

FORMATIONS = [
    Setting(
        f"{role}_formation",
        f"{role.title()}'s formation",
        str(first),
        choices={f: f.label for f in Formation},
    )
    for role, first in zip(ROLES, example.FORMATIONS, strict=True)
]
_STRENGTHS = {
    role: [
        Setting(f"{role}_{arm}", f"{role.title()} {arm}", army.amount(arm), 0, MOST_STRENGTH)
        for arm in ("infantry", "ranged", "cavalry")
    ]
    for role, army in _EXAMPLE.items()
}
_GENERALS = {
    role: [
        Setting(f"{role}_cps", f"{role.title()} CPs", army.amount("cps"), 0, MOST_CPS),
        *(
            Setting(f"{role}_cps_{n}", f"{role.title()} general {n}: CPs", 0, 0, MOST_CPS)
            for n in range(2, MOST_GENERALS + 1)
        ),
    ]
    for role, army in _EXAMPLE.items()
}


def quantity_name(quantity: str) -> str:
    return "CPs" if quantity == "cps" else quantity


def _read_units(text: str) -> tuple[int, ...]:
    words = text.replace(",", " ").split()
    if len(words) > MOST_UNITS:
        raise BadInput(f"It lists {len(words)} units, and the most is {MOST_UNITS}.")
    for word in words:
        if not (word.isdecimal() and len(word) <= len(str(MOST_STRENGTH))):
            raise BadInput(f"{quoted(word)} is not a strength. List whole numbers, such as 5, 4, 3.")
    return tuple(map(int, words))


_UNITS = {role: Parameter[tuple[int, ...]](f"{role}_units", _read_units, ()) for role in ROLES}
INPUTS: Inputs = (
    *FORMATIONS,
    *(each for role in ROLES for each in _STRENGTHS[role] + _GENERALS[role]),
    *_UNITS.values(),
)


def matchup_from(form: Form[Assumptions]) -> Matchup:
    def army(role: str) -> Army:
        infantry, ranged, cavalry = (form[strength] for strength in _STRENGTHS[role])
        generals = tuple(filter(None, (form[general] for general in _GENERALS[role])))
        return Army(generals, infantry, ranged, cavalry, _UNITS[role].value)

    return Matchup(army("attacker"), army("defender"), form.assumed)


def formations_from(form: Form[Assumptions]) -> tuple[Formation, Formation]:
    return Formation(form[FORMATIONS[0]]), Formation(form[FORMATIONS[1]])


def _side_by_side(settings: dict[str, list[Setting[int]]], part: slice) -> Iterable[Setting[int]]:
    return (
        setting for pair in zip(*(settings[role][part] for role in ROLES), strict=True) for setting in pair
    )


def show_armies(form: Form[Assumptions]) -> None:
    form.show_pairs(*_side_by_side(_STRENGTHS, slice(None)), *_side_by_side(_GENERALS, slice(1)))


def show_extras(form: Form[Assumptions]) -> None:
    if fold := open_fold("Whole units, and more generals", "fold-units"):
        with fold:
            show_unit_lists(form)
            form.show_pairs(*_side_by_side(_GENERALS, slice(1, None)))


def show_unit_lists(form: Form[Assumptions]) -> None:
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
