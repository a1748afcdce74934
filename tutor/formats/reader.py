"""Reading values as people type them, and gathering every fault instead of stopping at the first."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from tutor.errors import BadInput, did_you_mean, quoted

MOST_FAULTS = 60
MOST_ITEMS = 100  # in one list

T = TypeVar("T")


def plain(name: object) -> str:
    """A name without its case, accents or spacing: "Rajput  Kingdoms" is "rajput_kingdoms"."""
    letters = unicodedata.normalize("NFKD", str(name)[:200].strip().removesuffix(".")).casefold()
    bare = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return "_".join(re.findall(r"[^\s_]+", re.sub(r"(?<=\w)-(?=\w)", " ", bare)))


def by_name(names: Iterable[T]) -> dict[str, T]:
    return {str(name): name for name in names}


def shown(value: object) -> str:
    if isinstance(value, Mapping | list | tuple):
        return "a mapping" if isinstance(value, Mapping) else "a list"
    return "nothing" if value is None else quoted(value)


class Reader:
    """Each method notes a fault and gives an empty result, so that reading can go on."""

    def __init__(self) -> None:
        self.faults: list[str] = []

    def fault(self, where: str, text: str) -> None:
        self.faults.append(f"{where}: {text}" if where else text[0].upper() + text[1:])
        if len(self.faults) >= MOST_FAULTS:
            raise BadInput(*self.faults, f"Reading stopped after {MOST_FAULTS} faults.")

    def name(self, where: str, value: object, known: Mapping[str, T], what: str) -> T | None:
        """The known thing of that name, singular or plural."""
        if not isinstance(value, str | int):
            self.fault(where, f"expected a {what}, but found {shown(value)}.")
            return None
        name = plain(value)
        for spelling in (name, name.removesuffix("s"), name.removesuffix("es"), f"{name}s", f"{name}es"):
            if spelling in known:
                return known[spelling]
        hint = did_you_mean(name, known)
        if not hint and len(choices := dict.fromkeys(map(str, known.values()))) <= 16:
            hint = f" Choose from {', '.join(choices)}."
        self.fault(where, f"{shown(value)} is not a known {what}.{hint}")
        return None

    def mapping(self, where: str, value: object, known: Mapping[str, T], what: str) -> dict[T, Any]:
        found: dict[T, Any] = {}
        if value is not None and not isinstance(value, Mapping):
            self.fault(where, f"expected “{what}: value” pairs, but found {shown(value)}.")
        for typed, inner in value.items() if isinstance(value, Mapping) else ():
            if (key := self.name(where, typed, known, what)) in found:
                self.fault(where, f"the key {quoted(key)} is given twice.")
            elif key is not None:
                found[key] = inner
        return found

    def items(self, where: str, value: object) -> list[str]:
        """A list, or one line with commas."""
        listed = value if isinstance(value, list | tuple) else [] if value is None else [value]
        if not all(isinstance(item, str | int) for item in listed):
            self.fault(where, "expected names with commas between them.")
            return []
        parts = [
            part.strip() for item in listed for part in re.split(r"[,;\n]|\band\b", str(item), flags=re.I)
        ]
        parts = [part for part in parts if part]
        if len(parts) > MOST_ITEMS:
            self.fault(where, f"there are {len(parts)} items, but the limit is {MOST_ITEMS}.")
            return []
        return parts

    def names(self, where: str, value: object, known: Mapping[str, T], what: str) -> list[T]:
        found = [self.name(where, item, known, what) for item in self.items(where, value)]
        return list(dict.fromkeys(name for name in found if name is not None))

    def number(self, where: str, value: object) -> int | None:
        typed = str(value).strip().removesuffix(".0") if isinstance(value, str | int) else ""
        if re.fullmatch(r"[-+]?[0-9]{1,18}", typed):
            return int(typed)
        self.fault(where, f"expected a whole number of up to 18 digits, but found {shown(value)}.")
        return None
