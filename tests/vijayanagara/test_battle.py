import pytest

from tests.vijayanagara.table import Table
from tutor.vijayanagara import dice

DELHI_PAID, BAHMANI_PAID, VIJAYANAGARA_PAID = (9, 10, 10), (10, 9, 10), (10, 10, 9)

# Targets and flips


@pytest.mark.parametrize(
    ("pieces", "reasons"),
    [
        ("troop, rebelling amir", []),
        ("governor, rebelling raja, obedient raja", []),
        ("troop, temple", []),
        ("troop, obedient amir", ["all_obedient 3.2.4"]),
        ("troop, obedient amir, fort", ["all_obedient 3.2.4 delhi_target"]),
        ("troop", ["no_enemy 3.2.4"]),
        ("qasbah, rebelling amir", ["no_attackers 3.2.4"]),
    ],
)
def test_delhi_attacks_rebels_and_exposed_structures(pieces, reasons):
    assert Table(malwa=pieces).why_not("delhi", "attack", "malwa") == reasons


def test_one_factions_rebels_do_not_expose_the_other():
    table = Table(malwa="troop, rebelling amir, obedient raja").play("delhi: attack malwa 1666/66")
    table.expect(malwa="troop, obedient raja", resources=DELHI_PAID)
    assert table.points == set()


def test_an_attack_has_one_defender_whose_units_alone_count():
    table = Table(malwa="2 amirs, troop, 4 rajas").play("bahmani: attack malwa delhi 1166/23")
    table.expect(malwa="2 rebelling amirs, 4 obedient rajas", resources=BAHMANI_PAID)
    assert table.rules("flip") == table.rules("battle") == ["3.3.4"]


def test_delhis_attack_turns_all_the_defenders_units_rebelling():
    table = Table(malwa="troop, rebelling amir, 2 obedient amirs").play("delhi: attack malwa 6666/66")
    table.expect(malwa="troop, 3 rebelling amirs", resources=DELHI_PAID)
    assert table.rules("flip") == ["3.2.4 defenders_flip"]


def test_a_southern_battle_flips_nobody():
    table = Table(malwa="amir, raja").play("vijayanagara: attack malwa 6666/66")
    table.expect(resources=VIJAYANAGARA_PAID)
    assert table.rules("battle") == ["3.4.4 southern_battle_flips"]


def test_the_south_attacks_in_provinces_only():
    table = Table(delhi="troop", malwa="amir, fort")
    assert table.why_not("bahmani", "attack", "delhi") == ["not_a_province 3.3.4 southern_attack_spaces"]
    assert table.why_not("vijayanagara", "attack", "delhi") == ["not_a_province 3.4.4"]


# Dice and hits


@pytest.mark.parametrize(("units", "hits"), [(0, 0), (1, 1), (3, 3), (5, 5), (9, 5)])
def test_a_die_hits_up_to_the_number_of_units_and_a_six_never(units, hits):
    assert dice.hits((1, 2, 3, 4, 5, 6), units) == hits


def test_governors_add_strength_and_structures_do_not():
    table = Table(malwa="troop, governor, qasbah, 3 rebelling rajas, temple")
    table.begin("delhi: attack malwa 2366/46")
    (facts,) = table.facts("hits")
    assert (facts["battle"].attacker.hits, facts["battle"].defender.hits) == (1, 0)


def test_a_fort_cuts_the_attacker_to_three_dice():
    table = Table(malwa="troop, rebelling amir, fort").play("delhi: attack malwa 666/66")
    assert table.points == set()


def test_a_fort_protects_only_the_bahmanis():
    table = Table(malwa="troop, raja, fort").play("vijayanagara: attack malwa delhi 6666/66")
    assert table.points == {"fort_dice"}


def test_a_lone_structure_rolls_cannot_hit_and_may_screen():
    table = Table(malwa="2 troops, temple", cavalry=(0, 0, 1))
    table.play("delhi: attack malwa 2666/11 vijayanagara: screen_2").expect(
        cavalry=(0, 0, 0), resources=DELHI_PAID
    )
    assert table.points == {"delhi_target", "defender_without_units"}


# Support


@pytest.mark.parametrize(
    ("who", "units", "most"),
    [
        ("delhi", "3 troops, qasbah", 2),
        ("bahmani", "3 amirs, fort", 2),
        ("vijayanagara", "3 rajas, temple", 1),
    ],
)
def test_support_comes_from_one_adjacent_structure(who, units, most):
    enemy = "rebelling raja" if who == "delhi" else "troop"
    table = Table(malwa=enemy, gujarat=units, jaunpur=units).begin(f"{who}: attack malwa gujarat")
    if most > 1:
        assert table.legal() == ["1", "2"]
        table.begin("2")
    assert table.decision.question == "die"
    assert table.decision.facts["battle"].attacker.strength == most
    assert "who_fights" in table.points  # support alone


def test_support_needs_a_structure_a_unit_and_a_border():
    table = Table(
        malwa="troop, rebelling amir",
        delhi="troop, qasbah",
        gujarat="troop",
        jaunpur="qasbah",
        gondwana="troop, qasbah",
    ).begin("delhi: attack malwa")
    assert table.refuses("gujarat") == ["no_such_piece 3.2.4"]
    assert table.refuses("jaunpur") == ["no_units 3.2.4"]
    assert table.refuses("gondwana") == ["vindhya_range 1.3.6"]
    assert table.legal() == ["delhi", "done"]


def test_supporters_add_strength_stay_at_home_and_can_be_lost():
    table = Table(malwa="troop, 2 rebelling amirs", delhi="3 troops, qasbah")
    table.play("delhi: attack malwa delhi 2 3466/16 supporting_troop")
    table.expect(malwa="troop, rebelling amir", delhi="2 troops, qasbah", resources=DELHI_PAID)
    assert table.points == set()


def test_only_committed_supporters_can_be_lost_and_they_flip_against_delhi():
    table = Table(malwa="3 troops", gujarat="3 amirs, fort").play("bahmani: attack malwa 1 6666/11 done")
    table.expect(gujarat="2 obedient amirs, fort", resources=BAHMANI_PAID)
    assert table.rules("flip") == ["3.3.4 supporters_flip"]


def test_a_supporter_is_not_used_again_even_after_flipping():
    table = Table(malwa="troop", gujarat="raja, temple, troop").begin("vijayanagara: attack malwa 6666/66")
    assert table.refuses("gujarat") == ["units_used 3.1"]
    assert table.refuses("sindh") == ["no_enemy 3.4.4", "no_attackers 3.4.4"]


def test_a_unit_that_supported_sits_out_the_battle_in_its_own_space():
    table = Table(malwa="troop", gujarat="2 rajas, temple, troop")
    table.play("vijayanagara: attack malwa 6666/66 gujarat 2222/66")
    table.expect(gujarat="2 rebelling rajas, temple, troop", resources=(10, 10, 8))
    assert table.rules("battle") == ["3.4.4 who_fights"] * 2


def test_one_structure_supporting_two_battles_is_a_reading():
    table = Table(malwa="raja, troop", sindh="raja, troop", gujarat="2 rajas, temple")
    table.play("vijayanagara: attack malwa gujarat 6666/66 sindh gujarat 6666/66")
    assert table.rules("battle") == ["3.4.4", "3.4.4 support_again"]


# Cavalry


def test_a_six_can_be_charged_into_a_hit_and_the_token_returns_to_the_pool():
    table = Table(malwa="5 troops, rebelling amir", cavalry=(1, 0, 0)).play(
        "delhi: attack malwa 6666/66 charge_6"
    )
    table.expect(malwa="5 troops", cavalry=(0, 0, 0), resources=DELHI_PAID)
    assert table.rules("charge") == ["1.10"]


def test_several_tokens_can_charge_one_die():
    table = Table(malwa="troop, rebelling amir", cavalry=(3, 0, 0))
    table.play("delhi: attack malwa 3666/66 charge_3 charge_2 done")
    table.expect(malwa="troop", cavalry=(1, 0, 0), resources=DELHI_PAID)


def test_a_one_can_be_neither_charged_nor_screened():
    table = Table(malwa="troop, rebelling amir", cavalry=(1, 0, 0)).begin("delhi: attack malwa 1666/12")
    assert table.refuses("charge_1") == ["charge_a_one 1.10"]
    assert table.refuses("screen_1") == ["screen_a_one 1.10"]
    assert table.legal() == ["charge_6", "screen_2", "done"]


def test_the_attacker_spends_first_and_gets_no_reply():
    table = Table(malwa="2 troops, rebelling amir", cavalry=(2, 1, 0))
    table.play("delhi: attack malwa 3666/66 charge_3 done bahmani: screen_2")
    table.expect(cavalry=(1, 0, 0), resources=DELHI_PAID)


@pytest.mark.parametrize(
    ("reply", "after", "support"),
    [
        ("charge_5 rebelling_amir rebelling_amir delhi: supporting_troop supporting_troop", "2", ""),
        ("screen_5 rebelling_amir delhi: supporting_troop", "3", "troop, "),
    ],
)
def test_the_battle_of_madhyadesh(reply, after, support):
    table = Table(
        madhyadesh="independent, 4 troops, 4 amirs, fort", malwa="2 troops, qasbah", cavalry=(0, 1, 0)
    )
    table.play(f"delhi: attack madhyadesh malwa 2 256/25 bahmani: {reply}").expect(
        madhyadesh=f"independent, 4 troops, {after} rebelling amirs, fort",
        malwa=f"{support}qasbah",
        cavalry=(0, 0, 0),
        resources=DELHI_PAID,
    )


# Losses


def test_losses_are_simultaneous():
    table = Table(malwa="troop, rebelling amir").play("delhi: attack malwa 1111/16")
    table.expect(malwa="", resources=DELHI_PAID)


def test_each_side_picks_its_losses_the_defender_first_and_structures_need_not_come_last():
    table = Table(malwa="troop, governor, qasbah, 2 rebelling rajas, temple")
    table.play("delhi: attack malwa 1666/16 vijayanagara: temple delhi: qasbah")
    table.expect(malwa="troop, governor, 2 rebelling rajas", resources=DELHI_PAID)
    assert table.rules("remove") == ["1.10", "1.10 attacker_losses"]


def test_the_units_only_switch_spares_the_attackers_structure_but_not_the_defenders():
    table = Table(malwa="troop, governor, qasbah, 2 rebelling rajas, temple", switches=["units_only_losses"])
    table.begin("delhi: attack malwa 1666/16 vijayanagara: temple")
    assert table.refuses("qasbah") == ["units_only 1.10 attacker_losses"]


@pytest.mark.parametrize(("switches", "left"), [([], ""), (["units_only_losses"], "qasbah, ")])
def test_more_hits_than_units_take_the_structure_unless_switched(switches, left):
    table = Table(malwa="troop, qasbah, rebelling raja", switches=switches).play(
        "delhi: attack malwa 6666/11"
    )
    table.expect(malwa=f"{left}rebelling raja", resources=DELHI_PAID)


def test_control_is_settled_once_after_both_sides_losses():
    table = Table(malwa="independent, 2 amirs, 2 rajas").play("bahmani: attack malwa 1666/16")
    table.expect(malwa="independent, obedient amir, obedient raja", resources=BAHMANI_PAID)


def test_a_bystander_can_win_control():
    table = Table(malwa="independent, troop, rebelling amir, raja").play("delhi: attack malwa 1666/16")
    table.expect(malwa="independent, rebelling raja", resources=DELHI_PAID)
    assert table.rules("control") == ["1.7 control_after_losses"]


# Influence


@pytest.mark.parametrize(
    ("roll", "after", "influence"),
    [
        ("1666/66", "2 amirs", (3, 1)),
        ("6666/16", "amir, raja", (1, 3)),
        ("1111/16", "amir", (2, 2)),  # four hits to one, but one piece each
    ],
)
def test_the_southern_side_that_loses_fewer_pieces_wins_influence(roll, after, influence):
    table = Table(malwa="2 amirs, raja", influence=(2, 2)).play(f"bahmani: attack malwa {roll}")
    table.expect(malwa=after, influence=influence, resources=BAHMANI_PAID)


def test_beating_delhi_wins_no_influence():
    table = Table(malwa="amir, troop").play("bahmani: attack malwa 1666/66")
    table.expect(malwa="rebelling amir", resources=BAHMANI_PAID)


def test_the_recall_comes_before_the_next_battle():
    table = Table(malwa="amir, raja", sindh="amir, raja", bengal="14 rajas", influence=(0, 1))
    table.play("bahmani: attack malwa 1666/66 vijayanagara: sindh")
    table.expect(malwa="amir", sindh="amir", influence=(1, 0), resources=BAHMANI_PAID)


@pytest.mark.parametrize(("roll", "rule"), [("12", "1.10 used_units_lost"), ("16", "1.10")])
def test_losing_more_units_than_fought_is_a_reading(roll, rule):
    table = Table(malwa="3 troops, qasbah, 2 rebelling amirs", gujarat="troop, rebelling amir")
    table.begin(f"delhi: attack gujarat malwa 2 4566/56 malwa 4566/{roll} troop")
    table.play("troop" if roll == "12" else "")
    assert table.rules("remove") == [rule]
