"""Whether a battle is worth it, in players' words."""

from collections.abc import Mapping
from fractions import Fraction

from tutor.analysis.odds.goals import Goal
from tutor.analysis.odds.matchup import Matchup
from tutor.analysis.odds.spare_token import SpareToken
from tutor.analysis.odds.worth import Change
from tutor.vijayanagara.pieces import STRUCTURE
from tutor.wording import counted
from tutor.wording.names import with_article
from tutor.wording.odds import does, goal_name, percent, signed


def change_in_words(matchup: Matchup, change: Change, attacking: bool) -> str:
    """Word it as the side given by `attacking` would say it."""
    own = change.attacking == attacking
    enemy = "" if own else "enemy "
    if change.name == "structure":
        structure = STRUCTURE[matchup.defender.who].label
        if change.by > 0:
            return f"With {with_article(enemy + structure)}"
        return f"Without {'your' if own else 'their'} {structure}"
    if change.name == "support":
        supporters = counted(matchup.attacker.support + change.by, f"{enemy}supporter")
        return f"With {supporters}" if change.by > 0 else f"Without {'the' if own else 'their'} support"
    thing = "Unit" if change.name == "units" else "Cavalry token"
    return f"One {'more' if change.by > 0 else 'fewer'} {enemy}{thing}"


def measure_name(goal: Goal, attacking: bool, tributary: bool) -> str:
    """Name a column of the goal's figures."""
    return "Invaders lost" if goal == Goal.REPEL else goal_name(goal, attacking, tributary)


def gain_in_words(goal: Goal, before: Fraction, after: Fraction) -> str:
    """Give the change in the figure that is shown."""
    gain = abs(after) - abs(before) if goal == Goal.REPEL else after - before
    if not gain:
        return "none"
    return f"{'+' if gain > 0 else '−'}{percent(abs(gain))}" if goal.is_chance else signed(gain)


def least_force_in_words(least: Mapping[Fraction, int | None]) -> list[tuple[str, str]]:
    return [
        (f"For a {percent(mark)} chance", "out of reach" if units is None else counted(units, "Unit"))
        for mark, units in least.items()
    ]


def spare_token_in_words(matchup: Matchup, spare: SpareToken, attacking: bool) -> str:
    """Empty if a kept token never helps."""
    if not spare.helps:
        return ""
    keeps = does(matchup.force(attacking).who, "keep")
    return (
        f"In {percent(spare.helps)} of rolls the goal is settled, and {keeps} a token that could still help. "
        f"Spending one more then would save {float(spare.saved):.1f} pieces "
        f"and remove {float(spare.killed):.1f}, on average."
    )
