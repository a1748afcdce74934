"""Dice as people type them, in a link or on the command line."""

import re
from collections.abc import Sequence

from tutor.errors import BadInput, quoted

UNSET = 0  # a die that has not been tapped in yet


def read_dice(text: str, counts: Sequence[int] | None = None) -> list[list[int]]:
    """Return the attacker's dice and the defender's, from "2,3,5,6:2,5", "2 3 5 6 : 2 5" or "2356:25".

    With `counts`, each side must have thrown that many. Without, a 0 stands for a die that is still to come.
    """
    halves = text.split(":")
    if len(halves) != 2:
        raise BadInput(f"The roll {quoted(text)} needs one colon between the sides' dice, as in 2,5,6:2,5.")
    allowed = set("123456" if counts else "0123456")
    faults, sides = [], []
    for side, (role, half) in enumerate(zip(("attacker", "defender"), halves, strict=True)):
        dice = re.findall(r"[0-9]|[^\s,0-9]+", half)
        if wrong := [quoted(die) for die in dict.fromkeys(dice) if die not in allowed]:
            faults.append(f"A die shows 1 to 6, but the {role}'s roll has {', '.join(wrong[:6])}.")
        if counts and len(dice) != counts[side]:
            faults.append(f"The {role} rolls {counts[side]} dice in this battle, not {len(dice)}.")
        sides.append([int(die) for die in dice if die in allowed])
    if faults:
        raise BadInput(*faults)
    return sides


def write_dice(sides: Sequence[Sequence[int]]) -> str:
    return ":".join(",".join(map(str, faces)) for faces in sides)
