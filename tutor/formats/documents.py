"""YAML or JSON text to plain data, within limits and with nothing changing its meaning on the way.

Keys are always text. A bare value is a whole number, `true`, `false` or `null` only if it is written
exactly so. Everything else is text, so the rule `1.10` stays "1.10" and the answer `no` stays "no".
"""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from tutor.errors import BadInput, quoted
from tutor.formats.kinds import check_not_foreign
from tutor.formats.typed_text import unwrapped

MOST_BYTES = 1_000_000
MOST_DEPTH = 32
MOST_ALIASES = 500
MOST_VALUES = 200_000  # with every alias written out
MOST_DIGITS = 18

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WHOLE_NUMBER = re.compile(rf"0|-?[1-9][0-9]{{0,{MOST_DIGITS - 1}}}")
_CONSTANTS = {"true": True, "True": True, "false": False, "False": False, "null": None, "~": None, "": None}
# What each byte that is not UTF-8 means in a Windows ANSI file. The few that mean nothing are written out.
_ANSI = {0xDC00 + byte: bytes([byte]).decode("cp1252", "backslashreplace") for byte in range(0x80, 0x100)}
_TOO_DEEP = f"The file is nested deeper than the limit of {MOST_DEPTH} levels."
_TOO_MANY = f"The file holds more than the limit of {MOST_VALUES:,} values."


def read_file(path: Path, most: int = MOST_BYTES) -> bytes:
    """Return a file's bytes. No more than the limit is ever read."""
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(f"Can't read {quoted(path, 200)}: {cause}.") from None
    _check_file(raw, most)
    return raw


def _check_file(raw: bytes, most: int = MOST_BYTES) -> None:
    check_not_foreign(raw)  # first, as a photograph is over the limit too
    if len(raw) > most:
        raise BadInput(f"The file is over the limit of {most // 1_000_000} MB ({most:,} bytes).")


def read_document(source: str | bytes, most_bytes: int = MOST_BYTES) -> Any:
    """Return mappings, lists, text, whole numbers, booleans and None."""
    text = as_text(source, most_bytes)
    if text.lstrip().startswith(("{", "[")):
        try:
            return _read_json(text)
        except json.JSONDecodeError:
            pass  # YAML may open with a bracket too, and says more about what is wrong
    try:
        return _Builder(yaml.parse(text, _LOADER)).document()
    except yaml.MarkedYAMLError as error:
        raise _unreadable(text, error) from None
    except (yaml.YAMLError, UnicodeError):
        raise BadInput("This is not a text file: it holds characters that can't be printed.") from None


def as_text(source: str | bytes, most_bytes: int = MOST_BYTES) -> str:
    """Drop any byte-order mark, carriage returns and chat app's wrapping. Windows ANSI is read too."""
    raw = source if isinstance(source, bytes) else source[: most_bytes + 1].encode(errors="replace")
    _check_file(raw, most_bytes)
    encoding = json.detect_encoding(raw)
    text = raw.decode(encoding, "surrogateescape" if encoding.startswith("utf-8") else "backslashreplace")
    text = re.sub("[\udc80-\udcff]+", lambda stray: stray[0].translate(_ANSI), text)
    return unwrapped(text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def _unreadable(text: str, error: yaml.MarkedYAMLError) -> BadInput:
    """The parser's own words, such as "could not find expected ':'", would mean little to a player."""
    lines = text.rstrip().split("\n")
    opened = "flow" in (error.context or "") or "quoted" in (error.context or "")
    mark = error.context_mark if opened or "simple key" in (error.context or "") else error.problem_mark
    number = min(mark.line + 1 if mark else 1, len(lines))
    if opened:
        advice = "A bracket or a quotation mark is not closed, or a comma is missing. Is the text cut short?"
    else:
        advice = (
            "Write each line like “dynasty: tughlaq”, and indent the lines of one group alike, with spaces."
        )
    return BadInput(f"Line {number} can't be read: {quoted(lines[number - 1].strip())}. {advice}")


def _bare(text: str) -> Any:
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else _CONSTANTS.get(text, text)


def _read_json(text: str) -> Any:
    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise BadInput(f"The key {quoted(key)} is given twice.")
            found[key] = value
        return found

    try:
        data = json.loads(
            text, object_pairs_hook=mapping, parse_int=_bare, parse_float=str, parse_constant=str
        )
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    level, values = [data], 0
    for _ in range(MOST_DEPTH + 1):
        level = [inner for outer in level for inner in _inside(outer)]
        if (values := values + len(level)) > MOST_VALUES:
            raise BadInput(_TOO_MANY)
        if not level:
            return data
    raise BadInput(_TOO_DEEP)


def _inside(value: object) -> Iterable[Any]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


class _Builder:
    """It builds from the parser's events, so that a limit stops the work as soon as it is passed."""

    def __init__(self, events: Iterable[yaml.Event]) -> None:
        self.events: Iterator[Any] = iter(events)
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its height
        self.values = self.aliases = self.deepest = 0

    def document(self) -> Any:
        next(self.events)
        if isinstance(next(self.events), yaml.StreamEndEvent):
            return None
        data = self.value(next(self.events), 0)
        next(self.events)
        if not isinstance(event := next(self.events), yaml.StreamEndEvent):
            raise _fault(event, "a second document starts here. Keep one to a file")
        return data

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        if event.tag:
            raise _fault(event, "YAML tags, which start with “!”, are not allowed")
        before, deepest, self.deepest = self.values, self.deepest, depth
        self.count(1, depth)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else _bare(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, depth + 1) for item in self.until(yaml.SequenceEndEvent)]
        else:
            value = self.mapping(depth)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return value

    def mapping(self, depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        found: dict[str, Any] = {}
        for key in self.until(yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise _fault(key, "a key must be a plain name")
            if key.value in found:
                raise _fault(key, f"the key {quoted(key.value)} is given twice")
            found[key.value] = self.value(next(self.events), depth + 1)
        if isinstance(found.get("<<"), dict):
            merged = found.pop("<<")
        return merged | found

    def alias(self, event: Any, depth: int) -> Any:
        self.aliases += 1
        if self.aliases > MOST_ALIASES:
            raise BadInput(f"The file uses more than the limit of {MOST_ALIASES} YAML aliases.")
        if event.anchor not in self.anchors:
            raise _fault(event, f"the alias {quoted(event.anchor)} refers to nothing before it")
        value, size, height = self.anchors[event.anchor]
        self.count(size, depth + height)
        return value

    def until(self, end: type[yaml.Event]) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def count(self, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if self.values > MOST_VALUES:
            raise BadInput(_TOO_MANY)
        if depth > MOST_DEPTH:
            raise BadInput(_TOO_DEEP)


def _fault(event: Any, what: str) -> BadInput:
    return BadInput(f"Line {event.start_mark.line + 1}: {what}.")
