"""Scenes on the map: the other factions' turns as they come, and any earlier turn from the list."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

import streamlit as st

from tutor.board.battle import show_battle
from tutor.board.icons import icon_markdown
from tutor.board.map import show_map
from tutor.board.map_marks import Changes
from tutor.board.panel import question_html, show_account
from tutor.board.screen import FILL, Screen
from tutor.board.table_position import TRIAL
from tutor.engine.decisions import Effect
from tutor.engine.session import Moment
from tutor.features.table import captions, story, words
from tutor.features.table.session import Table
from tutor.features.table.story import TableScene
from tutor.features.table.views.desk import END, SCREEN, Desk, open_trial
from tutor.features.table.views.scores import show_score_chart
from tutor.kit.display import show_text
from tutor.vijayanagara.switches import Switches
from tutor.wording.cards import card_text

_LATEST_STEPS = 8


def show_scene_words(scene: TableScene, *, chores: bool = False) -> None:
    """Show who did what, and why. With `chores`, list what to do to the real board."""
    st.html(question_html(scene.who or "", captions.caption(scene)))
    if scene.battle:
        show_battle(scene.battle)
    outcome = "" if chores else captions.outcome(scene)
    if outcome or scene.reason:
        st.html(f'<p class="outcome"><i>{escape(captions.purpose(scene.reason))}</i> {escape(outcome)}</p>')
    if chores:
        lines = "".join(
            f'<label><input type="checkbox"><span>{escape(chore)}</span></label>'
            for chore in captions.chores(scene)
        )
        # The scene is named, so that the ticks of one list never carry over to another like it.
        st.html(f'<div class="chores" title="Step {scene.end.step}.{scene.end.given}">{lines}</div>')


def show_card_in_play(
    screen: Screen,
    card: str,
    effects: Sequence[Effect],
    switches: Switches,
    *,
    notes: bool,
    text: bool = True,
) -> None:
    """A phone has no room for the card's face, but has for the `text` of the side that is carried out."""
    side = next((effect.facts["side"] for effect in effects if effect.verb == "event"), None)
    screen.show_card(card, side=side, notes=notes and bool(side), switches=switches)
    if side and text:
        screen.story.html(f'<p class="event-text">{escape(card_text(card, switches).sides[side])}</p>')


def show_details(scenes: Sequence[TableScene]) -> None:
    if effects := [effect for scene in scenes for effect in scene.effects]:
        with st.expander("Details", key="table-news"):
            show_account(effects)


def _show_scene(screen: Screen, desk: Desk, scene: TableScene, *, chores: bool = False) -> None:
    state = scene.after.copy()
    changes = Changes.of(scene.effects) if scene.effects else Changes.between(scene.before, state)
    if scene.effects and not state.turn.over:
        state.turn = scene.before.turn  # so that Eligibility is that of the card on show
    screen.show_standing(state, acting=scene.who, before=scene.before, seats=words.seat_names(desk.table))
    if scene.card:
        show_card_in_play(screen, scene.card, scene.effects, state.switches, notes=False, text=not chores)
    with screen.board:
        show_map(state, key="table-map", changes=changes, focus=changes.spaces, height=FILL)
    with screen.panel:
        show_scene_words(scene, chores=chores)
    with screen.more:
        show_details([scene])


def show_their_turn(screen: Screen, desk: Desk, scene: TableScene) -> None:
    table = desk.table
    at_a_real_table = table.cards == "table" and table.mode == "play" and scene.who not in table.people
    _show_scene(screen, desk, scene, chores=at_a_real_table)
    with screen.panel, st.container(key="table-onward", horizontal=True, wrap=False, gap="xsmall"):
        if not at_a_real_table:
            st.button("Skip", key="table-skip", on_click=desk.watch_to, args=[END])
        label = "Done: next" if at_a_real_table else "Next"
        key = f"table-{scene.end.step}-go-next-{scene.end.given}"
        st.button(label, key, type="primary", width="stretch", on_click=desk.watch_to, args=[scene.end])


def show_earlier_turn(screen: Screen, desk: Desk, scenes: Sequence[TableScene], index: int) -> None:
    scene = scenes[index]
    _show_scene(screen, desk, scene)
    with screen.tools:
        st.button("Turns", icon=":material/list:", key="table-turns", on_click=SCREEN.set, args=["turns"])
        st.button("Back to now", icon=":material/last_page:", key="table-now", on_click=_look, args=[desk])
    earlier = scenes[index - 1].end if index else None
    later = scenes[index + 1].end if index + 1 < len(scenes) else None
    with screen.panel, st.container(key="table-onward", horizontal=True, wrap=False, gap="xsmall"):
        st.button("Back", key="table-earlier", disabled=not earlier, on_click=_look, args=[desk, earlier])
        with st.popover("Play on from here", key=f"table-branch-{index}", width="stretch"):
            _show_ways_to_play_on(desk, scene)
        st.button("Next" if later else "Now", key="table-later", on_click=_look, args=[desk, later])


def _show_ways_to_play_on(desk: Desk, scene: TableScene) -> None:
    if desk.slot == TRIAL:
        show_text("The rest of this trial will be gone. Your own game stays as it is.")
    else:
        show_text("It opens as a trial, in place of any other. Your game stays as it is.")
    ways = {"After this turn": scene.end}
    if scene.effects and scene.who in desk.table.people:
        ways["Take this turn again"] = Moment(scene.start.step, 0)
    for label, moment in ways.items():
        if (there := desk.table.go_to(moment)) and there.decision:
            st.button(label, width="stretch", on_click=_play_on, args=[desk, there])


def _play_on(desk: Desk, there: Table) -> None:
    desk.looking_at = None
    open_trial(there.played_on(), watched=there.at)


def _look(desk: Desk, end: Moment | None = None) -> None:
    desk.looking_at = end
    SCREEN.set(None)


def show_all_turns(desk: Desk) -> None:
    with st.container(key="beside-turns", horizontal=True):
        with st.container():
            if scenes := story.scenes(desk.table):
                _show_turns(desk, scenes)
            else:
                show_text("Nothing has happened yet.", quiet=True)
        with st.container():
            show_score_chart(desk.table, key="table-chart")


def show_latest_turns(desk: Desk) -> None:
    if latest := story.scenes(desk.table, max(0, desk.table.at.step - _LATEST_STEPS)):
        _show_turns(desk, latest)
        st.button("All the turns", "table-all", icon=":material/list:", on_click=SCREEN.set, args=["turns"])


def _show_turns(desk: Desk, scenes: Sequence[TableScene]) -> None:
    """List the scenes under their cards, newest first. A tap on one shows it on the map."""

    def card_of(scene: TableScene) -> tuple[int, str | None]:
        turn = scene.before.turn
        return len(turn.seen), turn.card if scene.card and turn.card and turn.card.isdecimal() else scene.card

    with st.container(key="table-turn-list", gap=None):
        for (_, card), group in groupby(reversed(scenes), card_of):
            st.html(f'<p class="eyebrow">{escape(card_text(card).name) if card else "Out of turn"}</p>')
            for scene in group:
                who = f"{icon_markdown(scene.who)} **{scene.who.label}** " if scene.who else ""
                label, key = who + captions.caption(scene), f"table-turn-{scene.end.step}-{scene.end.given}"
                st.button(
                    label, key, type="tertiary", width="stretch", on_click=_look, args=[desk, scene.end]
                )
