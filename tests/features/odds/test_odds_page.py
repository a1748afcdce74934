"""/odds and the deck widget, without a browser."""

from random import Random

import pytest

from tests.app import link_of, memory_of, open_app, page_text
from tutor.features.odds.battle_form import FIELDS, MADHYADESH
from tutor.features.odds.views import plunder, timur_link
from tutor.features.table.session import Table
from tutor.formats.links import position_token
from tutor.formats.position import position_from
from tutor.formats.stored_games import Packer
from tutor.vijayanagara.switches import Switches


def pick(app, key, value):
    app.button_group(key=key).set_value(value).run()
    assert not app.exception, app.exception
    return page_text(app)


def test_it_opens_on_the_sample_and_speaks_for_either_side():
    app = open_app("/odds")
    assert "59% Delhi: chance to end with Control" in page_text(app)
    assert "Not checked" not in page_text(app)  # the sample rests on stated rules alone
    assert "41% Bahmani: chance to keep the attacker from Control" in pick(app, "row-side", True)
    app.toggle(key="toggle-tributary").set_value(True).run()
    assert app.button_group(key="row-goal").options[:2] == ["Deny majority", "Keep majority"]


def test_changing_one_input_never_wipes_the_others():
    app = open_app("/odds", {**MADHYADESH.parameters, "attacker_cavalry": "2"})
    before = dict(link_of(app))
    pick(app, "row-attacker", "vijayanagara")
    assert link_of(app)["support"] == "1"
    pick(app, "row-attacker", "delhi")
    assert "link gives" not in pick(app, "row-defender", "mongols")
    pick(app, "row-defender", "bahmani")
    assert link_of(app) == before


def test_a_bad_link_names_each_value_and_keeps_the_rest():
    given = {
        "attacker": "bahmany",
        "defender": "vijayanagara",
        "attackers": "6",
        "defenders": "<b>9",
        "support": "3",
    }
    text = page_text(open_app("/odds", given | {"attacker_cavalry": "4", "goal": "clear"}))
    for named in ("Did you mean “bahmani”", "“<b>9”", "support as 3", "100% Delhi: chance to remove"):
        assert named in text


def test_a_side_may_keep_its_tokens():
    app = open_app("/odds", {"view": "worth"})
    assert "Without the support" in page_text(app)
    app.toggle(key="toggle-defender_keeps").set_value(True).run()
    assert "93% Delhi" in page_text(app)  # 25/27: two hits from three dice
    assert "if Bahmani spends no Cavalry" in page_text(app)


def test_dice_then_what_the_attacker_really_did():
    app = open_app("/odds", {**MADHYADESH.parameters, "attacker_cavalry": "1", "roll": "2,5,6:2,0"})
    assert "Tap in the dice" in page_text(app)
    assert "Delhi: Charge the 6 to a 5." in pick(app, "row-roll-1-1", 5)
    assert "Delhi chose: Nothing. Bahmani: Screen the 2." in press(app, "Nothing")


def test_the_example_shows_both_sets_of_rules():
    today, older = page_text(open_app("/odds", {"example": "madhyadesh"})).split(
        "older rules, with no Screen"
    )
    assert "Screen the 2 Delhi loses 1, Bahmani loses 1. Nobody ends with Control" in today
    assert "Charge the 5 to a 4 Delhi loses 2, Bahmani loses 2. Delhi ends with Control" in older
    assert "Screen" not in older


def test_a_position_gives_timur_and_plunder_their_numbers():
    spaces = {"mountain_passes": "6 mongols, 2 troops", "punjab": "3 mongols, 4 troops", "delhi": "4 troops"}
    state = position_from({"cavalry": {"delhi": 3}, "spaces": spaces, "seen": "timur"})
    state.switches = Switches(final_plunder=True)
    app = open_app("/odds", {"position": position_token(state)})
    assert "+0.03 points for Delhi, on average If nothing else changes: Delhi wins 100%" in page_text(app)
    assert link_of(app)["switches"] == "final_plunder"
    assert "−2.01 points" in pick(app, "row-cavalry", 0)
    assert "13 Invaders in all, but the game has 12" in pick(app, "row-mongols-2", 4)
    assert "of 3 Invaders survive" in pick(app, "odds-view", "plunder")
    assert "5.3 of 6 Invaders survive" not in pick(app, "row-space", "mountain_passes")
    assert "5.3 of 6 Invaders survive" in pick(app, "row-tokens", 0)  # two dice that hit on 2 or less


def test_the_switches_hold():
    duel = {"mongols": "0,0,4", "units": "0,0,6", "cavalry": "0"}
    assert "+2.37 points" in page_text(open_app("/odds", duel))
    assert "+2.37 points" not in page_text(open_app("/odds", duel | {"switches": "four_dice_in_delhi"}))


def press(app, label):
    next(button for button in app.button if button.label == label).click().run()
    assert not app.exception, app.exception
    return page_text(app)


def on_the_table(position):
    return {"table": Packer().pack(Table.new(position_from(position), seed=1).save)}


def test_timur_takes_the_tables_position():
    storage = on_the_table({"spaces": {"delhi": "4 mongols, 6 troops"}, "seen": "timur"})
    app = open_app("/odds", {"view": "timur", "cavalry": "9"}, storage=storage)
    text = press(app, "Use the Table's position")
    assert "+2.37 points" in text
    assert "From the Table's position." in text


def test_the_deck_follows_the_cards_tapped_in():
    app = open_app("/cards", {"view": "deck", "seen": "1,1,timur,invasion_bahmani"}, storage={"table": None})
    for words in ("“1”", "“timur”", "2 cards seen", "An Event 83%", "27 to 33 more cards"):
        assert words in page_text(app)
    assert "An Event 100%" in press(app, "Mongol Invasion (Vijayanagara)")
    assert "Quarter 2, with 9 cards seen" in press(app, "Skip to the next quarter")
    assert "Quarter 1, with 3 cards seen" in press(app, "Undo")


def test_one_undo_takes_back_any_tap_even_after_a_reload():
    app = open_app("/cards", {"view": "deck", "seen": "26,invasion_bahmani"})
    app.button(key="deck-kept_7").click().run()
    counted = page_text(app)
    assert "Kept: Card 7." in counted
    assert page_text(app.button(key="deck-7").click().run()) == counted
    assert "isn't possible" in app.toast[0].value
    for label in ("Skip to the next quarter", "Start again"):
        assert press(app, label) != counted
        app = open_app("/cards", storage=memory_of(app))
        assert press(app, "Undo") == counted
    assert "Kept" not in press(app, "Undo")
    assert "Kept: Card 7." in page_text(open_app("/cards", {"seen": "26", "kept": "7"}))


def test_the_deck_starts_from_the_table():
    storage = on_the_table({"dynasty": "tughlaq", "quarter": 4, "seen": "timur, 5", "card": 6})
    text = page_text(open_app("/cards", {"view": "deck"}, storage=storage))
    assert "1 to 5 more cards. The next card at the Table" in text
    assert "Timurid Invasion 20%" in text


def test_the_deck_follows_a_links_position_before_the_tables():
    linked = position_from({"dynasty": "tughlaq", "quarter": 4, "seen": "timur, 5", "card": 6})
    app = open_app("/cards", {"position": position_token(linked)}, storage=on_the_table({"card": 6}))
    assert "1 to 5 more cards. The next card in the link's position" in page_text(app)
    assert "Quarter 1, with 1 card seen" in press(app, "Use the Table's cards")


NAMES = [
    *FIELDS,
    *(each.name for each in (*timur_link.PARAMETERS, *plunder.PARAMETERS)),
    "roll",
    "spent",
    "position",
]
VALUES = [
    *["0", "0", "0", "1", "1", "1", "2", "4", "10", "12", "37", "38", "-1", "²", "9" * 5000, "![x](y)"],
    *["delhi", "mongols", "vijayanagara", "punjab", "repel", "influence", "none", "charge_2,screen_2"],
    *["0,0,0", "12,0,0", "4,4,4", "12,12,12", "2,2,2,2:2,2", "1,0:", ":", "7:7"],
]


@pytest.mark.parametrize("view", ["battle", "worth", "dice", "plunder", "timur"])
def test_any_link_gets_an_answer_or_a_reason(view):
    rng = Random(view)
    for _ in range(4):
        link = {name: rng.choice(VALUES) for name in rng.sample(NAMES, rng.randint(3, len(NAMES)))}
        app = open_app("/odds", link | {"view": view})
        assert any('class="card answer"' in html.proto.body for html in app.get("html")), link
