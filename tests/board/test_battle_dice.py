from tutor.board.battle import _row
from tutor.engine.game import Game
from tutor.formats.position import read_position
from tutor.scenarios.expectations import latest_battle
from tutor.vijayanagara.modes import MODES

POSITION = "{resources: {delhi: 1}, cavalry: {delhi: 3}, spaces: {malwa: '3 troops, 3 rebelling amirs'}}"


def test_a_side_whose_dice_are_all_screened_shows_no_hits_rather_than_dice_to_roll():
    game = Game(read_position(POSITION), MODES["try"], ["delhi", "limited", "attack", "malwa", *"4566"])
    assert "2 dice" in _row(latest_battle(game).defender)
    assert "0 hits" in _row(latest_battle(game.after("2", "3", "screen_2", "screen_3")).defender)
