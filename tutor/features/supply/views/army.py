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
    paces,
    speed_relies_on,
)
from tutor.features.supply.assumptions import Assumptions
from tutor.kit.display import show_table
from tutor.other_games.settings import Setting
from tutor.other_games.views.display import amount, open_fold, show_headline
from tutor.other_games.views.form import Form, Inputs

MOST_OF_A_KIND = 1_000_000
_AS_THE_ARMY = "army"
_QUALITIES = {str(quality): quality.title() for quality in Quality}
_STEPS = {Kind.INFANTRY: 1_000, Kind.CAVALRY: 500, Kind.LIGHT_CAVALRY: 500, Kind.CHARIOTS: 10}


def kind_name(kind: str) -> str:
    return "Siege engines" if kind == Kind.ENGINES else kind.replace("_", " ").capitalize()


NUMBERS = {
    kind: Setting(str(kind), kind_name(kind), ARMY_X.number(kind), 0, MOST_OF_A_KIND, _STEPS.get(kind, 5))
    for kind in Kind
}
QUALITY = Setting("quality", "Quality", str(Quality.REGULAR), choices=_QUALITIES)
TRAIN = Setting("train", "Supply train", False)
_OWN_QUALITY = {
    kind: Setting(
        f"{kind}_quality", kind_name(kind), _AS_THE_ARMY, choices={_AS_THE_ARMY: "Same", **_QUALITIES}
    )
    for kind in Kind
}
UNDISCIPLINED = Setting("undisciplined_share", "Undisciplined troops, %", 0, 0, 100, 25)
DEMORALIZED = Setting("demoralized", "Demoralized", False)
GENIUS = Setting("genius", "Logistical Genius", False)
_CELERITAS = Setting("celeritas", "The leader has Celeritas", False)
INPUTS: Inputs = (
    *NUMBERS.values(),
    QUALITY,
    TRAIN,
    *_OWN_QUALITY.values(),
    UNDISCIPLINED,
    DEMORALIZED,
    GENIUS,
    _CELERITAS,
)


def army_from(form: Form[Assumptions]) -> Army:
    def quality(kind: Kind) -> Quality:
        own = form[_OWN_QUALITY[kind]]
        return Quality(form[QUALITY] if own == _AS_THE_ARMY else own)

    army = Army(
        tuple(Contingent(kind, form[number], quality(kind)) for kind, number in NUMBERS.items()),
        supply_train=form[TRAIN],
        undisciplined=form[UNDISCIPLINED],
        demoralized=form[DEMORALIZED],
        genius=form[GENIUS],
        celeritas=form[_CELERITAS],
    )
    army.check(form.assumed)
    return army


def show_army_inputs(form: Form[Assumptions]) -> None:
    form.show_pairs(*NUMBERS.values())
    form.show(QUALITY)
    form.show_pairs(TRAIN, DEMORALIZED, GENIUS, _CELERITAS)
    form.show(UNDISCIPLINED)
    if fold := open_fold("A quality for each arm", "fold-qualities"):
        with fold:
            form.show(*_OWN_QUALITY.values())


def show_army(form: Form[Assumptions]) -> None:
    army, assumed = army_from(form), form.assumed
    pace = movement_points(army, assumed=assumed)
    slowest = [
        kind_name(element).lower() for element, points in paces(army, assumed).items() if points == pace
    ]
    name = "Army X" if tuple(army.present) == ARMY_X.contingents else "this army"
    set_by = f", set by its {', '.join(slowest)}" if slowest else ""
    show_headline(
        amount(eating_capacity(army, assumed)),
        f"Eating Capacity of {name}",
        f"Speed {pace} MP{set_by}. On a forced march, {movement_points(army, True, assumed)} MP.",
        mark=form.reliance([*speed_relies_on(army, assumed), *eating_relies_on(army, assumed)]),
    )


def show_appetites(form: Form[Assumptions]) -> None:
    army, assumed = army_from(form), form.assumed
    rows = [
        [kind_name(kind), amount(number), appetite(kind, assumed), amount(number * appetite(kind, assumed))]
        for kind, number, _ in army.present
    ]
    if army.supply_train:
        rows.append(["Supply train", "", "", amount(assumed.train_eats)])
    total = ["Eating Capacity", "", "", amount(eating_capacity(army, assumed))]
    show_table(["Arm", "Number", "Each eats", "In all"], [*rows, total], kind="total")
