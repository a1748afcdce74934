import pickle
import subprocess
import sys

import pytest

from tests.analysis.discards import THREE_QUARTERS
from tutor.analysis.coach.hints import advise, what_matters
from tutor.analysis.players import Situation, suggest
from tutor.analysis.players.threats import threats_by
from tutor.engine.game import Game
from tutor.formats.position import read_position
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.pieces import BAHMANI, DELHI
from tutor.vijayanagara.setup import setup

MALWA = f"""
dynasty: tughlaq
seen: {THREE_QUARTERS}, 2 events
card: 4
resources: {{delhi: 2, bahmani: 2}}
spaces: {{malwa: '3 amirs, 2 troops', delhi: 18 troops}}
"""


def situation(text, *answers):
    return Situation.of(Game(read_position(text), play, answers))


def test_a_hint_first_names_the_threat():
    first = what_matters(situation(MALWA))[0]
    assert (first.text, first.spaces) == ("The Bahmanis can Rebel in Malwa next turn.", (Space.MALWA,))


@pytest.mark.parametrize(("old", "new"), [("3 amirs", "2 amirs"), ("bahmani: 2", "bahmani: 0")])
def test_no_threat_is_named_that_the_rules_forbid(old, new):
    assert not any("Rebel" in matter.text for matter in what_matters(situation(MALWA.replace(old, new))))


def test_under_the_khalji_a_majority_is_no_threat_yet():
    assert "rebel" not in {threat.action for threat in threats_by(setup(), BAHMANI)}
    texts = [matter.text for matter in what_matters(Situation.of(Game(setup(), play, ["4"])))]
    assert any(text.startswith("Once the Dynasty changes, the Bahmanis") for text in texts)


def test_a_decree_whose_fork_is_taken_must_wait():
    text = MALWA.replace("2 troops", "governor").replace(
        "card: 4", "card: 5\nacted: {vijayanagara: command_and_decree}"
    )
    assert "The Bahmanis can Conspire in Malwa on a later card." in [
        m.text for m in what_matters(situation(text))
    ]


def test_delhi_is_warned_of_timur():
    """With no Unit on the road, at least six Invaders reach the capital."""
    texts = [matter.text for matter in what_matters(situation(MALWA.replace(", delhi: 18 troops", "")))]
    assert "If Timur came now, your expected adjustment would be −3.0 VP." in texts


def test_the_best_plan_meets_the_threat_and_the_alternative_does_something_else():
    asked = situation(MALWA)
    best, alternative = pickle.loads(pickle.dumps(advise(pickle.loads(pickle.dumps(asked)))))
    assert "stop the Bahmanis from Rebelling in Malwa" in best.reason
    assert not Game(*asked).after(*best.answers).state.has_majority(BAHMANI, Space.MALWA)
    assert Space.MALWA in best.move.spaces
    assert alternative.move.words != best.move.words
    assert Game(*asked).after(*alternative.answers).start.turn.acted[0][0] == DELHI


def test_advice_in_mid_turn_goes_on_from_the_choices_made():
    asked = situation(MALWA, "limited", "conscript")
    best, alternative = advise(asked)
    assert best.move.answers == ("limited", "conscript", *best.answers)
    assert best.answers[0] == "malwa" != alternative.answers[0]


def test_a_reason_to_stop_names_what_going_on_would_cost():
    text = "resources: {bahmani: 20}\ninfluence: {bahmani: 1}\ncavalry: {bahmani: 9}\ndynasty: tughlaq\n"
    state = read_position(
        f"{text}seen: {THREE_QUARTERS[: THREE_QUARTERS.rindex('2 inv')]}invasion\ncard: invasion_bahmani"
    )
    reason = suggest(Game(state, play, ["amass", "amass"])).reason
    assert reason == "Decline the Gifts: the next best choice would cost 1 Influence, for no points."


def test_a_faction_at_the_top_of_its_track_is_not_said_to_win_influence():
    """At Influence 4, the Bahmanis' shift only lowers Vijayanagara's."""
    text = "card: 5\nresources: {bahmani: 2}\ninfluence: {bahmani: 4, vijayanagara: 1}\n"
    matters = what_matters(situation(text + "spaces: {maharashtra: amir, karnataka: raja}"))
    texts = [matter.text for matter in matters]
    assert "The Bahmanis can shift Influence by a Migrate into Karnataka next turn." in texts


def test_a_worker_that_thinks_loads_no_large_library_but_numpy():
    """Every worker process would pay for each in memory."""
    script = "import sys, tutor.analysis.coach.hints, tutor.analysis.coach.verdicts; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"numpy", "networkx", "pydantic", "yaml", "streamlit"}.intersection(loaded) == {"numpy"}
