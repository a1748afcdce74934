"""The two armies before a battle. They are remembered, with what earlier battles left of each pool."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from tutor.features.mantua.assumptions import DEFAULTS, Assumptions
from tutor.features.mantua.attack import LEVELS
from tutor.features.mantua.mat import Side
from tutor.features.mantua.state import ARMY_LIMIT, BLOCKS_TO_WIN, Battle, Force, new_battle
from tutor.features.mantua.wording import side_name
from tutor.kit.parameters import Parameter, items
from tutor.kit.queries import Value
from tutor.kit.text import show_text
from tutor.other_games.settings import Setting
from tutor.other_games.views.display import open_fold
from tutor.other_games.views.form import Form, parameter_for, show_list

MOST_IN_POOL = 64
_ATTACKER = Setting("attacker", "Who attacks", str(Side.FRENCH), choices={s: side_name(s) for s in Side})
_FIRST_BLOCKS = {Side.FRENCH: ("3", "3"), Side.AUSTRIAN: ("4", "3")}


def pool_settings(prefix: str, counts: tuple[int, ...]) -> list[Setting[int]]:
    return [
        Setting(f"{prefix}_{level}", f"Level {level} units", count, 0, MOST_IN_POOL)
        for level, count in zip(LEVELS, counts, strict=True)
    ]


def _leader(side: Side) -> Setting[bool]:
    return Setting(f"{side}_leader", f"The {side_name(side)} have a Leader", side is Side.FRENCH)


def _eliminated(side: Side) -> Setting[int]:
    return Setting(f"{side}_eliminated", "Blocks already eliminated", 0, 0, BLOCKS_TO_WIN - 1)


def _blocks(side: Side) -> Parameter[Sequence[str]]:
    # Any strength is read, so that the rules can say what is wrong with it.
    strengths = [str(steps) for steps in range(1, ARMY_LIMIT + 1)]
    return items(f"{side}_blocks", strengths, _FIRST_BLOCKS[side], ARMY_LIMIT, kept="armies")


def _army(side: Side) -> list[Parameter[Any]]:
    counts = (*pool_settings(f"{side}_pool", DEFAULTS.pool), _eliminated(side))
    return [
        _blocks(side),
        parameter_for(_leader(side), "armies"),
        *(parameter_for(c, "armies") for c in counts),
    ]


INPUTS = [parameter_for(_ATTACKER, "armies"), *_army(Side.FRENCH), *_army(Side.AUSTRIAN)]


def battle_from(form: Form[Assumptions]) -> Battle:
    forces = {
        side: Force(
            blocks=list(map(int, _blocks(side).value)),
            pool=[form[count] for count in pool_settings(f"{side}_pool", form.assumed.pool)],
            leader=form[_leader(side)],
            eliminated_before=form[_eliminated(side)],
        )
        for side in Side
    }
    return new_battle(forces, Side(form[_ATTACKER]), form.assumed)


def carried_over(battle: Battle) -> dict[str, Value]:
    """Return the link for the next battle of the same game."""
    link: dict[str, Value] = {}
    for side, force in battle.forces.items():
        link |= {count.name: count.default for count in pool_settings(f"{side}_pool", tuple(force.pool))}
        link[_eliminated(side).name] = force.eliminated
        link[f"{side}_blocks"] = [steps for steps in force.blocks if steps]
    return link


def show_setup(form: Form[Assumptions]) -> None:
    form.show(_ATTACKER)
    strengths = [str(steps) for steps in range(1, form.assumed.strongest_block + 1)]
    for side, column in zip(Side, st.columns(2, gap="medium"), strict=True):
        with column:
            title = f"{side.title()} blocks, by their steps"
            labels = {steps: steps for steps in strengths}
            show_list(
                f"{side}_blocks", title, _blocks(side).value, labels, ARMY_LIMIT, f"{side.title()} block"
            )
            form.show(_leader(side))
            pool = pool_settings(f"{side}_pool", form.assumed.pool)
            counts = ", ".join(f"{form[count]} × L{level}" for level, count in zip(LEVELS, pool, strict=True))
            show_text(f"Pool: {counts}. Blocks already eliminated: {form[_eliminated(side)]}.", quiet=True)
            if fold := open_fold(f"{side.title()} pool and earlier losses", f"fold-{side}"):
                with fold:
                    form.show(*pool, _eliminated(side))
