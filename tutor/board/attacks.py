"""The odds of each Attack that an open question could lead to, found by trying its answers on a copy."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.goals import Goal, likely_goal
from tutor.analysis.odds.matchup import matchup_of
from tutor.engine.game import Game
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import Switches
from tutor.wording.odds import figure, goal_meaning

_BEFORE_THE_ROLL = ("target", "support", "supporters")


class AttackOdds(NamedTuple):
    chance: float  # 0 where the figure is an average
    figure: str  # such as "62%"
    meaning: str  # such as "to take Control"
    enemy: Faction
    supported: bool


def prospects(game: Game[State]) -> dict[str, list[AttackOdds]]:
    """Return, for each legal answer, the odds against each enemy with full support, the best first."""
    decision, switches = game.decision, game.state.switches
    if decision is None:
        return {}
    choosing_where = decision.question == "select" and decision.facts["action"] == "attack"
    if not (choosing_where or decision.question in _BEFORE_THE_ROLL):
        return {}
    found = {}
    for name in decision.legal():
        if name != DONE or decision.question == "support":
            battles = sorted(_battles(game.after(name)), key=lambda battle: battle.attacker.strength)
            if strongest := {battle.defender.who: battle for battle in battles}:
                found[name] = sorted((_prospect(each, switches) for each in strongest.values()), reverse=True)
    return found


def in_words(odds: list[AttackOdds]) -> str:
    if len(odds) == 1:
        return f"{odds[0].figure} {odds[0].meaning}"
    return "; ".join(f"against {one.enemy.label}, {one.figure} {one.meaning}" for one in odds)


def _prospect(battle: Battle, switches: Switches) -> AttackOdds:
    matchup = matchup_of(battle, switches)
    goal = likely_goal(matchup)
    value = battle_odds(matchup, goal).value
    control = "the majority" if battle.tributary else "Control"
    meanings = {
        Goal.CONTROL: f"to take {control}",
        Goal.BREAK: f"to break their {control.removeprefix('the ')}",
        Goal.CLEAR: "to wipe them out",
    }
    meaning = meanings.get(goal) or goal_meaning(goal, attacking=True)
    chance, supported = float(value) if goal.is_chance else 0, bool(battle.attacker.support)
    return AttackOdds(chance, figure(goal, value), meaning, battle.defender.who, supported)


def _battles(game: Game[State]) -> Iterator[Battle]:
    decision = game.decision
    if decision and decision.question in _BEFORE_THE_ROLL:
        legal = list(decision.legal())
        for name in legal[-1:] if decision.question == "supporters" else legal:
            yield from _battles(game.after(name))
    elif decision and "battle" in decision.facts:
        yield decision.facts["battle"]
