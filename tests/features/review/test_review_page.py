import pytest

from tests.app import memory_of, open_app, page_text
from tests.features.review.test_review import played, reviewed_to_the_end
from tutor.features.review.by_card import played_cards
from tutor.formats.stored_games import Packer, unpack
from tutor.vijayanagara.pieces import BAHMANI


@pytest.fixture(scope="module")
def blundered():
    """The Bahmanis Pass in a close ending, where they could have Rebelled in two rich Provinces."""
    return played("pass", to_the_end=True)


def try_again(app):
    next(button for button in app.button if button.label == "Try again from here").click().run()
    assert not app.exception
    return memory_of(app)


def test_with_no_game_it_leads_to_the_table():
    assert "Play a game on the Table" in page_text(open_app("/review"))


def test_the_cards_swings_add_up_to_the_change_in_the_chance():
    found = reviewed_to_the_end("pass")
    before = found.moments[0].chances[BAHMANI]
    for card in played_cards(found):
        assert before + sum(card.swings) == pytest.approx(card.after[BAHMANI])
        before = card.after[BAHMANI]
    assert before == found.moments[-1].chances[BAHMANI]


def test_it_opens_on_the_costliest_turn_and_trying_again_keeps_the_game(blundered):
    text = Packer().pack(blundered)
    app = open_app("/review", {"faction": "bahmani"}, storage={"table": text})
    assert "You played: Pass" in page_text(app)
    assert "the computer's estimate" in page_text(app)
    stored = try_again(app)
    assert stored["table"] == text
    (step,) = unpack(stored["table-trial"]).steps
    assert (step.start, step.answers) == (blundered.steps[0].start, ())


def test_trying_a_trial_again_keeps_that_trial_too():
    text = Packer().pack(played("pass"))
    stored = try_again(open_app("/review", {"faction": "bahmani"}, storage={"table-trial": text}))
    assert stored["table-reviewed"] == text != stored["table-trial"]
