"""The one position editor: tap a space, then change its pieces and its marker; below are the tracks."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

import streamlit as st

from tutor.board.chips import show_notes
from tutor.board.map import show_map
from tutor.board.pad import Field, show_pad
from tutor.engine.decisions import Rule
from tutor.kit.controls import choice_row
from tutor.kit.display import show_text
from tutor.vijayanagara import validity
from tutor.vijayanagara.board import SPACES, Space, is_province
from tutor.vijayanagara.pieces import (
    CAVALRY_TOKENS,
    DELHI,
    KIND,
    MONGOLS,
    MOST_INFLUENCE,
    MOST_RESOURCES,
    OBEDIENT,
    PIECES,
    PLAYERS,
    REBELLING,
    STRUCTURES,
    SUPPLY,
    Faction,
    Piece,
)
from tutor.vijayanagara.state import Dynasty, State

TRACKS = ("resources", "cavalry", "influence", "dynasty")
_MOST = {"resources": MOST_RESOURCES, "cavalry": CAVALRY_TOKENS, "influence": MOST_INFLUENCE}
_DYNASTIES = tuple(Dynasty)


class _Draft(NamedTuple):
    entered: State  # exactly as tapped in, possible or not
    accepted: State  # what the caller holds meanwhile


def show_editor(
    state: State,
    *,
    key: str,
    on_change: Callable[[State], object],
    spaces: Iterable[Space] | None = None,
    pieces: Collection[Piece] = tuple(Piece),
    tracks: Collection[str] = TRACKS,
    factions: Collection[Faction] = tuple(Faction),
    markers: bool = True,
    with_map: bool = True,
    on_impossible: Callable[[State], object] | None = None,
) -> bool:
    """The caller owns the position: the callback `on_change` gets a new State after each possible edit.

    An impossible edit stays on show with its faults until it is mended, or the caller passes another
    position; meanwhile this returns False. `on_impossible` hears of it, for a caller that stores drafts.
    `spaces`, `pieces`, `tracks`, `factions` and `markers` limit what can be changed.
    """
    entered = _entered(state, key)
    shown = settled(entered)
    faults = validity.faults(shown)
    open_spaces = SPACES if spaces is None else tuple(map(Space, spaces))

    def change(values: dict[str, int]) -> None:
        draft = edited(entered, values)
        position = settled(draft)
        possible = not validity.faults(position)
        st.session_state[f"{key}-draft"] = _Draft(draft, position.copy() if possible else state.copy())
        if possible:
            on_change(position)
        elif on_impossible:
            on_impossible(position)

    def choose(space: Space) -> None:
        if space in open_spaces:
            st.session_state[f"{key}-space"] = space

    space = st.session_state.get(f"{key}-space")
    if open_spaces and space not in open_spaces:
        space = open_spaces[0]
    with st.container(key=f"beside-{key}", horizontal=True):
        if open_spaces and with_map:
            with st.container():
                show_map(
                    shown,
                    key=f"{key}-map",
                    on_tap=choose if len(open_spaces) > 1 else None,
                    selected=[space] if space else [],
                    warnings={fault.spaces[0]: fault.text for fault in faults if len(fault.spaces) == 1},
                    focus=() if spaces is None else open_spaces,
                )
        with st.container(gap="xsmall"):
            if open_spaces and space:
                if len(open_spaces) > 1 and not with_map:
                    names = {each: each.label for each in open_spaces}
                    choice_row("Space", names, space, key=f"{key}-spaces", on_change=choose, wrap=True)
                kinds = [piece for who in factions for piece in PIECES[who] if piece in pieces]
                show_pad(
                    _counters(entered, space, kinds),
                    key=f"{key}-pieces",
                    on_change=change,
                    title=space.label,
                    switch=_marker(shown, space) if markers else None,
                    clear=len(kinds) > 3,
                )
            with st.container(key=f"notes-{key}"):
                if with_map and len(open_spaces) > 1 and f"{key}-space" not in st.session_state:
                    show_text("Tap a space on the map to change its pieces.", quiet=True)
                show_notes([(fault.text, Rule(fault.rule)) for fault in faults], "bad")
                show_notes(_flips(entered, shown, space) if open_spaces and space else [])
            if named := _tracks(entered, tracks, factions):
                headings = list(named) if _MOST.keys() & set(tracks) else []
                show_pad(list(named.values()), key=f"{key}-tracks", on_change=change, headings=headings)
    return not faults


def edited(state: State, values: Mapping[str, int]) -> State:
    """A copy with these fields set: "malwa.troop", "malwa.independent", "resources.delhi", "dynasty"."""
    state = state.copy()
    for field, value in values.items():
        subject, _, part = field.partition(".")
        if subject == "dynasty":
            state.dynasty = _DYNASTIES[value]
        elif subject in _MOST:
            getattr(state, subject)[Faction(part)] = value
        elif part != "independent":
            state.add(Space(subject), Piece(part), value - state.count(Space(subject), Piece(part)))
        elif value:
            state.control[Space(subject)] = None
        else:
            state.control.pop(Space(subject), None)
    return state


def settled(entered: State) -> State:
    """With the Control that follows from the pieces, and the flips that follow from Control."""
    state = entered.copy()
    for space in state.control:
        who = state.control[space] = state.majority(space)
        if who in OBEDIENT:
            obedient = state.count(space, OBEDIENT[who])
            state.add(space, OBEDIENT[who], -obedient)
            state.add(space, REBELLING[who], obedient)
    return state


def _entered(state: State, key: str) -> State:
    """The draft, for as long as the caller's position is the one that it led to."""

    def board(of: State) -> tuple[object, ...]:
        return of.pieces, of.control, of.resources, of.cavalry, of.influence, of.dynasty

    draft: _Draft | None = st.session_state.get(f"{key}-draft")
    if draft is None or board(state) not in (board(draft.accepted), board(settled(draft.entered))):
        st.session_state.pop(f"{key}-draft", None)
        return state
    entered = draft.entered.copy()
    entered.turn, entered.switches = state.turn, state.switches
    return entered


def _flips(entered: State, shown: State, space: Space) -> list[tuple[str, Rule]]:
    """Flips stay out of the draft, so a majority passed on the way to the real count does no harm."""
    who = shown.controller(space)
    if who not in OBEDIENT or not entered.count(space, OBEDIENT[who]):
        return []
    return [
        (f"Under {who.label} Control, every {KIND[OBEDIENT[who]].title()} here is Rebelling.", Rule("1.7"))
    ]


def _can_stand(piece: Piece, space: Space) -> bool:
    trial = State()
    trial.add(space, piece, 1)
    return not validity.faults(trial)


def _marker(state: State, space: Space) -> Field | None:
    words, independent = ("Tributary", "Independent"), int(state.is_independent(space))
    return (
        Field(f"{space}.independent", "Marker", independent, 1, words=words) if is_province(space) else None
    )


def _counters(entered: State, space: Space, kinds: Collection[Piece]) -> list[list[Field]]:
    """Return a column for each faction, or for each counter if they are few."""

    def field(piece: Piece) -> Field:
        most = 1 if piece in STRUCTURES else SUPPLY[KIND[piece]]
        label = f"{piece.label}s" if most > 1 else piece.label
        return Field(f"{space}.{piece}", label, entered.count(space, piece), most, icon=piece)

    def is_offered(piece: Piece) -> bool:
        return piece in kinds and (piece in entered.pieces[space] or _can_stand(piece, space))

    columns = [[field(piece) for piece in PIECES[who] if is_offered(piece)] for who in (*PLAYERS, MONGOLS)]
    columns = [column for column in columns if column]
    if sum(map(len, columns)) <= 3:
        return [[counter] for column in columns for counter in column]
    return columns


def _tracks(state: State, tracks: Collection[str], factions: Collection[Faction]) -> dict[str, list[Field]]:
    columns = {
        who: [
            Field(f"{track}.{who}", track.title(), getattr(state, track)[who], most, whose=who.label)
            for track, most in _MOST.items()
            if track in tracks and who in factions and who in getattr(state, track)
        ]
        for who in PLAYERS
    }
    if "dynasty" in tracks:
        names = tuple(dynasty.title() for dynasty in _DYNASTIES)
        columns[DELHI].append(Field("dynasty", "Dynasty", _DYNASTIES.index(state.dynasty), 1, words=names))
    return {who.label: column for who, column in columns.items() if column}
