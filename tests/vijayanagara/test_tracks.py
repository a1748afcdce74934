import pytest

from tests.vijayanagara.table import Table, position
from tutor.vijayanagara.pieces import Piece

LORDS = "table: special_card succession_3 delhi:"  # the plainest way to shift a track
ONE_SHIFT = (3, 0, 0)


def test_resources_above_24_are_lost():
    Table(resources=(23, 0, 0)).play("delhi: pass").expect(resources=(24, 0, 0))


@pytest.mark.parametrize(
    ("level", "amirs", "rajas"), [(0, 14, 14), (1, 14, 16), (2, 16, 18), (3, 16, 20), (4, 18, 22)]
)
def test_influence_releases_amirs_at_two_and_four_and_rajas_at_every_level(level, amirs, rajas):
    state = position(influence=(level, level))
    assert (state.available(Piece.OBEDIENT_AMIR), state.available(Piece.OBEDIENT_RAJA)) == (amirs, rajas)


def test_released_units_go_to_available_and_not_to_the_map():
    table = Table(resources=ONE_SHIFT).play(f"{LORDS} raise_vijayanagara")
    table.expect(influence=(0, 1), resources=(0, 0, 0))
    assert table.rules("release") == ["1.9"]


def test_a_recall_takes_from_available_first():
    table = Table(resources=ONE_SHIFT, influence=(2, 0), malwa="14 amirs").play(f"{LORDS} lower_bahmani")
    table.expect(influence=(1, 0), resources=(0, 0, 0))
    assert table.rules("recall") == ["1.9 recall"]


def test_the_owner_recalls_the_rest_from_the_map_and_can_lose_control():
    table = Table(
        resources=ONE_SHIFT,
        influence=(0, 1),
        malwa="13 rajas",
        andhra="independent, 2 rajas, troop",
        sindh="temple",
    )
    table.begin(f"{LORDS} lower_vijayanagara")
    assert table.refuses("sindh") == ["no_units 1.9"]
    table.play("vijayanagara: andhra")
    table.expect(influence=(0, 0), resources=(0, 0, 0), andhra="independent, rebelling raja, troop")


def test_a_level_that_locks_nobody_recalls_nobody():
    table = Table(resources=ONE_SHIFT, influence=(3, 0), malwa="16 amirs").play(f"{LORDS} lower_bahmani")
    table.expect(influence=(2, 0), resources=(0, 0, 0))


@pytest.mark.parametrize(("before", "after"), [((0, 0), (1, 0)), ((4, 2), (4, 1))])
def test_each_track_moves_even_if_the_other_cannot(before, after):
    table = Table(malwa="amir, raja", influence=before).play("bahmani: attack malwa 1666/66")
    table.expect(malwa="amir", influence=after, resources=(10, 9, 10))
    assert table.rules("influence") == ["3.3.4 influence_shifts"] * 2


def test_when_both_fall_the_bahmanis_recall_first():
    table = Table(influence=(2, 1), malwa="14 amirs, 14 rajas", sindh="amir, raja")
    table.play("delhi: event 32 shaded bahmani: sindh vijayanagara: malwa")
    table.expect(influence=(1, 0), malwa="14 amirs, 13 rajas", sindh="raja")
    assert "influence_shifts" in table.points


def test_cavalry_comes_from_the_pool_while_it_lasts_then_from_another_faction():
    table = Table(cavalry=(0, 9, 0), resources=(24, 0, 0)).play("delhi: collect_tribute")
    table.expect(cavalry=(2, 8, 0))
    assert table.points == set()


def test_the_gainer_picks_whom_to_take_from_token_by_token():
    table = Table(cavalry=(0, 5, 5), resources=(24, 0, 0)).play("delhi: collect_tribute bahmani vijayanagara")
    table.expect(cavalry=(2, 4, 4))
    assert table.points == {"empty_pool"}


def test_there_are_only_ten_tokens():
    Table(cavalry=(9, 1, 0), resources=(24, 0, 0)).play("delhi: collect_tribute").expect(cavalry=(10, 0, 0))
