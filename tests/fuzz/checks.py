"""What must hold after every decision. The numbers are the rules', and no total is taken on trust."""

import re
from collections import Counter

from tutor import wording
from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.engine.session import RecordedStep
from tutor.formats.content import RULE_NUMBERS
from tutor.formats.saves import Save, read_save, write_save
from tutor.vijayanagara.board import INVASION_ROUTE
from tutor.vijayanagara.open_points import OPEN_POINTS
from tutor.vijayanagara.pieces import KIND, MONGOLS, OBEDIENT, OWNER, SOUTH, STRUCTURES

SUPPLY = {
    "troop": 32,
    "governor": 5,
    "qasbah": 5,
    "amir": 18,
    "fort": 5,
    "raja": 22,
    "temple": 5,
    "invader": 12,
}
LOCKED = {"amir": ("bahmani", (4, 4, 2, 2, 0)), "raja": ("vijayanagara", (8, 6, 4, 2, 0))}
LEAKED_CODE = re.compile(r"[_{}<>\[\]]|None.|  ")


def check_tracks(state):
    assert all(0 <= held <= 24 for held in state.resources.values())
    assert all(0 <= level <= 4 for level in state.influence.values())
    assert min(state.cavalry.values()) >= 0
    assert sum(state.cavalry.values()) <= 10


def check_space(state, space):
    presence = dict.fromkeys(state.presence, 0)
    for piece, count in state.pieces[space].items():
        who = OWNER[piece]
        assert count == 1 if piece in STRUCTURES else count > 0, (space, piece)
        assert who not in (SOUTH if space in INVASION_ROUTE else (MONGOLS,)), (space, piece)
        presence[who] += count
    assert presence == {who: totals[space] for who, totals in state.presence.items()}, space
    assert not (space in INVASION_ROUTE and space in state.control)


def check_supplies(state, recalling=False):
    """On the map, on the Influence track and Available make up each supply."""
    on_map = dict.fromkeys(SUPPLY, 0)
    for here in state.pieces.values():
        for piece, count in here.items():
            on_map[KIND[piece]] += count
    assert on_map == state.on_map
    for kind, (who, locked) in LOCKED.items():
        on_map[kind] += 0 if recalling else locked[state.influence[who]]
    assert all(on_map[kind] <= supply for kind, supply in SUPPLY.items()), on_map


def check_control(state):
    """Between steps. Inside one, the markers may wait for a change to finish."""
    for space, marker in state.control.items():
        pieces = Counter({who: totals[space] for who, totals in state.presence.items()})
        ((strongest, own),) = pieces.most_common(1)
        assert marker == (strongest if 2 * own > pieces.total() else None), space
        assert OBEDIENT.get(marker) not in state.pieces[space], space


def check_used(state):
    assert all(0 <= used <= state.count(*what) for what, used in state.used.items()), state.used


def check_rule(rule):
    assert rule.number in RULE_NUMBERS, rule
    assert all(point in OPEN_POINTS for point in rule.points), rule


def check_words(text):
    assert text and not LEAKED_CODE.search(text), text


def check_effects(effects):
    for line in wording.account(effects):
        check_words(line.text)


class WordingCheck:
    """Words a decision's question, options and refusals. What was worded before is not worded again."""

    MOST_REMEMBERED = 500_000

    def __init__(self):
        self.worded = set()

    def __call__(self, decision):
        """Returns the legal options, and the refusals not met before."""
        if len(self.worded) > self.MOST_REMEMBERED:
            self.worded.clear()
        check_words(wording.question_text(decision))
        options = (*decision.options, *decision.asides)
        assert len(set(options)) == len(options), options
        about = (decision.who, decision.question, decision.facts.get("action"), decision.facts.get("total"))
        legal, fresh = [], []
        for option in options:
            refusals = list(decision.why_not(option))
            if not refusals:
                legal.append(option)
            key = (about, option, *map(_identity, refusals))
            if key not in self.worded:
                self.worded.add(key)
                fresh += refusals
                check_words(wording.option_label(decision, option))
                for line in wording.why_refused(decision, option):
                    check_words(line.text)
        assert [*decision.legal()] == [option for option in legal if option not in decision.asides], (
            "A shortlist is short"
        )
        assert decision.who != CHANCE or len(legal) == len(options)
        return legal, fresh


def _identity(refusal):
    if inner := refusal.facts.get("refusal"):
        return refusal.code, _identity(inner)
    facts = refusal.facts.values()
    return refusal.code, refusal.rule, *[tuple(fact) if type(fact) is list else fact for fact in facts]


def check_save(game):
    """A save of the last few steps loads to the same game, from whichever snapshot it is replayed."""
    steps = [
        RecordedStep(step.start, game.procedure, tuple(step.answers)) for step in (*game.past[-2:], game)
    ]
    saved = read_save(write_save(Save(tuple(steps), (len(steps) - 1, len(game.answers)), seed=0))).steps
    for first, step in enumerate(saved):
        answers = [answer for later in saved[first:] for answer in later.answers]
        loaded = Game(step.start, step.procedure, answers)
        assert (loaded.state, loaded.state.used, loaded.answers) == (
            game.state,
            game.state.used,
            game.answers,
        )
        assert _asked(loaded.decision) == _asked(game.decision)


def _asked(decision):
    return decision and (decision.who, decision.question, list(decision.legal()))
