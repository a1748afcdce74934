"""A saved game as the browser holds it: the save's head on one line, then its steps in deflated blocks.

Only the last block changes in play, so keeping a long game costs a tap no more work than a short one.
"""

import base64
import json
import zlib

from tutor.engine.session import RecordedStep
from tutor.formats.documents import as_text
from tutor.formats.position import check_format, read_position
from tutor.formats.saves import (
    FORMAT,
    KIND,
    MOST_SAVE_BYTES,
    Save,
    damaged,
    head_data,
    read_part,
    read_save,
    save_from,
    step_json,
)
from tutor.vijayanagara.state import State

STEPS_PER_BLOCK = 32


class Packer:
    """Remembers the blocks that it last packed. Keep one for each game."""

    def __init__(self) -> None:
        self._blocks: list[tuple[tuple[RecordedStep[State], ...], str]] = []

    def pack(self, save: Save) -> str:
        blocks = []
        for number, first in enumerate(range(0, len(save.steps), STEPS_PER_BLOCK)):
            steps = save.steps[first : first + STEPS_PER_BLOCK]
            unchanged = number < len(self._blocks) and self._blocks[number][0] == steps
            blocks.append(self._blocks[number] if unchanged else (steps, _deflated(steps)))
        self._blocks = blocks
        head = head_data(save) | {"blocks": len(blocks)}
        return "\n".join([json.dumps(head, separators=(",", ":")), *(text for _, text in blocks)])


def unpack(text: str, *, whole: bool = True) -> Save:
    """Raises `BadInput`. Without `whole`, the save holds only the step under way, and is quick to read."""
    first, *blocks = text[:MOST_SAVE_BYTES].split("\n")
    head = read_part(first)
    if not isinstance(head, dict):
        raise damaged()
    check_format(head, FORMAT, "saved game")
    if head.pop("blocks", None) != len(blocks):
        raise damaged("Part of it is missing.")
    room, parts = MOST_SAVE_BYTES, []
    for block in blocks:
        parts.append(_inflated(block, room))
        room -= len(parts[-1])
    steps = read_part(b"[" + b",".join(parts) + b"]")
    if not whole:
        match head.get("undone_to"):
            case [int(index), given]:
                head["undone_to"], steps = [0, given], steps[index : index + 1]
            case _:
                steps = steps[-1:]
    return save_from(head | {"steps": steps})


def read_save_or_position(raw: bytes) -> Save | State:
    """Whichever a file turns out to be. It may be a copy of the browser's own text."""
    text = as_text(raw, MOST_SAVE_BYTES)
    if KIND not in text and '"steps"' not in text:
        return read_position(raw)
    return unpack(text.strip()) if '"blocks"' in text.partition("\n")[0] else read_save(text)


def _deflated(steps: tuple[RecordedStep[State], ...]) -> str:
    return base64.b64encode(zlib.compress(",".join(map(step_json, steps)).encode())).decode()


def _inflated(block: str, room: int) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        raw = unpacker.decompress(base64.b64decode(block, validate=True), room + 1)
    except (ValueError, zlib.error):
        raise damaged("Its steps can't be unpacked.") from None
    if len(raw) > room:
        raise damaged(f"It unpacks to over the limit of {MOST_SAVE_BYTES:,} bytes.")
    if not unpacker.eof:
        raise damaged("It is cut short.")
    return raw
