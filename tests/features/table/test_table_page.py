from pathlib import Path

import pytest

from tests.app import open_app, page_text, stored_text
from tutor.features.table.session import Table
from tutor.features.table.views import playing
from tutor.formats.links import position_token
from tutor.formats.position import read_position
from tutor.formats.stored_games import unpack
from tutor.vijayanagara.cards import CARDS

GAME = (Path(__file__).parents[2] / "formats" / "samples" / "stored_1.txt").read_text(encoding="utf-8")
OTHER = position_token(read_position("start: setup\ncard: 3\nresources: {delhi: 1}"))


def open_table(stored=None, **link):
    return open_app("/table", link, storage={"table": stored})


def saved(app):
    return Table.open(unpack(stored_text(app, "table")))


def press(app, ending):
    next(button for button in app.button if (button.key or button.label).endswith(ending)).click().run()
    assert not app.exception
    return app


def test_a_link_opens_at_once_on_an_empty_table_and_is_then_dropped():
    app = open_table(position=OTHER)
    assert "What will you do on card 3?" in page_text(app)
    assert not app.query_params
    assert saved(press(app, "option-pass")).game.state.resources["bahmani"] == 7


@pytest.mark.parametrize(
    "link", [{"position": OTHER}, {"example": "timur"}, {"card": "12"}, {"computer": "delhi"}]
)
def test_a_link_never_changes_a_game_unasked(link):
    app = open_table(GAME, **link)
    assert stored_text(app, "table") == GAME
    assert "Bring more Units into Gujarat" in page_text(press(app, "table-keep"))
    assert stored_text(app, "table") == GAME
    assert stored_text(press(open_table(GAME, **link), "table-replace"), "table") != GAME


def test_a_file_never_changes_a_game_unasked():
    app = press(press(open_table(GAME), "table-game"), "table-another")
    app.file_uploader[0].set_value(("typo.yaml", b"spaces: {malva: troop}", "text/plain")).run()
    assert "Did you mean “malwa”?" in page_text(app)
    app.file_uploader[0].set_value(("good.yaml", b"resources: {delhi: 2}", "text/plain")).run()
    assert stored_text(app, "table") == GAME
    assert saved(press(app, "table-replace")).game.state.resources["delhi"] == 2


def test_a_bad_value_in_a_link_is_named_and_the_rest_stands():
    app = open_table(position=OTHER, computer="<b>x</b>,vijayanagara")
    assert "computer as “<b>x</b>”" in page_text(app)
    assert saved(app).save.computer == ("vijayanagara",)
    assert "damaged or cut short" in page_text(open_table(GAME, position=OTHER[:-9]))


@pytest.mark.parametrize(
    "stored", [GAME[:-30], GAME.replace('"format":1', '"format":2')], ids=["cut", "newer"]
)
def test_a_save_that_cannot_be_opened_is_left_untouched(stored):
    app = open_table(stored)
    assert "untouched" in page_text(app)
    assert stored_text(press(app, "table-new"), "table") == stored


def test_an_illegal_choice_says_why():
    app = press(press(open_table(position=OTHER), "option-limited"), "illegal-rebel")
    assert "Khalji" in page_text(app)


def test_a_battle_shows_its_odds_before_the_roll():
    position = read_position("resources: {delhi: 1}\nspaces: {malwa: 'troop, rebelling amir'}")
    app = press(press(open_table(position=position_token(position)), "option-delhi"), "option-attack")
    assert "Battle in Malwa" in page_text(app)
    link = next(link.proto for link in app.get("page_link") if link.proto.label == "Full odds")
    assert "attackers=1&defenders=1" in link.query_string
    assert "rolled" in page_text(press(app, "-go"))


@pytest.mark.parametrize("card", ["26", *CARDS[-4:]])
def test_a_card_can_be_tried_from_a_link(card):
    table = saved(open_table(card=card))
    assert table.save.steps[0].answers[:3][-1].removeprefix("first_").startswith(card)


def test_a_game_keeps_its_switches_against_a_link():
    app = open_table(GAME, switches="final_plunder")
    assert stored_text(app, "table") == GAME
    switched = stored_text(press(app, "Use the new ones"), "table")
    assert open_table(switched).query_params["switches"] in ("final_plunder", ["final_plunder"])


def test_computer_turns_do_not_pile_up(monkeypatch):
    monkeypatch.setattr(playing, "_PATIENCE_SECONDS", 0)
    with playing._THINKING:
        app = open_table(position=OTHER, computer="bahmani")
    assert "busy with other games" in page_text(app)
    assert "Computer:" in page_text(press(app, "-go"))
