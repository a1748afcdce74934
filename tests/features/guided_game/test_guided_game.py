import subprocess
import sys
from pathlib import Path

import pytest

from tutor.errors import BadInput
from tutor.features.guided_game.checks import faults, verify
from tutor.features.guided_game.figures import Evidence, shown, wrong_figures
from tutor.features.guided_game.model import ScriptEntry
from tutor.features.guided_game.script import replay, steps
from tutor.formats.content import validated
from tutor.formats.documents import read_document
from tutor.formats.links import position_from_token, position_token
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import DELHI
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import Dynasty

RALLY = {
    "id": "rally",
    "chapter": "First",
    "title": "Rally",
    "moves": [{"draw": 16, "bahmani": ["limited", "rally", "maharashtra", 2]}],
    "say": "There were {4 was.maharashtra.amir}, and {two change.maharashtra.amir} come.",
    "others": "The other two wait.",
}


def faults_of(**changes):
    return list(faults(list(replay([validated(ScriptEntry, RALLY | changes, "test")]).values())))


def test_the_game_verifies():
    assert list(verify()) == []


def test_the_script_needs_no_computer_player():
    code = (
        "import sys, tutor.features.guided_game.script as g; g.steps(); "
        "assert 'tutor.analysis.players' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_short_game_is_told_what_it_lacks():
    found = "\n".join(faults_of())
    for lack in (
        "has 1 steps",
        "asks the reader 0 times",
        "bahmani conspire",
        "transfer",
        "gifts",
        "victory",
    ):
        assert lack in found
    assert "bahmani rally" not in found
    assert "entry rally" not in found


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("{17 delhi.vp}", "gives delhi.vp as 17, but the engine has 18"),
        ("{three maharashtra.amir}", "but the engine has 4"),
        ("{1 gotham.amir}", "nothing that can be counted"),
        ("{1 battle.hits}", "nothing that can be counted"),
        ("It has 12 Resources.", "“12” is unchecked"),
        ("Four Troops.", "“Four” is unchecked"),
    ],
)
def test_a_wrong_or_unchecked_figure_is_a_fault(text, fault):
    assert fault in next(wrong_figures(text, Evidence(setup(), setup())))


def test_figures_are_shown_without_their_proof():
    assert shown(RALLY["say"]) == "There were 4, and two come."


def test_other_answers_are_played_and_their_replies_checked():
    options = [
        {"id": "rally", "label": "Rally", "reply": "Yes.", "played": True},
        {"id": "pass", "label": "Pass", "reply": "{9 bahmani.resources}", "moves": [{"bahmani": "pass"}]},
        {"id": "rebel", "label": "Rebel", "reply": "Fine.", "moves": [{"bahmani": ["limited", "rebel"]}]},
    ]
    passing, rebelling, *_ = faults_of(ask={"text": "Well?", "options": options})
    assert "option pass" in passing and "the engine has 7" in passing
    assert "option rebel" in rebelling and "3.3.3" in rebelling


def test_the_manuals_example_holds():
    manual = (Path(__file__).parents[3] / "docs/guided-game.md").read_text(encoding="utf-8")
    (example,) = read_document(manual.split("```yaml")[1].split("```")[0])
    assert not [fault for fault in faults_of(**example) if "entry" in fault]


def test_an_illegal_move_names_its_entry():
    with pytest.raises(BadInput, match="entry rally"):
        faults_of(moves=[{"draw": 16, "delhi": "pass"}])


def test_a_step_never_shows_what_the_engine_ran_on_to():
    game = steps()
    assert game["golconda-diamonds"].after.state.dynasty == Dynasty.KHALJI
    assert game["zenith-campaign"].card == "succession_1"
    assert game["the-last-point"].after.state.count(Space.MOUNTAIN_PASSES, "invader") == 4
    assert not game["the-last-stand"].after.state.turn.over
    assert game["final-score"].after.state.units_of(DELHI, Space.DELHI) == 0


def test_every_step_can_be_taken_over_by_link():
    for step in steps().values():
        for moment in (step.before, step.after):
            assert position_from_token(position_token(moment.checkpoint)) == moment.checkpoint
    assert steps()["war-chest"].after.in_mid_turn
    assert not steps()["a-governor-turned"].after.in_mid_turn


def test_no_step_is_long_or_repeats_another():
    passages = [shown(text) for step in steps().values() for text in (step.entry.say, step.entry.others)]
    assert max(len(text.split()) for text in passages) <= 75
    assert len(set(passages)) == len(passages)
