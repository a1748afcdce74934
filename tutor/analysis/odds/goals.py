"""What a battle is fought for. The attacker wants a goal's value high, and the defender wants it low."""

from enum import StrEnum
from fractions import Fraction

from tutor.analysis.odds.matchup import Matchup
from tutor.vijayanagara.dice import influence_shift
from tutor.vijayanagara.pieces import MONGOLS, SOUTH
from tutor.vijayanagara.state import is_majority


class Goal(StrEnum):
    CONTROL = "control"  # the attacker ends with the majority
    BREAK = "break"  # the defender ends without it
    CLEAR = "clear"  # the defender ends with no piece
    INFLUENCE = "influence"  # the attacker's Influence shift
    NET = "net"  # the defender's losses less the attacker's
    REPEL = "repel"  # minus the attacker's losses, since every Invader that survives Plunders

    @property
    def is_chance(self) -> bool:
        return self in (Goal.CONTROL, Goal.BREAK, Goal.CLEAR)

    def for_side(self, value: Fraction | int, attacking: bool) -> Fraction:
        """Return the value as one side sees it, so that more is always better."""
        if attacking:
            return Fraction(value)
        return Fraction(1 - value if self.is_chance else -value)

    @property
    def points(self) -> tuple[str, ...]:
        return ("control_after_losses",) if self in (Goal.CONTROL, Goal.BREAK) else ()


def goal_value(matchup: Matchup, goal: Goal, attacker_losses: int, defender_losses: int) -> int:
    if goal == Goal.NET:
        return defender_losses - attacker_losses
    if goal == Goal.REPEL:
        return -attacker_losses
    if goal == Goal.INFLUENCE:
        return influence_shift(attacker_losses, defender_losses)
    attackers, defenders = matchup.attackers_left(attacker_losses), matchup.defenders_left(defender_losses)
    if goal == Goal.CONTROL:
        return is_majority(attackers, defenders + matchup.bystanders)
    if goal == Goal.BREAK:
        return not is_majority(defenders, attackers + matchup.bystanders)
    return defenders == 0


def goals_for(matchup: Matchup) -> tuple[Goal, ...]:
    """List the goals that mean something in the game for this pairing. Any goal can still be solved."""
    if matchup.attacker.who == MONGOLS:
        return (Goal.REPEL, Goal.CLEAR, Goal.NET)
    if matchup.defender.who == MONGOLS:
        return (Goal.CLEAR, Goal.NET)
    if matchup.attacker.who in SOUTH and matchup.defender.who in SOUTH:
        return (Goal.CONTROL, Goal.BREAK, Goal.CLEAR, Goal.INFLUENCE, Goal.NET)
    return (Goal.CONTROL, Goal.BREAK, Goal.CLEAR, Goal.NET)


def likely_goal(matchup: Matchup) -> Goal:
    """Return what the battle is most plainly about, for when nobody has said."""
    goals = goals_for(matchup)
    if Goal.CONTROL not in goals:
        return goals[0]
    for goal in (Goal.CONTROL, Goal.BREAK, Goal.CLEAR):
        best = goal_value(matchup, goal, 0, min(matchup.attack_dice, matchup.defender.pieces))
        if best and not goal_value(matchup, goal, 0, 0):
            return goal
    return Goal.NET
