import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import example, given, settings, strategies

from tutor.engine.decisions import Refused
from tutor.engine.game import Game
from tutor.errors import BadInput
from tutor.features.mantua.assumptions import Assumptions
from tutor.features.mantua.battle import next_step
from tutor.features.mantua.mat import Side
from tutor.features.mantua.saved import Fight, read_saved, write_saved
from tutor.features.mantua.state import Column, Force, Unit, is_sound, new_battle
from tutor.features.mantua.views.mat import mat_spaces
from tutor.features.mantua.wording import effect_line, option_label, question, refusal_line

FRENCH, AUSTRIAN = Side
POOL = [4, 6, 5, 1]


def fresh(french=(3,), austrian=(2,), leader=False, assumed=None):
    forces = {FRENCH: Force([*french], [*POOL], leader), AUSTRIAN: Force([*austrian], [*POOL])}
    return new_battle(forces, FRENCH, assumed or Assumptions())


def fighting(french, austrian, *, turn=1, stake=1, blocks=None, commands=4, **assumed):
    """Each side is {space: levels}. The French are to go, and the minimum length is 2."""
    battle = replace(fresh(assumed=Assumptions(**assumed)), phase="fighting", turn=turn, stake=stake)
    battle.minimum_length = 2
    for side, columns in zip(Side, (french, austrian), strict=True):
        battle.mat |= {space: Column(side, [*map(Unit, levels)]) for space, levels in columns.items()}
        force = battle.forces[side]
        force.blocks = [*blocks] if blocks else [len(levels) for levels in columns.values()]
        force.revealed, force.commands = list(range(len(force.blocks))), commands
    return Game(battle, next_step)


def refused(game, *answers):
    before = game.after(*answers[:-1])
    with pytest.raises(Refused) as error:
        before.answer(answers[-1])
    return " ".join(refusal_line(refusal).text for refusal in error.value.refusals)


def test_sides_take_turns_to_deploy_a_block_face_down_in_the_home_row():
    game = Game(fresh(french=(3, 2), austrian=(1,)), next_step, ["3", "1", "2", "3"])
    assert "home row" in refused(game, "a2")
    game = game.after("a1", "a1", "b1")
    assert game.state.active is AUSTRIAN
    game = game.after("4", "c4", "2", "2", "a1", "a1")
    assert game.state.mat["a1"].levels == [1, 2, 2, 2]
    assert game.state.visible("a1") == (None,) * 4
    game.answer("3+5")
    assert (game.state.minimum_length, game.state.turn, game.decision.who) == (8, 1, FRENCH)


def test_draws_are_without_replacement():
    game = Game(fresh(), next_step, ["4", "2"])
    assert (game.decision.options, game.decision.weights) == (["1", "2", "3"], [4, 5, 5])


@pytest.mark.parametrize(
    ("blocks", "cause"), [((), "at least one block"), ((5,), "block of 5"), ((4, 4, 4, 4, 1), "17 steps")]
)
def test_impossible_armies(blocks, cause):
    with pytest.raises(BadInput, match=cause):
        fresh(french=blocks)


def test_a_leader_gives_48_commands_against_32_over_8_turns():
    battle = fresh(french=(1,), austrian=(1,), leader=True)
    game, totals = Game(battle, next_step, ["2", "a1", "2", "a4", "6+6"]), [0, 0]
    while game.state.turn <= 8:
        totals = [total + game.state.forces[side].commands for total, side in zip(totals, Side, strict=True)]
        game = game.after("pass", "pass")
    assert totals == [48, 32]


def test_a_column_splits_from_the_front_joins_at_the_back_and_pays_for_each_unit():
    game = fighting({"a1": [3, 2, 1], "a2": [4]}, {"f4": [2]}).after("a1", "a2", "2")
    assert (game.state.mat["a2"].levels, game.state.mat["a1"].levels) == ([4, 3, 2], [1])
    assert (game.state.forces[FRENCH].commands, game.decision.who) == (2, AUSTRIAN)


def test_a_side_goes_on_alone_once_the_other_has_passed_and_unspent_commands_lapse():
    game = fighting({"a1": [2]}, {"f4": [2]}).after("a1", "a2", "pass", "a2", "a3")
    assert (game.decision.who, game.state.turn) == (FRENCH, 1)
    game.answer("pass")
    assert (game.state.turn, game.state.forces[FRENCH].commands) == (2, 4)


@pytest.mark.parametrize(
    ("answers", "reason"),
    [
        (["f1"], "no column in f1"),
        (["b3"], "enemy's"),
        (["b2", "b4"], "can't reach b4"),
        (["b2", "a1"], "can't reach a1"),
        (["b2", "c3"], "not adjacent"),
        (["b2", "a2"], "no room in a2"),
        (["b2", "b3"], "attack by 3 units costs 3 commands, and you have 2"),
        (["b2", "c2", "3"], "Moving 3 units costs 3 commands"),
        (["concede"], "until 2 turns have passed"),
        (["double"], "until 2 turns have passed"),
    ],
)
def test_illegal_moves_say_why(answers, reason):
    game = fighting({"b2": [2, 2, 2], "a2": [1, 1, 3, 3]}, {"b3": [2], "c3": [2]}, turn=2, commands=2)
    assert reason in refused(game, *answers)


def test_an_attack_turns_up_only_the_units_that_it_tests():
    game = fighting({"b2": [2, 1, 1, 1]}, {"b3": [2, 3, 1]}).after("b2", "b3", "3+5")
    assert game.state.visible("b3") == (3, None)
    assert game.state.visible("b2") == (None,) * 4
    assert game.state.forces[FRENCH].commands == 0
    assert (game.state.forces[AUSTRIAN].broken, game.state.forces[AUSTRIAN].blocks) == ([2], [3])


@pytest.mark.parametrize(("source", "total"), [("b2", 3), ("a3", 5), ("b4", 6)])
def test_front_flank_and_rear(source, total):
    game = fighting({source: [2]}, {"b3": [2]}).after(source, "b3", "1+2")
    assert game.effects()[0].facts["outcome"].total == total


def test_hidden_levels_change_nothing_that_is_shown():
    def shown(french, austrian):
        game = fighting({"b2": french}, {"b3": [3, *austrian], "a2": austrian})
        game = game.after("b2", "b3", "1+2", "pass", "b2")
        return mat_spaces(game.state, game.decision, None), [*map(effect_line, game.effects())]

    assert shown([1, 1], [1]) == shown([4, 3], [2])


def test_looking_shows_only_ones_own_units():
    battle = fighting({"a1": [3]}, {"a4": [2]}).state
    assert (battle.visible("a1", FRENCH), battle.visible("a4", FRENCH)) == ((3,), (None,))


def test_refusing_at_stake_2_loses_2_and_accepting_then_conceding_loses_4():
    game = fighting({"a1": [2] * 4}, {"a4": [4]}, turn=3, stake=2, blocks=[4, 4]).after("double")
    assert game.decision.who == AUSTRIAN
    assert game.after("refuse", "3").state.forces[AUSTRIAN].blocks == [2, 4]
    accepted = game.after("accept")
    assert "only they may double" in refused(accepted, "double")
    assert accepted.after("pass", "concede", "3", "2", "1").state.forces[AUSTRIAN].blocks == [0, 4]


def test_blocks_of_3_2_and_1_conceding_at_stake_8_lose_all_6():
    game = fighting({"a1": [2]}, {"a4": [2]}, turn=3, stake=8, blocks=[3, 2, 1]).after("concede")
    assert (game.state.forces[FRENCH].blocks, game.state.winner, game.decision) == ([0, 0, 0], AUSTRIAN, None)


def test_the_stake_stops_at_its_limit():
    assert "can't be doubled" in refused(fighting({"a1": [2]}, {"a4": [2]}, turn=3, stake=16), "double")


def test_annihilation_and_the_aftermath():
    game = fighting({"b2": [1, 2, 2, 4]}, {"b3": [3, 1]}, blocks=[1] * 5).after("b2", "b3", "5+6")
    assert game.decision.options == ["1", "2"]
    game = game.after("2", "2")
    assert game.state.forces[AUSTRIAN].pool == [4, 7, 4, 1]  # the Level 3 returns as a Level 2
    assert game.state.forces[FRENCH].pool == [4, 4, 7, 1]
    assert (
        effect_line(game.effects()[-1]).text == "The French have eliminated 5 enemy blocks, and win the game."
    )


@pytest.mark.parametrize(("rule", "winner"), [("attacker", FRENCH), ("defender", AUSTRIAN), ("nobody", None)])
def test_the_last_units_of_both_sides_break_together(rule, winner):
    battle = fighting({"b2": [2]}, {"b3": [2]}, both_broken=rule).after("b2", "b3", "6+6").state
    assert (battle.phase, battle.winner) == ("over", winner)
    assert [battle.forces[side].blocks for side in Side] == [[int(side is winner)] for side in Side]


def test_other_readings_of_movement_and_commands():
    sides = {"a1": [2, 3]}, {"a2": [1], "f4": [1]}
    assert fighting(*sides, diagonals=True).after("a1", "b2", "2").state.mat["b2"].levels == [2, 3]
    assert "c1" in fighting(*sides, move_range=2).after("a1", "c1", "1").state.mat
    assert "can't reach" in refused(fighting(*sides, move_range=2), "a1", "a3")
    assert "a1" not in fighting(*sides, splitting=False).after("a1", "b1").state.mat
    assert "already acted" in refused(fighting(*sides, act_again=False, go="turn"), "a1", "b1", "1", "b1")
    assert fighting(*sides, keep_commands=True).after("pass", "pass").state.forces[FRENCH].commands == 8
    assert fighting(*sides, advance=True).after("a1", "a2", "5+6", "advance").state.mat["a2"].side is FRENCH


def random_assumptions(luck):
    values = {
        name: luck.choice([*gap.choices] or [False, True])
        for name, gap in Assumptions.settings().items()
        if isinstance(gap.default, bool | str)
    }
    return Assumptions(**values, move_range=luck.randint(1, 3))


def any_tap(fight, luck):
    return replace(fight, seed=luck.random()).tapped(luck.choice(list(fight.decision.legal())))


@pytest.mark.parametrize("seed", range(6))
def test_random_battles_end_and_survive_saving_at_every_tap(seed):
    luck = Random(seed)
    saved = Fight.new(fresh((4, 2), (3, 3), seed % 2 == 1, random_assumptions(luck)), seed)
    for _ in range(600):
        game = saved.game
        if not (asked := game.decision):
            break
        assert question(game.state, asked)
        assert all(option_label(asked, option) for option in asked.options)
        assert all(refusal_line(no).text for option in asked.options for no in asked.why_not(option))
        saved = read_saved(write_saved(any_tap(saved, luck)))
    assert game.state.phase == "over"
    assert is_sound(game.state)
    for force in game.state.forces.values():
        assert sum(force.pool) == 16 - (0 if game.state.assumed.level_1_returns else force.broken.count(1))


def test_a_move_and_real_dice_can_be_undone_but_the_apps_roll_cannot():
    fight = Fight.begin(fighting({"b2": [2, 2]}, {"b3": [3, 3], "f4": [1]}))
    moved = fight.tapped("b2").tapped("a2").tapped("2")
    assert moved.undo().undo().undo().state.mat == fight.state.mat
    assert not fight.tapped("b2").tapped("b3").can_undo
    rolling = replace(fight, real_dice=True).tapped("b2").tapped("b3")
    assert read_saved(write_saved(rolling.tapped("6+5"))).undo().decision.question == "dice"
    assert not read_saved(write_saved(rolling.rolled_by_the_app())).can_undo


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.update(format=2),
        lambda data: data.update(answers=["z9"]),
        lambda data: data["start"]["mat"]["a1"]["units"][0].update(level=9),
        lambda data: data["start"]["forces"].pop("french"),
        lambda data: data["start"]["assumed"].update(move_range=10**9),
        lambda data: data["start"]["forces"]["french"].update(pool=[0, 0, 0, 0]),
    ],
)
def test_a_damaged_save_is_refused(damage):
    data = json.loads(write_saved(Fight.begin(fighting({"a1": [2]}, {"a4": [2]}))))
    assert read_saved(json.dumps(data))
    damage(data)
    with pytest.raises(BadInput, match="damaged"):
        read_saved(json.dumps(data))


def leaves(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from leaves(value)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(seed=strategies.integers(0, 10**6), taps=strategies.integers(0, 16))
@example(seed=355, taps=0)  # a block of no steps, still to deploy
def test_a_save_with_any_one_value_changed_is_refused_or_plays_on(seed, taps):
    def played(saved, taps):
        for _ in range(taps):
            if asked := (game := saved.game).decision:
                assert len(mat_spaces(game.state, asked, FRENCH)) == 24
                saved = any_tap(saved, luck)
        return saved

    luck = Random(seed)
    data = json.loads(write_saved(played(Fight.new(fresh((2, 1), (2,)), seed), taps)))
    holder, key = luck.choice(list(leaves(data)))
    holder[key] = luck.choice([-1, 0, 1, 3, 10**9, None, [], {}, "austrian", "fighting", "aftermath", True])
    try:
        saved = read_saved(json.dumps(data))
    except BadInput:
        return
    played(saved, 4)
