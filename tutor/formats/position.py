"""The notation for a position, shared by files, content, links and saved games. See docs/formats.md."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

import yaml
from pydantic import PlainSerializer, PlainValidator

from tutor.errors import BadInput, quoted
from tutor.formats.documents import as_text, read_document
from tutor.formats.kinds import check_kind
from tutor.formats.piece_notation import names_a_piece, read_space
from tutor.formats.reader import MOST_ITEMS, Reader, by_name, find, plain, shown
from tutor.formats.turn_notation import PLAYER_NAMES, TURN_KEYS, turn_data, turn_from
from tutor.formats.typed_text import as_typed
from tutor.vijayanagara import validity
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.pieces import INVADER, SOUTH, Piece
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import Dynasty, State
from tutor.vijayanagara.switches import SWITCH_MEANINGS, Switches

FORMAT = 1

_TRACKS = ("resources", "cavalry", "influence")
_KEYS = by_name(("format", "start", "dynasty", *_TRACKS, "spaces", *TURN_KEYS, "switches"))
_SPACES = by_name(SPACES)


def read_position(source: str | bytes) -> State:
    text = as_text(source)
    if '"blocks"' in (head := text.partition("\n")[0]):  # the browser's own copy of a saved game
        check_kind(read_document(head), "position")
    return position_from(read_document(as_typed(text)))


def position_from(data: object, *, possible: bool = True) -> State:
    """Read a position, or raise `BadInput` with every fault. With `possible` off, a draft is let through."""
    if isinstance(data, str) and re.match("https?://", data):
        raise BadInput("This is a link, not a position. Open it in your browser.")
    if not isinstance(data, Mapping):
        raise BadInput(
            f"A position is “key: value” lines, such as “start: setup”, but this is {shown(data)}."
        )
    check_format(data, FORMAT, "position")
    reader = Reader()
    # Chat apps drop the spaces at the start of a line.
    if loose := [
        key for key in list(data)[:MOST_ITEMS] if key not in _KEYS and find(key, _SPACES | PLAYER_NAMES)
    ]:
        raise BadInput(
            f"The line for {quoted(loose[0])} must be indented under its heading, such as “spaces:” or "
            "“resources:”. Put two spaces before it."
        )
    given = reader.mapping("", data, _KEYS, "key")
    start = reader.name("start", given.get("start") or "empty", by_name(("empty", "setup")), "start")
    state = setup() if start == "setup" else State()
    dynasty = reader.name("dynasty", given.get("dynasty") or state.dynasty, by_name(Dynasty), "Dynasty")
    state.dynasty = dynasty or state.dynasty
    for track in _TRACKS:
        _read_track(reader, state, track, given.get(track))
    spaces = given.get("spaces")
    if isinstance(spaces, Mapping) and any(spaces[key] is None and names_a_piece(key) for key in spaces):
        reader.fault(
            "spaces",
            "inside { }, put quotation marks around a space's contents if they have commas, "
            'like this: {malwa: "2 troops, qasbah"}.',
        )
    for space, contents in reader.mapping("spaces", spaces, _SPACES, "space").items():
        read_space(reader, state, space, contents)
    state.turn = turn_from(reader, given)
    switches = reader.names("switches", given.get("switches"), by_name(SWITCH_MEANINGS), "switch")
    state.switches = Switches.named(switches)
    faults = reader.faults + ([fault.text for fault in validity.faults(state)] if possible else [])
    if faults:
        raise BadInput(*faults)
    return state


def check_format(data: Mapping[Any, Any], newest: int, what: str) -> None:
    """Call this first, as another kind of file, or a newer one, has keys that mean nothing here."""
    check_kind(data, what)
    for key, value in data.items():
        if plain(key) == "format":
            number = Reader().number("format", value)
            if number is None or number < 1:
                raise BadInput(f"format: expected a whole number such as {newest}, but found {shown(value)}.")
            if number > newest:
                raise BadInput(
                    f"This {what} is in format {number}, from a newer version of the tutor. "
                    f"This version reads up to format {newest}."
                )


def position_data(state: State) -> dict[str, Any]:
    """Return plain data for YAML or JSON, without the keys that are at their defaults."""
    data = {
        "dynasty": str(state.dynasty) if state.dynasty != Dynasty.KHALJI else None,
        **{track: {str(who): n for who, n in getattr(state, track).items() if n} for track in _TRACKS},
        "spaces": {str(space): text for space in SPACES if (text := space_text(state, space))},
        **turn_data(state.turn),
        "switches": list(state.switches.on),
    }
    return {"format": FORMAT} | {key: value for key, value in data.items() if value}


def write_position(state: State) -> str:
    lines = [
        yaml.safe_dump(
            {key: value},
            sort_keys=False,
            width=1000,
            default_flow_style=None if key != "spaces" and isinstance(value, dict | list) else False,
        )
        for key, value in position_data(state).items()
    ]
    return "".join(lines)


def space_text(state: State, space: Space) -> str:
    """Write one space in the notation, such as "independent, 3 troops, governor"."""
    parts = ["independent"] if state.is_independent(space) else []
    for piece in Piece:
        if count := state.pieces[space].get(piece):
            name = "mongol" if piece == INVADER else piece.replace("_", " ")
            parts.append(name if count == 1 else f"{count} {name}s")
    return ", ".join(parts)


def _read_track(reader: Reader, state: State, track: str, value: object) -> None:
    levels = getattr(state, track)
    for who, typed in reader.mapping(track, value, PLAYER_NAMES, "faction").items():
        number = reader.number(f"{track}, {who}", typed)
        if who not in levels:
            reader.fault(track, f"{who.label} has no such track; only {' and '.join(SOUTH)} do.")
        elif number is not None:
            levels[who] = number


def _as_state(value: object) -> State:
    return value if isinstance(value, State) else position_from(value)


# A field that is written in the notation and holds a checked State. It is shared: copy it before play.
Position = Annotated[State, PlainValidator(_as_state), PlainSerializer(position_data)]
