import pytest

from tests.vijayanagara.table import Table
from tutor.vijayanagara import dice
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.mongols import why_not_act

ROUTE = ("mountain_passes", "punjab", "delhi")


def invaders(*counts):
    return {space: f"{count} mongols" if count else "" for space, count in zip(ROUTE, counts, strict=True)}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((0, 0, 0), (3, 0, 0)),
        ((3, 0, 0), (4, 2, 0)),
        ((4, 3, 0), (4, 4, 2)),
        ((0, 6, 0), (3, 4, 2)),
        ((0, 0, 11), (1, 0, 11)),
    ],
)
def test_amass_places_three_and_overflows_above_four(before, after):
    table = Table(**invaders(*before)).play("mongols: amass").expect(**invaders(*after))
    assert table.rules("place") == ["3.5.1"]


def test_each_command_needs_invaders():
    assert Table(**invaders(0, 0, 12)).begin("table: mongols").refuses("amass") == ["none_available 3.5.1"]
    assert Table(**invaders(0, 0, 12)).begin("table: mongols").refuses("advance") == ["no_invaders 3.5.2"]
    assert Table().begin("table: mongols").refuses("attack_and_plunder") == ["no_invaders 3.5.3"]


def test_advance_moves_one_or_more_along_one_leg_with_no_overflow():
    table = Table(**invaders(4, 4, 1)).begin("mongols: advance")
    assert table.refuses("delhi") == ["end_of_the_road 3.5.2"]
    assert table.begin("mountain_passes").legal() == ["1", "2", "3", "4"]
    table.play("3").expect(**invaders(1, 7, 1))


@pytest.mark.parametrize(("space", "troops_left"), [("mountain_passes", 6), ("punjab", 4), ("delhi", 2)])
def test_plunder_takes_a_resource_an_invader_and_troops_by_the_space(space, troops_left):
    table = Table(malwa="6 troops", **{space: "2 mongols"}).play(f"mongols: attack_and_plunder {space}")
    table.expect(malwa=f"{troops_left} troops", resources=(8, 10, 10))
    assert table.rules("resources") == ["3.5.3 plunder"]


@pytest.mark.parametrize(("before", "after"), [(5, 3), (3, 3), (1, 1)])
def test_plunder_stops_at_three_resources(before, after):
    table = Table(mountain_passes="3 mongols", resources=(before, 0, 0))
    table.play("mongols: attack_and_plunder mountain_passes").expect(resources=(after, 0, 0))


def test_delhi_picks_the_troops_from_provinces_and_governors_do_not_stand_in():
    table = Table(
        punjab="mongol", delhi="troop", sindh="governor", bengal="troop", malwa="independent, troop, amir"
    )
    table.begin("mongols: attack_and_plunder punjab")
    assert table.refuses("delhi") == ["not_a_province 3.5.3"]
    assert table.refuses("sindh") == ["no_such_piece 3.5.3"]
    table.play("delhi: malwa").expect(malwa="independent, rebelling amir", resources=(9, 10, 10))


def test_all_invaders_plunder_and_then_those_above_three_go_home():
    table = Table(delhi="5 mongols", sindh="2 troops, governor", bengal="troop")
    table.play("mongols: attack_and_plunder delhi")
    table.expect(delhi="3 mongols", sindh="governor", bengal="", resources=(5, 10, 10))


def test_the_battle_comes_first_and_only_survivors_plunder():
    table = Table(punjab="3 mongols, 2 troops", malwa="3 troops").play(
        "mongols: attack_and_plunder punjab 6666/12"
    )
    table.expect(punjab="mongol, 2 troops", malwa="2 troops", resources=(9, 10, 10))
    assert table.rules("battle") == ["3.5.3 mongol_dice mongol_charge"]


@pytest.mark.parametrize(("switches", "roll"), [([], "666/66"), (["four_dice_in_delhi"], "6666/66")])
def test_mongols_roll_three_dice_in_delhi_unless_switched(switches, roll):
    table = Table(delhi="mongol, troop", switches=switches).play(f"mongols: attack_and_plunder delhi {roll}")
    table.expect(resources=(9, 10, 10))


@pytest.mark.parametrize(
    ("roll", "strength", "charged"),
    [
        ((2, 4, 6), 3, 4),  # a miss becomes a hit if it can
        ((2, 6), 7, 6),
        ((2, 5, 6), 3, 2),  # or else a 2 becomes safe from a Screen
        ((1, 3, 6), 3, None),
    ],
)
def test_the_mongol_charge(roll, strength, charged):
    assert dice.mongol_charge(roll, strength) == charged


def test_attacking_mongols_charge_once_for_free_before_delhi_spends():
    table = Table(mountain_passes="2 mongols, 2 troops", cavalry=(1, 0, 0))
    table.play("mongols: attack_and_plunder mountain_passes 3366/66 delhi: screen_2")
    table.expect(cavalry=(0, 0, 0), resources=(8, 10, 10))


def test_defending_mongols_roll_two_and_charge_after_delhi_spends():
    table = Table(punjab="2 mongols, 2 troops", cavalry=(1, 0, 0)).play(
        "delhi: attack punjab 6666/33 screen_3"
    )
    table.expect(punjab="2 mongols, troop", cavalry=(0, 0, 0), resources=(9, 10, 10))
    assert table.rules("charge") == ["1.10 mongol_charge"]


@pytest.mark.parametrize(("roll", "rule"), [("6666/36", "1.10"), ("6666/26", "1.10 mongol_charge")])
def test_a_mongol_charge_that_makes_a_hit_is_a_rule(roll, rule):
    assert Table(punjab="2 mongols, 2 troops").play(f"delhi: attack punjab {roll}").rules("charge") == [rule]


# The Invasion card (2.4)


@pytest.mark.parametrize("who", ["bahmani", "vijayanagara"])
def test_the_named_faction_gives_two_commands_which_may_repeat(who):
    table = Table().begin(f"table: special_card invasion_{who} {who}: amass amass")
    assert table.refuses("accept") == ["no_influence 2.4"]
    table.play("decline").expect(**invaders(4, 2, 0))


def test_gifts_trade_an_influence_for_two_resources_and_two_cavalry_with_any_recall():
    table = Table(influence=(0, 1), andhra="16 rajas")
    table.play(
        "table: special_card invasion_vijayanagara vijayanagara: amass advance mountain_passes 3 accept"
    )
    table.expect(
        punjab="3 mongols", andhra="14 rajas", influence=(0, 0), resources=(10, 10, 12), cavalry=(0, 0, 2)
    )


def test_gifts_are_optional():
    table = Table(influence=(1, 0)).play("table: special_card invasion_bahmani bahmani: amass amass decline")
    table.expect(**invaders(4, 2, 0))


@pytest.mark.parametrize(
    ("command", "space", "codes"),
    [
        ("amass", None, []),
        ("amass", "mountain_passes", []),
        ("amass", "punjab", ["amass_elsewhere"]),
        ("advance", "punjab", []),
        ("advance", "mountain_passes", ["no_such_piece"]),
        ("advance", "delhi", ["no_such_piece", "end_of_the_road"]),
        ("attack_and_plunder", "punjab", []),
        ("attack_and_plunder", "malwa", ["off_the_route"]),
    ],
)
def test_a_question_about_a_mongol_command_gets_every_reason(command, space, codes):
    refusals = why_not_act(Table(punjab="mongol").state, command, space and Space(space))
    assert [refusal.code for refusal in refusals] == codes
