import json

import pytest

from tests.app import memory_of, open_app, page_text, stored_text
from tutor.analysis.players import random_answer
from tutor.features.learn.coached import CoachedGame, situation_of, word_on
from tutor.features.learn.lessons import paths
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.switches import NO_SWITCHES

LINK = {"view": "coached", "seat": "bahmani"}


def begun(who):
    return CoachedGame.at_setup(paths()[who].coached, NO_SWITCHES)


def press(app, label):
    next(button for button in app.button if label in button.label).click().run()
    assert not app.exception
    return page_text(app)


@pytest.mark.parametrize("who", PLAYERS)
def test_three_cards_are_played_from_the_set_up_with_a_word_on_each_turn(who):
    game = begun(who)
    assert game.is_yours and game.state.pieces == setup().pieces
    while not game.is_over:
        game = game.tapped(random_answer(game.game, 1)) if game.is_yours else game.moved_on()
    assert game.state.turn.seen == paths()[who].coached.cards
    assert len(game.your_turns) >= 2  # a big turn costs one card at most
    assert all(word_on(situation_of(turn), who).text for turn in game.your_turns)
    assert begun(who).replaying(game.answers).state == game.state


def test_passing_up_a_free_fort_is_questioned_and_can_be_taken_back():
    game = begun("bahmani").tapped("pass")
    assert word_on(situation_of(game.last_turn), game.coached.seat).better
    assert game.turn_taken_back().state == begun("bahmani").state


def test_the_page_hints_coaches_remembers_and_ends():
    app = open_app("/learn", LINK, storage={"progress": None})
    assert "Tap the bulb again" in press(app, "Hint")
    assert "In blue" in press(app, "The coach's move")
    assert "You: Pass." in press(app, "Pass")
    app = open_app("/learn", LINK, storage=memory_of(app))
    assert "You: Pass." in page_text(app)
    while not any(button.label == "Finish" for button in app.button):
        keys = [button.key or "" for button in app.button]
        wanted = (key for part in ("coached-next", "-option-pass", "-option-") for key in keys if part in key)
        app.button(key=next(wanted)).click().run()
    assert press(app, "Finish").count("You: Pass.") == 3
    assert json.loads(stored_text(app, "progress"))["tasks"] == ["coached/bahmani"]
