"""Hypothesis picks the position and each answer, so a failure shrinks to a short script."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzz import checks
from tests.fuzz.random_play import scarce_position
from tutor.engine.decisions import Refused
from tutor.engine.game import Game
from tutor.vijayanagara.board import SPACES
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.setup import setup

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
positions = st.builds(setup) | st.integers(0, 10**6).map(lambda seed: scarce_position(Random(seed)))
games = st.builds(Game, positions, st.sampled_from(list(MODES.values())))
picks = st.lists(st.integers(0, 255), min_size=15, max_size=40)


def walk(game, picks):
    """Yields at each decision, then answers it."""
    for pick in picks:
        if not game.decision:
            return
        yield game.decision
        legal = list(game.decision.legal())
        game.answer(legal[pick % len(legal)])


@seeded
@given(games, picks)
def test_pieces_and_cavalry_are_conserved_and_tracks_stay_in_range(game, picks):
    for decision in walk(game, picks):
        checks.check_tracks(game.state)
        checks.check_supplies(game.state, recalling=decision.question.startswith("recall"))
        checks.check_control(game.start)
        for space in SPACES:
            checks.check_space(game.state, space)


@settings(seeded, max_examples=25)
@given(games, picks)
def test_every_option_offered_can_be_carried_out_and_every_other_is_refused(game, picks):
    for decision in walk(game, picks):
        for option in (*decision.options, *decision.asides):
            reasons = [refusal.code for refusal in decision.why_not(option)]
            try:
                after = game.after(option) if not reasons else game.answer(option)
            except Refused as refused:
                assert [refusal.code for refusal in refused.refusals] == reasons
            else:
                assert not reasons
                assert not after.decision or any(after.decision.legal())


@seeded
@given(games, picks)
def test_undo_goes_back_through_every_answer(game, picks):
    history = [(game.state.copy(), decision.question) for decision in walk(game, picks)]
    for state, question in reversed(history):
        game = game.undone()
        assert (game.state, game.decision.question) == (state, question)
    assert game.undone() is None
