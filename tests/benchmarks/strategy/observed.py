"""What happened in `strong`'s games. These figures show what goes with winning, and not what causes it."""

from collections import Counter
from typing import NamedTuple

from tests.benchmarks.strategy.games import mean, quarter, records, share, strong_games
from tutor.vijayanagara.board import INVASION_ROUTE, Space
from tutor.vijayanagara.cards import TIMUR
from tutor.vijayanagara.pieces import DELHI, KIND, MONGOLS, OWNER, PLAYERS, SOUTH, Faction
from tutor.vijayanagara.scoring import score, winners
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box
from tutor.vijayanagara.verbs import apply

QUARTERS = (1, 2, 3, 4)
_ACTIONS = {
    "delhi": ("conscript", "march", "govern", "attack", "collect_tribute", "campaign", "demand_obedience"),
    "bahmani": ("rally", "migrate", "rebel", "attack", "trade", "build", "conspire"),
    "vijayanagara": ("rally", "migrate", "rebel", "attack", "tax", "build", "compel"),
}
_OPENINGS = {
    "delhi": (("govern",), ("conscript", "campaign")),
    "bahmani": (("limited", "shift"), ("rally", "build")),
    "vijayanagara": (("limited", "shift"), ("rally", "build")),
}
_HARMS = """
    amirs_lost_to_delhi_govern amirs_lost_to_delhi_attack rajas_lost_to_delhi_govern
    rajas_lost_to_delhi_attack rajas_lost_to_bahmani_attack rajas_lost_to_bahmani_conspire
    temples_lost_to_bahmani_attack governors_lost_to_bahmani_conspire governors_lost_to_vijayanagara_compel
    provinces_lost_to_vijayanagara_rebel influence_lost_to_bahmani_migrate
    influence_lost_to_vijayanagara_migrate
"""


class Rebellion(NamedTuple):
    who: Faction
    space: Space
    after: State
    end: State

    @property
    def spare(self):
        return self.after.pieces_of(self.who, self.space) - self.after.pieces_against(self.who, self.space)

    @property
    def stuck(self):
        return self.end.controller(self.space) == self.who


def _with_causes(game):
    """Yield each effect, with the Command, Decree or Event under way and the position after it."""
    for step in game.past:
        state, cause = step.start.copy(), None
        for effect in step.effects:
            apply(state, effect)
            if effect.verb in ("action", "event"):
                cause = (effect.facts["who"], effect.facts.get("action", "event"))
            yield effect, cause, state


def _end_of(game, number):
    return next((step.start for step in game.past if quarter(step.start) > number), game.state)


def _scores(games):
    for who in PLAYERS:
        won = [game for game in games if who in winners(game.state)]
        yield f"wins_{who}", share(who in winners(game.state) for game in games)
        for part in ("prosperity", "timur") if who == DELHI else ("prosperity", "structures", "influence"):
            yield f"winning_{part}_{who}", mean(getattr(score(game.state, who), part) for game in won)
        for number in QUARTERS:
            yield f"pace_{number}_{who}", mean(score(_end_of(game, number), who).total for game in won)
        for name, points in (("low", range(10)), ("middle", (10, 11)), ("high", range(12, 30))):
            ends = [game.state for game in games if score(game.state, who).total in points]
            yield f"wins_{name}_{who}", share(who in winners(end) for end in ends)
    for who in SOUTH:
        for name, levels in (("with", (2, 3, 4)), ("without", (0, 1))):
            ends = [game.state for game in games if _end_of(game, 2).influence[who] in levels]
            yield f"wins_{name}_influence_{who}", share(who in winners(end) for end in ends)
        for name, counts in (("with", (3, 4, 5)), ("without", (0, 1, 2))):
            ends = [game.state for game in games if score(_end_of(game, 2), who).structures in counts]
            yield f"wins_{name}_structures_{who}", share(who in winners(end) for end in ends)


def _rebellions(games):
    every = [
        Rebellion(cause[0], effect.facts["space"], state.copy(), game.state)
        for game in games
        for effect, cause, state in _with_causes(game)
        if effect.verb == "independent" and cause[1] == "rebel"
    ]
    for spare in (1, 2, 3):
        alike = [each for each in every if min(each.spare, 3) == spare]
        yield f"sticks_{spare}", share(each.stuck for each in alike)
    for number in QUARTERS[1:]:
        alike = [each for each in every if quarter(each.after) == number]
        for name, wide in (("thin", False), ("wide", True)):
            yield f"sticks_{name}_{number}", share(each.stuck for each in alike if (each.spare >= 3) == wide)


def _harm(games):
    """Count what each faction loses in a game, by who and what did it."""
    counts = [Counter() for _ in games]
    for lost, game in zip(counts, games, strict=True):
        for (verb, _, facts), cause, _ in _with_causes(game):
            if verb == "remove" and cause and OWNER[facts["piece"]] != cause[0]:
                lost[f"{KIND[facts['piece']]}s_lost_to_{cause[0]}_{cause[1]}"] += facts["count"]
            elif verb == "influence" and cause and cause[1] == "migrate" and facts["change"] < 0:
                lost[f"influence_lost_to_{cause[0]}_migrate"] += 1
            elif verb == "independent" and cause[1] == "rebel":
                lost[f"provinces_lost_to_{cause[0]}_rebel"] += 1
    for name in _HARMS.split():
        yield name, mean(lost[name] for lost in counts)


def _decree_is_gone(state):
    return any(box == Box.COMMAND_AND_DECREE for _, box in state.turn.acted)


def _habits(games):
    """Count only the turns that `strong` itself took."""
    seats = [PLAYERS[record["players"].index("strong")] for record in records(strong=True)]
    turns = [
        (who, step.start, step.answers)
        for who, game in zip(seats, games, strict=True)
        for step in game.past
        if step.start.turn.to_act == who
    ]
    for box in set(Box) - {Box.EVENT_STAYING_ELIGIBLE}:
        yield f"takes_{box}", share(answers[0] == box for _, _, answers in turns)
    for name, gone in (("second", True), ("first", False)):
        alike = [answers for _, state, answers in turns if _decree_is_gone(state) == gone]
        yield f"takes_event_{name}", share(answers[0] == Box.EVENT for answers in alike)
    for who in PLAYERS:
        firsts = [
            next(
                step.answers
                for step in game.past
                if step.start.turn.to_act == who and step.answers[0] != "event"
            )
            for seat, game in zip(seats, games, strict=True)
            if seat == who
        ]
        for actions in _OPENINGS[who]:
            yield f"opens_{who}_{'_'.join(actions)}", share({*actions} <= {*answers} for answers in firsts)
        for number in QUARTERS:
            own = [answers for seat, state, answers in turns if (seat, quarter(state)) == (who, number)]
            for action in _ACTIONS[who]:
                yield f"{who}_{action}_{number}", share(action in answers for answers in own)


def _timur(games):
    last = [[step.start for step in game.past if step.start.turn.card is None][-1] for game in games]
    assert all(TIMUR in state.turn.seen for state in last)
    for name, who in (("invaders", MONGOLS), ("defenders", DELHI)):
        yield f"timur_{name}", mean(sum(state.units_of(who, at) for at in INVASION_ROUTE) for state in last)


def figures():
    games = strong_games()
    return {
        name: each for part in (_scores, _rebellions, _harm, _habits, _timur) for name, each in part(games)
    }
