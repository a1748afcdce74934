from itertools import combinations, pairwise, product
from xml.etree import ElementTree

import pytest

from tutor.board.icons import DRAWINGS
from tutor.board.map_drawing import Marks, describe, draw
from tutor.board.map_shapes import CITY_POINTS, CORNERS, HEIGHT, ROOM, VINDHYA_CORNERS, WIDTH, crop
from tutor.formats.position import position_from
from tutor.vijayanagara.board import ADJACENT, CITIES, SPACES, VINDHYA_RANGE, Space
from tutor.vijayanagara.pieces import Piece
from tutor.vijayanagara.setup import setup


def sides(corners):
    return {frozenset(ends) for ends in pairwise((*corners, corners[0]))}


def inside(point, corners):
    x, y = point
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in sides(corners)
    )
    return crossings % 2 == 1


def spaces_drawn(state, *, tappable=True, **marks):
    svg = ElementTree.fromstring(draw(state, Marks(**marks), tappable=tappable))
    return {group.get("data-space"): group.attrib for group in svg.iter("g") if group.get("data-space")}


def test_spaces_touch_exactly_when_they_are_adjacent():
    cities = {point for point, _ in CITY_POINTS.values()}
    for one, other in combinations(SPACES, 2):
        shared = set(CORNERS[one]) & set(CORNERS[other])
        assert bool(shared) == (other in ADJACENT[one]), (one, other)
        if shared and not sides(CORNERS[one]) & sides(CORNERS[other]):
            assert shared <= cities, f"{one} and {other} touch at a point that is no City"


def test_each_city_and_the_range_touch_their_own_provinces():
    for city, (point, _) in CITY_POINTS.items():
        assert tuple(space for space in SPACES if point in CORNERS[space]) == CITIES[city]
    assert CITY_POINTS.keys() == CITIES.keys()
    assert tuple(s for s in SPACES if sides(CORNERS[s]) & sides(VINDHYA_CORNERS)) == VINDHYA_RANGE


def test_no_shapes_overlap():
    for x, y in product(range(0, WIDTH, 9), range(0, HEIGHT, 9)):
        assert sum(inside((x + 0.31, y + 0.17), shape) for shape in (*CORNERS.values(), VINDHYA_CORNERS)) <= 1


@pytest.mark.parametrize("space", SPACES)
def test_a_44_px_finger_fits_in_every_space(space):
    x, y = ROOM[space].centre
    rim = [(22, 0), (-22, 0), (0, 22), (0, -22), *product((-15.6, 15.6), repeat=2)]
    assert all(inside((x + dx, y + dy), CORNERS[space]) for dx, dy in rim)


def test_a_crop_holds_its_spaces_and_is_never_taller_than_the_whole_map():
    for pair in combinations(SPACES, 2):
        box = crop(set(pair))
        assert box.height / box.width <= HEIGHT / WIDTH
        for x, y in (*CORNERS[pair[0]], *CORNERS[pair[1]]):
            assert box.x <= x <= box.x + box.width and box.y <= y <= box.y + box.height


def test_a_screen_reader_hears_all_that_a_space_shows():
    state = position_from(
        {"spaces": {"malwa": "independent, 1 troop, 2 amirs, fort", "bengal": "independent"}}
    )
    assert describe(state, Space.MALWA) == (
        "Malwa. Prosperity 2, Independent, Bahmani Control. 1 Troop, 2 Rebelling Amirs, 1 Fort."
    )
    assert describe(state, Space.BENGAL) == "Bengal. Prosperity 2, Independent, Uncontrolled. No pieces."
    assert describe(state, Space.DELHI) == "Delhi. No pieces."
    drawn = spaces_drawn(state, offered=frozenset([Space.SINDH]), refused=frozenset([Space.DELHI]))
    assert drawn["sindh"]["aria-label"] == "Sindh. Prosperity 1, Tributary. No pieces. Can be chosen."
    assert drawn["delhi"]["aria-label"].endswith("Can't be chosen.")


def test_only_spaces_in_view_on_a_tappable_map_take_the_keyboard():
    assert all(space["role"] == "img" for space in spaces_drawn(setup(), tappable=False).values())
    south = spaces_drawn(setup(), focus=frozenset([Space.TAMILAKAM]))
    assert "tabindex" in south["tamilakam"] and "tabindex" not in south["punjab"]


def test_a_crop_never_hides_an_offered_space():
    drawn = spaces_drawn(setup(), focus=frozenset([Space.TAMILAKAM]), offered=frozenset([Space.PUNJAB]))
    assert drawn["punjab"]["role"] == "button"


def test_no_two_pieces_differ_by_colour_alone():
    shapes = {
        tuple(path.get("d") for path in ElementTree.fromstring(f"<g>{DRAWINGS[piece]}</g>"))
        for piece in Piece
    }
    assert len(shapes) == len(Piece)
