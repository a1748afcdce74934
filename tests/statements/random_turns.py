"""Random positions that meet a condition, and a scripted start played on at random."""

from functools import cache
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from tests.fuzz.random_play import random_answer, scarce_position
from tests.vijayanagara.table import Table
from tutor.engine.game import Game
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.pieces import (
    PLAYERS,
)
from tutor.vijayanagara.state import State

TRIES = 24


class Play(NamedTuple):
    who: str
    before: State
    after: State
    effects: list
    asked: list  # each question, as whose it was and its name

    def gain(self, track, who=None):
        return getattr(self.after, track)[who or self.who] - getattr(self.before, track)[who or self.who]

    def added(self, space, *pieces):
        return self.after.count(space, *pieces) - self.before.count(space, *pieces)

    def facts(self, verb):
        return [effect.facts for effect in self.effects if effect.verb == verb]

    def changed(self, track, who):
        """Each change that was called for, before the ends of the track cut it short."""
        return [fact["wanted"] for fact in self.facts(track) if fact["who"] == who]

    def freed(self):
        return set(self.before.tributaries()) - set(self.after.tributaries())


@cache
def positions():
    return [scarce_position(Random(seed)) for seed in range(300)]


def cases(when=None, factions=PLAYERS, tries=TRIES):
    """Positions that meet the condition, each with a faction."""
    pairs = zip(positions(), cycle(factions))
    found = list(islice(((s, who) for s, who in pairs if not when or when(s, who)), tries))
    assert len(found) >= 10, "too few positions meet the condition"
    return [(state.copy(), who) for state, who in found]


def table_at(state, mode="try"):
    table = Table()
    table.game = Game(state, MODES[mode])
    return table


def play(state, who, script, mode="try", until=lambda game: game.past):
    game, rng, asked = table_at(state, mode).begin(script).game, Random(repr(state.pieces)), []
    while not until(game):
        asked.append((game.decision.who, game.decision.question))
        game.answer(random_answer(game.decision, rng))
    return Play(who, state, game.start, game.effects(), asked)


def plays(script, when=None, factions=PLAYERS):
    return [play(state, who, f"{who}: {script}") for state, who in cases(when, factions)]
