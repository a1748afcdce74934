"""The live widget under each step of the supply step-through."""

from tutor.features.supply.areas import Terrain, areas_entered
from tutor.features.supply.army import Kind, movement_points
from tutor.features.supply.assumptions import Assumptions
from tutor.features.supply.views import army, calculator
from tutor.features.supply.views.collision import show_stages
from tutor.kit.display import show_table
from tutor.other_games.views.display import answer, show_reliance
from tutor.other_games.views.form import show_inputs, show_pairs


def _eating(assumed: Assumptions) -> None:
    with answer():
        army.show_appetites(assumed)
    show_pairs(*army.NUMBERS.values())


def _speed(assumed: Assumptions) -> None:
    with answer():
        army.show_army(assumed)
        speeds = [movement_points(army.army_from(assumed), forced, assumed) for forced in (False, True)]
        show_table(
            ["Areas in a turn", "Marching", "Forced"],
            [
                [
                    f"{terrain.title()} ({terrain.cost} MP)",
                    *(areas_entered([terrain] * points, points, assumed) for points in speeds),
                ]
                for terrain in (Terrain.CLEAR, Terrain.WOODED, Terrain.MOUNTAIN)
            ],
        )
        show_reliance(assumed, ["leftover_mp"])
    show_pairs(army.NUMBERS[Kind.ENGINES], army.TRAIN)


def _gathering(assumed: Assumptions) -> None:
    with answer():
        calculator.show_coverage(assumed)
    calculator.show_conditions(assumed)
    show_pairs(army.DEMORALIZED, army.GENIUS)
    show_inputs(army.UNDISCIPLINED)
    with answer(quiet=True):
        calculator.show_gathering(assumed)


def _train(assumed: Assumptions) -> None:
    with answer():
        calculator.show_coverage(assumed)
    show_inputs(army.TRAIN, calculator.DEPOT)


def _attrition(assumed: Assumptions) -> None:
    show_inputs(army.QUALITY)
    with answer():
        calculator.show_attrition(assumed)


STEPS = {
    "eating": _eating,
    "speed": _speed,
    "gathering": _gathering,
    "train": _train,
    "attrition": _attrition,
    "collision": show_stages,
}
