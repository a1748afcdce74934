import json
from collections import Counter

import pytest

from tutor.cli import main
from tutor.errors import BadInput
from tutor.features.learn.puzzles.attempt import PuzzleAttempt
from tutor.features.learn.puzzles.checks import faults, verify
from tutor.features.learn.puzzles.model import GRADES, KINDS, puzzles
from tutor.formats.scenario import Expect
from tutor.vijayanagara.pieces import PLAYERS


def go(name, taps):
    return PuzzleAttempt.at_task(puzzles()[name]).after(taps.split())


def test_every_solution_passes_and_every_obvious_move_misses():
    assert list(verify()) == []


def test_the_command_counts_them(monkeypatch, capsys):
    monkeypatch.setattr("tutor.verify._CHECKS", ())  # each has a test of its own
    assert main(["verify", "--json"]) == 0
    counts = json.loads(capsys.readouterr().out)
    assert list(counts) == ["terms", "rulings", "lessons", "tasks", "guided_game_steps", "puzzles"]
    assert counts["puzzles"] == len(puzzles())


def test_every_faction_has_puzzles_of_every_grade_and_every_kind_is_there():
    everything = puzzles().values()
    assert len(everything) >= 60
    sorts = Counter((puzzle.you, puzzle.grade) for puzzle in everything)
    assert min(sorts[who, grade] for who in PLAYERS for grade in GRADES) >= 3
    assert min(sum(puzzle.kind == kind for puzzle in everything) for kind in KINDS) >= 5
    assert len({puzzle.idea for puzzle in everything}) == len(everything)


def test_a_way_other_than_the_solution_passes():
    # The solution places a Governor by Govern. One who Marches in from Delhi serves as well (4.2.3).
    taps = "command_and_decree march malwa delhi 0 done done demand_obedience malwa done"
    assert go("held-but-not-paying", taps).status == "passed"


def test_the_same_actions_in_the_wrong_order_miss():
    attempt = go(
        "the-governor-of-bengal", "command_and_decree rebel gujarat done conspire bengal obedient_amir done"
    )
    assert attempt.status == "missed"
    assert attempt.lacking == ["Bengal is Tributary, and it should be Controlled by the Bahmanis."]


@pytest.mark.parametrize(
    ("name", "taps"),
    [("three-short-in-malwa", "limited attack"), ("the-open-capital", "attack_and_plunder punjab")],
)
def test_no_dice_can_be_rolled(name, taps):
    with pytest.raises(BadInput, match="luck"):
        go(name, taps)


def test_the_next_faction_takes_an_event_that_is_left_to_it():
    puzzle = puzzles()["mixed-company"]
    greedy = PuzzleAttempt.at_task(puzzle).after(puzzle.wrong)
    assert (greedy.status, greedy.met_the_event) == ("missed", True)
    assert not go("mixed-company", "pass").met_the_event  # there is nothing left to spoil


def test_the_defender_spends_its_cavalry_as_well_as_it_can():
    # Two hits to one, until the Bahmanis Screen the 2. A 1 is safe from that (1.10).
    assert go("the-last-word", "screen_2 done").status == "missed"
    assert go("the-last-word", "screen_2 charge_2").status == "passed"


def test_undo_takes_back_the_rivals_reply_with_the_tap():
    puzzle = puzzles()["mixed-company"]
    undone = PuzzleAttempt.at_task(puzzle).after(puzzle.wrong).undo()
    assert (undone.status, undone.taps, undone.met_the_event) == ("playing", [*puzzle.wrong[:-1]], False)


@pytest.mark.parametrize(
    ("name", "change", "fault"),
    [
        ("two-against-two", {"solution": ("pass",)}, "the solution should have passed"),
        ("two-against-two", {"solution": ("limited", "rebel", "maharashtra")}, "the solution is refused"),
        ("two-against-two", {"wrong": ("limited",)}, "the obvious move should have missed, but is playing"),
        ("two-against-two", {"done": Expect(vp={"bahmani": "1+"})}, "Passing should have missed"),
        ("two-against-two", {"you": "delhi"}, "the first question is not for delhi"),
        ("the-last-word", {"done": Expect(influence={"vijayanagara": "0+"})}, "without spending a token"),
    ],
)
def test_verify_names_a_broken_puzzle(name, change, fault):
    assert fault in " ".join(faults(puzzles()[name].model_copy(update=change)))
