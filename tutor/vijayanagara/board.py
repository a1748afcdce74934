"""The map (1.3). Beyond what the rules spell out, it rests on the open point "map"."""

from collections.abc import Callable
from enum import StrEnum


class Space(StrEnum):
    MOUNTAIN_PASSES = "mountain_passes"
    PUNJAB = "punjab"
    DELHI = "delhi"
    SINDH = "sindh"
    RAJPUT_KINGDOMS = "rajput_kingdoms"
    GUJARAT = "gujarat"
    MALWA = "malwa"
    JAUNPUR = "jaunpur"
    BENGAL = "bengal"
    GONDWANA = "gondwana"
    MADHYADESH = "madhyadesh"
    ORISSA = "orissa"
    MAHARASHTRA = "maharashtra"
    ANDHRA = "andhra"
    KARNATAKA = "karnataka"
    TAMILAKAM = "tamilakam"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()


def _spaces(names: str) -> tuple[Space, ...]:
    return tuple(space for space in Space if space in names.split())


SPACES = tuple(Space)
INVASION_REGIONS = (Space.MOUNTAIN_PASSES, Space.PUNJAB)
INVASION_ROUTE = (*INVASION_REGIONS, Space.DELHI)
PROVINCES = tuple(space for space in Space if space not in INVASION_ROUTE)

_RICH = _spaces("gujarat malwa bengal maharashtra karnataka")
PROSPERITY = {province: 2 if province in _RICH else 1 for province in PROVINCES}

is_province: Callable[[Space], bool] = frozenset(PROVINCES).__contains__  # asked too often for a `def`

ADJACENT = {
    Space.MOUNTAIN_PASSES: _spaces("punjab sindh"),
    Space.PUNJAB: _spaces("mountain_passes delhi rajput_kingdoms sindh"),
    Space.DELHI: _spaces("punjab rajput_kingdoms malwa jaunpur"),
    Space.SINDH: _spaces("mountain_passes punjab rajput_kingdoms gujarat"),
    Space.RAJPUT_KINGDOMS: _spaces("punjab delhi sindh gujarat malwa"),
    Space.GUJARAT: _spaces("sindh rajput_kingdoms malwa maharashtra madhyadesh"),
    Space.MALWA: _spaces("delhi rajput_kingdoms gujarat jaunpur madhyadesh maharashtra"),
    Space.JAUNPUR: _spaces("delhi malwa bengal gondwana"),
    Space.BENGAL: _spaces("jaunpur gondwana orissa"),
    Space.GONDWANA: _spaces("jaunpur bengal madhyadesh orissa andhra"),
    Space.MADHYADESH: _spaces("gujarat malwa gondwana maharashtra andhra orissa"),
    Space.ORISSA: _spaces("bengal gondwana madhyadesh andhra"),
    Space.MAHARASHTRA: _spaces("gujarat malwa madhyadesh andhra karnataka"),
    Space.ANDHRA: _spaces("gondwana madhyadesh orissa maharashtra karnataka tamilakam"),
    Space.KARNATAKA: _spaces("maharashtra andhra tamilakam"),
    Space.TAMILAKAM: _spaces("andhra karnataka"),
}

# A City is a point where Provinces meet, not a space (1.3.4).
CITIES = {
    "Chittor": _spaces("rajput_kingdoms gujarat malwa"),
    "Devagiri": _spaces("gujarat malwa madhyadesh maharashtra"),
    "Warangal": _spaces("madhyadesh gondwana orissa andhra"),
    "Gulbarga": _spaces("maharashtra madhyadesh andhra"),
    "Vijayanagara": _spaces("maharashtra karnataka andhra"),
    "Goa": _spaces("maharashtra karnataka"),
}

VINDHYA_RANGE = _spaces("malwa jaunpur madhyadesh gondwana")
VINDHYA_BLOCKS = ({Space.MALWA, Space.GONDWANA}, {Space.MADHYADESH, Space.JAUNPUR})
# The pairs that the rules name as adjacent, or as not. Every other rests on the reported map.
STATED_PAIRS = (
    {Space.MOUNTAIN_PASSES, Space.PUNJAB},
    {Space.PUNJAB, Space.DELHI},
    {Space.GONDWANA, Space.ANDHRA},
    {Space.MADHYADESH, Space.ORISSA},
    {Space.JAUNPUR, Space.PUNJAB},
)


def near(*cities: str) -> tuple[Space, ...]:
    """Return the Provinces that touch any of these Cities."""
    return tuple(space for space in PROVINCES if any(space in CITIES[city] for city in cities))


def cities_touching(*spaces: Space) -> list[str]:
    """Return the Cities that touch all of these spaces."""
    return [city for city, provinces in CITIES.items() if set(spaces) <= set(provinces)]
