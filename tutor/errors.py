"""The one error that users are meant to see."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

# A terminal would obey these, and half a character can't be printed at all.
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class BadInput(ValueError):
    """Input that can't be used. Each fault is a plain sentence, and may quote the user's own text."""

    def __init__(self, *faults: str) -> None:
        self.faults = tuple(_CONTROLS.sub(" ", fault) for fault in faults)
        super().__init__("\n".join(self.faults))


def quoted(text: object, most: int = 40) -> str:
    """Users' text for a message: short, on one line, and with no control characters."""
    shown = "".join(letter if letter.isprintable() else " " for letter in str(text)[: most + 1])
    return f"“{shown[:most]}…”" if len(shown) > most else f"“{shown}”"


def did_you_mean(name: str, known: Iterable[str], likeness: float = 0.5) -> str:
    """A sentence to add to a fault, with its leading space, or nothing if no known name is near."""
    near = get_close_matches(name[:60].lower(), list(known), n=1, cutoff=likeness)
    return f" Did you mean {quoted(near[0])}?" if near else ""


def not_known(name: str, known: Iterable[str], what: str) -> str:
    """A whole fault, such as: “malva” is not a space. Did you mean “malwa”?"""
    return f"{quoted(name)} is not {what}.{did_you_mean(name, known)}"


def unknown(names: Iterable[str], known: Collection[str], what: str) -> Iterator[str]:
    """A fault for each name that is not among the known ones."""
    for name in names:
        if name not in known:
            yield f"the {what} {quoted(name)} is unknown.{did_you_mean(name, known)}"
