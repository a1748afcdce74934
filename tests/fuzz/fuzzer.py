"""Plays one random game after another, checks after every decision, and notes what it reached."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import get_args

from tests.fuzz import checks
from tests.fuzz.random_play import random_answer, random_switches, scarce_position
from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.vijayanagara import verbs
from tutor.vijayanagara.board import SPACES
from tutor.vijayanagara.events import SIDES
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.vocabulary import RefusalCode

TRANSFER_CHANCE = 0.02
SAVE_CHANCE = 0.004  # about two saves a game
TRIED_ACTIONS = 25
MOST_DECISIONS = 5_000  # a game takes some hundreds


@dataclass
class Reached:
    counts: Counter = field(default_factory=Counter)
    sides: set = field(default_factory=set)
    refusals: set = field(default_factory=set)

    def update(self, other):
        for name, theirs in vars(other).items():
            getattr(self, name).update(theirs)

    def missing_sides(self):
        return {(card, side) for card, sides in SIDES.items() for side in sides} - self.sides

    def missing_refusals(self):
        return set(get_args(RefusalCode)) - self.refusals


class Fuzzer:
    def __init__(self):
        self.reached = Reached()
        self.check_wording = checks.WordingCheck()

    def play(self, seed):
        """Even seeds start from the set-up, and odd ones from a scarce position."""
        rng = Random(seed)
        start = scarce_position(rng) if seed % 2 else setup(random_switches(rng))
        game = self._run(Game(start, MODES["play"]), rng, f"game {seed}")
        assert game.state.turn.over
        assert "victory" in [effect.verb for effect in game.past[-1].effects]
        self.reached.counts["games"] += 1

    def try_actions(self, seed):
        """Single actions and cards, out of turn, from a scarce position."""
        rng = Random(seed)
        self._run(Game(scarce_position(rng), MODES["try"]), rng, f"tries {seed}", steps=TRIED_ACTIONS)
        self.reached.counts["runs of single actions"] += 1

    def _run(self, game, rng, name, steps=MOST_DECISIONS):
        replayed = game.past[0].start.copy() if game.past else game.start.copy()
        step = told = 0  # the replay stands `told` effects into this step
        try:
            for _ in range(MOST_DECISIONS):
                effects = game.effects(step)[told:]
                self._check_state(game, replayed, effects, new_step=len(game.past) > step)
                step, told = len(game.past), len(game.state.log)
                if rng.random() < SAVE_CHANCE:
                    checks.check_save(game)
                    self.reached.counts["saves"] += 1
                if not game.decision or step >= steps:
                    return game
                game.answer(self._answer(game.decision, rng))
            raise AssertionError("The game does not end")
        except Exception as error:
            asked = game.decision and game.decision.question
            error.add_note(f"In {name}, step {len(game.past)}, at {asked!r} after {game.answers}")
            raise

    def _answer(self, decision, rng):
        legal, refusals = self.check_wording(decision)
        self._note_refusals(refusals)
        self.reached.counts["decisions"] += 1
        if decision.who == CHANCE:
            return random_answer(decision, rng)
        answers = [option for option in legal if option not in decision.asides]
        assert answers, "A dead end"
        asides = legal[len(answers) :]
        return rng.choice(asides if asides and rng.random() < TRANSFER_CHANCE else answers)

    def _note_refusals(self, refusals):
        for refusal in refusals:
            checks.check_rule(refusal.rule)
            self.reached.refusals.add(refusal.code)
            if example := refusal.facts.get("refusal"):
                self._note_refusals([example])

    def _check_state(self, game, replayed, effects, new_step):
        state, touched = game.state, set()
        for effect in effects:
            verbs.apply(replayed, effect)
            checks.check_rule(effect.rule)
            touched.update((effect.facts.get("space"), effect.facts.get("origin")))
            if effect.verb == "event":
                self.reached.sides.add((effect.facts["card"], effect.facts["side"]))
            self._note_refusals(effect.facts.get("refusals", ()))
        assert replayed == state, "The effects don't replay to the same state"
        checks.check_used(state)
        # The replay has just shown that nothing changed but through these effects.
        if effects:
            checks.check_effects(effects)
            checks.check_tracks(state)
            for space in touched.intersection(SPACES):
                checks.check_space(state, space)
            asked = game.decision.question if game.decision else ""
            checks.check_supplies(state, recalling=asked.startswith("recall"))
        if new_step:
            checks.check_control(game.start)
