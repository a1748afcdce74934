import pytest

from tests.vijayanagara.table import Table


def test_13_unshaded_gains_two_and_places_the_released_rajas():
    table = Table().play("delhi: event 13 unshaded vijayanagara: andhra andhra karnataka maharashtra")
    table.expect(influence=(0, 2), andhra="2 rajas", karnataka="raja", maharashtra="raja")


def test_13_unshaded_at_influence_three_releases_only_two():
    table = Table(influence=(0, 3)).play("vijayanagara: event 13 unshaded andhra andhra")
    table.expect(influence=(0, 4), andhra="2 rajas")


def test_13_shaded_moves_rajas_as_they_are_into_a_bahmani_attack():
    table = Table(karnataka="independent, 3 rajas", andhra="2 amirs, troop")
    table.play("delhi: event 13 shaded karnataka 2 bahmani: andhra 2666/66")
    table.expect(karnataka="independent, raja", andhra="2 amirs, troop, rebelling raja", influence=(1, 0))


def test_13_shaded_has_no_attack_if_no_raja_moves():
    Table(andhra="amir, raja").play("bahmani: event 13 shaded").expect()


def test_14_unshaded_frees_one_province_and_places_two_rajas():
    table = Table().play("delhi: event 14 unshaded vijayanagara: karnataka karnataka andhra")
    table.expect(karnataka="independent, raja", andhra="raja", cavalry=(0, 0, 2))


def test_14_shaded_garrisons_one_province_and_demands_obedience():
    table = Table(karnataka="independent, raja").play(
        "bahmani: event 14 shaded delhi: karnataka 4 1 karnataka"
    )
    table.expect(karnataka="4 troops, governor, obedient raja", cavalry=(3, 0, 0), resources=(12, 10, 10))


def test_15_unshaded_replaces_every_governor_and_frees_one_of_their_provinces():
    table = Table(malwa="2 governors", gujarat="governor", andhra="governor").begin(
        "delhi: event 15 unshaded"
    )
    assert table.legal() == ["gujarat", "malwa"]
    table.play("delhi: malwa").expect(malwa="independent, 2 amirs", gujarat="rebelling amir")


def test_15_unshaded_with_one_amir_for_two_governors():
    table = Table(malwa="governor", gujarat="governor", sindh="13 amirs")
    table.play("vijayanagara: event 15 unshaded malwa gujarat").expect(
        malwa="rebelling amir", gujarat="independent"
    )


def test_15_shaded_turns_an_amir_into_a_governor_and_restores_tribute_unpaid():
    table = Table(malwa="independent, 3 amirs", gujarat="independent, amir").play(
        "vijayanagara: event 15 shaded malwa"
    )
    table.expect(malwa="2 obedient amirs, governor")
    assert "card_15" not in table.points


def test_15_shaded_needs_an_available_governor():
    table = Table(malwa="independent, amir", delhi="5 governors").play("delhi: event 15 shaded").expect()
    assert "card_15" in table.points


def test_16_unshaded_spreads_three_amirs_and_a_fort():
    table = Table(andhra="fort").begin("delhi: event 16 unshaded bahmani: andhra andhra maharashtra")
    assert table.legal() == ["madhyadesh", "maharashtra", "done"]
    table.play("madhyadesh").expect(andhra="fort, 2 amirs", maharashtra="amir", madhyadesh="fort")


def test_16_shaded_marches_free_and_removes_the_fort():
    table = Table(malwa="fort, amir", delhi="troop").play("bahmani: event 16 shaded delhi delhi: malwa delhi")
    table.expect(malwa="amir, troop", delhi="")


def test_16_shaded_migrates_free_and_pays_for_the_shift():
    table = Table(malwa="fort", gujarat="raja").play("vijayanagara: event 16 shaded malwa gujarat shift")
    table.expect(malwa="raja", gujarat="", influence=(0, 1), resources=(10, 10, 9))


def test_16_shaded_spares_a_fort_that_nobody_enters():
    Table(malwa="fort, troop").play("delhi: event 16 shaded").expect()


def test_17_unshaded_removes_five_pieces_where_the_bahmanis_are():
    table = Table(malwa="fort, 5 troops", sindh="amir, qasbah", bengal="troop").begin(
        "delhi: event 17 unshaded"
    )
    assert table.legal() == ["sindh", "malwa", "done"]
    table.play("bahmani: sindh malwa malwa malwa malwa").expect(
        malwa="fort, troop", sindh="amir", influence=(1, 0)
    )


def test_17_shaded_removes_a_fort_and_two_amirs_and_costs_two():
    table = Table(malwa="fort, 3 amirs").play("delhi: event 17 shaded malwa malwa")
    table.expect(malwa="amir", resources=(10, 8, 10))
    assert "card_17" not in table.points


def test_17_shaded_makes_do_with_a_fort_alone():
    table = Table(malwa="fort", sindh="amir", resources=(0, 1, 0)).play("delhi: event 17 shaded malwa")
    table.expect(malwa="", resources=(0, 0, 0))
    assert "card_17" in table.points


@pytest.mark.parametrize(("before", "after"), [(0, 2), (3, 4)])
def test_18_unshaded_gains_one_for_each_shared_province(before, after):
    table = Table(malwa="fort, temple", sindh="amir, raja", bengal="amir", influence=(before, 0))
    table.play("delhi: event 18 unshaded").expect(influence=(after, 0))


@pytest.mark.parametrize(("who", "new"), [("delhi", "governor"), ("vijayanagara", "raja")])
def test_18_shaded_replaces_an_amir_and_costs_an_influence(who, new):
    table = Table(malwa="2 amirs", influence=(1, 0)).play(f"bahmani: event 18 shaded {who} {who}: malwa")
    table.expect(malwa=f"amir, {new}", influence=(0, 0))


def test_19_unshaded_places_two_in_each_and_must_free_one():
    table = Table().begin("delhi: event 19 unshaded vijayanagara vijayanagara: 2 2")
    assert table.legal() == ["jaunpur", "bengal"]
    table.play("bengal").expect(jaunpur="2 rajas", bengal="independent, 2 rajas")


def test_19_shaded_places_four_in_each_and_restores_one_unpaid():
    table = Table(jaunpur="independent", bengal="independent, 9 amirs").play(
        "bahmani: event 19 shaded delhi: 4 4 bengal"
    )
    table.expect(jaunpur="independent, 4 troops", bengal="4 troops, 9 obedient amirs")


def test_20_unshaded_migrates_rallies_and_builds_in_one_province():
    table = Table(jaunpur="amir").begin("bahmani: event 20 unshaded")
    assert table.legal() == ["bengal", "gondwana", "madhyadesh", "orissa", "andhra", "done"]
    table.play("bengal bengal jaunpur bengal bengal").expect(
        jaunpur="", bengal="2 amirs, fort", influence=(1, 0)
    )


def test_20_unshaded_rallies_and_builds_with_nobody_to_migrate():
    table = Table(orissa="raja").play("vijayanagara: event 20 unshaded orissa orissa orissa")
    table.expect(orissa="2 rajas, temple", influence=(0, 1))


def test_20_shaded_removes_one_structure_and_garrisons_orissa():
    table = Table(orissa="independent, fort, temple, rebelling raja")
    table.play("bahmani: event 20 shaded delhi: orissa temple 2 1 1 orissa")
    table.expect(orissa="fort, obedient raja, 2 troops, governor, qasbah")


def test_21_unshaded_sends_any_troops_to_delhi():
    table = Table(gondwana="2 troops, governor", madhyadesh="3 troops").play("bahmani: event 21 unshaded 2 1")
    table.expect(gondwana="governor", madhyadesh="2 troops", delhi="3 troops")


def test_21_shaded_campaigns_then_pays_for_a_command_by_the_range():
    table = Table(delhi="troop").begin("bahmani: event 21 shaded delhi: delhi malwa done govern")
    assert table.legal() == ["malwa", "jaunpur", "gondwana", "madhyadesh"]
    table.play("gondwana").expect(delhi="", malwa="troop", gondwana="governor", resources=(9, 10, 10))


def test_21_shaded_with_no_resources_leaves_demand_obedience():
    table = Table(malwa="independent, governor", resources=(0, 0, 0)).begin("delhi: event 21 shaded done")
    assert table.refuses("govern") == ["cannot_pay 3.1"]
    table.play("demand_obedience malwa").expect(malwa="governor", resources=(2, 0, 0))


def test_22_unshaded_builds():
    table = Table(malwa="raja").play("delhi: event 22 unshaded vijayanagara vijayanagara: malwa")
    table.expect(malwa="raja, temple")


def test_22_shaded_places_one_two_and_four_in_different_spaces():
    table = Table().begin("bahmani: event 22 shaded delhi: punjab 1")
    assert "punjab" not in table.legal()
    table.play("bengal 2 delhi 4").expect(punjab="troop", bengal="2 troops", delhi="4 troops")


def test_23_unshaded_builds_then_replaces_at_every_temple_the_new_one_too():
    table = Table(malwa="raja, 2 troops", sindh="temple, amir", bengal="amir")
    table.play("delhi: event 23 unshaded vijayanagara: malwa sindh malwa")
    table.expect(malwa="2 rajas, troop, temple", sindh="temple, raja", influence=(0, 1))


def test_23_shaded_places_four_removes_the_temple_and_takes_two():
    table = Table(andhra="temple, raja").play("vijayanagara: event 23 shaded bahmani bahmani: andhra 4 2")
    table.expect(andhra="raja, 4 amirs", resources=(10, 12, 8))


def test_23_shaded_takes_nothing_with_no_temple():
    Table().play("delhi: event 23 shaded").expect()


def test_24_unshaded_migrates_twice_and_replaces_once():
    table = Table(karnataka="2 rajas", andhra="troop", tamilakam="troop", sindh="troop")
    table.begin("delhi: event 24 unshaded vijayanagara: andhra karnataka done tamilakam karnataka")
    assert table.legal() == ["andhra", "tamilakam", "done"]
    table.play("andhra").expect(karnataka="", andhra="2 rajas", tamilakam="troop, raja")


def test_24_shaded_places_two_at_each_temple():
    table = Table(malwa="temple", andhra="temple").play("vijayanagara: event 24 shaded delhi delhi: 2 1")
    table.expect(malwa="temple, 2 troops", andhra="temple, troop")
