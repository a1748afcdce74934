"""Timur's final invasion: Delhi's adjustment, and who wins."""

from functools import partial
from html import escape

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.analysis.odds.invasion import MOST_POINTS, NOWHERE, Invasion, has_gathered
from tutor.analysis.odds.matchup import MOST_UNITS
from tutor.analysis.odds.timur import Victory, adjustments, expected_adjustment, one_more, prospects, victory
from tutor.board.answer import show_answer, show_answer_html, show_basis, show_no_answer
from tutor.board.odds_charts import bars, show_bar_chart
from tutor.features.odds import timur_words as words
from tutor.features.odds.views import timur_link
from tutor.features.odds.views.inputs import number_row, side
from tutor.features.odds.views.layout import Charts
from tutor.features.odds.views.position import read_position, show_source
from tutor.features.odds.views.roll import hits_html, read_thrown, show_die_rows, show_ranked
from tutor.features.odds.views.timur_link import ROLL, TimurForm, change
from tutor.kit.controls import toggle
from tutor.kit.display import show_heading, show_table, show_text
from tutor.kit.links import write_link
from tutor.vijayanagara.board import INVASION_ROUTE
from tutor.vijayanagara.pieces import CAVALRY_TOKENS, DELHI, MONGOLS, MOST_RESOURCES, PLAYERS
from tutor.vijayanagara.state import State
from tutor.vijayanagara.timur import TIMURID
from tutor.wording.odds import signed


def show_timur(further: DeltaGenerator) -> Charts:
    state = read_position()
    form = timur_link.read_form(state)
    charts = _show_answer(form, state, further)
    _show_forces(form, state)
    return charts


def _show_answer(form: TimurForm, state: State | None, further: DeltaGenerator) -> Charts:
    invasion, cavalry = form.invasion, form.cavalry
    if faults := list(invasion.faults(cavalry)):
        show_no_answer(faults)
        return None
    if form.standings and not (state or any(invasion.mongols + invasion.units)):
        # With no pieces, show what the scores settle by themselves.
        needs = words.needs_rows(*form.standings, form.tiebreak)
        html = "".join(f"<p>{escape(left)}, <b>{escape(winner)}</b>.</p>" for left, winner in needs)
        show_answer_html(f'{html}<p class="result">Tap in the pieces for the chances.</p>')
        with further:
            _show_scores(form, None)
            show_basis("Timur", TIMURID.number, ())
        return None

    invasion = invasion.gathered() if form.gather else invasion
    won = victory(invasion, cavalry, *form.standings) if form.standings else None
    with further:
        advice = _show_dice(form, invasion.at_next_battle())
        _show_scores(form, None if advice else won)  # the odds before the roll no longer hold
        if not advice:
            show_table((), words.worth_rows(one_more(invasion, cavalry)), title="Points gained by one more")
        show_basis("Timur", TIMURID.number, invasion.points + (won.points if won else ()))
    if advice:
        show_answer_html(advice)
        return None
    chances = adjustments(invasion, cavalry)
    detail = words.chances_in_words(chances)
    if won:
        ways = ", ".join(map(" ".join, words.victory_rows(won, form.tiebreak)))
        detail = f"If nothing else changes: {ways}."
    method = "These pieces are an example: tap in your own." if timur_link.is_example() else words.EXACT
    show_answer(signed(expected_adjustment(invasion, cavalry)), words.MEANING, detail, method)
    return partial(_show_chart, chances)


def _show_chart(chances: dict[int, float]) -> None:
    trace = bars(chances, label=partial(signed, places=0))
    title = "Points that Delhi gains or loses"
    show_bar_chart(title, [trace], "Points", words.chances_in_words(chances), key="odds-timur")


def _show_forces(form: TimurForm, state: State | None) -> None:
    invasion = form.invasion
    with st.container():
        show_source(state, timur_link.CHANGES, ROLL)
        if state:
            _show_gathering(form, to_come=not has_gathered(state.turn))
        elif not any(invasion.mongols + invasion.units) and (earlier := timur_link.earlier_pieces()):
            st.button("Use the pieces that I entered before", on_click=lambda: write_link(**earlier))
    for at, space in enumerate(INVASION_ROUTE):
        with st.container(
            key=f"odds-space-{space}", horizontal=True, wrap=False, vertical_alignment="center"
        ):
            show_heading(space.label)
            label, built = f"Qasbah _in {space.label}_", bool(invasion.qasbahs[at])
            toggle(label, built, key=f"toggle-qasbah-{at}", on_change=partial(change, "qasbah", at))
        for name, label, who in (("mongols", "Invaders", MONGOLS), ("units", "Units", DELHI)):
            with side(who, space):
                _number(f"{label} _in {space.label}_", name, at, getattr(invasion, name)[at], MOST_UNITS[who])
    show_heading("Delhi's Cavalry")
    number_row(
        "Tokens", form.cavalry, key="cavalry", most=CAVALRY_TOKENS, on_change=partial(change, "cavalry", 0)
    )
    if not state:
        _show_gathering(form, to_come=True)


def _number(label: str, name: str, at: int, value: int | None, most: int) -> None:
    number_row(label, value, key=f"{name}-{at}", most=most, on_change=partial(change, name, at))


def _show_gathering(form: TimurForm, *, to_come: bool) -> None:
    if (form.gather or to_come) and sum(form.invasion.mongols) <= MOST_UNITS[MONGOLS]:
        label = f"Add {words.first_card_invaders(form.invasion)}, still to come"
        toggle(label, form.gather, key="toggle-gather", on_change=partial(change, "gather", 0))


def _show_scores(form: TimurForm, won: Victory | None) -> None:
    # The inputs come first, so that they stay put when the last score brings the table.
    with st.expander("Scores and Resources, to see who wins", key="odds-scores"):
        for at, who in enumerate(PLAYERS):
            with side(who, "score"):
                show_heading(f"{who.label}{', before Timur' if who == DELHI else ''}")
                _number(f"_{who.label}_ Points", "scores", at, form.scores[at], MOST_POINTS)
                _number(f"_{who.label}_ Resources", "resources", at, form.resources[at], MOST_RESOURCES)
    with st.container():
        if won:
            show_table((), words.victory_rows(won, form.tiebreak), title="Who wins, if nothing else changes")
            if won.shared and not form.tiebreak:
                show_text("Resources break a tie: enter all three.", quiet=True)
        if form.standings:
            scores = ", ".join(
                f"{who.label} {points}" for who, points in zip(PLAYERS, form.scores, strict=True)
            )
            show_text(f"Points before Timur: {scores}.", quiet=True)


def _show_dice(form: TimurForm, invasion: Invasion) -> str:
    """Show the dice of the next battle. Once they are all in, return the HTML of Delhi's best choice."""
    fold = st.container()
    if invasion.stop == NOWHERE:
        return ""
    matchup = invasion.matchup(form.cavalry)
    thrown = read_thrown(ROLL, matchup)
    title = f"Charge or Screen? The dice in {INVASION_ROUTE[invasion.stop].label}"
    with fold.expander(title, expanded=any(map(any, thrown.sides))):
        show_die_rows(thrown, matchup)
        st.button("Clear the dice", on_click=ROLL.set, args=[None])
        if not (roll := thrown.roll):
            return ""
        ranked = prospects(invasion, form.cavalry, roll, form.standings)
        rows = words.prospect_rows(matchup, ranked, form.tiebreak)
        order = "likeliest to win first" if form.standings else "most points first"
        show_ranked(f"Delhi's choices, {order}", rows)
        no_scores = "" if form.standings else " Enter the scores to rank them by the chance to win."
        show_text(f"{words.LATER}{no_scores}", quiet=True)
    choice, follows = map(escape, rows[0])
    return f'{hits_html(matchup, roll)}<p><b>Delhi:</b> {choice}.</p><p class="result">{follows}</p>'
