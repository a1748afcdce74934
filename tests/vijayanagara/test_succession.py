import pytest

from tests.vijayanagara.table import Table

ZENITH, RISE, LORDS = (f"table: special_card succession_{number}" for number in (1, 2, 3))


def test_zenith_changes_the_dynasty_and_pays_for_influence_and_structures():
    table = Table(influence=(1, 2), malwa="fort, temple", sindh="fort").play(ZENITH)
    table.expect(dynasty="tughlaq", cavalry=(0, 3, 0), resources=(10, 10, 13))
    assert table.rules("dynasty") == table.rules("cavalry") == table.rules("resources") == ["2.5.1"]


@pytest.mark.parametrize(("card", "rule"), [(ZENITH, "2.5.1"), (RISE, "2.5.2")])
def test_a_succession_campaign_is_optional_and_keeps_off_the_frontier(card, rule):
    table = Table(delhi="troop", punjab="troop").begin(card)
    assert table.legal() == ["delhi", "done"]
    assert table.refuses("punjab") == [f"not_granted_there {rule}"]
    assert table.begin("delhi: delhi").refuses("punjab") == [f"not_granted_there {rule}"]


def test_rise_rewards_each_southerner_in_turn_after_its_free_limited_command():
    table = Table(dynasty="tughlaq", malwa="amir", andhra="independent, raja")
    table.play(f"{RISE} bahmani: rebel malwa 1 vijayanagara: done 0")
    table.expect(malwa="independent, amir", resources=(10, 11, 11), cavalry=(0, 1, 0))


def test_rise_pays_at_most_three_and_grants_no_decree():
    table = Table(malwa="independent, amir", bengal="independent, amir").begin(RISE)
    assert "trade" not in table.decision.options
    table.play("bahmani: done 3 vijayanagara: done").expect(cavalry=(0, 3, 0))


def test_lords_sells_each_faction_in_turn_up_to_three_shifts_at_three_resources():
    table = Table(resources=(12, 6, 5), influence=(0, 2))
    table.begin(f"{LORDS} delhi: raise_bahmani lower_vijayanagara raise_bahmani bahmani: raise_bahmani done")
    table.begin("vijayanagara: lower_bahmani")
    assert table.refuses("lower_bahmani") == ["cannot_pay 2.5.3"]
    table.play("done").expect(resources=(3, 3, 2), influence=(2, 1))


def test_lords_sells_no_shift_off_the_track():
    table = Table(influence=(0, 4)).begin(LORDS)
    assert table.refuses("lower_bahmani") == table.refuses("raise_vijayanagara") == ["end_of_track 1.9"]


def test_a_recall_follows_each_shift_even_if_the_next_undoes_it():
    table = Table(resources=(6, 0, 0), influence=(0, 1), andhra="16 rajas")
    table.play(f"{LORDS} delhi: lower_vijayanagara raise_vijayanagara")
    table.expect(resources=(0, 0, 0), andhra="14 rajas")
