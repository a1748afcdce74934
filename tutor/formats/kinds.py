"""Telling what a file is, so that one opened in the wrong place is named for what it is."""

import re
from collections.abc import Mapping
from typing import Any

from tutor.errors import BadInput

# By their first bytes. A Word file or a spreadsheet is a zip archive with telling names inside.
_FOREIGN = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avi)|II\*\0|MM\0\*|<svg": "a picture",
    rb"%PDF-": "a PDF",
    rb"PK\x03\x04.*(word/|opendocument\.text)|\{\\rtf": "a Word or rich-text document",
    rb"PK\x03\x04.*(xl/|opendocument\.spreadsheet)": "a spreadsheet",
    rb"\xd0\xcf\x11\xe0": "a Word or Excel file",
    rb"PK\x03\x04|\x1f\x8b": "a zip archive",
    rb"(?i)\s*<(!doctype html|html)": "a web page",
}
# What each of the tutor's own files is called, and where it belongs.
_OURS = {
    "position": ("a position", "Open it on the Table."),
    "saved game": ("a saved game", "Open it on the Table."),
    "progress": ("a progress file", "Import it on the Learn page."),
    "battle": ("a Mantua battle", "It goes on at the Mantua page, in the browser that kept it."),
    "memory": ("a file from “Export everything”", "Import it from the Menu."),
    "checked copy": ("a checked copy", "Open it on the Sources page, under “Check it against my copy”."),
}
_BY_KIND_KEY = {
    "vijayanagara-tutor game": "saved game",
    "progress": "progress",
    "memory": "memory",
    "copy": "checked copy",
}


def check_not_foreign(raw: bytes) -> None:
    for start, kind in _FOREIGN.items():
        if re.match(start, raw, re.DOTALL):
            raise BadInput(
                f"This is {kind}, not a text file. The tutor opens the files that it saved, "
                "and positions typed as plain text, such as “start: setup”."
            )


def check_kind(data: object, wanted: str) -> None:
    """Raise `BadInput` if this is plainly another of the tutor's own files."""
    found = _kind(data) if isinstance(data, Mapping) else None
    if found and wanted in _OURS and found != wanted:
        (name, advice), (instead, _) = _OURS[found], _OURS[wanted]
        raise BadInput(f"This is {name}, not {instead}. {advice}")


def _kind(data: Mapping[str, Any]) -> str | None:
    if "kind" in data:
        return _BY_KIND_KEY.get(str(data["kind"]))
    if isinstance(data.get("start"), Mapping) and "answers" in data:
        return "battle"
    return "position" if data.keys() & {"start", "spaces", "resources"} and "steps" not in data else None
