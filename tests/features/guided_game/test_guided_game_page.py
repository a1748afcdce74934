import pytest

from tests.app import memory_of, open_app, page_text
from tutor.features.guided_game.figures import shown
from tutor.features.guided_game.script import steps
from tutor.formats.links import position_token


def press(app, key):
    app.button(key=key).click().run()
    assert not app.exception
    return page_text(app)


def test_it_opens_on_the_set_up_and_says_that_it_is_scripted():
    app = open_app("/guided-game")
    assert "dice are scripted" in page_text(app)
    assert app.button(key="guided-back").disabled
    assert "Stone Temple Chariots" in press(app, "guided-next")
    assert app.query_params["step"] in ("first-temple", ["first-temple"])


def test_a_turning_point_asks_before_it_tells():
    app = open_app("/guided-game", {"step": "gujarat-fort"})
    assert "What would you do?" in page_text(app)
    assert "A Fort tips the count" not in page_text(app)
    told = press(app, "guided-option-gujarat-fort-rebel")
    assert "A tie isn't enough" in told and "A Fort tips the count" in told
    press(app, "guided-next")
    assert "A Fort tips the count" in press(app, "guided-back")


def test_tapping_on_where_next_was_does_not_skip_a_question():
    app = open_app("/guided-game", {"step": "gujarat-fort"})
    assert app.button(key="guided-next").disabled
    assert "A Fort tips the count" in press(app, "guided-show")


def test_a_bad_link_is_named():
    text = page_text(open_app("/guided-game", {"step": "gujarat-frot"}))
    assert "Did you mean “gujarat-fort”?" in text
    assert "An empire at its height" in text


def test_a_chapter_is_one_tap_away():
    assert "Timur gathers his army" in press(open_app("/guided-game"), "guided-chapter-timur-gathers")


def test_taking_over_leaves_the_other_seats_to_the_computer():
    app = open_app("/guided-game", {"step": "chittor"})
    link = next(link.proto for link in app.get("page_link") if link.proto.label.endswith("Play Delhi"))
    assert position_token(steps()["chittor"].after.state) in link.query_string
    assert "computer=bahmani%2Cvijayanagara" in link.query_string


@pytest.mark.parametrize("name", [name for name, step in steps().items() if step.battles])
def test_every_battle_shows_its_dice_and_odds(name):
    text = page_text(open_app("/guided-game", {"step": name, "choice": "skip"}))
    assert shown(steps()[name].entry.say) in text
    assert "The scripted dice" in text and "The odds before the roll" in text


def test_the_step_is_remembered_and_a_link_does_not_move_it():
    app = open_app("/guided-game")
    press(app, "guided-next")
    linked = open_app("/guided-game", {"step": "chittor"}, storage=memory_of(app))
    assert "Stone Temple Chariots" in page_text(open_app("/guided-game", storage=memory_of(linked)))
