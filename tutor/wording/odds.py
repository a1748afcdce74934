"""Odds and Cavalry advice in players' words, for the commands and the pages alike."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from tutor.analysis.odds.advice import Choice
from tutor.analysis.odds.battle import BattleOdds, battle_odds
from tutor.analysis.odds.best_play import Result
from tutor.analysis.odds.goals import Goal, likely_goal
from tutor.analysis.odds.matchup import Force, Matchup, matchup_of
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.dice import Spend
from tutor.vijayanagara.open_points import OPEN_POINTS
from tutor.vijayanagara.pieces import MONGOLS, STRUCTURE, Faction
from tutor.vijayanagara.state import is_majority
from tutor.vijayanagara.switches import Switches
from tutor.wording import counted, listed

EXACT = "Exact, with both sides spending Cavalry as well as it can be spent."
OLDER_RULES = "The design article's older rules, with no Screen. The published game differs."

# For the attacker, then for the defender.
_GOALS = {
    Goal.CONTROL: ("Take {control}", "Deny {control}"),
    Goal.BREAK: ("Break {control}", "Keep {control}"),
    Goal.CLEAR: ("Wipe out", "Survive"),
    Goal.INFLUENCE: ("Influence", "Influence"),
    Goal.NET: ("Net losses", "Net losses"),
    Goal.REPEL: ("Fewest losses", "Most kills"),
}
_MEANINGS = {
    Goal.CONTROL: ("chance to end with {control}", "chance to keep the attacker from {control}"),
    Goal.BREAK: ("chance to leave the defender without {control}", "chance to end with {control}"),
    Goal.CLEAR: ("chance to remove every defending piece", "chance to have a piece left"),
    Goal.INFLUENCE: ("Influence, on average",) * 2,
    Goal.NET: ("enemy losses less your own, on average",) * 2,
    Goal.REPEL: ("attacking pieces, on average", "attackers removed, on average"),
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
    return _MEANINGS[goal][0 if attacking else 1].format(control=_control(tributary))


def _control(tributary: bool) -> str:
    """Name what the stronger side gets, since nobody Controls a Tributary Province (1.7)."""
    return "the majority" if tributary else "Control"


def percent(chance: Fraction | float) -> str:
    """Word a chance, and never round a possible thing to 0% or an uncertain one to 100%."""
    if chance <= 0 or chance >= 1:
        return "100%" if chance >= 1 else "0%"
    if not 0.001 <= chance <= 0.999:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{float(chance):.{0 if 0.01 <= chance <= 0.99 else 1}%}"


def signed(number: Fraction | float, places: int = 2) -> str:
    size = f"{abs(float(number)):.{places}f}"
    if float(size) == 0:
        return size
    return f"−{size}" if number < 0 else f"+{size}"


def figure(goal: Goal, value: Fraction) -> str:
    return percent(value) if goal.is_chance else signed(value)


def dice_shown(dice: Iterable[int]) -> str:
    return ", ".join(map(str, dice)) or "no dice"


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


def advice_in_words(spends: Sequence[Spend], who: Faction, tokens: int) -> str:
    """Word advice, as in "Charge the 5 to a 4; keep the other token"."""
    if who == MONGOLS:
        return f"{spends_in_words(spends)}, free" if spends else "No die to Charge"
    kept = tokens - len(spends)
    if not spends:
        few = {0: "No Cavalry to spend", 1: "Keep the token", 2: "Keep both tokens"}
        return few.get(kept, f"Keep all {kept} tokens")
    keeping = {0: "", 1: "; keep the other token"}.get(kept, f"; keep the other {kept} tokens")
    return spends_in_words(spends) + keeping


def choice_in_words(matchup: Matchup, choice: Choice, attacking: bool) -> str:
    force = matchup.force(attacking)
    return advice_in_words(choice.spends, force.who, force.cavalry)


def does(who: Faction, verb: str) -> str:
    """Make the verb agree, as in "Delhi loses" but "Mongols lose"."""
    return f"{who.label} {verb}{'' if who == MONGOLS else 's'}"


def losses_in_words(matchup: Matchup, result: Result) -> str:
    return (
        f"{does(matchup.attacker.who, 'lose')} {result.attacker_losses}, "
        f"{does(matchup.defender.who, 'lose')} {result.defender_losses}"
    )


def ending_in_words(matchup: Matchup, goal: Goal, result: Result, tributary: bool = False) -> str:
    """Say what the result means for the goal."""
    attacker, defender = matchup.attacker.who, matchup.defender.who
    attackers = matchup.attackers_left(result.attacker_losses)
    defenders = matchup.defenders_left(result.defender_losses)
    if goal == Goal.INFLUENCE:
        gainer, loser = (attacker, defender) if result.value > 0 else (defender, attacker)
        return (
            f"{gainer.label} gains 1 Influence and {loser.label} loses 1"
            if result.value
            else "No Influence shift"
        )
    if goal in (Goal.CONTROL, Goal.BREAK):
        who, own, enemy = (
            (attacker, attackers, defenders) if goal == Goal.CONTROL else (defender, defenders, attackers)
        )
        has_majority = is_majority(own, enemy + matchup.bystanders)
        count = f"{own} to {enemy + matchup.bystanders}"
        return f"{does(who, 'end')} {'with' if has_majority else 'without'} {_control(tributary)}, {count}"
    who, left = (attacker, attackers) if goal == Goal.REPEL else (defender, defenders)
    return f"{does(who, 'keep')} {counted(left, 'piece') if left else 'no piece'} there"


def result_in_words(matchup: Matchup, goal: Goal, result: Result, tributary: bool = False) -> str:
    return f"{losses_in_words(matchup, result)}. {ending_in_words(matchup, goal, result, tributary)}."


def spare_in_words(best: Choice, more: Choice, attacking: bool) -> str:
    """Say what a side gains by spending on, once its goal is settled."""
    fewer = (
        best.result.attacker_losses - more.result.attacker_losses,
        best.result.defender_losses - more.result.defender_losses,
    )
    saved, killed = (fewer[0], -fewer[1]) if attacking else (fewer[1], -fewer[0])
    gains = [f"{verb} {count} more" for verb, count in (("save", saved), ("kill", killed)) if count > 0]
    costs = [f"{verb} {-count} fewer" for verb, count in (("save", saved), ("kill", killed)) if count < 0]
    return f"To {' but '.join([listed(gains), *costs])}: {spends_in_words(more.spends)}."


def battle_in_words(matchup: Matchup) -> str:
    """Word a battle, as in "Delhi (4 Units and 2 in support) against Bahmani (4 Units and a Fort)"."""

    def brings(force: Force) -> str:
        parts = [
            counted(force.units, "Unit"),
            force.support and f"{force.support} in support",
            force.resting and f"{force.resting} used",
            force.structure and f"a {STRUCTURE[force.who].label}",
            force.cavalry and counted(force.cavalry, "token"),
        ]
        return f"{force.who.label} ({listed(filter(None, parts))})"

    where = " in Delhi" if matchup.in_delhi else ""
    others = f", with {counted(matchup.bystanders, 'other piece')} there" if matchup.bystanders else ""
    return f"{brings(matchup.attacker)} against {brings(matchup.defender)}{where}{others}."


def average_losses(matchup: Matchup, odds: BattleOdds) -> str:
    """Word the losses, as in "On average Delhi loses 0.9 and Bahmani 1.8"."""
    attacker, defender = matchup.attacker.who, matchup.defender.who
    return (
        f"On average {does(attacker, 'lose')} {float(odds.losses(True)):.1f} "
        f"and {defender.label} {float(odds.losses(False)):.1f}"
    )


def relied_on(points: Iterable[str]) -> list[str]:
    return [
        f"Relies on: {point.title} ({point.standing}, {point.rule})."
        for point in map(OPEN_POINTS.__getitem__, points)
    ]


def odds_in_a_line(
    battle: Battle, switches: Switches, attacking: bool = True, goal: Goal | None = None
) -> str:
    """Give the odds of the engine's battle before the roll, as one side sees them."""
    matchup = matchup_of(battle, switches)
    goal = goal or likely_goal(matchup)
    odds = battle_odds(matchup, goal)
    if not goal.is_chance and goal != Goal.INFLUENCE:
        return f"{average_losses(matchup, odds)}."
    return (
        f"{matchup.force(attacking).who.label}: {figure(goal, goal.for_side(odds.value, attacking))} "
        f"{goal_meaning(goal, attacking, battle.tributary)}. {average_losses(matchup, odds)}."
    )
