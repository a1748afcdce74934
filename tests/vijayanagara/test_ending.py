import pytest

from tests.vijayanagara.table import Table, position
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.scoring import score, winners

FIRST, SECOND = "table: special_card first_timurid", "table: special_card second_timurid"


def test_the_first_timurid_places_half_the_available_rounded_down_with_no_overflow():
    Table(mountain_passes="3 mongols").play(FIRST).expect(mountain_passes="7 mongols")


def test_whichever_timurid_comes_up_first_is_the_first():
    table = Table("play", quarter=4, dynasty="tughlaq").play("timur")
    assert table.rules("card") == ["2.2 first_timurid"]
    assert not table.state.turn.over
    assert table.begin("timur").state.turn.over
    assert table.decision is None  # with six Events unplayed


def test_timur_fights_once_on_each_frontier_carries_units_on_and_ends_in_delhi():
    table = Table(mountain_passes="3 mongols, troop, governor, qasbah", punjab="mongol, troop")
    table.play(f"{SECOND} 1666/16 delhi: troop 6666/66 166/66 governor 666/16 666/11")
    table.expect(mountain_passes="qasbah", punjab="", delhi="troop", over=True)
    assert [facts["battle"].space for facts in table.facts("battle")] == [
        "mountain_passes",
        "punjab",
        *["delhi"] * 3,
    ]
    assert table.facts("adjustment") == [{"invaders": 0, "adjustment": 3}]


def test_a_battle_is_skipped_where_a_side_has_no_piece():
    table = Table(mountain_passes="troop", delhi="mongol").play(f"{SECOND} 166/66")
    table.expect(mountain_passes="", over=True)
    assert table.rules("battle") == ["2.6 timur mongol_dice mongol_charge"]


def test_a_qasbah_alone_must_be_beaten_and_cavalry_and_the_charge_apply_in_every_round():
    table = Table(delhi="2 mongols, qasbah", cavalry=(1, 0, 0)).play(
        f"{SECOND} 366/66 delhi: screen_2 366/66"
    )
    table.expect(delhi="2 mongols", cavalry=(0, 0, 0), over=True)


@pytest.mark.parametrize(("switches", "resources"), [([], 10), (["final_plunder"], 6)])
def test_timur_plunders_nothing_unless_switched_and_never_troops(switches, resources):
    table = Table(punjab="2 mongols", delhi="troop", malwa="4 troops", switches=switches)
    table.play(f"{SECOND} 666/66 166/66")
    table.expect(punjab="", delhi="2 mongols", resources=(resources, 10, 10), over=True)


def test_the_switched_plunder_takes_as_much_as_is_reported():
    table = Table(delhi="mongol, troop", switches=["final_plunder"]).play(f"{SECOND} 166/66")
    assert table.rules("resources") == ["2.6 final_plunder plunder"]


def test_no_transfer_during_timur():
    assert not Table(delhi="mongol, troop", cavalry=(1, 0, 0)).begin(f"{SECOND} 666/66").decision.asides


@pytest.mark.parametrize(("invaders", "adjustment"), [(0, 3), (1, 2), (3, 0), (6, -3), (9, -3)])
def test_delhi_adds_three_less_the_mongols_left_and_at_worst_loses_three(invaders, adjustment):
    table = Table(
        "play", card="second_timurid", dynasty="tughlaq", delhi=f"{invaders} mongols" if invaders else ""
    )
    assert table.facts("victory")[0]["points"]["delhi"] == 18 + adjustment
    assert score(table.state, "delhi").total == 18 + adjustment


def test_the_second_timurid_card_ends_the_game_out_of_turn_too():
    table = Table(delhi="5 mongols").play(SECOND)
    assert score(table.state, "delhi").total == table.facts("victory")[0]["points"]["delhi"] == 18 - 2
    assert table.decision is None


def test_scores_before_the_end():
    state = position(
        malwa="independent, 2 amirs, temple",
        bengal="independent, troop",  # Control earns Delhi nothing
        sindh="independent, amir, raja",
        karnataka="independent, raja",
        andhra="5 amirs, fort, temple",
        delhi="4 mongols",
        influence=(1, 3),
    )
    assert [score(state, who).total for who in PLAYERS] == [18 - 7, 2 + 1 + 1, 2 + 2 + 3]


@pytest.mark.parametrize(
    ("resources", "influence", "won", "rule"),
    [
        ((24, 0, 24), (4, 3), ["bahmani"], "5.0"),
        ((24, 1, 2), (4, 4), ["vijayanagara"], "5.0"),
        ((24, 2, 2), (4, 4), ["bahmani", "vijayanagara"], "5.0 shared_victory"),
    ],
)
def test_most_points_win_then_most_resources_then_it_is_shared(resources, influence, won, rule):
    south = dict.fromkeys(("malwa", "gujarat"), "independent, amir")
    south |= dict.fromkeys(("bengal", "karnataka"), "independent, raja")
    table = Table(
        "play",
        card="second_timurid",
        dynasty="tughlaq",
        delhi="6 mongols",
        resources=resources,
        influence=influence,
        **south,
    )
    assert winners(table.state) == table.facts("victory")[0]["winners"] == won  # Delhi has 10 - 3
    assert table.rules("victory") == [rule]
