"""What stands in one space, in the words that people use: "independent, 2 troops + governor, amirs x3"."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from tutor.errors import BadInput, did_you_mean, quoted
from tutor.formats.reader import NUMBER_WORDS, Reader, find, is_nothing, plain
from tutor.formats.turn_notation import FACTION_NAMES
from tutor.vijayanagara.board import PROVINCES, Space
from tutor.vijayanagara.pieces import INVADER, KIND, OBEDIENT, OWNER, REBELLING, SUPPLY, Piece
from tutor.vijayanagara.state import State
from tutor.vijayanagara.verbs import side_in

_MARKERS = ("independent", "tributary")
_PIECES = {KIND[piece]: piece for piece in Piece if piece not in REBELLING.values()} | {"mongol": INVADER}
_NOUNS = {name: name for name in (*_PIECES, *_MARKERS, "empty")}
_SPELLINGS = _NOUNS | {"ind": "independent", "indep": "independent", "trib": "tributary", "gov": "governor"}
_SIDES = {"obedient": OBEDIENT} | dict.fromkeys(("rebelling", "rebel", "rebellious"), REBELLING)
_COUNTS = NUMBER_WORDS | {"a": 1, "an": 1, "no": 0}
_EXAMPLE = "Write it like this: independent, 3 troops, governor, 2 rebelling amirs."
_NEAR = 0.7  # a slip of the finger. A looser match could be another faction's piece


def read_space(reader: Reader, state: State, space: Space, contents: object) -> None:
    for piece, count in list(state.pieces[space].items()):
        state.add(space, piece, -count)
    markers: set[str] = set()
    unmarked: list[tuple[Piece, int]] = []
    for item in reader.items(space.label, list(_as_items(contents))):
        try:
            found = _read_item(item)
        except BadInput as error:
            reader.fault(space.label, f"{quoted(item)} {error}")
            continue
        if isinstance(found, str):
            markers.add(found)
            continue
        piece, count, marked = found
        state.add(space, piece, count)
        if not marked:
            unmarked.append((piece, count))
    if markers.issuperset(_MARKERS):
        reader.fault(space.label, "it can't be both Independent and Tributary.")
    elif "tributary" in markers and space not in PROVINCES:
        reader.fault(space.label, "it is not a Province, so it can't be Tributary.")
    if "independent" in markers:
        state.control[space] = state.majority(space)
    for piece, count in unmarked:
        if side_in(state, space, piece) != piece:
            state.add(space, piece, -count)
            state.add(space, REBELLING[OWNER[piece]], count)


def names_a_piece(text: object) -> bool:
    return find(plain(text).rpartition("_")[2], _SPELLINGS) is not None


def _as_items(contents: object) -> Iterator[object]:
    """{troops: 2, fort: yes} is "troops: 2" and "fort"."""
    for part in contents if isinstance(contents, list | tuple) else [contents]:
        if not isinstance(part, Mapping):
            yield from () if part is None else [part]
            continue
        for name, count in part.items():
            if count is None or plain(count) in ("true", "yes"):
                yield name
            elif plain(count) not in ("false", "no") and not is_nothing(count):
                yield f"{name}: {count}" if isinstance(count, str | int) else count


@lru_cache(maxsize=1024)  # a saved game repeats the same few, thousands of times
def _read_item(item: str) -> tuple[Piece, int, bool] | str:
    """Return a marker, or a piece with its count and whether its side was named. Word order is free."""
    spaced = re.sub(r"(?i)[():=*×]|(?<![a-z])x(?![a-z])", " ", re.sub(r"[0-9]{10,}", "9" * 9, item))
    words = re.findall(r"-?[0-9][0-9.]*|[^_0-9]+", plain(spaced))
    counts = [word for word in words if word in _COUNTS or re.fullmatch(r"-?[0-9]+", word)]
    sides = [word for word in words if word in _SIDES]
    rest = [word for word in words if word not in (*counts, *sides)]
    owner = find("_".join(rest[:-1]).removesuffix("'s"), FACTION_NAMES)
    noun = find(rest[-1], _SPELLINGS) if rest else None
    if len(rest) == 1 and not noun:
        hint = did_you_mean(rest[0].removesuffix("s"), _NOUNS, _NEAR) or f" Choose from {', '.join(_NOUNS)}."
        raise BadInput(f"is not a piece or a marker.{hint}")
    if not noun or len(counts) > 1 or len(sides) > 1 or (rest[1:] and not owner):
        raise BadInput(f"is not one kind of piece with its number. {_EXAMPLE}")
    if noun not in _PIECES:
        if words[1:]:
            raise BadInput(f"is a marker, which stands alone. {_EXAMPLE}")
        return noun
    piece = _PIECES[noun]
    if owner and owner != OWNER[piece]:
        raise BadInput(f"is impossible: {noun.title()}s are {OWNER[piece].label} pieces.")
    if sides and piece not in OBEDIENT.values():
        raise BadInput(f"is impossible: {noun.title()}s are never Obedient or Rebelling.")
    count, most = int(_COUNTS.get(counts[0], counts[0])) if counts else 1, SUPPLY[KIND[piece]]
    if not 0 <= count <= most:
        limit = "a count can't be below 0" if count < 0 else f"the game has only {most}"
        raise BadInput(f"is impossible: {limit}.")
    return _SIDES[sides[0]][OWNER[piece]] if sides else piece, count, bool(sides)
