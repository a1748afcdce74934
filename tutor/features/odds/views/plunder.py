"""The Mongols' Attack and Plunder in one space."""

from functools import partial
from operator import attrgetter

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import MOST_UNITS, Matchup
from tutor.analysis.odds.plunder import PlunderOdds, Raid, Toll, plunder_odds, raid_in
from tutor.board.answer import show_answer, show_basis, show_heading, show_no_answer
from tutor.board.odds_charts import bars, likeliest, show_bars
from tutor.board.switches import current_switches
from tutor.features.odds.battle_form import FIELDS, form_of
from tutor.features.odds.views.inputs import number_row, row, toggle
from tutor.features.odds.views.layout import Charts
from tutor.features.odds.views.position import read_position, show_source
from tutor.formats.links import position_from_token
from tutor.kit.links import Link, Value, write_link
from tutor.kit.text import show_text
from tutor.kit.theme import FACTION_COLOURS
from tutor.vijayanagara import mongols
from tutor.vijayanagara.board import INVASION_ROUTE, Space
from tutor.vijayanagara.pieces import (
    CAVALRY_TOKENS,
    DELHI,
    INVADER,
    KIND,
    MONGOLS,
    MOST_RESOURCES,
    SUPPLY,
    TROOP,
)
from tutor.vijayanagara.state import State
from tutor.wording import listed
from tutor.wording import odds as words

# Each number of a `Raid`: its parameter, its label and its limit.
_NUMBERS = {
    "invaders": ("invaders", "Invaders", MOST_UNITS[MONGOLS]),
    "units": ("garrison", "_Delhi's_ Units", MOST_UNITS[DELHI]),
    "cavalry": ("tokens", "Cavalry", CAVALRY_TOKENS),
    "resources": ("treasury", "Resources", MOST_RESOURCES),
    "provincial_troops": ("troops", "Troops _in the Provinces_", SUPPLY[KIND[TROOP]]),
}
_IN_THE_SPACE = ("invaders", "garrison", "has_qasbah")
PARAMETERS = ("has_qasbah", *(parameter for parameter, _, _ in _NUMBERS.values()))
_AIMS = {Goal.REPEL: "Least Plunder", Goal.NET: "Best net losses"}
_SAMPLE = Raid(Space.PUNJAB, 4, 3, False, 1, 9, 10)


def show_plunder(link: Link, further: DeltaGenerator) -> Charts:
    state = read_position(link)
    raid, aim = _read(link, state), link.choice("aim", _AIMS, Goal.REPEL)
    odds = plunder_odds(raid, aim) if raid.invaders else None
    if odds:
        _show_headline(raid, odds)
    else:
        show_no_answer([f"The Mongols need an Invader in {raid.space.label} to Attack and Plunder there."])
    with st.container():
        show_source(link, state, PARAMETERS)
    _show_inputs(raid, aim)
    if raid.invaders and raid.matchup:
        st.button("Tap in the dice", on_click=_open_dice, args=[raid.matchup, aim])
    show_basis("Attack and Plunder", mongols.PLUNDER.number, raid.points)
    return partial(_show_charts, raid, odds) if odds else None


def _open_dice(matchup: Matchup, aim: Goal) -> None:
    battle = {**dict.fromkeys(FIELDS), **form_of(matchup, aim, attacking=False).parameters}
    write_link(view="dice", roll=None, spent=None, example=None, **battle)
    st.rerun()  # the row of views changes too


def _read(link: Link, state: State | None) -> Raid:
    invaded = state.spaces_with(INVADER, among=INVASION_ROUTE) if state else []
    space = link.choice("space", INVASION_ROUTE, invaded[-1] if invaded else _SAMPLE.space)
    given = raid_in(state, space) if state else _SAMPLE
    numbers = {
        name: link.number(parameter, 0, most, getattr(given, name))
        for name, (parameter, _, most) in _NUMBERS.items()
    }
    return Raid(space, qasbah=link.flag("has_qasbah", given.qasbah), switches=current_switches(), **numbers)


def _change(parameter: str, value: Value) -> None:
    link = Link()
    state = link.parsed("position", position_from_token, None)
    if state:  # another space has its own pieces
        values: dict[str, Value] = dict.fromkeys(_IN_THE_SPACE if parameter == "space" else ())
    else:  # a link must not lean on the sample
        raid = _read(link, None)
        values = {
            "space": raid.space,
            **{each: getattr(raid, name) for name, (each, _, _) in _NUMBERS.items()},
        }
    write_link(view="plunder", **{**values, parameter: value})


def _show_headline(raid: Raid, odds: PlunderOdds) -> None:
    survivors, resources, troops, pieces = (float(odds.mean(attrgetter(name))) for name in Toll._fields)
    costs = [f"{resources:.1f} Resources"]
    if mongols.TROOPS_PER_INVADER[raid.space]:
        costs.append(f"{troops:.1f} Provincial Troops")
    if raid.matchup:
        costs.append(f"{pieces:.1f} pieces in the battle")
    method = "Exact, with Delhi spending Cavalry as well as it can be spent."
    show_answer(
        f"{survivors:.1f}",
        f"of {raid.invaders} Invaders survive to Plunder, on average",
        f"Delhi loses {listed(costs)}.",
        method if raid.matchup else "Delhi has no piece there, so there is no battle.",
    )


def _show_inputs(raid: Raid, aim: Goal) -> None:
    def number(name: str) -> None:
        parameter, label, most = _NUMBERS[name]
        number_row(
            label, getattr(raid, name), key=parameter, most=most, on_change=partial(_change, parameter)
        )

    row(
        "Space",
        {space: space.label for space in INVASION_ROUTE},
        raid.space,
        key="space",
        on_change=partial(_change, "space"),
    )
    number("invaders")
    with st.container(key="odds-space-raid", horizontal=True, wrap=False, vertical_alignment="center"):
        show_heading("Delhi's defence")
        toggle("Qasbah", raid.qasbah, key="has_qasbah", on_change=partial(_change, "has_qasbah"))
    number("units")
    number("cavalry")
    if raid.cavalry:
        row("_Spend it_ For", _AIMS, aim, key="aim", on_change=partial(_change, "aim"))
    show_heading("At stake: Resources, and Troops in the Provinces")
    number("resources")
    number("provincial_troops")


def _show_charts(raid: Raid, odds: PlunderOdds) -> None:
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
            show_bars(
                title, [bars(chances, FACTION_COLOURS[who])], "", f"{point}.", key=f"odds-{name}", height=150
            )
    if max(toll.survivors for toll in odds.tolls) > mongols.STAY_AFTER_PLUNDER:
        show_text(
            f"After Plunder, Invaders above {mongols.STAY_AFTER_PLUNDER} go back to Available.", quiet=True
        )
