from pathlib import Path

import pytest

from tests.app import go_to, link_of, memory_of, open_app, page_text, stored_text
from tutor.analysis.players import Suggestion
from tutor.features.table.session import Table
from tutor.formats.links import position_token
from tutor.formats.position import read_position
from tutor.formats.stored_games import Packer, unpack
from tutor.vijayanagara.cards import CARDS

GAME = (Path(__file__).parents[2] / "formats" / "samples" / "stored_1.txt").read_text(encoding="utf-8")
OTHER = position_token(read_position("start: setup\ncard: 3\nresources: {delhi: 1}"))


def open_table(stored=None, **link):
    return open_app("/table", link, storage={"table": stored})


def saved(app, slot="table"):
    return Table.open(unpack(stored_text(app, slot)))


def press(app, ending):
    next(button for button in app.button if (button.key or button.label).endswith(ending)).click().run()
    assert not app.exception
    return app


def link_to(app, label):
    return next(link.proto.query_string for link in app.get("page_link") if link.proto.label == label)


def test_a_link_opens_at_once_on_an_empty_table_and_is_then_dropped():
    app = open_table(position=OTHER)
    assert "What will you do on card 3?" in page_text(app)
    assert link_of(app) == {"trial": "1"}
    assert "What will you do on card 3?" in page_text(open_app("/table", storage=memory_of(app)))
    assert saved(press(app, "option-pass"), "table-trial").game.state.resources["bahmani"] == 7


@pytest.mark.parametrize(
    "link", [{"position": OTHER}, {"example": "timur"}, {"card": "12"}, {"computer": "delhi"}]
)
def test_a_link_opens_as_a_trial_beside_the_game(link):
    app = open_table(GAME, **link)
    assert "A trial" in page_text(app) and "Replace your game" not in page_text(app)
    assert link_to(app, "Review") == "game=trial"
    assert "Bring more Units into Gujarat" in page_text(press(app, "trial-leave"))
    assert stored_text(app, "table") == GAME


def test_a_trial_asks_before_it_becomes_the_game():
    app = press(open_table(GAME, example="timur"), "trial-adopt")
    trial = stored_text(app, "table-trial")
    assert "Replace your game with this trial?" in page_text(app)
    press(app, "table-replace")
    assert (stored_text(app, "table"), stored_text(app, "table-trial")) == (trial, None)


def test_one_trial_follows_another_unasked_and_its_switch_stays_in_it():
    ruling = position_token(read_position("start: setup\ncard: 3\nswitches: final_plunder"))
    app = press(open_table(position=ruling), "option-pass")
    assert "On for this trial only" in page_text(app) and "switches" not in link_of(app)
    go_to(app, "/table", {"card": "12"})
    assert saved(app, "table-trial").answers[1:3] == ["event", "12"]
    assert saved(app, "table-trial").state.switches.on == ()
    assert stored_text(app, "table") is None


def test_a_switch_flipped_in_a_trial_changes_the_trial_and_not_the_game():
    app = open_table(GAME, position=OTHER)
    app.toggle(key="switch-final_plunder").set_value(True).run()
    assert saved(app, "table-trial").state.switches.on == ("final_plunder",)
    assert stored_text(press(app, "trial-leave"), "table") == GAME


def test_a_new_game_asks_before_it_replaces_one():
    app = press(open_table(GAME, screen="start"), "table-new")
    assert stored_text(press(app, "table-keep"), "table") == GAME


def test_a_typed_position_survives_done():
    def typed(text):
        app = open_table(edit="1")
        app.session_state["table-text"] = True
        app.run().text_area[0].set_value(text)
        app.session_state["table-text"] = True
        return press(app, "table-done")

    done = saved(typed("resources: {delhi: 2}"))
    assert (done.draft, done.state.resources["delhi"]) == (None, 2)
    mistyped = typed("spaces: {malva: troop}")
    assert "Did you mean “malwa”?" in page_text(mistyped)
    assert mistyped.text_area[0].value == "spaces: {malva: troop}"


def test_a_file_never_changes_a_game_unasked():
    app = press(open_table(GAME), "table-another")
    app.file_uploader[0].set_value(("typo.yaml", b"spaces: {malva: troop}", "text/plain")).run()
    assert "Did you mean “malwa”?" in page_text(app)
    app.file_uploader[0].set_value(("good.yaml", b"resources: {delhi: 2}", "text/plain")).run()
    assert stored_text(app, "table") == GAME
    assert saved(press(press(app, "trial-adopt"), "table-replace")).game.state.resources["delhi"] == 2


def test_a_bad_value_in_a_link_is_named_and_the_rest_stands():
    app = open_table(position=OTHER, computer="<b>x</b>,vijayanagara")
    assert "computer as “<b>x</b>”" in page_text(app)
    assert saved(app).computer == {"vijayanagara": "computer"}
    assert "damaged or cut short" in page_text(open_table(GAME, position=OTHER[:-9]))


@pytest.mark.parametrize(
    "stored", [GAME[:-30], GAME.replace('"format":1', '"format":3')], ids=["cut", "newer"]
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
    assert "Attack on the Bahmanis in Malwa" in page_text(app)
    assert "attackers=1&defenders=1" in link_to(app, "Full odds")
    assert "rolled" in page_text(press(app, "-go"))


@pytest.mark.parametrize("card", ["26", *CARDS[-4:]])
def test_a_card_can_be_tried_from_a_link(card):
    table = saved(open_table(card=card), "table-trial")
    assert table.save.steps[0].answers[:3][-1].removeprefix("first_").startswith(card)


def test_a_game_keeps_its_switches_against_a_link():
    app = open_table(GAME, switches="final_plunder")
    assert stored_text(app, "table") == GAME
    switched = stored_text(press(app, "Use the new ones"), "table")
    assert open_table(switched).query_params["switches"] in ("final_plunder", ["final_plunder"])


def label(app, ending):
    return next(button.label for button in app.button if (button.key or "").endswith(ending))


def keys(app):
    return " ".join(button.key or "" for button in app.button)


def open_position(text, **link):
    return open_table(position=position_token(read_position(text)), **link)


def test_each_choice_shows_its_price_or_why_it_is_closed():
    app = open_table(position=OTHER)
    assert label(app, "option-pass") == "**Pass** +1 Resource, stay in"
    assert label(app, "option-event") == "**Event** sit out the next card"
    press(app, "option-command_and_decree")
    assert label(app, "illegal-rebel") == "~~Rebel~~ it is still the Khalji Dynasty"
    assert label(app, "option-rally") == "**Rally** 1 Resource a space"


def test_an_attack_shows_its_odds_in_each_space():
    app = open_position(
        "resources: {delhi: 1}\nspaces: {malwa: 'troop, rebelling amir', sindh: '2 troops, rebelling amir'}"
    )
    press(press(app, "option-delhi"), "option-attack")
    # One hit among four dice is enough, and two Troops hit on a 1 or a 2.
    assert f"Sindh {1 - (4 / 6) ** 4:.0%} to wipe them out" in page_text(app)
    assert "Malwa" in page_text(app)


def test_a_migrate_asks_for_numbers_and_one_undo_takes_the_group_back():
    app = open_position("resources: {bahmani: 2}\nspaces: {tamilakam: '3 obedient amirs, 2 rebelling amirs'}")
    table = saved(app, "table-trial").answer("bahmani", "migrate", "andhra")
    app = open_table(Packer().pack(table.save))
    assert "How many Obedient Amirs go from Tamilakam to Andhra?" in page_text(app)
    press(app, "option-2")
    assert "option-1" in keys(app) and "option-2" not in keys(app)  # three may come in all
    moved = saved(press(app, "option-1"))
    assert moved.state.pieces["tamilakam"] == {"obedient_amir": 1, "rebelling_amir": 1}
    assert moved.undo().at == table.at


def test_the_seats_and_a_real_deck_are_chosen_before_the_first_card():
    app = open_table()
    app.button_group(key="table-new-vijayanagara").set_value("strong")
    app.button_group(key="table-new-cards").set_value("table")
    table = saved(press(app.run(), "table-new"))
    assert table.computer == {"delhi": "computer", "vijayanagara": "strong"}
    assert (table.state.turn.card, "Which card came up?" in page_text(app)) == (None, True)


def test_at_a_real_table_the_computers_turn_is_a_list_to_tick():
    table = saved(press(open_table(), "table-fill"))
    assert (table.dice, table.cards, table.computer, table.state.turn.card) == (
        "table",
        "table",
        {"delhi": "computer"},
        None,
    )
    plan = Suggestion(("limited", "conscript", "delhi", "2"), "")
    app = open_table(Packer().pack(table.answer("8").computer_turn(ask=lambda *_: plan).save))
    assert "Place 2 Troops in Delhi" in page_text(app) and "table-skip" not in keys(app)


def test_their_turns_come_one_at_a_time_and_an_earlier_one_plays_on_as_a_trial():
    app = open_position("start: setup\ncard: 13", computer="bahmani,vijayanagara")  # Delhi is last
    assert "option-pass" not in keys(app)
    assert "option-pass" not in keys(press(app, "go-next-0"))
    assert "option-pass" in keys(press(app, "go-next-0"))
    game = stored_text(press(press(app, "option-pass"), "table-turns"), "table")

    press(press(app, "table-turn-1-0"), "After this turn")
    assert stored_text(app, "table") == game
    assert saved(app, "table-trial").steps[:1] == saved(app).steps[:1]
    assert "A trial" in page_text(app)


def test_a_hint_says_what_matters_and_then_its_plan_stays_while_it_is_followed():
    app = press(open_table(position=OTHER), "table-hint")
    assert "majority to Rebel" in page_text(app) and "plan:" not in page_text(app)
    press(app, "table-plan")
    choice = app.session_state["desk-table-trial"].hint.plan.answers[0]
    assert "plan:" in page_text(press(app, f"option-{choice}"))
    assert "plan:" not in page_text(press(press(app, "table-undo"), "option-pass"))


def test_card_26_by_hand_draws_the_event_that_it_would_have_kept():
    table = Table.new(read_position("start: setup\ncard: 26"), seed=5)
    drawn, keeper = table.answer("event").state.turn.kept, table.state.turn.to_act
    for cards, card in (("app", drawn), ("table", "7")):
        app = press(open_table(Packer().pack(table.with_settings(cards=cards).save)), "by-hand-the Event")
        app.button_group(key="table-kept").set_value(card).run()
        turn = saved(press(app, "table-done")).state.turn
        assert (turn.kept, turn.keeper, turn.acted[0][0]) == (card, keeper, keeper)


def test_the_end_offers_the_turns_and_a_rematch_with_the_same_seats():
    app = open_position("start: setup\ncard: second_timurid\npart: 3", computer="delhi")
    press(app, "table-skip")
    assert "The game is over" in page_text(app) and "table-ended-turns" in keys(app)
    again = saved(press(app, "table-rematch"))
    assert (again.computer, again.steps[0].start.turn.seen) == ({"delhi": "computer"}, ())
