"""A glossary term's live widgets, each drawn from its set-up."""

from collections.abc import Callable
from dataclasses import replace
from html import escape
from typing import Any

import streamlit as st

from tutor.features.glossary.views.widgets import deal, hits, ledger, maps, sandbox, skirmish, track, turns
from tutor.features.glossary.widgets.setups import Widgets
from tutor.kit.controls import choice_row
from tutor.kit.display import show_heading
from tutor.kit.parameters import Parameter, choice

_EXAMPLE = "example"  # it shows the set-up of "play" another way
# Each kind's title, and what draws it, given its set-up and a key.
_KINDS: dict[str, tuple[str, Callable[[Any, str], None]]] = {
    "play": ("Play", sandbox.show_sandbox),
    _EXAMPLE: ("Watch", sandbox.show_example),
    "hits": ("Chances", hits.show_hits),
    "battle": ("Battle", skirmish.show_skirmish),
    "majority": ("Majority", maps.show_majority),
    "ledger": ("Totals", ledger.show_ledger),
    "track": ("Track", track.show_track),
    "turns": ("Turns", turns.show_turns),
    "deal": ("Deck", deal.show_deal),
    "cities": ("Cities", maps.show_cities),
    "adjacency": ("Neighbours", maps.show_neighbours),
    "reach": ("Reach", maps.show_action_reach),
}
_WIDGET = choice("widget", _KINDS, None)


def widget_parameters(term: str) -> list[Parameter[Any]]:
    """Return the parameters of every widget, in a group that is remembered for this term alone."""
    parameters: list[Parameter[Any]] = [_WIDGET]
    for widget in (deal, hits, ledger, maps, sandbox, skirmish, track, turns):
        parameters += widget.PARAMETERS
    return [replace(each, kept=f"term-{term}") for each in parameters]


def show_term_widgets(entry: Widgets) -> None:
    setups = entry.setups | ({_EXAMPLE: entry.play} if entry.play else {})
    titles = {kind: title for kind, (title, _) in _KINDS.items() if kind in setups}
    kind = _WIDGET.among(titles, next(iter(titles)))
    with st.container(key="widget-head", horizontal=True, vertical_alignment="center"):
        show_heading("On the board", minor=True)
        if len(titles) > 1:
            choice_row("Widget", titles, kind, key=f"widget-{entry.id}", on_change=_WIDGET.set, wrap=True)
    if kind != _EXAMPLE:
        st.html(f'<p class="prompt">{escape(setups[kind].prompt)}</p>')
    _, show = _KINDS[kind]
    show(setups[kind], f"{entry.id}-{kind}")
