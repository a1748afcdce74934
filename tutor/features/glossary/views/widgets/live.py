"""A glossary term's live widgets, each drawn from its set-up."""

from html import escape

import streamlit as st

from tutor.board.adjacency import show_adjacency
from tutor.board.card import show_card
from tutor.board.control import show_control
from tutor.board.reach import Reach, show_reach
from tutor.board.replay import show_replay
from tutor.board.switches import current_switches
from tutor.features.glossary.views.widgets.cities import show_cities
from tutor.features.glossary.views.widgets.deal import show_deal
from tutor.features.glossary.views.widgets.hits import show_hits
from tutor.features.glossary.views.widgets.ledger import show_ledger
from tutor.features.glossary.views.widgets.sandbox import show_sandbox
from tutor.features.glossary.views.widgets.skirmish import show_skirmish
from tutor.features.glossary.views.widgets.track import show_track
from tutor.features.glossary.views.widgets.turns import show_turns
from tutor.features.glossary.widgets import setups
from tutor.kit.controls import choice_row
from tutor.kit.display import show_heading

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


def show_term_widgets(entry: setups.Widgets) -> None:
    entry = setups.widgets(current_switches())[entry.id]
    kinds = [kind for kind in _TITLES if kind in entry.setups or (kind == _EXAMPLE and entry.play)]
    kind = kinds[0]
    with st.container(key="widget-head", horizontal=True, vertical_alignment="center"):
        show_heading("On the board", minor=True)
        if len(kinds) > 1:
            titles = {kind: _TITLES[kind] for kind in kinds}
            kind = choice_row("Widget", titles, kind, key=f"widget-{entry.id}", wrap=True)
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
            show_sandbox(setup, key=key)
        case setups.HitsSetup():
            show_hits(setup.units, key=key)
        case setups.BattleSetup():
            show_skirmish(setup.opening, key=key)
        case setups.MajoritySetup():
            show_control(setup.position.copy(), setup.province, key=key)
        case setups.LedgerSetup():
            show_ledger(setup, key=key)
        case setups.TrackSetup():
            show_track(setup, key=key)
        case setups.TurnsSetup():
            show_turns(setup, key=key)
        case setups.DealSetup():
            show_deal(setup.position.turn.seen, key=key)
        case setups.CitySetup():
            show_cities(setup.city, key=key)
        case setups.AdjacencySetup():
            show_adjacency(setup.spaces, key=key)
        case setups.ReachSetup():
            asked = Reach(setup.action, setup.origin, setup.faction, setup.influence)
            show_reach(asked, key=key, actions=[setup.action])
