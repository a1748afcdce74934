"""Odds in players' words, for the commands and the pages alike."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.goals import Goal, likely_goal
from tutor.analysis.odds.matchup import Force, Matchup, matchup_of
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.dice import Spend
from tutor.vijayanagara.open_points import OPEN_POINTS
from tutor.vijayanagara.pieces import MONGOLS, STRUCTURE, Faction
from tutor.vijayanagara.switches import Switches
from tutor.wording import counted, listed
from tutor.wording.standings import STANDING_NAMES

EXACT = "Exact, with both sides using their Cavalry best."
OLDER_RULES = "The design article's older rules, with no Screen. The published game differs."

# For the attacker, then for the defender.
_GOALS = {
    Goal.CONTROL: ("Take {control}", "Deny {control}"),
    Goal.BREAK: ("Break {control}", "Keep {control}"),
    Goal.CLEAR: ("Wipe out", "Survive"),
    Goal.INFLUENCE: ("Influence", "Influence"),
    Goal.NET: ("Best exchange", "Best exchange"),
    Goal.REPEL: ("Fewest losses", "Least Plunder"),
}
_MEANINGS = {
    Goal.CONTROL: ("chance to end with {control}", "chance to keep the attacker from {control}"),
    Goal.BREAK: ("chance to leave the defender without {control}", "chance to end with {control}"),
    Goal.CLEAR: ("chance to remove every defending piece", "chance to have a piece left"),
    Goal.INFLUENCE: ("Influence, on average",) * 2,
    Goal.NET: ("enemy losses minus its own, on average",) * 2,
    Goal.REPEL: ("pieces lost, on average", "enemy pieces removed, on average"),
}


def method(keeping: Sequence[Faction]) -> str:
    """Say how the odds were worked out. Those in `keeping` spend no Cavalry."""
    if not keeping:
        return EXACT
    if len(keeping) > 1:
        return "Exact, if neither side spends any Cavalry."
    return f"Exact, if {keeping[0].label} spends no Cavalry and its enemy plays well."


def goal_name(goal: Goal, attacking: bool, tributary: bool = False) -> str:
    return _GOALS[goal][0 if attacking else 1].format(control="majority" if tributary else "Control")


def goal_meaning(goal: Goal, attacking: bool, tributary: bool = False) -> str:
    """Return the words that follow the figure, as in "59% chance to end with Control"."""
    return _MEANINGS[goal][0 if attacking else 1].format(control=control_name(tributary))


def headline(
    matchup: Matchup, goal: Goal, value: Fraction, attacking: bool, tributary: bool = False
) -> tuple[str, str]:
    """Return one side's figure and its meaning. Where the Mongols fight, the words stand in for a sign."""
    value = goal.for_side(value, attacking)
    if goal == Goal.NET and matchup.has_mongols:
        more, than = ("lost", "removed") if value < 0 else ("removed", "lost")
        return f"{abs(float(value)):.2f}", f"more pieces {more} than {than}, on average"
    return figure(goal, value), goal_meaning(goal, attacking, tributary)


def control_name(tributary: bool) -> str:
    """Name what the stronger side gets, since nobody Controls a Tributary Province (1.7)."""
    return "the majority" if tributary else "Control"


def percent(chance: Fraction | float, places: int = 0) -> str:
    """Word a chance, and never round a possible thing to 0% or an uncertain one to 100%."""
    if chance <= 0 or chance >= 1:
        return "100%" if chance >= 1 else "0%"
    if not 0.001 <= chance <= 0.999:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{float(chance):.{places if 0.01 <= chance <= 0.99 else 1}%}"


def percents(chances: Sequence[float]) -> list[str]:
    """Word the parts of a whole, with a decimal place if whole numbers would not add up to 100%."""
    adds_up = min(chances) >= 0.01 and sum(round(chance * 100) for chance in chances) == 100
    return [percent(chance, 0 if adds_up else 1) for chance in chances]


def signed(number: Fraction | float, places: int = 2) -> str:
    size = f"{abs(float(number)):.{places}f}"
    if float(size) == 0:
        return size
    return f"−{size}" if number < 0 else f"+{size}"


def figure(goal: Goal, value: Fraction) -> str:
    if goal == Goal.REPEL:  # the attacker's losses, whichever side asks
        return f"{abs(float(value)):.2f}"
    return percent(value) if goal.is_chance else signed(value)


def spends_in_words(spends: Sequence[Spend]) -> str:
    """Word spends, as in "Charge the 6 to a 4 and Screen the 2". Steps on one die are told as one."""
    charges: list[list[int]] = []
    for die in sorted((die for action, die in spends if action == "charge"), reverse=True):
        if lowered := next((charge for charge in charges if charge[1] == die), None):
            lowered[1] -= 1
        else:
            charges.append([die, die - 1])
    screens = sorted(die for action, die in spends if action == "screen")
    parts = []
    if charges:
        steps = [f"{start} to a {end}" for start, end in reversed(charges)]
        parts.append(f"Charge {listed(_each(steps))}")
    if screens:
        parts.append(f"Screen {listed(_each([str(die) for die in screens]))}")
    return (", then " if len(spends) > 2 else " and ").join(parts)


def _each(dice: Sequence[str]) -> list[str]:
    return [f"{'another' if die in dice[:at] else 'the'} {die}" for at, die in enumerate(dice)]


def does(who: Faction, verb: str) -> str:
    """Make the verb agree, as in "Delhi loses" but "Mongols lose"."""
    return f"{who.label} {verb}{'' if who == MONGOLS else 's'}"


def unit_name(who: Faction) -> str:
    return "Invader" if who == MONGOLS else "Unit"


def battle_in_words(matchup: Matchup) -> str:
    """Word a battle, as in "Delhi (4 Units and 2 in support) against Bahmani (4 Units and a Fort)"."""

    def brings(force: Force) -> str:
        parts = [
            counted(force.units, unit_name(force.who)),
            force.support and f"{force.support} in support",
            force.resting and f"{force.resting} already used",
            force.structure and f"a {STRUCTURE[force.who].label}",
            force.cavalry and counted(force.cavalry, "Cavalry token"),
        ]
        return f"{force.who.label} ({listed(filter(None, parts))})"

    where = " in Delhi" if matchup.in_delhi else ""
    others = f", with {counted(matchup.bystanders, 'other piece')} there" if matchup.bystanders else ""
    return f"{brings(matchup.attacker)} against {brings(matchup.defender)}{where}{others}."


def relied_on(points: Iterable[str]) -> list[str]:
    return [
        f"Relies on: {point.title} ({STANDING_NAMES[point.standing]}, rule {point.rule})."
        for point in map(OPEN_POINTS.__getitem__, points)
    ]


def odds_in_a_line(
    battle: Battle, switches: Switches, attacking: bool = True, goal: Goal | None = None
) -> str:
    """Give the odds of the engine's battle before the roll, as one side sees them."""
    matchup = matchup_of(battle, switches)
    goal = goal or likely_goal(matchup)
    odds = battle_odds(matchup, goal)
    losses = (
        f"On average {does(matchup.attacker.who, 'lose')} {float(odds.losses(True)):.1f} "
        f"and {matchup.defender.who.label} {float(odds.losses(False)):.1f}."
    )
    if goal in (Goal.NET, Goal.REPEL):  # the losses say it all
        return losses
    shown, meaning = headline(matchup, goal, odds.value, attacking, battle.tributary)
    return f"{matchup.force(attacking).who.label}: {shown} {meaning}. {losses}"
