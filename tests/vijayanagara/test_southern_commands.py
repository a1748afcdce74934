import pytest

from tests.vijayanagara.table import Table

# Rally (3.3.1, 3.4.1)


@pytest.mark.parametrize(
    ("who", "space", "pieces", "most"),
    [
        ("bahmani", "malwa", "amir", 1),
        ("bahmani", "malwa", "fort", 1),
        ("bahmani", "malwa", "amir, temple", 1),
        ("bahmani", "maharashtra", "independent, 4 rajas", 2),
        ("bahmani", "malwa", "independent, amir", 2),
        ("bahmani", "maharashtra", "independent, amir, fort", 3),
        ("vijayanagara", "malwa", "raja", 1),
        ("vijayanagara", "malwa", "temple", 2),
        ("vijayanagara", "karnataka", "", 2),
        ("vijayanagara", "malwa", "independent, raja", 2),
        ("vijayanagara", "karnataka", "independent, raja, temple", 4),
    ],
)
def test_rally_adds_one_each_for_home_a_temple_and_control(who, space, pieces, most):
    table = Table(**{space: pieces}).begin(f"{who}: limited rally {space}")
    if most > 1:
        assert table.legal() == [str(count) for count in range(1, most + 1)]
        table.play(str(most))
    assert [facts["count"] for facts in table.facts("place")] == [most]


def test_rally_needs_a_piece_or_home():
    table = Table(malwa="raja")
    assert table.why_not("bahmani", "rally", "malwa") == ["no_presence_or_home 3.3.1"]
    assert table.why_not("vijayanagara", "rally", "maharashtra") == ["no_presence_or_home 3.4.1"]
    assert table.why_not("bahmani", "rally", "delhi") == ["not_a_province 3.3.1"]


def test_new_units_are_obedient_except_in_their_own_control():
    table = Table(malwa="rebelling amir", bengal="independent, amir").play(
        "bahmani: rally malwa bengal 2 done"
    )
    table.expect(
        malwa="rebelling amir, obedient amir", bengal="independent, 3 rebelling amirs", resources=(10, 8, 10)
    )
    assert table.rules("place") == ["3.3.1 new_units"] * 2


def test_control_won_by_a_rally_adds_no_unit_to_it():
    table = Table(malwa="independent, amir, troop").play("bahmani: limited rally malwa")
    table.expect(malwa="independent, 2 rebelling amirs, troop", resources=(10, 9, 10))


def test_rally_takes_no_locked_unit_and_none_from_the_map():
    assert Table(bengal="14 amirs").why_not("bahmani", "rally") == ["none_available 1.4.6"]
    assert Table(bengal="14 amirs", influence=(2, 0)).why_not("bahmani", "rally") == []


# Migrate (3.3.2, 3.4.2)


def test_migrate_brings_at_most_three_from_adjacent_provinces():
    table = Table(andhra="3 rajas, temple", karnataka="3 rajas")
    table.play("vijayanagara: limited migrate tamilakam andhra karnataka karnataka")
    table.expect(tamilakam="3 rajas", andhra="2 rajas, temple", karnataka="raja", resources=(10, 10, 9))
    assert set(table.rules("move")) == {"3.4.2"}


def test_migrate_keeps_to_adjacent_provinces():
    table = Table(malwa="amir", sindh="amir")
    for space in ("delhi", "punjab", "mountain_passes"):
        assert table.why_not("bahmani", "migrate", space) == ["not_a_province 3.3.2"]
    assert table.why_not("bahmani", "migrate", "gondwana") == ["no_units_adjacent 3.3.2 map"]


def test_a_unit_migrates_once_even_after_flipping():
    table = Table(malwa="amir", jaunpur="independent").begin("bahmani: migrate jaunpur malwa")
    table.expect(malwa="", jaunpur="independent, rebelling amir", resources=(10, 9, 10))
    assert table.refuses("bengal") == ["neighbours_used 3.1"]


@pytest.mark.parametrize(
    ("side", "before", "after", "rule"),
    [
        ("rebelling", "", "obedient amir", "3.3.2"),
        ("obedient", "independent, fort", "independent, fort, rebelling amir", "3.3.2"),
        ("obedient", "independent, troop", "independent, troop, obedient amir", "3.3.2 migrate_side"),
        ("rebelling", "independent, troop", "independent, troop, rebelling amir", "3.3.2 migrate_side"),
    ],
)
def test_a_migrants_side_depends_on_the_destination(side, before, after, rule):
    table = Table(malwa=f"{side} amir", jaunpur=before).play("bahmani: migrate jaunpur malwa")
    table.expect(malwa="", jaunpur=after, resources=(10, 9, 10))
    assert table.rules("move") == [rule]


def test_migrating_to_the_rivals_piece_can_buy_a_shift():
    table = Table(malwa="amir", jaunpur="temple", influence=(0, 1)).play(
        "bahmani: migrate jaunpur malwa shift"
    )
    table.expect(malwa="", jaunpur="temple, amir", influence=(1, 0), resources=(10, 8, 10))
    assert table.rules("influence") == ["3.3.2"] * 2


def test_the_shift_comes_once_after_the_last_destination():
    table = Table(malwa="2 amirs", jaunpur="raja", gujarat="raja", influence=(0, 2))
    table.play("bahmani: migrate jaunpur malwa done gujarat malwa shift")
    table.expect(
        malwa="", jaunpur="raja, amir", gujarat="raja, amir", influence=(1, 1), resources=(10, 7, 10)
    )
    assert "moving" in table.points


@pytest.mark.parametrize(("there", "influence"), [("troop", (1, 1)), ("raja", (4, 0))])
def test_no_shift_without_the_rival_or_a_track_to_move(there, influence):
    table = Table(malwa="amir", jaunpur=there, influence=influence).play("bahmani: migrate jaunpur malwa")
    table.expect(malwa="", jaunpur=f"{there}, amir", resources=(10, 9, 10))


def test_a_free_migrate_still_pays_for_its_shift():
    script = "bahmani: free limited migrate jaunpur malwa"
    table = Table(malwa="amir", jaunpur="raja").play(f"{script} shift")
    table.expect(malwa="", jaunpur="raja, amir", influence=(1, 0), resources=(10, 9, 10))
    poor = Table(malwa="amir", jaunpur="raja", resources=(0, 0, 0)).begin(script)
    assert poor.refuses("shift") == ["cannot_pay 3.3.2"]


# Rebel (3.3.3, 3.4.3)


def test_rebel_flips_its_own_units_ends_the_tribute_and_takes_control():
    table = Table(dynasty="tughlaq", malwa="2 rajas, temple, troop, amir").play("vijayanagara: rebel malwa")
    table.expect(malwa="independent, 2 rebelling rajas, temple, troop, obedient amir", resources=(10, 10, 9))
    assert table.rules("independent") == ["3.4.3"]
    assert table.points == set()


@pytest.mark.parametrize(("action", "rule"), [("rebel", "3.3.3"), ("build", "4.3.2")])
def test_the_capital_is_no_province(action, rule):
    assert Table(dynasty="tughlaq").why_not("bahmani", action, "delhi") == [f"not_a_province {rule}"]


def test_a_structure_alone_can_rebel():
    table = Table(dynasty="tughlaq", malwa="fort").play("bahmani: rebel malwa")
    table.expect(malwa="independent, fort", resources=(10, 9, 10))


@pytest.mark.parametrize(
    ("dynasty", "pieces", "reasons"),
    [
        ("khalji", "3 amirs", ["khalji 3.3.3"]),
        ("tughlaq", "3 amirs, 2 troops, raja", ["no_majority 3.3.3"]),
        ("tughlaq", "2 amirs, troop, qasbah", ["no_majority 3.3.3"]),
        ("tughlaq", "independent, 3 amirs", ["not_tributary 3.3.3"]),
        ("khalji", "amir, troop", ["khalji 3.3.3", "no_majority 3.3.3"]),
    ],
)
def test_rebel_gives_every_reason_against_it(dynasty, pieces, reasons):
    assert Table(dynasty=dynasty, malwa=pieces).why_not("bahmani", "rebel", "malwa") == reasons
