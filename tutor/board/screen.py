"""The one game screen, for the Table, the lessons and the guided game.

    screen = open_screen("task")
    with screen.top:      # optional: a step bar, or anything else that must come before the game
        ...
    screen.show_standing(state, acting=who)       # scores, tracks and Eligibility
    screen.show_card(card, switches=switches)     # optional
    with screen.tools:    # optional: small buttons beside the card's title. A phone shows only their icons
        ...
    with screen.story:    # optional: a lesson's brief, or a step's story
        ...
    with screen.board:
        panel.show_map(height=FILL, changes=Changes.of(effects))   # or show_map(state, key=, height=FILL)
    with screen.panel:    # the question and its buttons, or a verdict and Next
        panel.show_question()
    with screen.more:     # optional: all that can wait for a scroll
        ...

Slots can be filled in any order, and an empty one takes no room. On a phone all but `more` share the first
screen, from top to bottom as above, and the map takes the height that is left: at least 230 px, so pass
`focus=` when the words are long. Nothing ever covers the map. From 820 px the map is as tall as the window,
and the other slots are one column beside it. Draw nothing above the screen: put it in `top`.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.board.card import show_card
from tutor.board.standing import TRACKS, show_tracks
from tutor.kit.components import add_style
from tutor.vijayanagara.cards import Card
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import Switches
from tutor.wording.cards import card_text

FILL = "100cqh"  # the `height` of a map in `screen.board`


@dataclass(frozen=True)
class Screen:
    key: str
    top: DeltaGenerator
    tools: DeltaGenerator
    story: DeltaGenerator
    board: DeltaGenerator
    panel: DeltaGenerator
    more: DeltaGenerator
    _standing: DeltaGenerator
    _title: DeltaGenerator
    _face: DeltaGenerator

    def show_standing(
        self,
        state: State,
        *,
        acting: Faction | None = None,
        tracks: Collection[str] = (*TRACKS, "turn"),
        before: State | None = None,
        seats: Mapping[Faction, str] | None = None,
    ) -> None:
        """Fill the standing's slot with `show_tracks`, by default with the turn as well."""
        with self._standing:
            show_tracks(state, tracks, acting=acting, before=before, seats=seats)

    def show_card(
        self,
        card: Card,
        *,
        side: str | None = None,
        notes: bool = True,
        switches: Switches | None = None,
        in_view: bool = False,
    ) -> None:
        """A laptop shows the face. So does a phone if `in_view`, and else a button that opens it."""
        if not in_view:
            text = card_text(card)
            label = f"**{card}** {text.title}" if text.is_event else text.title
            with self._title, st.popover(label, key=f"{self.key}-card", width="stretch"):
                show_card(card, side=side, notes=notes, switches=switches)
        with self._face, st.container(key="screen-face-always" if in_view else "screen-face-wide"):
            show_card(card, side=side, notes=notes, switches=switches)


def open_screen(key: str) -> Screen:
    """Lay out the empty screen. A page has only one."""
    add_style("panel.css", "screen.css")

    def slot(parent: DeltaGenerator, name: str) -> DeltaGenerator:
        return parent.container(key=f"screen-{name}", gap="xsmall")

    whole = st.container(key="screen", gap=None)
    first = slot(whole, "first")
    top, standing = slot(first, "top"), slot(first, "standing")
    line = first.container(key="screen-line", horizontal=True, wrap=False, gap=None)
    title = slot(line, "title")
    tools = line.container(key="screen-tools", horizontal=True, wrap=False, gap=None, width="content")
    story, face, board, panel = (slot(first, name) for name in ("story", "card", "board", "panel"))
    more = slot(whole, "more")
    return Screen(key, top, tools, story, board, panel, more, standing, title, face)


def open_story(key: str) -> Screen:
    """Lay out the game screen, set tighter on a phone so that a paragraph and its answers fit as well."""
    add_style("story.css")
    return open_screen(key)
