"""Timur's final invasion: Delhi's adjustment, and who wins."""

from functools import partial
from html import escape
from typing import Any, NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.analysis.odds.advice import choices
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.invasion import (
    MOST_POINTS,
    Counts,
    Invasion,
    has_gathered,
    invasion_in,
    points_in,
    read_counts,
    with_count,
)
from tutor.analysis.odds.matchup import MOST_UNITS
from tutor.analysis.odds.timur import Victory, adjustments, expected_adjustment, one_more, victory
from tutor.analysis.odds.timur_play import timur_choices
from tutor.board.answer import show_answer, show_basis, show_no_answer
from tutor.board.odds_charts import bars, show_bars
from tutor.board.switches import current_switches
from tutor.features.odds import timur_words as words
from tutor.features.odds.views.inputs import number_row, toggle
from tutor.features.odds.views.layout import Charts
from tutor.features.odds.views.position import KEPT, POSITION, read_position, show_source
from tutor.features.odds.views.roll import Thrown, dice_parameter, hits_html, read_thrown, show_die_rows
from tutor.kit import parameters
from tutor.kit.address import NONE
from tutor.kit.display import show_heading, show_table
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter
from tutor.kit.queries import Value
from tutor.kit.text import show_note, show_text
from tutor.vijayanagara.board import INVASION_ROUTE
from tutor.vijayanagara.pieces import CAVALRY_TOKENS, DELHI, MONGOLS, MOST_RESOURCES, PLAYERS
from tutor.vijayanagara.state import State
from tutor.vijayanagara.timur import TIMURID
from tutor.wording import counted
from tutor.wording.odds import choice_in_words, losses_in_words, percent, signed

_SPACES = [space.label for space in INVASION_ROUTE]
_PLAYERS = [who.label for who in PLAYERS]


class _Form(NamedTuple):
    invasion: Invasion
    cavalry: int
    scores: Counts
    resources: Counts
    gather: bool = False  # the first Timurid card's Invaders are still to be added


_SAMPLE = _Form(Invasion((6, 3, 0), (2, 4, 4)), 3, (9, 9, 8), (6, 5, 4))


def _counts(name: str, of: list[str], most: int) -> Parameter[Counts]:
    return Parameter(name, lambda text: read_counts(text, of, most), (), kept=KEPT)


_MONGOLS = _counts("mongols", _SPACES, MOST_UNITS[MONGOLS])
_UNITS = _counts("units", _SPACES, MOST_UNITS[DELHI])
_SCORES = _counts("scores", _PLAYERS, MOST_POINTS)
_RESOURCES = _counts("resources", _PLAYERS, MOST_RESOURCES)
_QASBAH = parameters.choices("qasbah", INVASION_ROUTE, kept=KEPT)
_CAVALRY = parameters.number("cavalry", 0, CAVALRY_TOKENS, 0, kept=KEPT)
_GATHER = parameters.flag("gather", kept=KEPT)
_ROLL = dice_parameter("timur_roll", KEPT)
PARAMETERS: tuple[Parameter[Any], ...] = (
    _MONGOLS,
    _UNITS,
    _SCORES,
    _RESOURCES,
    _QASBAH,
    _CAVALRY,
    _GATHER,
    _ROLL,
)


def show_timur(further: DeltaGenerator) -> Charts:
    state = read_position()
    form = _read(state)
    if faults := list(form.invasion.faults(form.cavalry)):
        show_no_answer(faults)
        _show_forces(form, state)
        return None
    invasion, cavalry = form.invasion.gathered() if form.gather else form.invasion, form.cavalry
    next_battle = invasion.at_next_battle()
    stop = next_battle.next_stop
    thrown = None if stop is None else read_thrown(_ROLL, next_battle.matchup(stop))
    chances = adjustments(invasion, cavalry)
    won = victory(invasion, cavalry, form.scores, form.resources)
    detail = words.chances_in_words(chances)
    if state or (form.scores, form.resources) != (_SAMPLE.scores, _SAMPLE.resources):
        detail = f"To win: {words.victory_in_words(won)}"
    show_answer(signed(expected_adjustment(invasion, cavalry)), words.MEANING, detail, words.EXACT)
    _show_forces(form, state)
    with further:
        show_table((), words.worth_rows(one_more(invasion, cavalry)), title="What one more adds")
        _show_victory(form, won)
        if thrown and stop is not None:
            _show_advice(next_battle, stop, cavalry, thrown)
        show_basis("Timur", TIMURID.number, invasion.points + won.points)
    return partial(_show_chart, chances)


def _show_chart(chances: dict[int, float]) -> None:
    trace = bars(chances, label=partial(signed, places=0))
    show_bars("Delhi's adjustment", [trace], "Points", words.chances_in_words(chances), key="odds-timur")


def _read(state: State | None) -> _Form:
    given = _SAMPLE
    if state:
        resources = tuple(state.resources[who] for who in PLAYERS)
        given = _Form(invasion_in(state), state.cavalry[DELHI], points_in(state), resources)

    qasbahs = given.invasion.qasbahs
    if (named := _QASBAH.value_or(None)) is not None:
        qasbahs = tuple(int(space in named) for space in INVASION_ROUTE)
    mongols, units = _MONGOLS.value_or(given.invasion.mongols), _UNITS.value_or(given.invasion.units)
    return _Form(
        Invasion(mongols, units, qasbahs, current_switches()),
        _CAVALRY.value_or(given.cavalry),
        _SCORES.value_or(given.scores),
        _RESOURCES.value_or(given.resources),
        _GATHER.value,
    )


def _change(name: str, at: int | None, value: int) -> None:
    """Read the link afresh: an earlier tap may have been answered in this same run."""
    form = _read(POSITION.value)
    invasion = form.invasion
    values: dict[str, Value] = {"mongols": invasion.mongols, "units": invasion.units, "cavalry": form.cavalry}
    if name == "qasbah":
        held = zip(INVASION_ROUTE, with_count(invasion.qasbahs, at or 0, value), strict=True)
        values[name] = [space for space, qasbah in held if qasbah] or NONE
    elif at is None:
        values[name] = value or ("0" if name == "cavalry" else None)
    elif name in ("scores", "resources"):
        values |= {"scores": form.scores, "resources": form.resources}
        values[name] = with_count(getattr(form, name), at, value)
    else:
        values[name] = with_count(getattr(invasion, name), at, value)
    write_link(**values)


def _show_forces(form: _Form, state: State | None) -> None:
    with st.container():
        if state:
            _show_gathering(form, state)
        show_source(state, PARAMETERS)
    invasion = form.invasion
    for at, space in enumerate(INVASION_ROUTE):
        with st.container(
            key=f"odds-space-{space}", horizontal=True, wrap=False, vertical_alignment="center"
        ):
            show_heading(space.label)
            qasbah = bool(invasion.qasbahs[at])
            toggle(
                f"Qasbah _in {space.label}_",
                qasbah,
                key=f"qasbah-{at}",
                on_change=partial(_change, "qasbah", at),
            )
        for name, label, who in (("mongols", "Invaders", MONGOLS), ("units", "Units", DELHI)):
            number_row(
                f"{label} _in {space.label}_",
                getattr(invasion, name)[at],
                key=f"{name}-{at}",
                most=MOST_UNITS[who],
                on_change=partial(_change, name, at),
            )
    show_heading("Delhi's tokens")
    number_row(
        "Cavalry",
        form.cavalry,
        key="cavalry",
        most=CAVALRY_TOKENS,
        on_change=partial(_change, "cavalry", None),
    )
    if not state:
        _show_gathering(form, None)


def _show_gathering(form: _Form, state: State | None) -> None:
    added = sum(form.invasion.gathered().mongols) - sum(form.invasion.mongols)
    if form.gather or (added > 0 and not (state and has_gathered(state.turn))):
        if state and not form.gather:
            show_note("That leaves out the first Timurid card, which is still to come.", "warning")
        label = f"Add the first Timurid card's {counted(added, 'Invader')}"
        toggle(label, form.gather, key="gather", on_change=partial(_change, "gather", None))


def _show_victory(form: _Form, won: Victory) -> None:
    show_table(
        (),
        [(who.label, percent(won.chances[who])) for who in PLAYERS],
        title="Chance to win, if the game ended now",
    )
    show_text(
        f"{words.standings_in_words(form.scores, form.resources)} {words.shared_in_words(won)}", quiet=True
    )
    with st.expander("Change the scores and Resources"):
        for at, who in enumerate(PLAYERS):
            show_heading(f"{who.label}{', before the adjustment' if who == DELHI else ''}")
            for name, label, most in (
                ("scores", "Points", MOST_POINTS),
                ("resources", "Resources", MOST_RESOURCES),
            ):
                value, changed = getattr(form, name)[at], partial(_change, name, at)
                number_row(f"_{who.label}_ {label}", value, key=f"{name}-{at}", most=most, on_change=changed)


def _show_advice(invasion: Invasion, stop: int, cavalry: int, thrown: Thrown) -> None:
    matchup = invasion.matchup(stop, cavalry)
    title = f"Charge or Screen? The dice in {INVASION_ROUTE[stop].label}"
    with st.expander(title, expanded=any(map(any, thrown.sides))):
        show_die_rows(thrown, matchup)
        st.button("Clear the dice", on_click=_ROLL.set, args=[None])
        if roll := thrown.roll:
            charge = choices(matchup, Goal.NET, roll, True)[0]
            charged = escape(choice_in_words(matchup, charge, True))
            st.html(f"{hits_html(matchup, roll)}<p><b>Mongols:</b> {charged}.</p>")
            rows = [
                (
                    f"{place}. {choice_in_words(matchup, choice, False)}",
                    f"{losses_in_words(matchup, choice.result)}. Then {signed(worth)} on average.",
                )
                for place, (choice, worth) in enumerate(
                    timur_choices(invasion, cavalry, charge.roll), start=1
                )
            ]
            show_table((), rows, title="Delhi's choices, best first", kind="ranked")
            show_text(words.LOSSES, quiet=True)
