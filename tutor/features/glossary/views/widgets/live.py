"""A glossary term's live widgets, each drawn from its set-up."""

from dataclasses import replace
from html import escape
from typing import Any

import streamlit as st

from tutor.board.adjacency import show_adjacency
from tutor.board.card import show_card
from tutor.board.control import position_for_control, show_control
from tutor.board.reach import Reach, show_reach
from tutor.board.replay import show_replay
from tutor.board.switches import current_switches
from tutor.features.glossary.views.widgets import (
    cities,
    deal,
    hits,
    kept,
    ledger,
    sandbox,
    skirmish,
    track,
    turns,
)
from tutor.features.glossary.widgets import setups
from tutor.kit.address import NONE
from tutor.kit.controls import choice_row
from tutor.kit.display import show_heading
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter, choice, choices, number
from tutor.vijayanagara.board import SPACES
from tutor.vijayanagara.pieces import MOST_INFLUENCE, PLAYERS
from tutor.vijayanagara.state import State

_EXAMPLE = "example"
_TITLES = {
    "play": "Play",
    _EXAMPLE: "Watch",
    "hits": "Chances",
    "battle": "Battle",
    "majority": "Majority",
    "ledger": "Totals",
    "track": "Track",
    "turns": "Turns",
    "deal": "Deck",
    "cities": "Cities",
    "adjacency": "Neighbours",
    "reach": "Reach",
}
_WIDGET = choice("widget", _TITLES, None)
_PIECES = Parameter[State | None]("pieces", position_for_control, None)
_SPACES = choices("spaces", SPACES)
_FROM, _FACTION = choice("from", SPACES, None), choice("faction", PLAYERS, None)
_INFLUENCE = number("influence", 0, MOST_INFLUENCE, 0)


def widget_parameters(term: str) -> list[Parameter[Any]]:
    """Return the parameters of every widget, in a group that is remembered for this term alone."""
    parameters: list[Parameter[Any]] = [_WIDGET, _PIECES, _SPACES, _FROM, _FACTION, _INFLUENCE]
    for widget in (cities, deal, hits, ledger, sandbox, skirmish, track, turns):
        parameters += widget.PARAMETERS
    return [replace(each, kept=f"term-{term}") for each in parameters]


def show_term_widgets(entry: setups.Widgets) -> None:
    entry = setups.widgets(current_switches())[entry.id]
    kinds = [kind for kind in _TITLES if kind in entry.setups or (kind == _EXAMPLE and entry.play)]
    kind = _WIDGET.among(kinds, kinds[0])
    with st.container(key="widget-head", horizontal=True, vertical_alignment="center"):
        show_heading("On the board", minor=True)
        if len(kinds) > 1:
            titles = {kind: _TITLES[kind] for kind in kinds}
            choice_row("Widget", titles, kind, key=f"widget-{entry.id}", on_change=_WIDGET.set, wrap=True)
    key = f"{entry.id}-{kind}"
    if kind == _EXAMPLE and entry.play:
        show_replay(entry.play.worked, key=key)
        return
    setup = entry.setups[kind]
    st.html(f'<p class="prompt">{escape(setup.prompt)}</p>')
    _show(setup, key)


def _show(setup: setups.Setup, key: str) -> None:
    match setup:
        case setups.PlaySetup():
            if setup.card:
                show_card(setup.card, notes=False)
            sandbox.show_sandbox(setup, key=key)
        case setups.HitsSetup():
            hits.show_hits(setup.units, key=key)
        case setups.BattleSetup():
            skirmish.show_skirmish(setup.opening, key=key)
        case setups.MajoritySetup():
            state = _PIECES.value or setup.position.copy()
            show_control(state, setup.province, key=key, on_change=kept.keep_in(_PIECES))
            if _PIECES.given:
                kept.show_restart(key, lambda: _PIECES.set(None))
        case setups.LedgerSetup():
            ledger.show_ledger(setup, key=key)
        case setups.TrackSetup():
            track.show_track(setup, key=key)
        case setups.TurnsSetup():
            turns.show_turns(setup, key=key)
        case setups.DealSetup():
            deal.show_deal(setup.position.turn.seen, key=key)
        case setups.CitySetup():
            cities.show_cities(setup.city, key=key)
        case setups.AdjacencySetup():
            show_adjacency(
                _SPACES.value_or(setup.spaces), key=key, on_change=lambda new: _SPACES.set(new or NONE)
            )
        case setups.ReachSetup():
            asked = Reach(
                setup.action,
                _FROM.value or setup.origin,
                _FACTION.value or setup.faction,
                _INFLUENCE.value_or(setup.influence),
            )
            show_reach(asked, key=key, actions=[setup.action], on_change=_keep_reach)


def _keep_reach(asked: Reach) -> None:
    write_link(**{_FROM.name: asked.origin}, faction=asked.who, influence=asked.influence)
