"""The pad as link parameters, which is also how it is remembered."""

from typing import Any

from tutor.features.score.pad import Owner, Pad
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter, choices, name_fault, number
from tutor.kit.queries import Value
from tutor.vijayanagara.board import PROVINCES, Space
from tutor.vijayanagara.pieces import KIND, MOST_INFLUENCE, MOST_RESOURCES, PLAYERS, SOUTH, STRUCTURE, SUPPLY

MOST_STRUCTURES = {who: SUPPLY[KIND[STRUCTURE[who]]] for who in SOUTH}

_PROVINCES = {owner: choices(owner.value, PROVINCES) for owner in Owner if owner != Owner.TRIBUTARY}
_STRUCTURES = {who: number(f"{STRUCTURE[who]}s", 0, MOST_STRUCTURES[who], 0) for who in SOUTH}
_INFLUENCE = {who: number(f"{who}_influence", 0, MOST_INFLUENCE, 0) for who in SOUTH}
_RESOURCES = {who: number(f"{who}_resources", 0, MOST_RESOURCES, None) for who in PLAYERS}
_PRESENCE = number("presence", 0, len(PROVINCES), None)
PARAMETERS: tuple[Parameter[Any], ...] = (
    *_PROVINCES.values(),
    *_STRUCTURES.values(),
    *_INFLUENCE.values(),
    *_RESOURCES.values(),
    _PRESENCE,
)


def read_pad() -> Pad:
    independent: dict[Space, Owner] = {}
    for owner, parameter in _PROVINCES.items():
        for space in parameter.value:
            if (first := independent.setdefault(space, owner)) != owner:
                name_fault(f"The link has {space.label} under both {first} and {owner}. The first stands.")
    return Pad(
        independent,
        {who: each.value for who, each in _STRUCTURES.items()},
        {who: each.value for who, each in _INFLUENCE.items()},
        {who: held for who, each in _RESOURCES.items() if (held := each.value) is not None},
        _PRESENCE.value,
    )


def write_pad(pad: Pad) -> None:
    values: dict[str, Value] = {
        **{each.name: pad.provinces_of(owner) for owner, each in _PROVINCES.items()},
        **{each.name: pad.structures[who] or None for who, each in _STRUCTURES.items()},
        **{each.name: pad.influence[who] or None for who, each in _INFLUENCE.items()},
        **{each.name: pad.resources.get(who) for who, each in _RESOURCES.items()},
        _PRESENCE.name: pad.presence,
    }
    write_link(**values)
