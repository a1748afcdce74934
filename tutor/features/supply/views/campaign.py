"""Planning a march on the example map."""

from collections.abc import Mapping
from dataclasses import replace

import streamlit as st

from tutor.features.supply.army import movement_points, speed_relies_on
from tutor.features.supply.assumptions import Assumptions
from tutor.features.supply.campaign import Plan, plan_routes, reach
from tutor.features.supply.example_map import AREAS, CITIES, PLACES, Country, example_map
from tutor.features.supply.turn import losses_rely_on, supply_relies_on
from tutor.features.supply.views.army import MOST_OF_A_KIND, army_from, show_army_inputs
from tutor.features.supply.views.calculator import AMBUSH, MOST_CAPACITY, PLUNDERING, show_strength
from tutor.features.supply.views.map import show_map
from tutor.kit.controls import open_fold
from tutor.kit.display import show_heading, show_note, show_table, show_text
from tutor.other_games.views.display import answer, percent, reliance, show_headline, show_reliance
from tutor.other_games.views.form import Input, Inputs, show_inputs, show_pairs
from tutor.wording.names import counted

_NAMES = {name: name.title() for name in PLACES}
_START = Input("start", "March from", "harbour", choices=_NAMES)
_GOAL = Input("goal", "To", "frontier", choices=_NAMES)
_LAYER = Input("layer", "On the map", "routes", choices={"routes": "The routes", "reach": "One turn's reach"})
_MAY_FORCE = Input("may_force", "Allow forced marches", True)
_CAPACITIES = {
    name: Input(f"capacity_{name}", name.title(), area.capacity, 0, MOST_CAPACITY, 1_000)
    for name, area in AREAS.items()
}
_SUPERIOR = {name: Input(f"superior_{name}", f"In {name.title()}", False) for name in PLACES}
_CAVALRY = {
    name: Input(f"cavalry_{name}", f"In {name.title()}", 0, 0, MOST_OF_A_KIND, 500) for name in PLACES
}
_BESIEGED = {name: Input(f"besieged_{name}", f"{name.title()} is besieged", False) for name in CITIES}
INPUTS: Inputs = (
    _START,
    _GOAL,
    _LAYER,
    _MAY_FORCE,
    *_CAPACITIES.values(),
    *_SUPERIOR.values(),
    *_CAVALRY.values(),
    *_BESIEGED.values(),
)


def _country() -> Country:
    areas = {
        name: replace(
            area,
            capacity=_CAPACITIES[name].value,
            enemy_superior=_SUPERIOR[name].value,
            enemy_cavalry=_CAVALRY[name].value,
        )
        for name, area in AREAS.items()
    }
    return example_map(areas, [city for city in CITIES if _BESIEGED[city].value])


def show_campaign(assumed: Assumptions) -> None:
    country = _country()
    plans: dict[str, Plan] = {}
    reached: dict[str, str] = {}
    left, right = st.columns(2, gap="medium")
    with left:
        with answer():
            plans = _plans(assumed, country)
            _show_verdict(assumed, plans)
        show_inputs(_LAYER)
        drawing = st.container()
        show_inputs(_START, _GOAL)
        show_pairs(_MAY_FORCE, PLUNDERING)
    with right:
        with answer(quiet=True):
            reached = _show_reach(assumed, country)
            _show_plans(plans)
        _show_folds(assumed)
    with drawing:
        if _LAYER.value == "reach":
            show_map(country, _START.value, {}, reached)
        else:
            routes = {
                title: [name for leg in plan.legs for name in leg.path] for title, plan in plans.items()
            }
            show_map(country, _START.value, routes, {})


def _plans(assumed: Assumptions, country: Country) -> dict[str, Plan]:
    army, start, goal = army_from(assumed), _START.value, _GOAL.value
    fastest, safest = plan_routes(
        country, army, start, goal, assumed, may_force=_MAY_FORCE.value, plundering=PLUNDERING.value
    )
    if fastest is safest:
        return {"Fastest, and fewest losses": fastest}
    return {"Fastest": fastest, "Fewest losses": safest}


def _show_verdict(assumed: Assumptions, plans: Mapping[str, Plan]) -> None:
    fastest, *others = plans.values()
    turns = [leg.turn for plan in plans.values() for leg in plan.legs]
    relied_on = {"leftover_mp", *speed_relies_on(turns[0].army, assumed)}
    for turn in turns:
        relied_on |= supply_relies_on(turn, assumed) | losses_rely_on(turn, assumed)
    comparison = "No slower route loses fewer."
    if others:
        comparison = f"The route that loses the fewest takes {counted(len(others[0].legs), 'turn')}, "
        comparison += f"and loses {others[0].men_lost:,}."
    show_headline(
        counted(len(fastest.legs), "turn"),
        f"by the fastest route, losing {fastest.men_lost:,} men",
        f"{comparison} Losses are by our own formula.",
        mark=reliance(assumed, relied_on),
    )


def _show_reach(assumed: Assumptions, country: Country) -> dict[str, str]:
    """Show one turn's reach, and return a caption for each area within reach."""
    army, start = army_from(assumed), _START.value
    usual, forced = (movement_points(army, forced, assumed) for forced in (False, True))
    near, far = (reach(country, start, points, assumed) for points in (usual, forced))

    def listed(names: list[str]) -> str:
        return ", ".join(f"{name.title()} ({far[name]} MP)" for name in names) or "nowhere"

    show_heading(f"One turn from {start.title()}")
    show_text(f"With {usual} MP: {listed(list(near))}.")
    show_text(f"A forced march of {forced} MP adds: {listed([name for name in far if name not in near])}.")
    show_reliance(assumed, ["leftover_mp", *speed_relies_on(army, assumed)])
    return {name: f"{cost} MP" if name in near else f"{cost} MP, forced" for name, cost in far.items()}


def _show_plans(plans: Mapping[str, Plan]) -> None:
    for title, plan in plans.items():
        show_heading(title)
        show_table(
            ["Turn and areas entered", "Fed", "Men lost"],
            [
                [
                    f"{number}. {', '.join(path).title()}{' (forced)' if turn.orders.forced else ''}",
                    percent(1 - turn.shortfall) + (" with the train" if turn.from_train else ""),
                    f"{turn.men_lost:,}",
                ]
                for number, (path, turn) in enumerate(plan.legs, start=1)
            ],
        )
        if any(leg.turn.orders.forced for leg in plan.legs):
            show_note(AMBUSH, "warning")
    if plans:
        point = " ".join(f"{title}: {plan.army.men:,} men arrive." for title, plan in plans.items())
        show_strength({title: [leg.turn for leg in plan.legs] for title, plan in plans.items()}, point)


def _show_folds(assumed: Assumptions) -> None:
    if fold := open_fold("The army", "fold-army"):
        with fold:
            show_army_inputs()
    if fold := open_fold("Each area's Supply Capacity", "fold-capacities"):
        with fold:
            show_pairs(*_CAPACITIES.values())
    if fold := open_fold("Sieges and enemy cavalry", "fold-enemy"):
        with fold:
            show_pairs(*_BESIEGED.values())
            counted_up = assumed.superiority == "counted"
            show_text("Enemy cavalry:" if counted_up else "The enemy has cavalry superiority:")
            show_pairs(*(_CAVALRY if counted_up else _SUPERIOR).values())
