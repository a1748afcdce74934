"""The live widget under each step of the supply step-through."""

from tutor.features.supply.areas import Terrain, areas_entered
from tutor.features.supply.army import Kind, movement_points
from tutor.features.supply.assumptions import Assumptions
from tutor.features.supply.views import army, calculator
from tutor.features.supply.views.collision import show_stages
from tutor.kit.display import show_table
from tutor.other_games.views.display import answer
from tutor.other_games.views.form import Form


def _eating(form: Form[Assumptions]) -> None:
    with answer():
        army.show_appetites(form)
    form.show_pairs(*army.NUMBERS.values())


def _speed(form: Form[Assumptions]) -> None:
    with answer():
        army.show_army(form)
        speeds = [movement_points(army.army_from(form), forced, form.assumed) for forced in (False, True)]
        show_table(
            ["Areas in a turn", "Marching", "Forced"],
            [
                [
                    f"{terrain.title()} ({terrain.cost} MP)",
                    *(areas_entered([terrain] * points, points, form.assumed) for points in speeds),
                ]
                for terrain in (Terrain.CLEAR, Terrain.WOODED, Terrain.MOUNTAIN)
            ],
        )
        form.show_reliance(["leftover_mp"])
    form.show_pairs(army.NUMBERS[Kind.ENGINES], army.TRAIN)


def _gathering(form: Form[Assumptions]) -> None:
    with answer():
        calculator.show_coverage(form)
    calculator.show_conditions(form)
    form.show_pairs(army.DEMORALIZED, army.GENIUS)
    form.show(army.UNDISCIPLINED)
    with answer(quiet=True):
        calculator.show_gathering(form)


def _train(form: Form[Assumptions]) -> None:
    with answer():
        calculator.show_coverage(form)
    form.show(army.TRAIN, calculator.DEPOT)


def _attrition(form: Form[Assumptions]) -> None:
    form.show(army.QUALITY)
    with answer():
        calculator.show_attrition(form)


STEPS = {
    "eating": _eating,
    "speed": _speed,
    "gathering": _gathering,
    "train": _train,
    "attrition": _attrition,
    "collision": show_stages,
}
