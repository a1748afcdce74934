"""The words and the defaults around the figures on /odds."""

from urllib.parse import parse_qsl

import pytest

from tests.app import link_of, memory_of, open_app, page_text
from tests.features.odds.test_odds_page import pick, press
from tutor.analysis.odds.advice import Roll
from tutor.analysis.odds.invasion import Invasion
from tutor.analysis.odds.timur import prospects
from tutor.formats.links import position_token
from tutor.vijayanagara.pieces import BAHMANI, DELHI
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.switches import Switches
from tutor.wording.odds import percents

MADHYADESH = "attackers=4&support=2&defenders=4&defender_structure=1&defender_cavalry=1"
RAID = "attacker=mongols&defender=delhi&attackers=3&defenders=3"
DUEL = "view=timur&mongols=0,0,2&units=0,0,2&cavalry=2&timur_roll=2,2,4:4,4"


def odds(query, **more):
    return open_app("/odds", dict(parse_qsl(query)), **more)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        (
            f"{MADHYADESH}&goal=break&defending=1&roll=2,5,6:2,5",
            "Bahmani: Screen the 2. For 1 token, that denies Delhi Control. "
            "Delhi loses 1, Bahmani loses 1. Nobody ends with Control: Delhi 4, Bahmani 4.",
        ),
        (f"{MADHYADESH}&goal=net&roll=1,1,6:6,6", "Delhi ends with Control, 4 pieces to 3."),
        (f"{RAID}&roll=1,4,6,6:2,5", "Mongols: 2 hits with the Charge 1 4→3 6 6"),
        (f"{RAID}&roll=1,3,4,6:2,5&spent=none", "Mongols: 2 hits 1 3 4 6"),  # the Table's dice, once Charged
        ("attacker=delhi&defender=mongols&defenders=3&roll=6,6,6,6:4,6", "Mongols: 1 hit with the Charge"),
        (f"{RAID}&goal=repel", "1.00 Mongols: pieces lost, on average"),  # two dice that hit on 3 or less
        (f"view=worth&{RAID}&goal=clear", "The Invaders that you need there"),
        (f"view=worth&{RAID}&defending=1", "One more enemy Invader"),
        # The lone Invader is lost unless both dice show 6 (35/36). It scores 4/6 + 1 - (5/6)⁴ hits.
        (
            "attacker=mongols&attackers=1&defenders=5&goal=net&defending=1",
            "0.21 Delhi: more pieces lost than",
        ),
        (
            "view=timur&mongols=0,0,1&units=0,0,30&cavalry=0",
            "Most likely +3 (>99.9%). Delhi gains points 100%",
        ),
        ("view=timur&mongols=0,0,3&units=0,0,30&cavalry=0&scores=7,9,0&resources=5,4,4", "Delhi wins >99.9%"),
        (
            "view=timur&mongols=0,0,4&units=0,0,6&cavalry=0&scores=7,10,8&resources=5,5,4",
            "Delhi and Bahmani share the win 60%, Bahmani wins 40%.",
        ),
        (
            "view=timur&mongols=0,0,4&units=0,0,6&cavalry=0&scores=7,10,8",
            "Delhi and Bahmani tie on points 60%",
        ),
        (f"{DUEL}&scores=7,10,8&resources=6,5,4", "1. Screen the 2; keep the other token Delhi wins 14% of"),
        (DUEL, "most points first 1. Charge the 4 to a 2"),
        ("attackers=4&defenders=4&goal=control", "77% Delhi"),
        ("attackers=4&defenders=4&goal=control&defender-cavalry=1", "46% Delhi"),
        ("attackers=4&defenders=4&goal=control&amp;Defender_Cavalry=1&utm_source=chat", "46% Delhi"),
        ("attackers=4&defender_cavalery=1", "Did you mean “defender_cavalry”"),
    ],
)
def test_what_a_link_says(query, words):
    text = page_text(odds(query))
    assert words in text
    assert "utm" not in text


def test_the_parts_of_a_whole_add_up():
    assert percents([0.335, 0.335, 0.33]) == ["33.5%", "33.5%", "33.0%"]
    assert percents([0.6, 0.396, 0.004]) == ["60.0%", "39.6%", "0.4%"]


def test_the_round_on_the_dice_is_plundered_before_the_tiebreak():
    # Delhi's last Unit falls, and the one Invader takes a Resource: 9 points each, and 4 Resources to 5.
    invasion = Invasion((0, 0, 1), (0, 0, 1), switches=Switches(final_plunder=True))
    roll, standings = Roll((1, 6, 6), (6, 6)), ((7, 9, 0), (5, 5, 0))
    assert prospects(invasion, 0, roll, standings)[0].victory.winners == {(BAHMANI,): 1}
    plain = invasion._replace(switches=Switches())
    assert prospects(plain, 0, roll, standings)[0].victory.winners == {(DELHI, BAHMANI): 1}


def test_nobody_wins_until_all_three_scores_are_entered():
    app = odds("view=timur")
    assert "These pieces are an example" in page_text(app)
    pick(app, "row-scores-0", 7)
    assert " wins " not in pick(app, "row-scores-1", 10)
    assert "Bahmani wins" in pick(app, "row-scores-2", 8)


def test_scores_without_pieces_say_what_delhi_needs():
    earlier = odds("view=timur&mongols=0,0,4&units=0,0,6&cavalry=1")
    pick(earlier, "row-cavalry", 0)
    app = odds("view=timur&scores=9,10,8&resources=6,5,4", storage=memory_of(earlier))
    text = page_text(app)
    assert "With 0 to 2 Invaders left in Delhi, Delhi wins" in text
    assert "With 3 or more Invaders left in Delhi, Bahmani wins" in text
    assert "%" not in text
    assert "+2.37 points" in press(app, "Use the pieces that I entered before")
    assert link_of(app)["scores"] == "9,10,8"


def test_the_first_timurid_card_is_counted_until_it_has_come():
    app = odds(f"view=timur&position={position_token(setup())}")
    # The set-up has no Invader on the map, so the card brings half of the twelve.
    by_hand = page_text(odds("view=timur&mongols=6,0,0&units=2,4,4&cavalry=2"))
    assert "+2.48 points" in by_hand
    assert "+2.48 points" in page_text(app)
    app.toggle(key="toggle-gather").set_value(False).run()
    assert "+3.00 points" in page_text(app)


def test_a_different_battle_starts_with_empty_dice():
    app = odds(f"view=battle&{MADHYADESH}&roll=2,5,6:2,5")
    pick(app, "row-goal", "clear")
    assert "roll" in link_of(app)
    pick(app.run(), "row-defenders", 3)
    assert "Tap in the dice" in pick(app.run(), "odds-view", "dice")
    app = odds(f"view=battle&{MADHYADESH}&roll=2,5,6:2,5")
    pick(app, "row-defender", "vijayanagara")
    assert "roll" not in link_of(app)
    app = odds(DUEL)
    pick(app, "row-scores-0", 7)
    assert "timur_roll" in link_of(app)
    pick(app, "row-units-2", 1)
    assert "timur_roll" not in link_of(app)


def test_the_example_gives_the_dice_tab_back():
    app = odds("view=dice&attackers=2")
    assert "An example" in press(app, "Example: Madhyadesh")
    assert "Delhi (2 Units)" in pick(app, "odds-view", "dice")
    press(app, "Example: Madhyadesh")
    pick(app, "odds-view", "battle")
    assert "An example" not in pick(app, "odds-view", "dice")


def test_a_structure_stays_with_its_own_faction():
    app = odds(MADHYADESH)
    pick(app, "row-attacker", "bahmani")
    assert link_of(app)["defender"] == "delhi"
    assert not {"attacker_structure", "defender_structure"} & link_of(app).keys()
    pick(app, "row-attacker", "delhi")
    assert link_of(app)["defender_structure"] == "1"


def test_a_number_row_says_when_it_hides_lower_numbers():
    app = odds("view=timur")
    assert "3 shows lower numbers" in app.button_group(key="row-mongols-0").label
    assert "lower" not in app.button_group(key="row-mongols-1").label
