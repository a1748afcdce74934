"""A link's query as text: how values are written, and how the marks of a chat app are cleaned off."""

import re
from collections.abc import Iterable, Mapping

Value = str | int | bool | Iterable[str | int] | None

_TRACKING = re.compile(r"utm_\w*|\w*clid|mc_[ce]id|igsh(id)?|si|ref|ref_src|_ga|_gl|[gw]braid|srsltid")
_STUCK_QUERY = re.compile(r"\?(\w+)=[^?]*$")
CLOSERS = ".,;!)]}>\"'”’»"


def as_text(value: Value) -> str:
    if value is None or isinstance(value, str):
        return str(value or "")
    if isinstance(value, int):
        return str(int(value))
    return ",".join(map(as_text, value))


def written(values: Mapping[str, Value]) -> dict[str, str]:
    """Return the values as a link has them, without the empty ones."""
    return {name: text for name, value in values.items() if (text := as_text(value))}


def tidied(query: Mapping[str, str], *, pasted: bool) -> dict[str, str]:
    """Return the query with plain names and no tracking. A `pasted` link may have punctuation at its end."""
    tidy = {}
    for place, (spelling, text) in enumerate(query.items(), start=1):
        name = re.sub(r"^(amp;|\?)+", "", spelling.strip().lower()).replace("-", "_")
        if (stuck := _STUCK_QUERY.search(text)) and _TRACKING.fullmatch(stuck[1].lower()):
            text = text[: stuck.start()]
        if pasted and (stuck or place == len(query)):
            text = _without_closers(text)
        if text.strip() and not _TRACKING.fullmatch(name):
            tidy[name] = text.strip()
    return tidy


def _without_closers(text: str) -> str:
    bare = text.rstrip(CLOSERS)
    if bare.count("(") > bare.count(")") and text[len(bare) :].startswith(")"):
        return f"{bare})"
    return bare
