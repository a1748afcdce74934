"""Random play from scarce positions leads to questions that no planned turn would meet."""

from random import Random

import pytest

from tests.fuzz.random_play import random_answer, scarce_position
from tutor.analysis.coach.hints import advise, what_matters
from tutor.analysis.players import LEVELS, Situation, suggest
from tutor.engine.game import Game
from tutor.vijayanagara.modes import play, try_anything
from tutor.vijayanagara.pieces import PLAYERS


def check_plan(game, seed, level):
    suggestion = suggest(game, seed, level)
    assert suggestion.answer in game.decision.legal()
    assert suggestion.reason.endswith(".")


def check_hint(game, seed):
    assert what_matters(Situation.of(game))
    for plan in filter(None, advise(Situation.of(game), seed)):
        game.after(*plan.answers)  # The engine would refuse an illegal answer.
        assert plan.move.answers == (*game.answers, *plan.answers)


@pytest.mark.parametrize("seed", range(4))
def test_each_level_and_the_hint_have_a_legal_answer_wherever_random_play_leads(seed):
    rng = Random(seed)
    game = Game(scarce_position(rng), play if seed % 2 else try_anything)
    for _ in range(60):
        if not (decision := game.decision):
            break
        draw = rng.random() if decision.who in PLAYERS else 1
        if draw < 0.1:
            for level in LEVELS:
                check_plan(game, seed, level)
            check_hint(game, seed)
        elif draw < 0.15:
            check_plan(game, seed, "computer")
        game.answer(random_answer(decision, rng))
