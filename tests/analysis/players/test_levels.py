import hashlib
import pickle
from random import Random

import pytest

from tests.analysis.discards import THREE_QUARTERS
from tutor.analysis.players import LEVELS, Situation, chance_answer, computer, computer_answer, suggest
from tutor.analysis.players.line import Line
from tutor.analysis.players.matches import play_game
from tutor.analysis.players.strong import Outlook
from tutor.engine.game import Game
from tutor.formats.position import read_position
from tutor.vijayanagara.modes import play
from tutor.vijayanagara.pieces import BAHMANI, DELHI
from tutor.vijayanagara.setup import setup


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


def test_easy_forgets_timur_until_he_gathers():
    game = Game(
        read_position(
            f"dynasty: tughlaq\nseen: {THREE_QUARTERS}\ncard: 11\nresources: {{delhi: 1}}\n"
            "spaces: {mountain_passes: 9 mongols, delhi: 6 troops}"
        ),
        play,
    )
    for level, minds in (("computer", True), ("easy", False)):
        assert any(word in suggest(game, 0, level).reason for word in ("Invaders", "capital")) == minds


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
