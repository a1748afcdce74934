"""Advice on dice already thrown, and the text that names them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.analysis.odds.advice import Roll, Spend, advise, read_roll, read_spends
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.invasion import read_counts
from tutor.analysis.odds.matchup import Force, Matchup
from tutor.errors import BadInput
from tutor.features.odds.advice_words import advice_lines, choice_in_words
from tutor.vijayanagara.pieces import BAHMANI, DELHI, VIJAYANAGARA

BATTLE = Matchup(Force(DELHI, 4, cavalry=2), Force(VIJAYANAGARA, 3, cavalry=1))
ROLL = Roll((1, 1, 5, 6), (1, 6))


def test_a_side_keeps_the_token_that_cannot_help():
    advice = advise(BATTLE.changed(False, cavalry=0), Goal.CLEAR, ROLL)
    assert choice_in_words(BATTLE, advice.attack, True) == "Charge the 5 to a 4; keep the other token"
    assert advice.result[:3] == (1, 1, 3)


def test_the_defender_answers_what_was_really_done():
    assert advise(BATTLE, Goal.CLEAR, ROLL, ()).replies[0].spends == ()
    charged = advise(BATTLE, Goal.CLEAR, ROLL, (Spend("charge", 5),))
    assert charged.replies[0].spends == (Spend("screen", 4),)
    assert charged.result == (0, 1, 2, 1, 1)


def test_a_settled_goal_still_shows_what_a_token_would_save():
    matchup = Matchup(Force(DELHI, 6, cavalry=1), Force(BAHMANI, 2))
    advice = advise(matchup, Goal.CLEAR, Roll((1, 2, 6, 6), (2, 6)))
    assert advice_lines(matchup, advice, spent=False)[0].remark == "To save 1 more piece: Screen the 2."


@pytest.mark.parametrize(
    ("text", "fault"),
    [("screen_1", "screen_1"), ("charge_3", "charge_5"), ("charge_6,charge_5,charge_5", "has 2")],
)
def test_impossible_spends_are_named(text, fault):
    with pytest.raises(BadInput, match=fault):
        read_spends(text, BATTLE, ROLL)


def test_dice_may_be_typed_with_spaces():
    assert read_roll(" 6 1, 5,1 : 6 1 ", BATTLE) == ROLL


PIECES = [*"0123456789,,,:: -.²٣\n\0é<😀", "charge_", "screen_", "none", "9" * 5000]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_is_read_or_refused(text):
    with suppress(BadInput):
        assert tuple(map(len, read_roll(text, BATTLE))) == (4, 2)
    with suppress(BadInput):
        assert len(read_spends(text, BATTLE, ROLL)) <= 2
    with suppress(BadInput):
        assert min(read_counts(text, "abc")) >= 0
