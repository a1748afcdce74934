"""The notation for a position, shared by files, content, links and saved games. See docs/formats.md."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

import yaml
from pydantic import PlainSerializer, PlainValidator

from tutor.errors import BadInput, quoted
from tutor.formats.documents import as_text, as_typed, read_document
from tutor.formats.reader import Reader, by_name, plain, shown
from tutor.formats.turn_notation import PLAYER_NAMES, TURN_KEYS, turn_data, turn_from
from tutor.vijayanagara import validity
from tutor.vijayanagara.board import PROSPERITY, SPACES, Space
from tutor.vijayanagara.pieces import INVADER, KIND, OBEDIENT, OWNER, REBELLING, SOUTH, SUPPLY, Piece
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import Dynasty, State
from tutor.vijayanagara.switches import SWITCH_MEANINGS, Switches
from tutor.vijayanagara.verbs import side_in

FORMAT = 1

_TRACKS = ("resources", "cavalry", "influence")
_KEYS = by_name(("format", "start", "dynasty", *_TRACKS, "spaces", *TURN_KEYS, "switches"))
_SPACES = by_name(SPACES)
_MARKERS = ("independent", "tributary")
_UNMARKED = {KIND[piece]: piece for piece in OBEDIENT.values()}
_PIECES = by_name(Piece) | _UNMARKED | {"mongol": INVADER, "mongol_invader": INVADER}
_WORDS = {name: name for name in (*_PIECES, *_MARKERS, "empty")}


def read_position(text: str | bytes) -> State:
    return position_from(read_document(as_typed(as_text(text))))


def position_from(data: object, *, possible: bool = True) -> State:
    """Raises `BadInput` with every fault. With `possible` off, an impossible draft is let through."""
    if not isinstance(data, Mapping):
        raise BadInput(
            f"A position is “key: value” lines, such as “start: setup”, but this is {shown(data)}."
        )
    check_format(data, FORMAT, "position")
    reader = Reader()
    given = reader.mapping("", data, _KEYS, "key")
    start = reader.name("start", given.get("start") or "empty", by_name(("empty", "setup")), "start")
    state = setup() if start == "setup" else State()
    dynasty = reader.name("dynasty", given.get("dynasty") or state.dynasty, by_name(Dynasty), "Dynasty")
    state.dynasty = dynasty or state.dynasty
    for track in _TRACKS:
        _read_track(reader, state, track, given.get(track))
    spaces = given.get("spaces")
    if isinstance(spaces, Mapping) and any(_is_stray_piece(*pair) for pair in spaces.items()):
        reader.fault(
            "spaces", "inside { }, put quotation marks around a space's contents if they have commas."
        )
    for space, contents in reader.mapping("spaces", spaces, _SPACES, "space").items():
        _read_space(reader, state, space, contents)
    state.turn = turn_from(reader, given)
    switches = reader.names("switches", given.get("switches"), by_name(SWITCH_MEANINGS), "switch")
    state.switches = Switches.named(switches)
    faults = reader.faults + ([fault.text for fault in validity.faults(state)] if possible else [])
    if faults:
        raise BadInput(*faults)
    return state


def check_format(data: Mapping[Any, Any], newest: int, what: str) -> None:
    """Comes before all else, as a newer format may use keys that mean nothing here."""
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
    """Plain data for YAML or JSON, without the keys that are at their defaults."""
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
    """One space in the notation, such as "independent, 3 troops, governor"."""
    parts = ["independent"] if state.is_independent(space) else []
    for piece in Piece:
        if count := state.pieces[space].get(piece):
            name = "mongol" if piece == INVADER else piece.replace("_", " ")
            parts.append(name if count == 1 else f"{count} {name}s")
    return ", ".join(parts)


def _read_track(reader: Reader, state: State, track: str, value: object) -> None:
    held = getattr(state, track)
    for who, typed in reader.mapping(track, value, PLAYER_NAMES, "faction").items():
        number = reader.number(f"{track}, {who}", typed)
        if who not in held:
            reader.fault(track, f"{who.label} has no such track; only {' and '.join(SOUTH)} do.")
        elif number is not None:
            held[who] = number


def _is_stray_piece(key: object, value: object) -> bool:
    return value is None and plain(key).rpartition("_")[2].removesuffix("s") in _WORDS


def _read_space(reader: Reader, state: State, space: Space, contents: object) -> None:
    for piece, count in list(state.pieces[space].items()):
        state.add(space, piece, -count)
    markers: set[str] = set()
    unmarked: list[tuple[Piece, int]] = []
    for item in reader.items(space.label, contents):
        counted = re.fullmatch(r"([-+]?[0-9]+)\s*(?:[x×]\s+)?([^0-9.].*)", item)
        word = reader.name(space.label, counted[2] if counted else item, _WORDS, "piece or marker")
        if word in _PIECES:
            piece, typed = _PIECES[word], counted[1] if counted else "1"
            most = SUPPLY[KIND[piece]]
            if len(typed) > 9 or not 0 <= int(typed) <= most:
                limit = "a count can't be below 0" if typed[0] == "-" else f"the game has only {most}"
                reader.fault(space.label, f"{quoted(item)} is impossible: {limit}.")
                continue
            state.add(space, piece, int(typed))
            if word in _UNMARKED:
                unmarked.append((piece, int(typed)))
        elif word and counted:
            reader.fault(space.label, f"{quoted(item)} has a number, but only pieces are counted.")
        elif word:
            markers.add(word)
    if markers.issuperset(_MARKERS):
        reader.fault(space.label, "it can't be both Independent and Tributary.")
    elif "tributary" in markers and space not in PROSPERITY:
        reader.fault(space.label, "it is not a Province, so it can't be Tributary.")
    if "independent" in markers:
        state.control[space] = state.majority(space)
    for piece, count in unmarked:
        if side_in(state, space, piece) != piece:
            state.add(space, piece, -count)
            state.add(space, REBELLING[OWNER[piece]], count)


def _as_state(value: object) -> State:
    return value if isinstance(value, State) else position_from(value)


# A field that is written in the notation and holds a checked State. It is shared: copy it before play.
Position = Annotated[State, PlainValidator(_as_state), PlainSerializer(position_data)]
