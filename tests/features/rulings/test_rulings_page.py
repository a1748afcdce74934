import pytest

from tests.app import open_app, page_text
from tutor.formats.links import position_token
from tutor.vijayanagara.actions import ACTIONS_OF
from tutor.vijayanagara.setup import setup

REBEL = {"who": "bahmani", "action": "rebel", "space": "malwa", "pieces": "3 amirs, 2 troops"}


def test_a_ruling_opens_cold_steps_through_and_turns_to_its_near_case():
    app = open_app("/rulings", {"ruling": "no-screening-a-one"})
    assert "if I spend extra tokens on it? No. A Screen removes" in page_text(app)
    assert "Rule 1.10" in page_text(app)
    for _ in range(2):
        app.button(key="ruling-no-screening-a-one-next").click().run()
    assert "You can't Screen a 1" in page_text(app)
    app.button(key="other-case").click().run()
    assert app.query_params["case"] in ("near", ["near"])
    assert app.button(key="ruling-no-screening-a-one-near-next")


def test_a_ruling_names_its_switch_and_follows_it():
    link = {"ruling": "mongol-dice-in-delhi"}
    text = page_text(open_app("/rulings", link))
    assert "Not checked · 3.5.3" in text and "Rule option: Four dice in Delhi." in text
    assert "when they attack in Delhi? 4 dice" in page_text(
        open_app("/rulings", link | {"switches": "four_dice_in_delhi"})
    )


def test_a_bad_link_is_named_and_the_rest_kept():
    text = page_text(open_app("/rulings", {"ruling": "no-screening-a-on"}))
    assert "Did you mean “no-screening-a-one”" in text
    assert "Commonly misplayed" in text
    text = page_text(open_app("/rulings", REBEL | {"dynasty": "<b>mughal"}))
    assert "mughal”, which was ignored" in text
    assert "if it is the Tughlaq Dynasty" in text


def test_one_tap_changes_a_fact_and_the_link_holds_it():
    app = open_app("/rulings", REBEL)
    assert "Yes, if it is the Tughlaq Dynasty and you have 1 Resource." in page_text(app)
    app.button_group(key="can-i-fact-dynasty").set_value("khalji").run()
    assert "it is still the Khalji Dynasty" in page_text(app)
    assert "Not until it is the Tughlaq Dynasty, provided that you have 1 Resource." in page_text(
        open_app("/rulings", app.query_params)
    )


@pytest.mark.parametrize("who", list(ACTIONS_OF))
def test_every_action_is_answered_on_a_linked_position(who):
    app = open_app("/rulings", {"position": position_token(setup()), "who": who, "space": "andhra"})
    for name in ACTIONS_OF[who]:
        app.button_group(key=f"can-i-action-{who}").set_value(name).run()
        assert not app.exception
        assert ("Cost." in page_text(app)) != ("What would have to change" in page_text(app))
