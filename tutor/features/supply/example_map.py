"""A small map of our own to plan on. The note gives none."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple, TypeAlias

import networkx as nx

from tutor.features.supply.areas import Area, Terrain

Country: TypeAlias = "nx.Graph[str]"  # each node holds its `Area` under "area"


class Place(NamedTuple):
    terrain: Terrain
    capacity: int
    x: float
    y: float
    city: bool = False  # a friendly one


# The short way north crosses poor country; the long way round by the east is farmland.
PLACES = {
    "harbour": Place(Terrain.CLEAR, 40_000, 1.0, 0.0, city=True),
    "marsh": Place(Terrain.ROUGH, 20_000, 0.0, 0.7),
    "delta": Place(Terrain.CLEAR, 45_000, 2.0, 0.5),
    "dunes": Place(Terrain.DESERT, 15_000, 1.0, 1.3),
    "forest": Place(Terrain.WOODED, 22_000, 0.0, 1.9),
    "vale": Place(Terrain.CLEAR, 42_000, 2.0, 1.5),
    "pass": Place(Terrain.MOUNTAIN, 15_000, 1.0, 2.5),
    "market": Place(Terrain.CLEAR, 38_000, 2.0, 2.5, city=True),
    "hills": Place(Terrain.ROUGH, 25_000, 0.0, 3.1),
    "pasture": Place(Terrain.STEPPE, 30_000, 2.0, 3.5),
    "frontier": Place(Terrain.CLEAR, 30_000, 1.0, 4.0),
}
_ROADS = (
    "harbour dunes pass frontier",
    "harbour delta vale market pasture frontier",
    "harbour marsh forest hills frontier",
    "marsh dunes vale",
    "forest pass market",
)
CITIES = tuple(name for name, place in PLACES.items() if place.city)
AREAS = {name: Area(place.terrain, place.capacity) for name, place in PLACES.items()}


def example_map(areas: Mapping[str, Area] = AREAS, besieged: Collection[str] = ()) -> Country:
    country: Country = nx.Graph()
    for road in _ROADS:
        nx.add_path(country, road.split())
    depots = set(CITIES) - set(besieged)
    for name, area in areas.items():
        country.nodes[name]["area"] = replace(area, near_depot=not depots.isdisjoint([name, *country[name]]))
    return country
