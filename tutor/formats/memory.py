"""All that a browser remembers: named slots of text, and one file that holds them all. See docs/formats.md.

The Table, the learner's progress, the checked copy and Mantua's battle each have a format of their own.
Every other slot holds a group of a page's inputs, written as they are in a link.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tutor.errors import BadInput
from tutor.formats.documents import as_text, read_document
from tutor.formats.kinds import check_kind
from tutor.formats.position import check_format

FORMAT = 1
KIND = "memory"
MOST_BYTES = 5_000_000  # about what a browser lets one site keep
MOST_SLOTS = 200

_SLOT_NAME = re.compile(r"[\w:/.-]{1,100}", re.ASCII)


def inputs_slot(route: str, group: str) -> str:
    return f"inputs:{route}:{group}"


def write_inputs(values: Mapping[str, str]) -> str | None:
    """Return the slot's text, or None if there is nothing to keep."""
    return json.dumps({"format": FORMAT, "values": dict(values)}, separators=(",", ":")) if values else None


def read_inputs(text: str | None) -> dict[str, str]:
    """Return the values by name. A slot that is damaged or from a newer version counts as empty."""
    data = _parsed(text or "")
    if isinstance(data, dict) and data.get("format") == FORMAT and _is_texts(data.get("values")):
        return dict(data["values"])
    return {}


def write_memory(slots: Mapping[str, str]) -> str:
    return json.dumps({"format": FORMAT, "kind": KIND, "slots": dict(sorted(slots.items()))}, indent=1)


def read_memory(raw: str | bytes) -> dict[str, str]:
    """Return the slots of an exported file, or raise `BadInput`. A slot's own reader checks its text."""
    data = _parsed(text := as_text(raw, MOST_BYTES))
    if not isinstance(data, dict) or data.get("kind") != KIND or "format" not in data:
        with suppress(BadInput):  # a position is YAML
            data = data or read_document(text)
        check_kind(data, KIND)
        raise BadInput(
            "This is not a file from “Export everything”, or it is cut short. "
            "Open a saved game or a position on the Table, a progress file on the Learn page, "
            "and a checked copy on the Sources page."
        )
    check_format(data, FORMAT, "file")
    slots = data.get("slots")
    if (
        not _is_texts(slots)
        or len(data["slots"]) > MOST_SLOTS
        or not all(map(_SLOT_NAME.fullmatch, data["slots"]))
    ):
        raise BadInput("This file is damaged. Export it again from the browser that made it.")
    return dict(data["slots"])


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _is_texts(data: Any) -> bool:
    if not isinstance(data, dict):
        return False
    # JSON can spell half of a character, which could never be sent to a browser.
    return all(isinstance(text, str) and not re.search(r"[\ud800-\udfff]", text) for text in data.values())
