import hashlib
import pickle
from random import Random

import pytest

from tests.fuzz import random_play
from tutor.analysis.players import LEVELS, Situation, chance_answer, computer, computer_answer, suggest
from tutor.analysis.players.line import Line
from tutor.analysis.players.matches import play_game
from tutor.analysis.players.strong import Outlook
from tutor.engine.game import Game
from tutor.formats.position import read_position
from tutor.vijayanagara.modes import play, try_anything
from tutor.vijayanagara.pieces import BAHMANI, DELHI, PLAYERS
from tutor.vijayanagara.setup import setup

THREE_QUARTERS = ", ".join(f"6 events, 2 invasions, succession_{number}" for number in (1, 2, 3))


@pytest.mark.parametrize(("seed", "digest"), [(2, "d99f1d738a0c47a6"), (3, "01ed9810b4ebfc8e")])
def test_the_computer_plays_exactly_as_it_did_at_release(seed, digest):
    """The digests are from commit 1ff54e8. It is the yardstick, and released saves go on with its plans."""
    answers = " ".join(
        answer for step in play_game([computer_answer] * 3, seed).past for answer in step.answers
    )
    assert hashlib.sha256(answers.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_can_peek_at_a_die_or_a_card(level, monkeypatch):
    """The seed sets the dice and cards to come. With its sway on close choices fixed, it changes no plan."""
    spaces = "{gujarat: 'independent, 4 amirs, 4 rajas'}"
    game = Game(read_position(f"card: 29\nresources: {{bahmani: 3}}\nspaces: {spaces}"), play)
    battle = game.after("limited", "attack", "gujarat")
    assert len({chance_answer(battle, seed) for seed in range(6)}) > 1

    asked = []

    def whim(name):
        asked.append(name)
        return Random(0)

    monkeypatch.setattr(computer, "Random", whim)
    monkeypatch.setattr("tutor.analysis.players.chance.Random", None)
    plans = {suggest(game, seed, level).answers for seed in range(100, 106)}
    computer._plan.cache_clear()
    assert len(plans) == 1
    assert len(asked) == 6


@pytest.mark.parametrize("level", LEVELS)
def test_a_plan_is_the_same_after_a_trip_to_another_process(level):
    game = Game(setup(), play, ["33"])
    plan = suggest(game, 3, level)
    computer._plan.cache_clear()
    sent = pickle.loads(pickle.dumps(Situation.of(game.after(plan.answer))))
    assert pickle.loads(pickle.dumps(suggest(sent, 3, level))) == (plan.answers[1:], plan.reason)


@pytest.mark.parametrize("level", ["easy", "strong"])
@pytest.mark.parametrize("seed", range(4))
def test_it_has_a_legal_answer_and_a_reason_wherever_random_play_leaves_it(level, seed):
    rng = Random(seed)
    game = Game(random_play.scarce_position(rng), play if seed % 2 else try_anything)
    for _ in range(60):
        if not (decision := game.decision):
            break
        if decision.who in PLAYERS and rng.random() < 0.1:
            suggestion = suggest(game, seed, level)
            assert suggestion.answer in decision.legal()
            assert suggestion.reason.endswith(".")
        game.answer(random_play.random_answer(decision, rng))


def test_easy_forgets_timur_until_he_gathers():
    game = Game(
        read_position(
            f"dynasty: tughlaq\nseen: {THREE_QUARTERS}\ncard: 11\nresources: {{delhi: 1}}\n"
            "spaces: {mountain_passes: 9 mongols, delhi: 6 troops}"
        ),
        play,
    )
    assert (
        "Invaders" in suggest(game, 0, "computer").reason or "capital" in suggest(game, 0, "computer").reason
    )
    assert not any(word in suggest(game, 0, "easy").reason for word in ("Invaders", "capital"))


def test_strong_denies_a_rival_an_event():
    """Card 27 would give the Bahmanis 1 Influence, a Fort and Sindh. Taking its fork denies them that."""
    position = read_position(
        f"dynasty: tughlaq\nseen: {THREE_QUARTERS}, 4 events, timur\ncard: 27\nineligible: vijayanagara\n"
        "resources: {delhi: 1}\ninfluence: {bahmani: 1}\nspaces: {delhi: 16 troops}"
    )
    line = Line(position, play)
    outlook = Outlook(position, DELHI)
    assert outlook.option(line.fork().answer("pass")).reply.rival == BAHMANI
    assert outlook.option(line.fork().answer("event")).reply.rival is None
    suggestion = suggest(Game(position, play), 0, "strong")
    assert suggestion.answer == "event"
    assert "keep the Event from the Bahmanis" in suggestion.reason
