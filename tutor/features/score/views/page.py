"""The score pad's page: the scores, the map to tap, and all that follows from them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

import streamlit as st

from tutor.board.chips import rule_chip, show_notes
from tutor.board.icons import icon_html, icon_markdown
from tutor.board.map import show_map
from tutor.board.table_position import table_position
from tutor.features.score import words
from tutor.features.score.pad import Owner, Pad
from tutor.features.score.views.link import MOST_STRUCTURES, PARAMETERS, read_pad, write_pad
from tutor.kit.components import add_style
from tutor.kit.controls import choice_row
from tutor.kit.display import show_heading, show_table, show_text
from tutor.kit.links import copy_link, page_link
from tutor.kit.parameters import choice, open_link
from tutor.kit.queries import Value
from tutor.vijayanagara.board import PROVINCES, Space, is_province
from tutor.vijayanagara.pieces import (
    DELHI,
    MOST_INFLUENCE,
    MOST_RESOURCES,
    PLAYERS,
    SOUTH,
    STRUCTURE,
    Faction,
)
from tutor.vijayanagara.scoring import SCORING, VICTORY

_MARKING = choice("marking", Owner, Owner.BAHMANI, kept="marking")
_REPLACED, _STRAY = "score-replaced", "score-stray"
_PROMPTS = {
    Owner.BAHMANI: "Tap what the Bahmanis Control.",
    Owner.VIJAYANAGARA: "Tap what Vijayanagara Controls.",
    Owner.NEITHER: "Tap the other Independent Provinces.",
    Owner.TRIBUTARY: "Tap what is Tributary again.",
}
_MAP_HEIGHT = "min(117vw - 28px, clamp(330px, 100dvh - 290px, 640px))"


def show_score() -> None:
    add_style("score.css")
    open_link(_MARKING, *PARAMETERS)
    pad = read_pad()
    with st.container(key="score-strip"):
        st.html(
            f'<div class="totals" role="status">{"".join(_total_html(pad, who) for who in PLAYERS)}</div>'
        )
    with st.container(key="beside-score", horizontal=True):
        with st.container(gap="xsmall"):
            _show_provinces(pad)
        with st.container(gap="xsmall"):
            _show_tracks(pad)
            _show_buttons(pad)
            show_notes(words.lead(pad))
            _show_resources(pad)
            _show_timur(pad)
            _show_income(pad)


def _total_html(pad: Pad, who: Faction) -> str:
    leads = pad.ahead() == [who]
    parts = "".join(f"<span>{escape(part)}</span> " for part in words.parts(pad, who))
    return (
        f'<div class="total{" leads" if leads else ""}" style="--own: var(--{who})">'
        f'<p class="who">{icon_html(who)}{who.label}</p>'
        f'<p class="sum"><b>{pad.score(who).total}</b> <small>{parts}</small></p></div>'
    )


def _enter(pad: Pad) -> None:
    st.session_state.pop(_REPLACED, None)
    write_pad(pad)


def _tap(space: Space) -> None:
    if is_province(space):
        _enter(read_pad().tapped(space, _MARKING.value))
    else:
        st.session_state[_STRAY] = f"{space.label} is not a Province, so it scores nothing."


def _show_provinces(pad: Pad) -> None:
    owners = {owner: owner.title() for owner in _PROMPTS}
    owner = _MARKING.value
    choice_row("Whose Provinces", owners, owner, key="score-owner", on_change=_MARKING.set)
    show_text(st.session_state.pop(_STRAY, _PROMPTS[owner]), quiet=True)
    show_map(pad.markers(), key="score-map", on_tap=_tap, height=_MAP_HEIGHT)


def _set(track: str, who: Faction, value: int) -> None:
    pad = read_pad()
    changed: dict[str, Any] = {track: {**getattr(pad, track), who: value}}
    _enter(replace(pad, **changed))


def _show_tracks(pad: Pad) -> None:
    for who in SOUTH:
        for track, icon, label, most in (
            ("structures", STRUCTURE[who], f"{STRUCTURE[who].label}s", MOST_STRUCTURES[who]),
            ("influence", who, "Influence", MOST_INFLUENCE),
        ):
            with st.container(key=f"score-row-{who}-{track}", horizontal=True, vertical_alignment="center"):
                name = f'<p class="row-name" style="color: var(--{who})">{icon_html(icon)} {label}</p>'
                st.html(name, width="content")
                choice_row(
                    f"{who.label} {label}",
                    {number: str(number) for number in range(most + 1)},
                    getattr(pad, track)[who],
                    key=f"{who}-{track}",
                    on_change=partial(_set, track, who),
                )


def _ask_number(label: str, value: int | None, numbers: range, key: str, tap: Callable[[Any], None]) -> None:
    """Offer a long run of numbers, none of them chosen until the player knows."""
    options: dict[int | None, str] = {number: str(number) for number in numbers}
    choice_row(label, options, value, key=key, on_change=tap, show_label=True, wrap=True)


def _show_resources(pad: Pad) -> None:
    show_heading("Resources break a tie", minor=True, mark=rule_chip(VICTORY))
    with st.container(key="score-resources", horizontal=True, wrap=False, gap="xsmall"):
        for who in PLAYERS:
            held = pad.resources.get(who)
            # A key for each value closes the popover once a number is chosen.
            label = f"{icon_markdown(who)} *{who.label}* **{'?' if held is None else held}**"
            with st.popover(label, key=f"ask-{who}-{held}", width="stretch"):
                numbers, tap = range(MOST_RESOURCES + 1), partial(_set, "resources", who)
                _ask_number(f"{who.label} Resources", held, numbers, f"{who}-resources", tap)


def _show_timur(pad: Pad) -> None:
    show_heading("If Timur came now", minor=True, mark=rule_chip(SCORING[DELHI]))
    show_table(["Invaders left in Delhi", "Winner"], [words.ending(pad, end) for end in pad.endings()])
    known = pad.knows_resources(*PLAYERS)
    link: dict[str, Value] = {
        "view": "timur",
        "scores": list(pad.points().values()),
        "resources": [pad.resources[who] for who in PLAYERS] if known else None,
    }
    page_link("/odds", "**Work out Timur's odds**", link, icon=":material/casino:")
    if not known:
        show_text("Give all three factions' Resources first, and the odds will settle ties too.", quiet=True)


def _show_income(pad: Pad) -> None:
    show_heading("Income", minor=True)
    show_notes(words.income_line(pad, who) for who in PLAYERS)
    _ask_number(
        "For Trade: how many Provinces hold any Bahmani piece?",
        pad.presence if pad.knows_presence else None,
        range(pad.least_presence, len(PROVINCES) + 1),
        "presence",
        lambda presence: _enter(replace(read_pad(), presence=presence)),
    )


def _start_from(pad: Pad) -> None:
    st.session_state[_REPLACED] = read_pad()
    write_pad(pad)


def _show_buttons(pad: Pad) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        copy_link()
        if state := table_position():
            st.button("From my Table", key="score-table", on_click=_start_from, args=[Pad.of(state)])
        st.button("Start again", key="score-again", on_click=_start_from, args=[Pad()], disabled=pad == Pad())
        if replaced := st.session_state.get(_REPLACED):
            st.button("Undo", key="score-undo", on_click=_enter, args=[replaced])
