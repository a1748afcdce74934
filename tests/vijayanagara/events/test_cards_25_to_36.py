import pytest

from tests.vijayanagara.table import Table


@pytest.mark.parametrize(
    ("script", "resources", "cavalry"),
    [
        ("bahmani bahmani: yes", (10, 11, 10), (0, 1, 0)),
        ("vijayanagara vijayanagara: yes", (10, 10, 11), (0, 0, 0)),
        ("vijayanagara vijayanagara: no", (10, 10, 13), (0, 0, 0)),
    ],
)
def test_25_unshaded_trades_taxes_or_pays_three(script, resources, cavalry):
    table = Table(malwa="amir, temple").play(f"delhi: event 25 unshaded {script}")
    table.expect(resources=resources, cavalry=cavalry)


def test_25_shaded_places_two_in_three_provinces_and_governs_free_in_one():
    table = Table().begin("bahmani: event 25 shaded delhi: karnataka 2 orissa 2 andhra 1")
    assert table.legal() == ["orissa", "andhra", "karnataka", "done"]
    table.play("orissa").expect(karnataka="2 troops", orissa="2 troops, governor", andhra="troop")


def test_25_shaded_keeps_governs_limit_on_location():
    table = Table(andhra="independent, 3 rajas").play("delhi: event 25 shaded andhra 2 done")
    table.expect(andhra="independent, 3 rajas, 2 troops")


def test_26_has_one_side_and_the_executor_keeps_the_draw():
    turn = Table().play("bahmani: event 26 7").state.turn
    assert (turn.kept, turn.keeper) == ("7", "bahmani")


def test_27_unshaded_places_amirs_and_gives_sindh_a_fort_and_independence():
    table = Table(sindh="2 troops").play("delhi: event 27 unshaded bahmani: 2 2")
    table.expect(sindh="independent, 2 troops, 2 rebelling amirs, fort", gujarat="2 amirs", influence=(1, 0))


def test_27_unshaded_adds_no_second_fort():
    table = Table(sindh="fort").play("bahmani: event 27 unshaded 0 0")
    table.expect(sindh="independent, fort", influence=(1, 0))


def test_27_shaded_garrisons_both_and_gives_sindh_a_qasbah_and_tribute():
    table = Table(sindh="independent, 5 amirs").play("bahmani: event 27 shaded delhi: 2 1 2 1")
    table.expect(sindh="5 obedient amirs, 2 troops, governor, qasbah", gujarat="2 troops, governor")


def test_28_unshaded_shifts_influence_and_buys_andhra_for_a_token():
    table = Table(andhra="2 rajas", influence=(0, 1), cavalry=(0, 1, 0)).play(
        "delhi: event 28 unshaded bahmani: yes"
    )
    table.expect(andhra="raja, 2 amirs", influence=(1, 0), cavalry=(0, 0, 0))


def test_28_unshaded_without_a_token_only_shifts():
    Table(andhra="2 rajas").play("bahmani: event 28 unshaded").expect(influence=(1, 0))


def test_28_shaded_places_two_and_attacks_a_defender_without_dice_who_may_screen():
    table = Table(malwa="2 amirs, troop", cavalry=(0, 1, 0))
    table.play("vijayanagara: event 28 shaded malwa 2 malwa 2266/ bahmani: screen_2")
    table.expect(malwa="amir, troop, 2 rajas", cavalry=(0, 0, 0), influence=(0, 1))
    assert "defender_without_units" in table.points


def test_28_shaded_lets_delhi_attack_neither_obedient_amirs_nor_anyone_else():
    table = Table(malwa="amir, rebelling raja").play("delhi: event 28 shaded malwa 2")
    table.expect(malwa="amir, rebelling raja, 2 troops")


def test_29_unshaded_gives_three_cavalry_in_time_for_one_free_attack():
    table = Table(malwa="amir, troop", sindh="amir, troop")
    table.play("delhi: event 29 unshaded bahmani: malwa 2666/66 charge_2 done")
    table.expect(malwa="rebelling amir", cavalry=(0, 2, 0))


def test_29_shaded_sells_the_executor_cavalry_and_a_free_attack():
    table = Table(malwa="raja, troop").play("vijayanagara: event 29 shaded 3 malwa 1666/66 done")
    table.expect(malwa="rebelling raja", cavalry=(0, 0, 3), resources=(10, 10, 7))


def test_29_shaded_sells_only_what_can_be_paid_for():
    assert Table(resources=(1, 0, 0)).begin("delhi: event 29 shaded").legal() == ["0", "1"]


def test_30_unshaded_attacks_at_every_fort_against_no_dice():
    table = Table(malwa="fort, amir, troop", bengal="fort, amir, troop", tamilakam="amir, troop")
    table.play("delhi: event 30 unshaded bahmani: malwa 1666/ bengal 1666/")
    table.expect(malwa="fort, rebelling amir", bengal="fort, rebelling amir")


def test_30_shaded_must_attack_with_four_dice_against_a_fort_and_no_reply():
    table = Table(malwa="troop, fort, rebelling amir").begin("delhi: event 30 shaded")
    assert table.legal() == ["malwa"]
    table.play("malwa 1166/").expect(malwa="troop")


def test_30_shaded_does_nothing_with_no_target():
    Table(malwa="troop, amir").play("delhi: event 30 shaded").expect()


def test_31_unshaded_migrates_removes_a_unit_and_attacks():
    table = Table(tamilakam="raja", andhra="2 troops")
    table.play("vijayanagara: event 31 unshaded andhra tamilakam andhra andhra 1666/66")
    table.expect(tamilakam="", andhra="rebelling raja")


def test_31_unshaded_does_nothing_without_the_migrate():
    Table(andhra="raja, troop").play("vijayanagara: event 31 unshaded done").expect()


def test_31_shaded_removes_a_fort_and_a_temple_and_lowers_both():
    table = Table(andhra="fort, temple", karnataka="fort, temple", influence=(1, 3))
    table.play("bahmani: event 31 shaded delhi: andhra karnataka")
    table.expect(andhra="temple", karnataka="fort", influence=(0, 2))


def test_32_unshaded_shifts_influence_and_replaces_two_anywhere():
    table = Table(sindh="2 amirs, troop", bengal="amir", influence=(1, 0))
    table.play("delhi: event 32 unshaded vijayanagara vijayanagara: sindh bengal")
    table.expect(sindh="amir, raja, troop", bengal="raja", influence=(0, 1))


@pytest.mark.parametrize("card", [32, 35])
@pytest.mark.parametrize(("before", "after", "doubt"), [((2, 4), (1, 3), False), ((0, 1), (0, 0), True)])
def test_32_and_35_shaded_lower_both(card, before, after, doubt):
    table = Table(influence=before).play(f"bahmani: event {card} shaded").expect(influence=after)
    assert ("influence_shifts" in table.points) == doubt


def test_33_unshaded_rewards_the_strongest_near_goa():
    table = Table(karnataka="3 rajas, temple, 2 troops", maharashtra="2 amirs, fort")
    table.play("delhi: event 33 unshaded vijayanagara: karnataka maharashtra maharashtra")
    table.expect(karnataka="3 rajas, temple, troop", maharashtra="fort", resources=(10, 10, 12))


@pytest.mark.parametrize(
    ("pieces", "resources", "doubt"),
    [("qasbah, fort, temple", (10, 12, 10), False), ("qasbah, temple", (12, 10, 10), True)],
)
def test_33_unshaded_ties_go_to_the_bahmanis_then_to_delhi(pieces, resources, doubt):
    table = Table(karnataka=pieces).play("vijayanagara: event 33 unshaded").expect(resources=resources)
    assert ("card_33" in table.points) == doubt


def test_33_shaded_halves_both_rounding_down():
    Table(resources=(9, 7, 1)).play("bahmani: event 33 shaded delhi: yes").expect(resources=(9, 3, 0))


def test_34_unshaded_takes_two_of_each_from_the_bahmanis():
    table = Table(cavalry=(0, 3, 0)).play("delhi: event 34 unshaded vijayanagara: 2 2")
    table.expect(resources=(10, 8, 12), cavalry=(0, 1, 2))


def test_34_unshaded_takes_nothing_from_the_pool_and_keeps_to_24():
    Table(resources=(0, 5, 23)).play("vijayanagara: event 34 unshaded 2").expect(resources=(0, 3, 24))


def test_34_shaded_conspires_or_trades():
    script = "delhi: event 34 shaded bahmani:"
    Table(malwa="amir, governor").play(f"{script} conspire malwa obedient_amir").expect(malwa="2 amirs")
    Table(malwa="amir, governor").play(f"{script} trade").expect(resources=(10, 11, 10), cavalry=(0, 1, 0))


def test_35_unshaded_places_one_in_each_of_three_provinces_with_the_others_units():
    rajas = dict.fromkeys(("sindh", "malwa", "bengal", "orissa"), "raja")
    table = Table(andhra="temple", **rajas).begin("bahmani: event 35 unshaded sindh")
    assert table.legal() == ["malwa", "bengal", "orissa", "done"]
    table.play("malwa bengal").expect(
        sindh="raja, amir", malwa="raja, amir", bengal="raja, amir", influence=(1, 0)
    )


def test_36_unshaded_spreads_four_rajas_near_chittor():
    table = Table().play("delhi: event 36 unshaded vijayanagara: malwa malwa gujarat rajput_kingdoms")
    table.expect(malwa="2 rajas", gujarat="raja", rajput_kingdoms="raja")


def test_36_shaded_recalls_first_and_then_the_executor_removes_three():
    table = Table(andhra="14 rajas", sindh="2 rajas", influence=(0, 1))
    table.play("bahmani: event 36 shaded vijayanagara: andhra andhra bahmani: sindh sindh andhra")
    table.expect(andhra="11 rajas", sindh="", influence=(0, 0))
