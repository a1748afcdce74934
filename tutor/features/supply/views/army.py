"""Building an army."""

from tutor.features.supply.army import (
    ARMY_X,
    Army,
    Contingent,
    Kind,
    Quality,
    appetite,
    eating_capacity,
    eating_relies_on,
    movement_points,
    slowest_elements,
    speed_relies_on,
)
from tutor.features.supply.assumptions import Assumptions
from tutor.kit.controls import open_fold
from tutor.kit.display import show_table
from tutor.other_games.views.display import amount, reliance, show_headline
from tutor.other_games.views.form import Input, Inputs, show_inputs, show_pairs

MOST_OF_A_KIND = 1_000_000
_AS_THE_ARMY = "army"
_QUALITIES = {str(quality): quality.title() for quality in Quality}
_STEPS = {Kind.INFANTRY: 1_000, Kind.CAVALRY: 500, Kind.LIGHT_CAVALRY: 500, Kind.CHARIOTS: 10}


def kind_name(kind: str) -> str:
    return "Siege engines" if kind == Kind.ENGINES else kind.replace("_", " ").capitalize()


NUMBERS = {
    kind: Input(str(kind), kind_name(kind), ARMY_X.number(kind), 0, MOST_OF_A_KIND, _STEPS.get(kind, 5))
    for kind in Kind
}
QUALITY = Input("quality", "Quality", str(Quality.REGULAR), choices=_QUALITIES)
TRAIN = Input("train", "Supply train", False)
_OWN_QUALITY = {
    kind: Input(
        f"{kind}_quality", kind_name(kind), _AS_THE_ARMY, choices={_AS_THE_ARMY: "Same", **_QUALITIES}
    )
    for kind in Kind
}
UNDISCIPLINED = Input("undisciplined_share", "Undisciplined troops, %", 0, 0, 100, 25)
DEMORALIZED = Input("demoralized", "Demoralized", False)
GENIUS = Input("genius", "Logistical Genius", False)
_CELERITAS = Input("celeritas", "The leader has Celeritas", False)
_TOGGLES = TRAIN, DEMORALIZED, GENIUS, _CELERITAS
INPUTS: Inputs = (*NUMBERS.values(), QUALITY, *_OWN_QUALITY.values(), *_TOGGLES, UNDISCIPLINED)


def army_from(assumed: Assumptions) -> Army:
    def quality(kind: Kind) -> Quality:
        own = _OWN_QUALITY[kind].value
        return Quality(QUALITY.value if own == _AS_THE_ARMY else own)

    army = Army(
        tuple(Contingent(kind, number.value, quality(kind)) for kind, number in NUMBERS.items()),
        supply_train=TRAIN.value,
        undisciplined=UNDISCIPLINED.value,
        demoralized=DEMORALIZED.value,
        genius=GENIUS.value,
        celeritas=_CELERITAS.value,
    )
    army.check(assumed)
    return army


def show_army_inputs() -> None:
    show_pairs(*NUMBERS.values())
    show_inputs(QUALITY)
    show_pairs(*_TOGGLES)
    show_inputs(UNDISCIPLINED)
    if fold := open_fold("A quality for each arm", "fold-qualities"):
        with fold:
            show_inputs(*_OWN_QUALITY.values())


def show_army(assumed: Assumptions) -> None:
    army = army_from(assumed)
    pace = movement_points(army, assumed=assumed)
    slowest = [kind_name(element).lower() for element in slowest_elements(army, assumed)]
    name = "Army X" if tuple(army.present) == ARMY_X.contingents else "this army"
    set_by = f", set by its {', '.join(slowest)}" if slowest else ""
    show_headline(
        amount(eating_capacity(army, assumed)),
        f"Eating Capacity of {name}",
        f"Speed {pace} MP{set_by}. On a forced march, {movement_points(army, True, assumed)} MP.",
        mark=reliance(assumed, [*speed_relies_on(army, assumed), *eating_relies_on(army, assumed)]),
    )


def show_appetites(assumed: Assumptions) -> None:
    army = army_from(assumed)
    rows = [
        [kind_name(kind), amount(number), appetite(kind, assumed), amount(number * appetite(kind, assumed))]
        for kind, number, _ in army.present
    ]
    if army.supply_train:
        rows.append(["Supply train", "", "", amount(assumed.train_eats)])
    total = ["Eating Capacity", "", "", amount(eating_capacity(army, assumed))]
    show_table(["Arm", "Number", "Each eats", "In all"], [*rows, total], kind="total")
