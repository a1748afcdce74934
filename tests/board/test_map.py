from base64 import b64decode
from itertools import combinations, pairwise, product
from xml.etree import ElementTree

import pytest

from tutor.board.icons import DRAWINGS
from tutor.board.map import map_picture
from tutor.board.map_arrows import arrows
from tutor.board.map_drawing import draw
from tutor.board.map_legend import legend
from tutor.board.map_marks import Changes, Marks, Movement
from tutor.board.map_scenery import PLACE_NAMES
from tutor.board.map_shapes import (
    CITY_POINTS,
    CORNERS,
    HEIGHT,
    ROOM,
    VINDHYA_CORNERS,
    WIDTH,
    Rect,
    cover,
    crop,
    lies_in,
)
from tutor.board.map_speech import describe
from tutor.board.map_stacks import contents
from tutor.engine.decisions import Rule
from tutor.formats.position import position_from
from tutor.vijayanagara import verbs
from tutor.vijayanagara.board import ADJACENT, CITIES, PROVINCES, SPACES, VINDHYA_RANGE, Space
from tutor.vijayanagara.pieces import BAHMANI, DELHI, STRUCTURES, Piece
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import State


def sides(corners):
    return {frozenset(ends) for ends in pairwise((*corners, corners[0]))}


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
        assert (
            sum(lies_in((x + 0.31, y + 0.17), shape) for shape in (*CORNERS.values(), VINDHYA_CORNERS)) <= 1
        )


@pytest.mark.parametrize("space", SPACES)
def test_a_44_px_finger_fits_in_every_space(space):
    x, y = ROOM[space].centre
    rim = [(22, 0), (-22, 0), (0, 22), (0, -22), *product((-15.6, 15.6), repeat=2)]
    assert all(lies_in((x + dx, y + dy), CORNERS[space]) for dx, dy in rim)


def test_a_crop_holds_its_spaces():
    for pair in combinations(SPACES, 2):
        box = crop(set(pair))
        assert box.x + box.width <= WIDTH and box.y + box.height <= HEIGHT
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


def test_only_a_tappable_map_takes_the_keyboard():
    assert all(space["role"] == "img" for space in spaces_drawn(setup(), tappable=False).values())
    assert all(space["tabindex"] == "0" for space in spaces_drawn(setup()).values())


@pytest.mark.parametrize(
    "mark",
    [
        {},
        {"offered": frozenset([Space.PUNJAB])},
        {"labels": {Space.PUNJAB: "5%"}},
        {"changes": Changes(battles=frozenset([Space.PUNJAB]))},
        {"plan": Changes({Movement(DELHI, Space.DELHI, Space.PUNJAB): 1})},
    ],
)
def test_a_zoom_never_hides_a_marked_space(mark):
    svg = ElementTree.fromstring(
        draw(setup(), Marks(focus=frozenset([Space.TAMILAKAM]), **mark), tappable=True)
    )
    view = Rect(*map(float, svg.get("viewBox").split()))
    assert cover([ROOM[Space.TAMILAKAM].centre], [view], 0)
    assert cover([ROOM[Space.PUNJAB].centre], [view], 0) == bool(mark)


def crowded():
    """More than the supplies allow: every kind of piece in every space, and the longest banners."""
    state = State()
    for space, piece in product(SPACES, Piece):
        if piece != Piece.INVADER or space not in PROVINCES:
            state.add(space, piece, 1 if piece in STRUCTURES else 10)
    state.control = dict.fromkeys(PROVINCES)
    return state


def overlap(one, other):
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return min(across, down) > 1  # a box has a margin of about this much around its ink


EVERY_PIN = Marks(
    selected=frozenset(SPACES),
    warnings=dict.fromkeys(SPACES, "Beware"),
    changes=Changes(
        placed=dict.fromkeys(product(SPACES, [DELHI]), 10), standings=dict.fromkeys(SPACES, "Independent")
    ),
)


@pytest.mark.parametrize(("state", "marks"), list(product([setup(), crowded()], [Marks(), EVERY_PIN])))
def test_nothing_collides_in_any_font(state, marks):
    texts = [part for part in ElementTree.fromstring(draw(state, marks, tappable=True)).iter() if part.text]
    assert texts and all(part.get("textLength") for part in texts)  # so the boxes hold in any font
    boxes = [(space, part.box) for space in SPACES for part in contents(state, space, marks)]
    boxes += PLACE_NAMES.items()
    assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if overlap(one, other)] == []


@pytest.mark.parametrize("space", SPACES)
def test_every_stack_stands_in_its_own_space(space):
    assert all(lies_in(part.box.centre, CORNERS[space]) for part in contents(crowded(), space, Marks()))


def words_in(part):
    return list(ElementTree.fromstring(part.svg).itertext())


def test_a_stack_totals_its_factions_pieces_and_a_majority_stands_largest():
    state = position_from(
        {"spaces": {"malwa": "4 troops, governor, qasbah, 2 amirs, 1 rebelling amir, raja"}}
    )
    parts = contents(state, Space.MALWA, Marks())
    assert [words_in(part) for part in parts] == [["Malwa", "2"], ["6", "1"], ["3", "1"], ["1"]]
    assert "#qasbah" in parts[1].svg and parts[1].box.width > parts[2].box.width


def test_effects_become_arrows_badges_flips_and_standings():
    before = position_from({"spaces": {"malwa": "3 troops", "gujarat": "1 troop, 2 amirs"}})
    state, rule = before.copy(), Rule("1.7")
    verbs.move(state, rule, Space.MALWA, Space.DELHI, Piece.TROOP, 2)
    verbs.remove(state, rule, Space.GUJARAT, Piece.TROOP)
    verbs.make_independent(state, rule, Space.GUJARAT)
    verbs.settle_control(state)
    verbs.place(state, rule, Space.GUJARAT, Piece.FORT)
    here = {"flipped": {(Space.GUJARAT, BAHMANI): 2}, "standings": {Space.GUJARAT: "Control"}}
    placed, removed = {(Space.GUJARAT, BAHMANI): 1}, {(Space.GUJARAT, DELHI): 1}
    changes = Changes.of(state.log)
    assert changes == Changes({Movement(DELHI, Space.MALWA, Space.DELHI): 2}, placed, removed, **here)
    assert Changes.between(before, state) == Changes(
        {}, placed | {(Space.DELHI, DELHI): 2}, removed | {(Space.MALWA, DELHI): 2}, **here
    )
    assert Changes.between(state, before).flipped == {(Space.GUJARAT, BAHMANI): -2}
    assert [words_in(part) for part in contents(state, Space.GUJARAT, Marks(changes=changes))[1:]] == [
        ["0", "−1"],
        ["3", "2", "+1"],
        ["Control"],
    ]
    drawn = spaces_drawn(state, changes=changes)
    assert drawn["delhi"]["aria-label"].endswith("Changes: 2 Delhi from Malwa.")
    assert drawn["gujarat"]["aria-label"].endswith(
        "Changes: 1 Delhi removed, 1 Bahmani placed, 2 Bahmani turned Rebelling, now Control."
    )


def test_an_arrow_between_neighbours_ends_in_its_target():
    for state, origin in product([State(), setup(), crowded()], SPACES):
        taken = {space: [part.box for part in contents(state, space, Marks())] for space in SPACES}
        for target in ADJACENT[origin]:
            (arrow,) = arrows(Marks(route=(origin, target)), taken)
            assert lies_in(arrow.line[-1], CORNERS[target]), (origin, target)
            assert lies_in(arrow.line[0], CORNERS[origin]), (origin, target)


def test_a_label_stays_text():
    hostile = '"><img src=x>'
    drawn = spaces_drawn(setup(), labels={Space.MALWA: hostile}, warnings={Space.MALWA: hostile})
    assert drawn["malwa"]["aria-label"].endswith(f"{hostile}. Warning: {hostile}.")


def test_the_picture_and_the_legend_hold_every_shape_that_they_use():
    for markup in (b64decode(map_picture().partition(",")[2]).decode(), f"<div>{legend()}</div>"):
        parts = list(ElementTree.fromstring(markup).iter())
        used = {part.get("href")[1:] for part in parts if part.get("href")}
        assert used and used <= {part.get("id") for part in parts}


def test_no_two_pieces_differ_by_colour_alone():
    shapes = {
        tuple(path.get("d") for path in ElementTree.fromstring(f"<g>{DRAWINGS[piece]}</g>"))
        for piece in Piece
    }
    assert len(shapes) == len(Piece)
