"""The engine's battles as a line of odds and as a link."""

from tests.analysis.odds.battlefield import battle_game
from tutor.features.odds.battle_form import MADHYADESH, odds_link
from tutor.formats.position import position_from
from tutor.vijayanagara.battle import line_up
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import BAHMANI, DELHI, TROOP
from tutor.vijayanagara.switches import NO_SWITCHES
from tutor.wording.odds import odds_in_a_line


def test_a_battle_on_the_board():
    spaces = {"madhyadesh": "independent, 3 troops, governor, 4 rebelling amirs, fort"}
    state = position_from({"cavalry": {"bahmani": 1}, "spaces": spaces})
    battle = line_up(state, Space.MADHYADESH, DELHI, BAHMANI, units=4, support=(TROOP, TROOP))
    assert odds_in_a_line(battle, state.switches).startswith("Delhi: 59% chance to end with Control.")
    assert odds_link(battle, state.switches) == MADHYADESH.parameters


def test_the_link_of_a_battle_under_way_has_the_dice_as_they_stand():
    game = battle_game(MADHYADESH.matchup().changed(True, cavalry=1))
    for answer in [*"25625", "screen_2"]:
        game.answer(answer)
    link = odds_link(game.decision.facts["battle"], NO_SWITCHES, attacking=False)
    assert (link["view"], link["roll"], link["defence_dice"], link["spent"]) == (
        "dice",
        "2,5,6:5",
        "1",
        "none",
    )
