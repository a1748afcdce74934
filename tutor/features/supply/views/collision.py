"""A collision, one stage at a time."""

from collections.abc import Mapping

import streamlit as st

from tutor.features.supply.areas import Terrain, can_enter
from tutor.features.supply.army import FOOT_MP
from tutor.features.supply.assumptions import Assumptions
from tutor.features.supply.collision import Ending, Marcher, collide, collision_relies_on, pins
from tutor.kit.display import show_text
from tutor.other_games.settings import those
from tutor.other_games.views.display import answer, percent, show_reliance
from tutor.other_games.views.form import Input, Inputs, show_inputs

_STAGES = {"orders": "Orders", "initiative": "Initiative", "pin": "Pin", "outcome": "Outcome"}
_STAGE = Input("stage", "Step through it", "orders", choices=_STAGES)
_HOMES = {"Red": "P", "Blue": "Q"}
_TERRAINS = {str(terrain): terrain.title() for terrain in Terrain}
_INITIATIVE = {
    name: Input(f"{name.lower()}_initiative", f"{name}'s initiative", first, 0, 30)
    for name, first in (("Red", 7), ("Blue", 4))
}
_POINTS = {name: Input(f"{name.lower()}_mp", f"{name}'s MP left", FOOT_MP, 0, 24) for name in _HOMES}
_TERRAIN = {
    name: Input(f"{name.lower()}_terrain", f"Terrain of {area}", "clear", choices=_TERRAINS)
    for name, area in _HOMES.items()
}
INPUTS: Inputs = (_STAGE, *_INITIATIVE.values(), *_POINTS.values(), *_TERRAIN.values())


def show_collision(assumed: Assumptions) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        show_stages(assumed)
    with right:
        show_inputs(*_POINTS.values(), *_TERRAIN.values())


def show_stages(assumed: Assumptions) -> None:
    show_inputs(_STAGE)
    with answer():
        _show_stage(assumed)
    show_inputs(*_INITIATIVE.values())


def _show_stage(assumed: Assumptions) -> None:
    red, blue = (
        Marcher(name, _INITIATIVE[name].value, _POINTS[name].value, area, Terrain(_TERRAIN[name].value))
        for name, area in _HOMES.items()
    )
    endings, possible = collide(red, blue, assumed), pins(red, blue, assumed)
    tie = those(red_wins_ties=red.initiative == blue.initiative)
    match _STAGE.value:
        case "orders":
            _show_areas(_HOMES, {"Red": "Red →", "Blue": "← Blue"})
            show_text("Red is ordered from P to Q, and Blue from Q to P. They move at once, and collide.")
        case "initiative":
            _show_areas(_HOMES, {each.name: f"{each.name}: {each.initiative}" for each in (red, blue)})
            if tie:
                chances = ", ".join(f"{attacker.name} {percent(chance)}" for attacker, _, chance in possible)
                show_text(f"Initiative is tied. The chance to be the attacker: {chances}.")
            else:
                show_text(f"{possible[0][0].name} has the higher initiative, and becomes the attacker.")
            show_reliance(assumed, tie)
        case "pin":
            for attacker, defender, chance in possible:
                _show_areas(dict.fromkeys(_HOMES, defender.area))
                opening = f"{percent(chance)}: " if tie else ""
                show_text(
                    f"{opening}{attacker.name} attacks and pins {defender.name}. "
                    f"Both stand in {defender.area}."
                )
            show_reliance(assumed, tie)
        case "outcome":
            show_text("The two generals' stance and aggression decide whether they fight.")
            for ending in endings:
                show_text(f"{percent(ending.chance)}: {_ending_words(ending, assumed)}")
                _show_areas(ending.areas)
            show_reliance(assumed, collision_relies_on(red, blue))


def _ending_words(ending: Ending, assumed: Assumptions) -> str:
    attacker, defender = ending.attacker, ending.defender
    if ending.what == "battle":
        return f"battle in {defender.area}, with {attacker.name} attacking."
    if ending.what == "moves_on":
        return f"no battle. {defender.name} evades, and goes on to {attacker.area}."
    if can_enter(attacker.terrain, defender.points, assumed):
        return f"no battle. {defender.name} evades, and chooses to stay in {defender.area}."
    return (
        f"no battle, but {defender.name} stays in {defender.area}. It has {defender.points} MP, and "
        f"entering {attacker.area} takes {attacker.terrain.cost}."
    )


def _show_areas(armies: Mapping[str, str], labels: Mapping[str, str] | None = None) -> None:
    def box(area: str) -> str:
        here = [name for name, where in armies.items() if where == area]
        banners = "".join(
            f'<span class="banner {n.lower()}">{(labels or {}).get(n, n)}</span> ' for n in here
        )
        return f'<div class="card"><p class="eyebrow">Area {area}</p>{banners}</div>'

    st.html(f'<div class="areas">{"".join(map(box, _HOMES.values()))}</div>')
