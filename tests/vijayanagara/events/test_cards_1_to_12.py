"""Each script names who must answer, so it also tests who chooses. Most are executed by a bystander."""

from tests.vijayanagara.table import Table


def test_1_unshaded_sends_every_governor_north_then_grants_a_rebel_under_khalji():
    table = Table(andhra="governor, raja", delhi="governor").begin("delhi: event 1 unshaded")
    assert table.legal() == ["rajput_kingdoms", "malwa", "jaunpur"]
    table.play("malwa jaunpur vijayanagara vijayanagara: andhra")
    table.expect(andhra="independent, raja", delhi="", malwa="governor", jaunpur="governor")
    assert "card_1" not in table.points


def test_1_unshaded_lets_a_governor_stay_and_the_rebel_still_needs_a_majority():
    table = Table(malwa="governor, amir").play("bahmani: event 1 unshaded malwa").expect()
    assert table.rules("event") == ["2.3.4 event_text card_1"]


def test_1_shaded_brings_eight_units_from_anywhere_exposes_the_enemy_and_attacks_free():
    table = Table(punjab="9 troops", sindh="governor", andhra="2 rajas, amir")
    table.play("bahmani: event 1 shaded delhi: andhra sindh punjab 7 yes andhra vijayanagara 5566/66")
    table.expect(punjab="2 troops", sindh="", andhra="7 troops, governor, rebelling amir")


def test_1_shaded_without_the_flip_leaves_no_target():
    Table(andhra="troop, raja").play("delhi: event 1 shaded andhra no").expect()


def test_2_unshaded_removes_two_units_from_each_frontier_space():
    table = Table(mountain_passes="3 troops, qasbah", punjab="troop, governor")
    table.play("bahmani: event 2 unshaded mountain_passes mountain_passes punjab governor punjab")
    table.expect(mountain_passes="troop, qasbah", punjab="")


def test_2_shaded_attacks_once_then_redistributes_six_with_any_third_space():
    table = Table(punjab="2 troops, mongol", mountain_passes="troop, mongol", tamilakam="7 troops")
    table.play(
        "bahmani: event 2 shaded delhi: punjab 1666/66 "
        "tamilakam punjab tamilakam 2 tamilakam mountain_passes 4"
    )
    table.expect(punjab="", mountain_passes="5 troops, mongol", tamilakam="5 troops")


def test_3_unshaded_rallies_free_where_present_near_warangal_and_pays_two_in_all():
    table = Table(andhra="temple", orissa="raja", karnataka="raja").begin(
        "delhi: event 3 unshaded vijayanagara"
    )
    assert table.legal() == ["orissa", "andhra", "done"]
    table.play("vijayanagara: andhra 2 orissa")
    table.expect(andhra="temple, 2 rajas", orissa="2 rajas", resources=(10, 10, 12))


def test_3_unshaded_pays_with_nowhere_to_rally():
    Table().play("bahmani: event 3 unshaded").expect(resources=(10, 12, 10))


def test_3_shaded_takes_two_from_each_rival_in_each_shared_province_while_they_last():
    table = Table(andhra="qasbah, amir, temple", orissa="troop, amir", gondwana="raja", resources=(10, 3, 10))
    table.begin("bahmani: event 3 shaded delhi: 2")
    assert table.legal() == ["0", "1"]
    table.play("1 2").expect(resources=(15, 0, 8))


def test_4_unshaded_replaces_a_governor_in_a_province_either_side_up():
    table = Table(delhi="governor", bengal="governor").begin("vijayanagara: event 4 unshaded")
    assert table.legal() == ["bengal", "done"]
    table.play("bengal rebelling_raja").expect(bengal="rebelling raja")


def test_4_unshaded_removes_the_governor_with_no_unit_available():
    Table(sindh="14 amirs", bengal="governor").play("bahmani: event 4 unshaded bengal").expect(bengal="")


def test_4_shaded_governs_anywhere_and_pays():
    table = Table(malwa="independent, 3 amirs").play("bahmani: event 4 shaded delhi: malwa sindh done")
    table.expect(malwa="independent, 3 amirs, governor", sindh="governor", resources=(8, 10, 10))


def test_5_unshaded_replaces_two_with_rebels_and_builds_without_a_unit():
    table = Table(malwa="2 troops", gujarat="governor, qasbah", jaunpur="troop")
    table.play("bahmani: event 5 unshaded malwa gujarat 1")
    table.expect(malwa="troop, rebelling amir", gujarat="qasbah, rebelling amir", rajput_kingdoms="fort")


def test_5_shaded_replaces_three_with_troops_and_places_a_qasbah():
    table = Table(malwa="3 amirs, fort", gujarat="raja").play(
        "bahmani: event 5 shaded delhi: malwa malwa gujarat 1"
    )
    table.expect(malwa="amir, fort, 2 troops", gujarat="troop", rajput_kingdoms="qasbah")


def test_5_shaded_with_no_troop_available_and_a_qasbah_there():
    table = Table(delhi="32 troops", rajput_kingdoms="qasbah, amir").play(
        "delhi: event 5 shaded rajput_kingdoms"
    )
    table.expect(rajput_kingdoms="qasbah")


def test_6_unshaded_frees_one_province_and_places_two():
    table = Table(orissa="troop").play("delhi: event 6 unshaded bahmani bahmani: orissa orissa 2")
    table.expect(orissa="independent, troop, 2 rebelling amirs")
    assert "card_may" not in table.points


def test_6_unshaded_may_leave_the_marker_which_is_a_reading():
    table = Table().play("bahmani: event 6 unshaded orissa done 2").expect(orissa="2 amirs")
    assert table.rules("event") == ["2.3.4 event_text card_may"]


def test_6_shaded_campaigns_to_warangal_and_takes_three_from_one_rival():
    table = Table(delhi="troop", andhra="amir, temple").begin("bahmani: event 6 shaded delhi: delhi")
    assert table.refuses("punjab") == ["cannot_end 2.3.4 event_text"]
    assert "done" not in table.begin("malwa").decision.options
    table.play("maharashtra andhra vijayanagara")
    table.expect(delhi="", andhra="troop, amir, temple", resources=(13, 10, 7))


def test_6_shaded_takes_nothing_if_no_campaign_can_get_there():
    Table(andhra="amir, qasbah").play("delhi: event 6 shaded").expect()


def test_6_shaded_reaches_warangal_from_as_far_as_mountain_passes():
    table = Table(mountain_passes="troop").play("delhi: event 6 shaded mountain_passes")
    table.expect(mountain_passes="", madhyadesh="troop")


def test_7_unshaded_places_two_and_pays_a_mix():
    table = Table().play("vijayanagara: event 7 unshaded 2 1")
    table.expect(tamilakam="2 rajas", resources=(10, 10, 12), cavalry=(0, 0, 1))


def test_7_shaded_garrisons_tamilakam_and_pays_a_mix():
    table = Table().play("bahmani: event 7 shaded delhi: 4 1 3")
    table.expect(tamilakam="4 troops, governor", cavalry=(3, 0, 0))


def test_8_unshaded_replaces_one_in_each_province():
    table = Table(gujarat="2 troops", andhra="governor", karnataka="troop")
    table.play("bahmani: event 8 unshaded gujarat andhra").expect(gujarat="troop, amir", andhra="amir")


def test_8_shaded_governs_free_anywhere_there_and_adds_a_troop_to_each():
    table = Table(andhra="independent, governor, amir, raja").begin("bahmani: event 8 shaded")
    assert table.legal() == ["gujarat", "malwa", "madhyadesh", "maharashtra", "andhra", "done"]
    table.begin("delhi: andhra obedient_amir done malwa done malwa")
    assert "malwa" not in table.legal()
    table.play("andhra done").expect(andhra="independent, governor, troop, raja", malwa="governor, troop")


def test_9_unshaded_raises_influence_in_time_for_the_compel_then_builds():
    table = Table(andhra="independent, temple", orissa="troop", influence=(0, 1)).begin(
        "delhi: event 9 unshaded"
    )
    assert "andhra" not in table.legal()
    table.play("vijayanagara: orissa place_raja place_raja troop orissa")
    table.expect(orissa="2 rebelling rajas, temple", influence=(0, 2), cavalry=(0, 0, 1))


def test_9_unshaded_has_no_build_without_the_compel():
    Table(orissa="raja").play("vijayanagara: event 9 unshaded done").expect(influence=(0, 1))


def test_9_shaded_garrisons_one_province_and_demands_obedience():
    table = Table(andhra="independent, 4 rajas").play("bahmani: event 9 shaded delhi: andhra 4 1 andhra")
    table.expect(andhra="4 troops, governor, 4 obedient rajas", resources=(14, 10, 10))


def test_9_shaded_still_needs_control_for_the_decree():
    table = Table(andhra="independent, 5 rajas").play("delhi: event 9 shaded andhra 4 1")
    table.expect(andhra="independent, 4 troops, governor, 5 rebelling rajas", resources=(13, 10, 10))


def test_10_unshaded_moves_four_units_one_province_each_and_costs_five():
    table = Table(malwa="5 troops", delhi="troop").begin("bahmani: event 10 unshaded malwa")
    assert "delhi" not in table.legal()
    assert table.begin("gujarat 3").legal() == ["malwa", "done"]
    table.play("malwa jaunpur").expect(
        malwa="troop", gujarat="3 troops", jaunpur="troop", resources=(5, 10, 10)
    )


def test_10_unshaded_takes_what_resources_there_are():
    Table(resources=(2, 0, 0)).play("bahmani: event 10 unshaded").expect(resources=(0, 0, 0))


def test_10_shaded_moves_qasbahs_to_governors_then_adds_troops_at_each():
    table = Table(sindh="qasbah", malwa="qasbah, governor", bengal="governor")
    table.play("bahmani: event 10 shaded delhi: sindh 2 2")
    table.expect(sindh="", malwa="qasbah, governor, 2 troops", bengal="qasbah, governor, 2 troops")


def test_10_shaded_adds_troops_even_if_no_qasbah_moves():
    table = Table(sindh="qasbah", bengal="governor").play("delhi: event 10 shaded done 2")
    table.expect(sindh="qasbah, 2 troops")


def test_11_unshaded_places_two_in_each_with_no_overflow():
    table = Table(mountain_passes="4 mongols", punjab="4 mongols").play("bahmani: event 11 unshaded 2 2")
    table.expect(mountain_passes="6 mongols", punjab="6 mongols")


def test_11_unshaded_is_bound_by_the_supply():
    Table(delhi="11 mongols").play("bahmani: event 11 unshaded 1").expect(mountain_passes="mongol")


def test_11_shaded_removes_four_from_anywhere():
    table = Table(delhi="2 mongols", punjab="3 mongols").play(
        "bahmani: event 11 shaded delhi: delhi delhi punjab punjab"
    )
    table.expect(delhi="", punjab="mongol")


def test_12_unshaded_gives_cavalry_and_removes_four_pieces_in_all():
    table = Table(andhra="qasbah", orissa="4 troops", malwa="troop")
    table.play("delhi: event 12 unshaded bahmani bahmani: andhra orissa orissa orissa")
    table.expect(andhra="", orissa="troop", cavalry=(0, 2, 0))


def test_12_shaded_places_in_one_province_and_may_attack_in_another():
    table = Table(orissa="rebelling raja").play(
        "bahmani: event 12 shaded delhi: andhra 1 4 orissa 2 2666/66 done"
    )
    table.expect(andhra="qasbah, 4 troops", orissa="", cavalry=(2, 0, 0))
    assert "card_12" in table.points
