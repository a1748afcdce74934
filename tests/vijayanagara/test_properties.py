"""Hypothesis picks the position and each answer, so a failure shrinks to a short script."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzz import checks
from tests.fuzz.random_play import scarce_position
from tutor.engine.decisions import allowed
from tutor.engine.game import Game
from tutor.engine.session import Session
from tutor.vijayanagara.action import COMMAND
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


def assert_possible(game):
    recalling = game.decision and game.decision.question.startswith("recall")
    checks.check_tracks(game.state)
    checks.check_supplies(game.state, recalling)
    checks.check_control(game.start)
    for space in SPACES:
        checks.check_space(game.state, space)
    paid = [
        effect.facts for effect in game.effects() if effect.verb == "resources" and effect.rule == COMMAND
    ]
    assert all(facts["change"] == -1 for facts in paid), "A space was not paid for"


@seeded
@given(games, picks)
def test_pieces_and_cavalry_are_conserved_and_tracks_stay_in_range(game, picks):
    for _ in walk(game, picks):
        assert_possible(game)


@settings(seeded, max_examples=25)
@given(games, picks)
def test_every_legal_option_can_be_carried_out_and_leaves_a_possible_position(game, picks):
    """A `why_not` that lets too much through shows here, as a dead end or as a broken rule."""
    for decision in walk(game, picks):
        for option in (*decision.options, *decision.asides):
            if allowed(decision.why_not(option)):
                after = game.after(option)
                assert not after.decision or any(after.decision.legal())
                assert_possible(after)


@seeded
@given(games, picks)
def test_undo_goes_back_through_every_answer(game, picks):
    session, history = Session.begin(game.fork()), []
    for pick in picks:
        if decision := session.decision:
            history.append((session.state.copy(), decision.question))
            legal = list(decision.legal())
            session = session.answer(legal[pick % len(legal)])
    for state, question in reversed(history):
        session = session.undo()
        assert (session.state, session.decision.question) == (state, question)
    assert not session.can_undo
