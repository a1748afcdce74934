import pytest

from tests.vijayanagara.table import Table, position
from tutor.vijayanagara.board import ADJACENT, CITIES, PROSPERITY, PROVINCES, SPACES, Space
from tutor.vijayanagara.choices import why_not_adjacent
from tutor.vijayanagara.pieces import BAHMANI, DELHI, PLAYERS, VIJAYANAGARA, Piece
from tutor.vijayanagara.reach import reach
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import State

BORDERS = """
    mountain_passes: punjab sindh
    punjab: delhi rajput_kingdoms sindh
    delhi: rajput_kingdoms malwa jaunpur
    sindh: rajput_kingdoms gujarat
    rajput_kingdoms: gujarat malwa
    gujarat: malwa maharashtra madhyadesh
    malwa: jaunpur madhyadesh maharashtra
    jaunpur: bengal gondwana
    bengal: gondwana orissa
    gondwana: madhyadesh orissa andhra
    madhyadesh: maharashtra andhra orissa
    orissa: andhra
    maharashtra: andhra karnataka
    andhra: karnataka tamilakam
    karnataka: tamilakam
"""


def test_thirteen_provinces_total_eighteen_and_three_spaces_have_no_prosperity():
    assert (len(SPACES), len(PROVINCES), sum(PROSPERITY.values())) == (16, 13, 18)
    assert set(SPACES) - set(PROSPERITY) == {"delhi", "punjab", "mountain_passes"}
    rich = {space for space, value in PROSPERITY.items() if value == 2}
    assert rich == {"gujarat", "malwa", "bengal", "maharashtra", "karnataka"}


def test_every_border_runs_both_ways_and_there_are_no_others():
    lines = [line.replace(":", "").split() for line in BORDERS.strip().splitlines()]
    borders = {(first, other) for first, *others in lines for other in others}
    assert {(a, b) for a in SPACES for b in ADJACENT[a]} == borders | {(b, a) for a, b in borders}


@pytest.mark.parametrize(
    ("one", "other", "reasons"),
    [
        ("gondwana", "andhra", []),
        ("madhyadesh", "orissa", []),
        ("jaunpur", "punjab", [("not_adjacent", ("1.3.5", ()))]),
        ("sindh", "bengal", [("not_adjacent", ("1.3.5", ("map",)))]),
        ("malwa", "gondwana", [("vindhya_range", ("1.3.6", ()))]),
        ("madhyadesh", "jaunpur", [("vindhya_range", ("1.3.6", ()))]),
    ],
)
def test_adjacency_is_a_rule_only_where_the_rules_spell_it_out(one, other, reasons):
    assert [(no.code, no.rule[:2]) for no in why_not_adjacent(Space(one), Space(other))] == reasons


def test_a_city_is_where_provinces_meet_and_is_no_space():
    assert {city: " ".join(sorted(provinces)) for city, provinces in CITIES.items()} == {
        "Chittor": "gujarat malwa rajput_kingdoms",
        "Devagiri": "gujarat madhyadesh maharashtra malwa",
        "Warangal": "andhra gondwana madhyadesh orissa",
        "Gulbarga": "andhra madhyadesh maharashtra",
        "Vijayanagara": "andhra karnataka maharashtra",
        "Goa": "karnataka maharashtra",
    }


def available(state):
    kinds = ("troop", "governor", "qasbah", "obedient_amir", "fort", "obedient_raja", "temple", "invader")
    return [state.available(Piece(kind)) for kind in kinds]


def test_locked_units_are_not_available():
    assert available(State()) == [32, 5, 5, 18 - 4, 5, 22 - 8, 5, 12]


def test_the_set_up():
    state = setup()
    assert state == position(
        resources=(12, 6, 7),
        cavalry=(2, 0, 0),
        mountain_passes="2 troops",
        punjab="4 troops",
        delhi="4 troops",
        sindh="troop",
        rajput_kingdoms="troop",
        gujarat="troop, amir",
        malwa="3 troops, governor",
        jaunpur="2 troops",
        gondwana="amir",
        madhyadesh="2 troops, 2 amirs",
        maharashtra="4 amirs",
        andhra="troop, qasbah, 2 rajas",
        karnataka="3 rajas",
        tamilakam="troop, raja",
    )
    assert available(state) == [10, 4, 4, 6, 5, 8, 5, 12]
    assert state.cavalry_pool == 8
    assert [score(state, who).total for who in PLAYERS] == [18, 0, 0]


@pytest.mark.parametrize(
    ("pieces", "controller"),
    [
        ("independent, 3 amirs, troop, raja", "bahmani"),
        ("independent, 3 amirs, 2 troops, raja", None),  # the most, but not more than the rest together
        ("independent, 2 rajas, temple, 2 troops", "vijayanagara"),
        ("independent, qasbah", "delhi"),
        ("independent", None),
        ("5 amirs", None),  # Tributary
    ],
)
def test_control_takes_more_pieces_than_all_others_in_an_independent_province(pieces, controller):
    assert position(malwa=pieces).controller(Space.MALWA) == controller


def test_taking_control_flips_the_factions_units_alone():
    table = Table(malwa="independent, amir, raja").play("bahmani: build malwa")
    table.expect(malwa="independent, rebelling amir, fort, obedient raja")
    assert table.rules("control") == table.rules("flip") == ["1.7"]


def test_losing_control_flips_nobody_back():
    table = Table(malwa="independent, amir", delhi="troop").play("delhi: march malwa delhi")
    table.expect(malwa="independent, rebelling amir, troop", delhi="", resources=(9, 10, 10))
    assert table.points == set()


def test_control_is_settled_after_each_space_and_its_flips_stay():
    table = Table(bengal="independent, 2 troops, amir", delhi="2 troops", orissa="2 troops")
    table.play("delhi: march jaunpur bengal 2 done bengal orissa 2 done")
    table.expect(
        bengal="independent, 2 troops, rebelling amir", jaunpur="2 troops", orissa="", resources=(8, 10, 10)
    )
    assert table.rules("control") == ["1.7", "1.7 control_timing"]


@pytest.mark.parametrize(
    ("name", "who", "influence", "spaces"),
    [
        ("march", DELHI, 0, "andhra karnataka"),
        ("migrate", BAHMANI, 0, "andhra karnataka"),
        ("support", VIJAYANAGARA, 0, "andhra karnataka"),
        ("conspire", BAHMANI, 1, "tamilakam"),
        ("conspire", BAHMANI, 2, "andhra karnataka tamilakam"),
        ("compel", VIJAYANAGARA, 0, "andhra karnataka tamilakam"),
        ("compel", BAHMANI, 0, ""),
        (
            "campaign",
            DELHI,
            0,
            "gujarat malwa jaunpur bengal gondwana madhyadesh orissa maharashtra andhra karnataka",
        ),
    ],
)
def test_reach_from_tamilakam(name, who, influence, spaces):
    assert reach(name, who, Space.TAMILAKAM, influence) == spaces.split()
