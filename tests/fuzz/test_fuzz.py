import pytest

from tests.fuzz.checks import check_words
from tests.fuzz.fuzzer import Fuzzer
from tests.vijayanagara.table import Table
from tutor import wording
from tutor.vijayanagara import mongols, verbs
from tutor.vijayanagara.action import Terms, why_not_select, why_not_take
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import BAHMANI, DELHI
from tutor.vijayanagara.sequence import PASS_RESOURCES


def refusals_beyond_a_quick_batch():
    """Only a player's question meets most of these, and a card's Attack seldom finds only the wrong enemy."""
    table = Table(malwa="troop, rebelling raja")
    on_bahmanis = Terms(target=BAHMANI)
    refusals = [
        *why_not_take(table.state, DELHI, ACTIONS["trade"]),
        *why_not_select(table.state, DELHI, ACTIONS["attack"], Space.MALWA, on_bahmanis),
        *mongols.why_not_act(table.state, "amass", Space.PUNJAB),
        *mongols.why_not_act(table.state, "advance", Space.MALWA),
    ]
    for refusal in refusals:
        check_words(wording.reason(refusal))
    return {refusal.code for refusal in refusals}


def test_a_quick_batch_passes_and_reaches_every_event_side_and_refusal():
    fuzzer = Fuzzer()
    for seed in range(40):
        fuzzer.play(seed)
    reached = fuzzer.reached
    reached.refusals |= refusals_beyond_a_quick_batch()
    for seed in range(200):
        if not (reached.missing_sides() or reached.missing_refusals()):
            break
        fuzzer.try_actions(seed)
    assert (reached.missing_sides(), reached.missing_refusals()) == (set(), set())
    assert len(reached.sides) == 36 * 2 - 1  # card 26 has one side


def unlogged_pass(state, who):
    state.resources[who] = min(24, state.resources[who] + PASS_RESOURCES[who])


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("tutor.vijayanagara.sequence.pass_turn", unlogged_pass),
        ("tutor.vijayanagara.verbs.settle_control", lambda state, *points: None),
        ("tutor.vijayanagara.verbs.room_for", lambda state, piece, space: 9),
        ("tutor.vijayanagara.verbs.CONTROL", verbs.Rule("9.9")),
    ],
)
def test_the_fuzzer_notices_a_planted_fault(monkeypatch, name, fault):
    monkeypatch.setattr(name, fault)
    with pytest.raises(AssertionError):
        for seed in range(0, 20, 2):
            Fuzzer().play(seed)
