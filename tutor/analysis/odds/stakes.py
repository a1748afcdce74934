"""What else hangs on the dice, whatever the goal: who ends with Control, and who gains Influence.

The odds have a side keep its tokens once its goal is settled. Advice that did the same could give a Province
away, so it ranks by the goal, then Control, then Influence, and only then by the tokens spent.
"""

from functools import lru_cache
from typing import NamedTuple

from tutor.analysis.odds.advice import Choice, Roll, choices, paid_for, reachable
from tutor.analysis.odds.best_play import Result
from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import Matchup
from tutor.vijayanagara.dice import influence_shift
from tutor.vijayanagara.pieces import SOUTH, Faction
from tutor.vijayanagara.state import is_majority


class Stakes(NamedTuple):
    majority: Faction | None = None  # which is Control, unless the Province is a Tributary
    influence: Faction | None = None  # who gains 1 at the other's cost


def pieces_left(matchup: Matchup, result: Result) -> dict[Faction, int]:
    left = {
        matchup.attacker.who: matchup.attackers_left(result.attacker_losses),
        matchup.defender.who: matchup.defenders_left(result.defender_losses),
    }
    return left | {third: matchup.bystanders} if (third := matchup.third_faction) else left


def stakes_of(matchup: Matchup, result: Result) -> Stakes:
    if matchup.has_mongols:  # they never stand in a Province
        return Stakes()
    attacker, defender, left = matchup.attacker.who, matchup.defender.who, pieces_left(matchup, result)
    majority = next((who for who, own in left.items() if is_majority(own, sum(left.values()) - own)), None)
    southern = attacker in SOUTH and defender in SOUTH
    shift = influence_shift(result.attacker_losses, result.defender_losses) if southern else 0
    return Stakes(majority, {1: attacker, -1: defender}.get(shift))


def result_points(matchup: Matchup) -> tuple[str, ...]:
    """Return the open points on which a result relies. Whatever the goal, it says who has Control."""
    return matchup.points + (() if matchup.has_mongols else Goal.CONTROL.points)


@lru_cache(maxsize=512)
def choices_by_stakes(matchup: Matchup, goal: Goal, roll: Roll, attacking: bool) -> tuple[Choice, ...]:
    """Return the cheapest way to each different ending, best first. The defender answers in the same way."""
    who = matchup.force(attacking).who

    def rank(choice: Choice) -> tuple[object, ...]:
        # Each stake is best held by this side, and next best by nobody.
        held = [{who: 0, None: 1}.get(holder, 2) for holder in stakes_of(matchup, choice.result)]
        return -goal.for_side(choice.result.value, attacking), *held, choice.result.rank(attacking)

    found = _attacks(matchup, goal, roll) if attacking else choices(matchup, goal, roll, False)
    return tuple(sorted(found, key=rank))


def _attacks(matchup: Matchup, goal: Goal, roll: Roll) -> list[Choice]:
    answered = set()
    found: dict[Result, Choice] = {}
    for after, spends in reachable(matchup, roll, True).items():
        # Of the attacker's dice, the reply depends only on how many hit and how many can't be Screened.
        faced = after.hits(matchup), after.attacker.count(1), after.defender
        if faced not in answered:
            answered.add(faced)
            ending = choices_by_stakes(matchup, goal, after, False)[0].result
            found.setdefault(ending, Choice(spends, after, paid_for(matchup, ending, spends, True)))
    return list(found.values())
