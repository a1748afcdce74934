import re
import shutil
from pathlib import Path

import pytest

from tutor import bundled
from tutor.errors import BadInput
from tutor.features.rulings import rulings
from tutor.features.rulings.rulings import TOPICS, misplayed, rulings_for_card, rulings_for_term, rulings_in
from tutor.vijayanagara.open_points import Standing
from tutor.vijayanagara.switches import SWITCH_MEANINGS, Switches

GUIDE = (Path(__file__).parents[3] / "docs/content.md").read_text("utf-8").partition("## Adding a ruling")[2]
EXAMPLE, ITS_FAULT = re.findall(r"(?s)```(?:yaml)?\n(.*?)```", GUIDE)[:2]


@pytest.fixture
def verified(tmp_path, monkeypatch):
    def faults(text):
        shutil.copytree(bundled.CONTENT / "glossary", tmp_path / "glossary")
        (tmp_path / "rulings").mkdir()
        (tmp_path / "rulings/delhi.yaml").write_text(text, "utf-8")
        monkeypatch.setattr(bundled, "CONTENT", tmp_path)
        try:
            return list(rulings.verify())
        except BadInput as unreadable:
            return list(unreadable.faults)

    return faults


def test_every_ruling_and_its_near_case_hold():
    assert list(rulings.verify()) == []


def test_there_are_enough_over_every_topic_and_none_is_asked_twice():
    questions = [ruling.question for ruling in rulings.rulings().values()]
    assert len(set(questions)) == len(questions) >= 120
    assert all(len(rulings_in(topic)) >= 5 for topic in TOPICS)


def test_the_commonly_misplayed_are_listed_with_their_answers():
    assert {ruling.id: ruling.answer for ruling in misplayed()}.items() >= {
        "nobody-controls-a-tributary": "No",
        "command-on-the-event-fork": "Yes",
        "a-command-shuts-out-the-event": "No",
        "a-new-governor-waits": "No",
        "structures-need-not-go-last": "No",
        "losing-control-flips-nobody": "No",
        "influence-counts-pieces-not-hits": "No",
        "free-migrate-pays-for-the-shift": "No",
        "plunder-never-raises-resources": "No",
        "cavalry-comes-after-the-roll": "No",
        "tribute-brings-two-cavalry": "2 Cavalry",
    }.items()


@pytest.mark.parametrize(
    ("name", "standing"),
    [
        ("no-screening-a-one", Standing.RULE),
        ("no-plunder-at-the-end", Standing.RULE),
        ("mongol-dice-in-delhi", Standing.REPORTED),
        ("card-3-two-resources-in-all", Standing.READING),
    ],
)
def test_a_ruling_is_as_sure_as_its_least_sure_point(name, standing):
    assert rulings.rulings()[name].standing == standing


def test_each_switch_has_a_ruling_whose_near_case_turns_it_on():
    switched = [ruling for ruling in rulings.rulings().values() if ruling.switches]
    assert {switch for ruling in switched for switch in ruling.switches} == set(SWITCH_MEANINGS)
    turned_on = {ruling.near_case().position.switches.on: tuple(ruling.switches) for ruling in switched}
    assert all(turned_on[(switch,)] == (switch,) for switch in SWITCH_MEANINGS)


def test_the_commonly_misplayed_are_worded_for_the_rule_options(monkeypatch):
    def all_misplayed(switches):
        return {name: each.model_copy(update={"misplayed": True}) for name, each in written(switches).items()}

    written = rulings.rulings
    monkeypatch.setattr(rulings, "rulings", all_misplayed)
    listed = {ruling.id: ruling.answer for ruling in misplayed(Switches.named(["final_plunder"]))}
    assert listed["no-plunder-at-the-end"] == "Yes"


def test_terms_and_cards_find_their_rulings():
    assert rulings_for_term("govern")[0].id == "a-new-governor-waits"
    assert "card-26-uses-the-event-fork" in [ruling.id for ruling in rulings_for_card(26)]
    assert all("26" in ruling.cards for ruling in rulings_for_card(26))
    assert rulings.rulings()["no-plunder-at-the-end"] in rulings_for_card("second_timurid")


def test_a_near_case_changes_only_what_it_names():
    position = rulings.rulings()["the-defender-can-win-influence"].near_case().position
    assert position.resources == {"delhi": 2, "bahmani": 2, "vijayanagara": 0}
    assert position.pieces["andhra"] == {"troop": 3, "rebelling_raja": 2}


def test_the_guides_example_verifies(verified):
    assert verified(EXAMPLE) == []


def test_the_guides_mistake_is_reported_as_it_says(verified):
    assert verified(EXAMPLE.replace("temple: 1", "temple: 0")) == [ITS_FAULT.strip()]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("[govern, temple]", "[govren]", "terms: the term “govren” is unknown. Did you mean “govern”"),
        ("  terms:", "  cards: [37]\n  terms:", "cards: the card “37” is unknown"),
        ("  terms:", "  cards: [4]\n  terms:", "list event_text"),
        ("  terms:", "  points: [governing]\n  terms:", "points.1: “governing” is not an open point"),
        ("answer: No", "answer: It depends", "must be Yes, No or a number"),
        ("statement: Govern removes", "statement: No, Govern removes", "leans on its question"),
        ("statement: Govern can't", "statement: It can't", "leans on its question"),
        (
            "    statement: Govern can't remove Rebelling Amirs or Rajas.\n",
            "",
            "near.statement: it is missing",
        ),
        ("answer: Yes", "answer: No", "near, answer: it must differ"),
        ("      expect: {pieces: {karnataka: {raja: 0, temple: 1}}}\n", "", "nothing is checked"),
        ("2 rebelling rajas, temple", "2 temples", "near, change: Karnataka has 2 Temples"),
        ("2 rebelling rajas", "2 rajas", "near, step 1: This should be refused under 3.2.3"),
    ],
)
def test_a_mistake_is_named_with_its_file_entry_and_cause(verified, right, wrong, cause):
    fault = verified(EXAMPLE.replace(right, wrong))[0]
    assert fault.startswith("content/rulings/delhi.yaml, entry a-temple-does-not-stop-govern, ")
    assert cause in fault


def test_a_ruling_that_a_switch_would_overturn_must_be_worded_for_it(verified):
    three = """
- id: dice
  topic: mongols
  question: How many in Delhi?
  answer: 3 dice
  statement: The Mongols attack Delhi with 3 dice.
  reason: It is the capital.
  rules: ["3.5.3"]
  points: [mongol_dice]
  terms: [dice]
  position: {spaces: {delhi: "mongol, troop", punjab: "mongol, troop"}}
  steps: [{mongols: [attack_and_plunder, delhi], expect: {dice: {mongols: 3}}}]
  near:
    question: And in Punjab?
    answer: 4 dice
    statement: The Mongols attack Punjab with 4 dice.
    reason: It is not the capital.
    steps: [{mongols: [attack_and_plunder, punjab], expect: {dice: {mongols: 4}}}]
"""
    (fault,) = verified(three)
    assert "with four_dice_in_delhi on, step 1" in fault


def test_every_released_id_still_opens():
    released = (Path(__file__).parent / "released_ids.txt").read_text().split()
    assert set(released) <= set(rulings.rulings())
