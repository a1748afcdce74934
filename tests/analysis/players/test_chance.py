from collections import Counter

from tutor.analysis.players import chance_answer, random_answer
from tutor.analysis.players.matches import play_game
from tutor.engine.game import Game
from tutor.formats.position import read_position
from tutor.vijayanagara.cards import INVASIONS
from tutor.vijayanagara.modes import play, try_anything
from tutor.vijayanagara.setup import setup

BATTLES = """
resources: {bahmani: 4}
spaces: {malwa: "3 amirs, 2 troops", gujarat: "4 amirs, 2 troops"}
"""


def roll(game, seed):
    dice = []
    while game.decision.question == "die":
        dice.append(chance_answer(game, seed))
        game.answer(dice[-1])
    return dice


def attack(space):
    return Game(read_position(BATTLES), try_anything, ["bahmani", "attack", space])


def test_undoing_and_attacking_elsewhere_brings_the_same_dice():
    assert roll(attack("malwa"), 5) == roll(attack("gujarat"), 5)


def test_a_second_battle_gets_new_dice():
    game = attack("malwa")
    first = roll(game, 5)
    game.answer("gujarat")
    assert roll(game, 5) != first


def test_every_face_comes_up_about_equally():
    faces = Counter(die for seed in range(200) for die in roll(attack("malwa"), seed))
    assert sorted(faces) == list("123456")
    assert all(160 < count < 240 for count in faces.values())


def test_a_quarter_of_first_cards_are_invasions():
    game = Game(setup(), play)
    assert 200 < sum(chance_answer(game, seed) in INVASIONS for seed in range(1000)) < 300


def test_random_games_end_repeat_and_have_no_transfers():
    game = play_game([random_answer] * 3, 1)
    assert game.state.turn.over
    assert game.state == play_game([random_answer] * 3, 1).state != play_game([random_answer] * 3, 2).state
    assert "transfer" not in {effect.verb for effect in game.effects()}


def test_the_random_player_refuses_a_gift():
    game = Game(setup(), try_anything, ["delhi", "transfer", "bahmani", "give_resources", "5"])
    assert {random_answer(game, seed) for seed in range(20)} == {"no"}
