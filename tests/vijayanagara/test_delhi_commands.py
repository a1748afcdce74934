import pytest

from tests.vijayanagara.table import Table

# Every Command (3.1)


def test_a_command_costs_one_for_each_space():
    table = Table().play("delhi: conscript sindh bengal done")
    table.expect(sindh="troop", bengal="troop", resources=(8, 10, 10))
    assert table.rules("resources") == ["3.1", "3.1"]


def test_a_command_stops_where_the_resources_do():
    table = Table(resources=(1, 0, 0)).begin("delhi: conscript sindh")
    assert table.refuses("bengal") == ["cannot_pay 3.1"]
    assert table.why_not("bahmani", "rally") == ["cannot_pay 3.1"]


def test_a_space_is_selected_once():
    assert Table().begin("delhi: conscript sindh").refuses("sindh") == ["already_selected 3.1"]


def test_a_limited_command_has_one_space_but_any_origins():
    table = Table(delhi="troop", gujarat="troop").play("delhi: limited march malwa delhi gujarat")
    table.expect(malwa="2 troops", delhi="", gujarat="", resources=(9, 10, 10))


def test_a_free_command_costs_nothing_and_keeps_its_conditions():
    table = Table(resources=(0, 0, 0), bengal="independent").begin("delhi: free conscript")
    assert table.refuses("bengal") == ["no_recruits 3.2.1"]
    table.play("sindh done").expect(sindh="troop")


def test_a_faction_has_only_its_own_actions():
    assert Table().why_not("delhi", "rally") == ["not_your_action 3.3.1"]
    assert Table().why_not("bahmani", "compel", "andhra") == ["not_your_action 4.4.3"]


def test_an_action_with_no_space_gives_an_example():
    table = Table(dynasty="tughlaq", malwa="amir, troop")
    assert table.why_not("bahmani", "rebel") == ["nowhere 3.3.3", "for_example 3.3.3"]


# Conscript (3.2.1)


@pytest.mark.parametrize(
    ("space", "pieces", "most"),
    [
        ("delhi", "", 5),
        ("delhi", "qasbah", 5),
        ("malwa", "qasbah", 2),
        ("punjab", "qasbah", 2),
        ("malwa", "independent, qasbah, 3 amirs", 2),
    ],
)
def test_conscript_places_from_one_up_to_the_limit(space, pieces, most):
    table = Table(**{space: pieces}).begin(f"delhi: conscript {space}")
    assert table.legal() == [str(count) for count in range(1, most + 1)]


def test_conscript_places_one_in_any_tributary_province():
    table = Table(malwa="6 amirs").play("delhi: conscript malwa done")
    table.expect(malwa="6 amirs, troop", resources=(9, 10, 10))
    assert table.rules("place") == ["3.2.1"]


def test_conscripting_fewer_is_only_reported():
    assert Table().play("delhi: conscript delhi 4 done").rules("place") == ["3.2.1 placing_limit"]


@pytest.mark.parametrize("space", ["punjab", "mountain_passes", "malwa"])
def test_no_conscript_on_the_frontier_or_in_mere_control(space):
    table = Table(punjab="troop", malwa="independent, 3 troops, governor")
    assert table.why_not("delhi", "conscript", space) == ["no_recruits 3.2.1"]


def test_conscript_is_bound_by_the_supply():
    table = Table(punjab="31 troops").begin("delhi: conscript delhi")
    table.expect(delhi="troop", resources=(9, 10, 10))
    assert table.refuses("malwa") == ["none_available 1.4.6"]


# March (3.2.2)


def test_march_brings_any_units_from_adjacent_spaces_for_one_resource():
    table = Table(delhi="7 troops, governor, qasbah", sindh="2 troops")
    table.play("delhi: march punjab delhi 7 1 sindh 1 done done")
    table.expect(punjab="8 troops, governor", delhi="qasbah", sindh="troop", resources=(9, 10, 10))
    assert set(table.rules("move")) == {"3.2.2"}


def test_march_crosses_no_gap_and_no_mountains_and_needs_a_unit():
    table = Table(malwa="troop", jaunpur="troop", orissa="qasbah").begin("delhi: march gondwana")
    assert table.refuses("malwa") == ["vindhya_range 1.3.6"]
    assert table.refuses("orissa") == ["no_units 3.2.2"]
    assert table.legal() == ["jaunpur"]  # and not "done"
    assert table.why_not("delhi", "march", "tamilakam") == ["no_units_adjacent 3.2.2 map"]


def test_a_unit_marches_once():
    table = Table(delhi="troop").begin("delhi: march jaunpur delhi")
    assert table.refuses("bengal") == ["neighbours_used 3.1"]


def test_a_unit_that_was_there_already_may_march_on():
    table = Table(delhi="2 troops", jaunpur="troop").play("delhi: march jaunpur delhi 2 bengal jaunpur")
    table.expect(delhi="", jaunpur="2 troops", bengal="troop", resources=(8, 10, 10))


# Govern (3.2.3)


def test_a_new_governor_does_nothing_more():
    table = Table(malwa="2 amirs").begin("delhi: govern malwa")
    assert table.refuses("obedient_amir") == table.refuses("place_qasbah") == ["no_governor_yet 3.2.3"]
    table.play("place_governor done").expect(malwa="2 amirs, governor", resources=(9, 10, 10))
    assert table.points == {"govern"}  # Delhi had no piece there


def test_a_governor_removes_two_obedient_units_and_places_a_qasbah():
    table = Table(malwa="governor, 3 amirs").begin("delhi: govern malwa obedient_amir obedient_amir")
    assert table.refuses("obedient_amir") == ["removed_enough 3.2.3"]
    assert table.refuses("place_governor") == ["place_or_use_governor 3.2.3"]
    table.play("place_qasbah done").expect(malwa="governor, qasbah, amir", resources=(9, 10, 10))
    assert table.points == set()


def test_govern_may_remove_an_amir_and_a_raja():
    table = Table(malwa="governor, amir, raja").play(
        "delhi: limited govern malwa obedient_amir obedient_raja done"
    )
    table.expect(malwa="governor", resources=(9, 10, 10))
    assert table.rules("remove") == ["3.2.3", "3.2.3 govern"]


def test_govern_spares_rebels_and_adds_no_second_qasbah():
    table = Table(malwa="governor, qasbah, rebelling amir, temple").begin("delhi: govern malwa")
    assert table.refuses("obedient_amir") == ["only_rebels 3.2.3"]
    assert table.refuses("obedient_raja") == ["no_such_piece 3.2.3"]
    assert table.refuses("place_qasbah") == ["structure_there 1.4.2"]


def test_an_independent_province_is_governed_only_in_delhis_control():
    table = Table(malwa="independent, governor, amir", bengal="independent, 2 troops, amir")
    assert table.why_not("delhi", "govern", "malwa") == ["not_governable 3.2.3"]
    assert table.why_not("delhi", "govern", "bengal") == []


@pytest.mark.parametrize("space", ["delhi", "punjab", "mountain_passes", "malwa"])
def test_governing_outside_the_provinces_and_a_second_governor_are_reported(space):
    table = Table(malwa="governor").play(f"delhi: limited govern {space} place_governor")
    assert table.rules("place") == ["3.2.3 govern"]


def test_govern_must_have_something_to_do():
    assert Table(delhi="5 governors").why_not("delhi", "govern", "malwa") == [
        "nothing_to_govern 3.2.3 must_act"
    ]
