import pytest

from tests.vijayanagara.table import Table
from tutor.vijayanagara.action import why_not_take
from tutor.vijayanagara.decrees.demand_obedience import DEMAND_OBEDIENCE
from tutor.vijayanagara.pieces import DELHI

# Collect Tribute (4.2.1), Trade (4.3.1) and Tax (4.4.1)


def test_collect_tribute_pays_half_the_tributary_prosperity_rounded_down_and_two_cavalry():
    table = Table(malwa="independent, troop", sindh="independent").play("delhi: collect_tribute")
    table.expect(resources=(10 + 15 // 2, 10, 10), cavalry=(2, 0, 0))
    assert table.rules("resources") == table.rules("cavalry") == ["4.2.1"]


@pytest.mark.parametrize(("influence", "cavalry"), [(0, 1), (1, 2), (2, 2), (3, 3), (4, 3)])
def test_trade_pays_for_each_province_with_a_piece_and_cavalry_by_influence(influence, cavalry):
    table = Table(
        malwa="4 amirs", sindh="fort", bengal="independent, amir, 2 rajas", influence=(influence, 0)
    )
    table.play("bahmani: trade").expect(resources=(10, 13, 10), cavalry=(0, cavalry, 0))
    assert table.rules("resources") == ["4.3.1"]


def test_tax_pays_controlled_prosperity_and_every_temple():
    table = Table(
        karnataka="independent, temple", malwa="temple, 3 rajas", bengal="independent, temple, troop"
    )
    table.play("vijayanagara: tax").expect(resources=(10, 10, 10 + 2 + 3))
    assert table.rules("resources") == ["4.4.1"]


def test_a_decree_must_gain_something():
    assert Table(malwa="3 rajas").why_not("vijayanagara", "tax") == ["gains_nothing 4.4.1 must_act"]


# Campaign (4.2.2)


def test_a_campaign_goes_three_steps_free_picking_up_and_dropping_off():
    table = Table(delhi="3 troops, governor", malwa="2 troops", resources=(0, 0, 0))
    table.play("delhi: campaign delhi malwa 3 1 maharashtra 5 1 karnataka 2 1")
    table.expect(delhi="", malwa="", maharashtra="3 troops", karnataka="2 troops, governor")
    assert set(table.rules("move")) == {"4.2.2"}


def test_a_campaign_follows_the_map_and_never_returns_to_its_origin():
    table = Table(delhi="troop").begin("delhi: campaign delhi malwa")
    assert table.refuses("gondwana") == ["vindhya_range 1.3.6"]
    assert table.refuses("delhi") == ["back_to_origin 4.2.2 campaign"]
    table.play("done").expect(delhi="", malwa="troop")


def test_enemies_do_not_block_a_campaign_and_passing_through_takes_no_control():
    table = Table(delhi="3 troops", malwa="independent, amir").play(
        "delhi: campaign delhi malwa 3 gujarat 3 done"
    )
    table.expect(delhi="", gujarat="3 troops")
    assert table.rules("control") == []
    assert table.points == {"campaign"}


def test_a_campaign_starts_from_units():
    assert Table(malwa="qasbah").why_not("delhi", "campaign", "malwa") == ["no_units 4.2.2"]


# Demand Obedience (4.2.3)


def test_demand_obedience_restores_tribute_flips_everyone_and_pays_prosperity():
    table = Table(
        malwa="independent, governor, 2 troops, rebelling amir, rebelling raja", sindh="independent, governor"
    )
    table.play("delhi: demand_obedience malwa sindh")
    table.expect(malwa="governor, 2 troops, amir, raja", sindh="governor", resources=(13, 10, 10))
    assert table.rules("tributary") == ["4.2.3"] * 2
    assert table.points == set()


@pytest.mark.parametrize(
    ("pieces", "reason"),
    [
        ("independent, 3 troops", "no_such_piece"),
        ("independent, governor, troop, amir, raja", "no_control"),
        ("governor", "already_tributary"),
    ],
)
def test_demand_obedience_needs_control_and_a_governor(pieces, reason):
    assert Table(malwa=pieces).why_not("delhi", "demand_obedience", "malwa") == [f"{reason} 4.2.3"]


# Build (4.3.2, 4.4.2)


@pytest.mark.parametrize(
    ("who", "structure", "rule"), [("bahmani", "fort", "4.3.2"), ("vijayanagara", "temple", "4.4.2")]
)
def test_build_places_one_structure_free_even_in_a_tributary(who, structure, rule):
    table = Table(malwa="amir, raja, qasbah", sindh="amir, raja").play(f"{who}: build malwa")
    table.expect(malwa=f"amir, raja, qasbah, {structure}")
    assert table.rules("place") == [rule]


def test_build_needs_a_unit_no_such_structure_and_a_supply():
    assert Table(malwa="raja").why_not("bahmani", "build", "malwa") == ["no_units 4.3.2"]
    assert Table(malwa="raja, temple").why_not("vijayanagara", "build", "malwa") == ["structure_there 4.4.2"]
    forts = dict.fromkeys(("sindh", "bengal", "orissa", "andhra", "gujarat"), "fort")
    assert Table(malwa="amir", **forts).why_not("bahmani", "build", "malwa") == ["none_available 1.4.6"]


# Conspire (4.3.3)


def test_conspire_replaces_one_governor_in_each_of_two_provinces_either_side_up():
    table = Table(malwa="2 governors, amir", sindh="governor, fort", bengal="governor, amir")
    table.play("bahmani: conspire malwa obedient_amir sindh rebelling_amir")
    table.expect(malwa="governor, 2 amirs", sindh="fort, rebelling amir")
    assert table.rules("remove") == ["4.3.3"] * 2
    assert "conspire" in table.points


@pytest.mark.parametrize(
    ("influence", "space", "reasons"),
    [
        (1, "malwa", ["rajas_need_influence 4.3.3"]),
        (1, "gujarat", ["reach_needs_influence 4.3.3"]),
        (2, "malwa", []),
        (2, "gujarat", []),
        (2, "jaunpur", ["nobody_to_replace 4.3.3"]),
        (2, "gondwana", ["out_of_reach 4.3.3 map"]),
        (2, "delhi", ["not_a_province 4.3.3"]),
    ],
)
def test_influence_two_adds_rajas_and_adjacent_provinces(influence, space, reasons):
    governors = dict.fromkeys(("gujarat", "gondwana", "delhi"), "governor")
    table = Table(malwa="amir, raja", jaunpur="troop", influence=(influence, 0), **governors)
    assert table.why_not("bahmani", "conspire", space) == reasons


def test_a_rebelling_raja_gives_a_rebelling_amir_by_rule():
    table = Table(malwa="amir, rebelling raja", influence=(2, 0)).play("bahmani: conspire malwa")
    table.expect(malwa="obedient amir, rebelling amir")
    assert table.points == set()


def test_conspire_removes_even_with_no_amir_available():
    Table(malwa="14 amirs, governor").play("bahmani: conspire malwa").expect(malwa="14 amirs")


def test_the_first_new_amir_reaches_the_second_target():
    table = Table(malwa="amir", jaunpur="rebelling raja", bengal="rebelling raja", influence=(2, 0))
    table.play("bahmani: conspire jaunpur bengal").expect(jaunpur="rebelling amir", bengal="rebelling amir")
    assert table.rules("remove") == ["4.3.3", "4.3.3 conspire"]


def test_a_replacement_settles_control_once():
    table = Table(malwa="independent, 2 rajas, governor, amir").play("bahmani: conspire malwa obedient_amir")
    table.expect(malwa="independent, 2 obedient rajas, 2 obedient amirs")


# Compel (4.4.3)


def test_compel_places_two_rajas_in_one_province_next_to_a_piece():
    table = Table(andhra="temple", orissa="troop", influence=(0, 1))
    table.play("vijayanagara: compel orissa place_raja").expect(orissa="troop, 2 rajas")
    assert table.why_not("vijayanagara", "compel", "sindh") == ["out_of_reach 4.4.3 map"]
    assert table.why_not("vijayanagara", "compel", "delhi") == ["not_a_province 4.4.3"]


def test_moved_rajas_come_from_one_province_and_keep_their_side():
    table = Table(andhra="2 rajas", karnataka="raja").begin("vijayanagara: compel tamilakam andhra")
    assert table.refuses("karnataka") == ["one_origin 4.4.3"]
    table.play("andhra").expect(andhra="", tamilakam="2 rajas")
    assert table.points == set()


@pytest.mark.parametrize(
    ("raja", "before", "after"),
    [
        ("rebelling raja", "", "rebelling raja"),
        ("obedient raja", "independent, temple", "independent, temple, rebelling raja"),
    ],
)
def test_a_moved_rajas_side_is_a_reading_in_a_tributary_or_its_own_control(raja, before, after):
    table = Table(andhra=raja, tamilakam=before).play("vijayanagara: compel tamilakam andhra done")
    table.expect(andhra="", tamilakam=after)
    assert table.rules("move") == ["4.4.3 moved_units_side"]


def test_compel_may_place_one_and_move_another():
    table = Table(andhra="raja").play("vijayanagara: compel tamilakam place_raja andhra")
    table.expect(andhra="", tamilakam="2 rajas")
    assert "compel" in table.points


@pytest.mark.parametrize(
    ("victim", "after"),
    [
        ("troop", "obedient raja, 2 rebelling rajas, governor, amir, fort"),
        ("governor", "obedient raja, 2 rebelling rajas, troop, amir, fort"),
        ("obedient_amir", "3 obedient rajas, troop, governor, fort"),
        ("done", "3 obedient rajas, troop, governor, amir, fort"),
    ],
)
def test_influence_two_gains_cavalry_and_a_removal_which_flips_newcomers_if_delhis(victim, after):
    table = Table(andhra="raja, troop, governor, amir, fort", influence=(0, 2))
    table.begin("vijayanagara: compel andhra place_raja place_raja")
    assert table.legal() == ["troop", "governor", "obedient_amir", "done"]
    table.play(victim).expect(andhra=after, cavalry=(0, 0, 1))


def test_with_no_raja_to_bring_compel_needs_influence_two():
    table = Table(andhra="18 rajas, troop", influence=(0, 2)).play("vijayanagara: compel andhra troop")
    table.expect(andhra="18 rajas", cavalry=(0, 0, 1))
    assert table.points == {"compel"}
    assert Table(andhra="14 rajas").why_not("vijayanagara", "compel", "andhra") == [
        "no_rajas_to_bring 4.4.3 must_act"
    ]


def test_demand_obedience_in_a_tributary_gives_every_reason():
    reasons = Table(malwa="troop, 3 amirs").why_not("delhi", "demand_obedience", "malwa")
    assert reasons == ["already_tributary 4.2.3", "no_control 4.2.3", "no_such_piece 4.2.3"]


def test_an_action_that_is_legal_nowhere_is_explained_by_the_nearest_miss():
    table = Table(delhi="9 troops", sindh="5 troops", bengal="independent, 2 troops, amir")
    *_, example = why_not_take(table.state, DELHI, DEMAND_OBEDIENCE)
    assert (example.facts["space"], example.facts["refusal"].facts["piece"]) == ("bengal", "governor")
