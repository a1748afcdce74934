"""Reading values as people type them, and gathering every fault instead of stopping at the first."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from tutor.errors import BadInput, did_you_mean, quoted

MOST_FAULTS = 60
MOST_ITEMS = 100  # in one list

_SPELT_OUT = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty"""
NUMBER_WORDS = {word: number for number, word in enumerate(_SPELT_OUT.split())}

T = TypeVar("T")


def plain(name: object) -> str:
    """Drop a name's case, accents or spacing: "Rajput  Kingdoms" is "rajput_kingdoms"."""
    letters = unicodedata.normalize("NFKD", str(name)[:200].strip().removesuffix(".")).casefold()
    bare = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return "_".join(re.findall(r"[^\s_]+", re.sub(r"(?<=\w)-(?=\w)", " ", bare)))


def by_name(names: Iterable[T]) -> dict[str, T]:
    return {str(name): name for name in names}


def find(value: object, known: Mapping[str, T]) -> T | None:
    """Return the known thing of that name, singular or plural, in one word or two."""
    name = plain(value).removeprefix("the_")
    for spelling in (name, name.removesuffix("s"), name.removesuffix("es"), f"{name}s", f"{name}es"):
        if spelling in known:
            return known[spelling]
    joined = name.replace("_", "") if name[:1].isalpha() else None  # but "1 2" is not 12
    return next((known[key] for key in known if key.replace("_", "") == joined), None)


def is_nothing(value: object) -> bool:
    return value is None or (isinstance(value, str) and plain(value) in ("none", "nothing", "nobody", "-"))


def shown(value: object) -> str:
    if isinstance(value, Mapping | list | tuple):
        return "“name: value” pairs" if isinstance(value, Mapping) else "a list"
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
        if not isinstance(value, str | int):
            self.fault(where, f"expected one {what}, such as {next(iter(known))}, but found {shown(value)}.")
            return None
        if (found := find(value, known)) is not None:
            return found
        choices = list(dict.fromkeys(map(str, known.values())))
        listing = f" Choose from {', '.join(choices)}."
        if len(choices) > 20:
            listing = f" Write {', '.join(choices[:2])}, {choices[-1]} or the like, with commas in a list."
        hint = did_you_mean(plain(value), known, 0.6) if plain(value)[:1].isalpha() else ""
        self.fault(where, f"{shown(value)} is not a known {what}.{hint or listing}")
        return None

    def mapping(self, where: str, value: object, known: Mapping[str, T], what: str) -> dict[T, Any]:
        found: dict[T, Any] = {}
        for typed, inner in self._pairs(where, value, f"{next(iter(known))}: …"):
            if (key := self.name(where, typed, known, what)) in found:
                self.fault(where, f"the key {quoted(key)} is given twice.")
            elif key is not None:
                found[key] = inner
        return found

    def _pairs(self, where: str, value: object, example: str) -> list[tuple[Any, Any]]:
        """Read a mapping, a list of them, or one line such as "delhi 9, bahmani 4"."""
        pairs: list[tuple[Any, Any]] = []
        for part in value if isinstance(value, list) else [] if is_nothing(value) else [value]:
            if isinstance(part, Mapping):
                pairs += part.items()
                continue
            for item in self.items(where, part):
                if pair := re.fullmatch(r"([^0-9:=]{1,40}?)[ :=]+([-+]?[0-9]+)", item):
                    pairs.append((pair[1], pair[2]))
                else:
                    self.fault(where, f"expected lines like “{example}”, but found {shown(item)}.")
        return pairs

    def items(self, where: str, value: object) -> list[str]:
        """Read a list, or one line with commas."""
        listed = value if isinstance(value, list | tuple) else [] if value is None else [value]
        if not all(isinstance(item, str | int) for item in listed):
            self.fault(where, "expected names with commas between them, like this: first, second.")
            return []
        parts = [
            part.strip() for item in listed for part in re.split(r"[,;\n+&]|\band\b", str(item), flags=re.I)
        ]
        parts = [part for part in parts if part and not is_nothing(part)]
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
        if typed and (is_nothing(typed) or plain(typed) in NUMBER_WORDS):
            return NUMBER_WORDS.get(plain(typed), 0)
        self.fault(where, f"expected a whole number, such as 2, but found {shown(value)}.")
        return None
