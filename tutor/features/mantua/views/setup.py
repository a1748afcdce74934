"""The two armies before a battle. They are remembered, with what earlier battles left of each pool."""

from collections.abc import Sequence

import streamlit as st

from tutor.features.mantua.assumptions import DEFAULTS, Assumptions
from tutor.features.mantua.attack import LEVELS
from tutor.features.mantua.mat import Side
from tutor.features.mantua.state import ARMY_LIMIT, BLOCKS_TO_WIN, Battle, Force, new_battle
from tutor.features.mantua.wording import side_name
from tutor.kit.controls import open_fold
from tutor.kit.display import show_text
from tutor.kit.parameters import Parameter, items
from tutor.kit.queries import Value
from tutor.other_games.views.form import Input, Inputs, show_inputs, show_list

MOST_IN_POOL = 64
_SIDES = {str(side): side_name(side) for side in Side}
_ATTACKER = Input("attacker", "Who attacks", str(Side.FRENCH), choices=_SIDES, kept="armies")
_FIRST_BLOCKS = {Side.FRENCH: ("3", "3"), Side.AUSTRIAN: ("4", "3")}


def pool_inputs(prefix: str, counts: Sequence[int], kept: str = "inputs") -> list[Input[int]]:
    return [
        Input(f"{prefix}_{level}", f"Level {level} units", count, 0, MOST_IN_POOL, kept=kept)
        for level, count in zip(LEVELS, counts, strict=True)
    ]


def _pool(side: Side, counts: Sequence[int]) -> list[Input[int]]:
    return pool_inputs(f"{side}_pool", counts, "armies")


def _leader(side: Side) -> Input[bool]:
    return Input(f"{side}_leader", f"The {side_name(side)} have a Leader", side is Side.FRENCH, kept="armies")


def _eliminated(side: Side) -> Input[int]:
    return Input(f"{side}_eliminated", "Blocks already eliminated", 0, 0, BLOCKS_TO_WIN - 1, kept="armies")


def _blocks(side: Side) -> Parameter[Sequence[str]]:
    # Any strength is read, so that the rules can say what is wrong with it.
    strengths = [str(steps) for steps in range(1, ARMY_LIMIT + 1)]
    return items(f"{side}_blocks", strengths, _FIRST_BLOCKS[side], ARMY_LIMIT, kept="armies")


def _army(side: Side) -> Inputs:
    return _blocks(side), _leader(side), *_pool(side, DEFAULTS.pool), _eliminated(side)


INPUTS: Inputs = (_ATTACKER, *_army(Side.FRENCH), *_army(Side.AUSTRIAN))


def battle_from(assumed: Assumptions) -> Battle:
    forces = {
        side: Force(
            blocks=list(map(int, _blocks(side).value)),
            pool=[count.value for count in _pool(side, assumed.pool)],
            leader=_leader(side).value,
            eliminated_before=_eliminated(side).value,
        )
        for side in Side
    }
    return new_battle(forces, Side(_ATTACKER.value), assumed)


def carried_over(battle: Battle) -> dict[str, Value]:
    """Return the link for the next battle of the same game."""
    link: dict[str, Value] = {}
    for side, force in battle.forces.items():
        link |= {count.name: count.default for count in _pool(side, force.pool)}
        link[_eliminated(side).name] = force.eliminated
        link[f"{side}_blocks"] = [steps for steps in force.blocks if steps]
    return link


def show_setup(assumed: Assumptions) -> None:
    show_inputs(_ATTACKER)
    labels = {str(steps): str(steps) for steps in range(1, assumed.strongest_block + 1)}
    for side, column in zip(Side, st.columns(2, gap="medium"), strict=True):
        with column:
            title = f"{side.title()} blocks, by their steps"
            show_list(_blocks(side), title, labels, ARMY_LIMIT, f"{side.title()} block")
            show_inputs(_leader(side))
            pool = _pool(side, assumed.pool)
            counts = ", ".join(f"{count.value} × L{level}" for level, count in zip(LEVELS, pool, strict=True))
            show_text(f"Pool: {counts}. Blocks already eliminated: {_eliminated(side).value}.", quiet=True)
            if fold := open_fold(f"{side.title()} pool and earlier losses", f"fold-{side}"):
                with fold:
                    show_inputs(*pool, _eliminated(side))
