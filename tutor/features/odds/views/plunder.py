"""The Mongols' Attack and Plunder in one space."""

from functools import partial
from operator import attrgetter
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.analysis.odds.battle import Odds
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import MOST_UNITS, Matchup
from tutor.analysis.odds.plunder import Raid, Toll, plunder_odds, raid_in
from tutor.board.answer import show_answer, show_basis, show_no_answer
from tutor.board.colours import FACTION_COLOURS
from tutor.board.odds_charts import bars, likeliest, show_bar_chart
from tutor.board.switches import current_switches
from tutor.features.odds.battle_form import form_of
from tutor.features.odds.views.battle_link import write_form
from tutor.features.odds.views.inputs import number_row, row, side
from tutor.features.odds.views.layout import Charts
from tutor.features.odds.views.position import KEPT, POSITION, read_position, show_source
from tutor.kit.controls import toggle
from tutor.kit.display import show_heading, show_text
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter, choice, flag, number
from tutor.kit.queries import Value
from tutor.vijayanagara import mongols
from tutor.vijayanagara.board import INVASION_ROUTE, Space
from tutor.vijayanagara.pieces import CAVALRY_TOKENS, DELHI, INVADER, MONGOLS, MOST_RESOURCES, SUPPLY
from tutor.vijayanagara.state import State
from tutor.wording import counted, listed
from tutor.wording import odds as words

_AIMS = {Goal.REPEL: "Least Plunder", Goal.NET: "Best exchange"}
_SAMPLE = Raid(Space.PUNJAB, 4, 3, False, 1, 9, 10)
# Each number of a `Raid`: its parameter's name, its label and its limit.
_NUMBERS = {
    "invaders": ("invaders", "Invaders", MOST_UNITS[MONGOLS]),
    "units": ("garrison", "_Delhi's_ Units", MOST_UNITS[DELHI]),
    "cavalry": ("tokens", "Cavalry", CAVALRY_TOKENS),
    "resources": ("treasury", "Resources", MOST_RESOURCES),
    "provincial_troops": ("troops", "Troops _in the Provinces_", SUPPLY["troop"]),
}
_CHANGES: dict[str, Parameter[Any]] = {
    "qasbah": flag("has_qasbah", kept=KEPT),
    **{field: number(name, 0, most, None, kept=KEPT) for field, (name, _, most) in _NUMBERS.items()},
}
_SPACE = choice("space", INVASION_ROUTE, None, kept=KEPT)
_AIM = choice("aim", _AIMS, Goal.REPEL, kept=KEPT)
PARAMETERS: tuple[Parameter[Any], ...] = (_SPACE, _AIM, *_CHANGES.values())
_IN_THE_SPACE = ("invaders", "garrison", "has_qasbah")


def show_plunder(further: DeltaGenerator) -> Charts:
    state = read_position()
    raid, aim = _read(state), _AIM.value
    odds = plunder_odds(raid, aim) if raid.invaders else None
    if odds:
        _show_headline(raid, odds)
    else:
        show_no_answer([f"The Mongols need an Invader in {raid.space.label} to Attack and Plunder there."])
    with st.container():
        show_source(state, list(_CHANGES.values()))
    _show_inputs(raid, aim)
    if raid.invaders and raid.matchup:
        st.button("Tap in the dice", on_click=_open_dice, args=[raid.matchup, aim])
    show_basis("Attack and Plunder", mongols.PLUNDER.number, raid.points)
    return partial(_show_charts, odds) if odds else None


def _open_dice(matchup: Matchup, aim: Goal) -> None:
    write_form(form_of(matchup, aim, attacking=False), view="dice", roll=None, spent=None, example=None)
    st.rerun()  # the row of views changes too


def _read(state: State | None) -> Raid:
    invaded = state.spaces_with(INVADER, among=INVASION_ROUTE) if state else []
    space = _SPACE.value or (invaded[-1] if invaded else _SAMPLE.space)
    given = raid_in(state, space) if state else _SAMPLE
    values = {field: change.value_or(getattr(given, field)) for field, change in _CHANGES.items()}
    return Raid(space, switches=current_switches(), **values)


def _change(parameter: str, value: Value) -> None:
    if POSITION.value:  # another space has its own pieces
        values: dict[str, Value] = dict.fromkeys(_IN_THE_SPACE if parameter == "space" else ())
    else:  # a link must not lean on the sample
        raid = _read(None)
        values = {name: getattr(raid, field) for field, (name, *_) in _NUMBERS.items()}
        values["space"] = raid.space
    write_link(**{**values, parameter: value})


def _show_headline(raid: Raid, odds: Odds[Toll]) -> None:
    survivors, resources, troops, pieces = (float(odds.mean(attrgetter(name))) for name in Toll._fields)
    costs = [f"{resources:.1f} Resources"]
    if mongols.TROOPS_PER_INVADER[raid.space]:
        costs.append(f"{troops:.1f} Provincial Troops")
    if raid.matchup:
        costs.append(f"{pieces:.1f} pieces in the battle")
    method = "Exact, with Delhi using its Cavalry best."
    show_answer(
        f"{survivors:.1f}",
        f"of {counted(raid.invaders, 'Invader')} survive to Plunder, on average",
        f"Delhi loses {listed(costs)}.",
        method if raid.matchup else "Delhi has no piece there, so there is no battle.",
    )


def _show_inputs(raid: Raid, aim: Goal) -> None:
    def show_number(name: str) -> None:
        parameter, label, most = _NUMBERS[name]
        number_row(
            label, getattr(raid, name), key=parameter, most=most, on_change=partial(_change, parameter)
        )

    spaces = {space: space.label for space in INVASION_ROUTE}
    row("Space", spaces, raid.space, key="space", on_change=partial(_change, "space"))
    with side(MONGOLS, "raid"):
        show_number("invaders")
    with side(DELHI, "raid"):
        with st.container(key="odds-space-raid", horizontal=True, wrap=False, vertical_alignment="center"):
            show_heading("Delhi's defence")
            toggle("Qasbah", raid.qasbah, key="toggle-has_qasbah", on_change=partial(_change, "has_qasbah"))
        show_number("units")
        show_number("cavalry")
        if raid.cavalry:
            row("Spend it for", _AIMS, aim, key="aim", on_change=partial(_change, "aim"))
    show_heading("Delhi's Resources, and its Troops in the Provinces")
    show_number("resources")
    show_number("provincial_troops")


def _show_charts(odds: Odds[Toll]) -> None:
    charts = (
        ("survivors", "Surviving Invaders", MONGOLS),
        ("resources", "Resources lost", DELHI),
        ("troops", "Provincial Troops lost", DELHI),
    )
    for name, title, who in charts:
        chances = odds.chances(attrgetter(name))
        if len(chances) == 1:
            show_heading(title)
            show_text(f"{likeliest(chances)}, whatever the dice.", quiet=True)
        else:
            point = ", ".join(f"{count} ({words.percent(chance)})" for count, chance in chances.items())
            show_bar_chart(
                title, [bars(chances, FACTION_COLOURS[who])], "", f"{point}.", key=f"odds-{name}", height=150
            )
    if max(toll.survivors for toll, _ in odds.ways) > mongols.STAY_AFTER_PLUNDER:
        show_text(
            f"After Plunder, Invaders above {mongols.STAY_AFTER_PLUNDER} go back to Available.", quiet=True
        )
