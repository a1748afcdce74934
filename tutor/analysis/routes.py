"""The map as a graph: shortest routes and distances."""

from functools import cache

import networkx as nx

from tutor.vijayanagara.board import ADJACENT, PROVINCES, SPACES, Space

Route = tuple[Space, ...]


@cache
def graph() -> "nx.Graph[Space]":
    spaces: nx.Graph[Space] = nx.from_dict_of_lists(dict(ADJACENT))
    nx.freeze(spaces)
    return spaces


def shortest_routes(origin: Space, target: Space) -> list[Route]:
    """Both ends included. Those that keep to Provinces come first, since every faction can use them."""
    routes = map(tuple, nx.all_shortest_paths(graph(), origin, target))
    return sorted(routes, key=lambda route: (len(set(route) - set(PROVINCES)), [*map(SPACES.index, route)]))


def steps_from(origin: Space) -> dict[Space, int]:
    return dict(nx.single_source_shortest_path_length(graph(), origin))


def widest_gap() -> int:
    """The most steps between any two spaces."""
    return int(nx.diameter(graph()))
