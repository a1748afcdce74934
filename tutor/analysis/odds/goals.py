"""What a battle is fought for. The attacker wants a goal's value high, and the defender wants it low."""

from enum import StrEnum
from fractions import Fraction

from tutor.analysis.odds.matchup import Matchup
from tutor.vijayanagara.dice import influence_shift
from tutor.vijayanagara.pieces import SOUTH
from tutor.vijayanagara.state import is_majority


class Goal(StrEnum):
    CONTROL = "control"  # the attacker ends with the majority
    BREAK = "break"  # the defender ends without it
    CLEAR = "clear"  # the defender ends with no piece
    INFLUENCE = "influence"  # the attacker's Influence shift
    NET = "net"  # the defender's losses less the attacker's

    @property
    def is_chance(self) -> bool:
        return self not in (Goal.INFLUENCE, Goal.NET)

    def for_side(self, value: Fraction | int, attacking: bool) -> Fraction:
        """The value as one side sees it, so that more is always better."""
        return Fraction(value if attacking else self.is_chance - value)

    @property
    def points(self) -> tuple[str, ...]:
        return ("control_after_losses",) if self in (Goal.CONTROL, Goal.BREAK) else ()


def goal_value(matchup: Matchup, goal: Goal, attacker_losses: int, defender_losses: int) -> int:
    if goal == Goal.NET:
        return defender_losses - attacker_losses
    if goal == Goal.INFLUENCE:
        return influence_shift(attacker_losses, defender_losses)
    attackers, defenders = matchup.attackers_left(attacker_losses), matchup.defenders_left(defender_losses)
    if goal == Goal.CONTROL:
        return is_majority(attackers, defenders + matchup.bystanders)
    if goal == Goal.BREAK:
        return not is_majority(defenders, attackers + matchup.bystanders)
    return defenders == 0


def goals_for(matchup: Matchup) -> tuple[Goal, ...]:
    """The goals that mean something in the game for this pairing. Any goal can still be solved."""
    if matchup.has_mongols:
        return (Goal.CLEAR, Goal.NET)
    southern = matchup.attacker.who in SOUTH and matchup.defender.who in SOUTH
    return tuple(goal for goal in Goal if southern or goal != Goal.INFLUENCE)
