"""`tutor odds` and `tutor timur`, against figures from a separate brute-force program."""

import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

from tutor.cli import main

CHECKS = json.loads((Path(__file__).parent / "odds_checks.json").read_text())
MADHYADESH = (
    "odds --attacker delhi --defender bahmani --attackers 4 --support 2 --defenders 4 "
    "--defender-structure --defender-cavalry 1 --goal control"
)


@pytest.fixture
def tutor(capsys):
    def run(line, status=0):
        assert main(line.split()) == status
        printed = capsys.readouterr()
        if status:
            assert not printed.out
            return printed.err
        return json.loads(printed.out) if "--json" in line else printed.out

    return run


@pytest.mark.parametrize("check", [c for c in CHECKS if "value" in c], ids=lambda check: check["run"])
def test_battles_match_to_the_fraction(tutor, check):
    answer = tutor(f"{check['run']} --json")
    assert answer["value"] == check["value"]
    assert sum(Fraction(outcome["chance"]) for outcome in answer["outcomes"]) == 1


def test_the_text_leads_with_the_answer(tutor):
    text = tutor(MADHYADESH)
    assert text.startswith("Take Control (Delhi): 59% chance to end with Control (16/27)")
    assert "Not checked" not in text  # three dice against a defending Fort is a stated rule
    assert "Mongol dice (Not checked" in tutor(
        "odds --attacker mongols --defender delhi --attackers 4 --defenders 2"
    )


def test_the_articles_battle_under_both_sets_of_rules(tutor):
    today = tutor(f"{MADHYADESH} --roll 2,5,6:2,5")
    assert "Bahmani: Screen the " in today
    assert "Delhi loses 1, Bahmani loses 1. Nobody ends with Control: Delhi 4, Bahmani 4." in today
    older = tutor(f"{MADHYADESH} --roll 2,5,6:2,5 --prototype")
    assert "5 to a 4: Delhi loses 2, Bahmani loses 2. Delhi ends with Control, 4 pieces to 3." in older
    assert "older rules" in older


def test_advice_as_json(tutor):
    answer = tutor(f"{MADHYADESH} --roll 2,5,6:2,5 --json")
    assert answer["hits"] == {"attacker": 2, "defender": 1}
    assert answer["outcomes"] == [{"attacker_losses": 1, "defender_losses": 1, "chance": "1"}]
    assert answer["defender_choices"][0]["spends"][0]["action"] == "screen"


def test_an_impossible_battle_names_every_fault(tutor):
    message = tutor(
        "odds --attacker mongols --defender bahmani --attackers 13 --defenders 1000000000 --support 1 "
        "--attacker-structure --attacker-cavalry 6 --defender-cavalry 5 --in-delhi --roll 1,7:2",
        status=2,
    )
    for fault in (
        "supply is 12",
        "supply is 18",
        "no Structure",
        "hold no Cavalry",
        "no support",
        "fight only Delhi",
        "fight in Delhi",
        "the game has 10",
        "“7”",
        "rolls 3 dice in this battle, not 2",
        "rolls 2 dice in this battle, not 1",
    ):
        assert fault in message


def test_the_switches_are_flags(tutor):
    capital = "odds --attacker mongols --defender delhi --attackers 5 --defenders 9 --json"
    assert tutor(f"{capital} --in-delhi --four-dice-in-delhi")["value"] == tutor(capital)["value"]
    assert tutor(f"{capital} --in-delhi")["value"] != tutor(capital)["value"]
    lone = "odds --attacker bahmani --defender delhi --attackers 1 --attacker-structure --defenders 5 --json"
    assert tutor(lone)["expected_losses"]["attacker"] == "5/3"
    assert tutor(f"{lone} --units-only-losses")["expected_losses"]["attacker"] == "35/36"


def test_odds_start_without_the_heavy_libraries():
    heavy = "{'networkx', 'pydantic', 'yaml', 'streamlit', 'plotly'}"
    script = f"import sys, tutor.cli; tutor.cli.main(sys.argv[1:]); print({heavy} & set(sys.modules))"
    run = subprocess.run([sys.executable, "-c", script, *MADHYADESH.split()], capture_output=True, text=True)
    assert run.stdout.endswith("set()\n")


def test_names_and_spends_may_be_typed_as_spoken(capsys):
    def answer(attacker, roll, spent):
        battle = "odds --attackers 4 --defender bahmani --defenders 4 --attacker-cavalry 2"
        assert main([*battle.split(), "--attacker", attacker, "--roll", roll, "--spent", spent]) == 0
        return capsys.readouterr().out

    tidy = answer("delhi", "2,3,5,6:2,5", "charge_5,screen_2")
    assert answer("Delhi Sultanate", "2356:25", "Charge 5 and screen the 2") == tidy


def test_the_defender_answers_what_the_attacker_really_did(tutor):
    text = tutor(f"{MADHYADESH} --attacker-cavalry 1 --roll 2,5,6:2,5 --spent screen_2")
    assert "Delhi chose: Screen the 2.\nBahmani: Screen the " in text
    assert "Delhi loses 0, Bahmani loses 1. Nobody ends with Control: Delhi 4, Bahmani 4." in text
    assert "needs --roll" in tutor(f"{MADHYADESH} --spent none", status=2)


@pytest.mark.parametrize("check", [c for c in CHECKS if "value" not in c], ids=lambda check: check["run"])
def test_timur_matches_to_nine_places(tutor, check):
    answer = tutor(f"{check['run']} --json")
    assert answer["expected_adjustment"] == pytest.approx(check["expected_adjustment"], abs=1e-9)
    assert list(answer["adjustments"]) == ["-3", "-2", "-1", "0", "1", "2", "3"]
    assert sum(answer["adjustments"].values()) == pytest.approx(1)


def test_timur_from_a_position_and_who_wins(tutor, tmp_path):
    position = tmp_path / "end.yaml"
    position.write_text("cavalry: {delhi: 2}\nspaces: {punjab: '3 mongols, 1 troop, governor, qasbah'}")
    numbers = "timur --units 0,2,0 --cavalry 2 --qasbah punjab --scores 18,0,0 --resources 0,0,0"
    from_file = f"timur --position {position} --json"
    assert tutor(f"{from_file} --no-gather") == tutor(f"{numbers} --mongols 0,3,0 --json")
    assert tutor(from_file) == tutor(f"{from_file} --gather") == tutor(f"{numbers} --mongols 4,3,0 --json")
    assert "counts the first Timurid card's 4 Invaders" in tutor(f"timur --position {position}")
    level = tutor("timur --mongols 0,0,2 --units 0,0,0 --scores 9,10,10 --resources 4,4,3 --json")
    assert level["wins"] == {"delhi": 1, "bahmani": 1, "vijayanagara": 0}


def test_a_settled_goal_does_not_give_control_away(tutor):
    line = f"{MADHYADESH} --goal break --roll 2,5,6:2,5"
    assert "Bahmani: Screen the 2. For 1 token, that denies Delhi Control." in tutor(line)
    answer = tutor(f"{line} --json")
    assert answer["defender_choices"][0]["spends"] == []  # the goal's own figures keep the token
    assert answer["advice"]["defender"]["spends"] == [{"action": "screen", "die": 2}]
    assert answer["advice"]["majority"] is None


def test_advice_that_says_who_has_control_names_the_guess_behind_it(tutor):
    assert "Control after losses (Our guess" in tutor(f"{MADHYADESH} --goal net --roll 2,5,6:2,5")


def test_the_mongols_in_plain_words(tutor):
    raid = "odds --attacker mongols --defender delhi --attackers 3 --defenders 3 --goal repel"
    assert tutor(raid).startswith("Fewest losses (Mongols): 1.00 pieces lost, on average (1)")
    assert tutor(f"{raid} --roll 1,4,6,6:2,5").startswith(
        "Mongols rolled 1, 4, 6, 6: 2 hits with the Charge."
    )


def test_timurs_dice_rank_by_the_chance_to_win(tutor):
    duel = "timur --mongols 0,0,2 --units 0,0,2 --cavalry 2 --roll 2,2,4:4,4"
    assert "best first:\n  Charge the 4 to a 2" in tutor(duel)
    text = tutor(f"{duel} --scores 7,10,8 --resources 6,5,4")
    assert "best first:\n  Screen the 2; keep the other token: Delhi wins 14% of the time." in text
    assert "Charge the 4 to a 2: Delhi can't win." in text
    assert "any later round for the most points" in text and "every battle" not in text
    assert "never meet" in tutor("timur --mongols 0,0,2 --units 0,0,0 --roll 2,2,4:4,4", status=2)


def test_timur_takes_the_switches(tutor):
    line = "timur --mongols 0,0,4 --units 0,0,6 --json"
    assert tutor(f"{line} --four-dice-in-delhi")["expected_adjustment"] < tutor(line)["expected_adjustment"]


def test_an_impossible_invasion_names_every_fault(tutor):
    message = tutor("timur --mongols 9,4,0 --units 1000000000,0,0 --cavalry 11 --scores 1,x,99", status=2)
    for fault in ("game has 12", "game has 37", "not 11", "“x”", "“99”", "--resources"):
        assert fault in message


def test_the_first_timurid_card_is_not_played_twice(tutor, tmp_path):
    position = tmp_path / "late.yaml"
    position.write_text("seen: timur")
    assert "already placed" in tutor(f"timur --position {position} --gather", status=2)
