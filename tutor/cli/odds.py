"""The exact odds of a battle, or the best use of Cavalry on dice already thrown.

The attacker spends Cavalry to raise the goal's value, knowing that the defender
then spends to lower it. With --roll, a side whose goal is settled still spends
if that changes who has Control, or the Influence shift.

goals:
  net        expected defender losses minus attacker losses
  control    chance that the attacker ends with more pieces there than all
             others together
  break      chance that the defender ends without such a majority
  clear      chance that the defender has no piece left
  influence  chance that the attacker loses fewer pieces, minus the chance that
             it loses more
  repel      minus the attacker's expected losses: what Delhi wants low before
             Plunder

example:
  tutor odds --attacker delhi --attackers 4 --support 2 \\
             --defender bahmani --defenders 4 --defender-structure \\
             --defender-cavalry 1 --goal control
"""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from tutor.analysis.odds.advice import Advice, Choice, Roll, advise, as_thrown, read_roll, read_spends
from tutor.analysis.odds.battle import BattleOdds, battle_odds
from tutor.analysis.odds.goals import Goal, goals_for
from tutor.analysis.odds.matchup import Force, Matchup
from tutor.analysis.odds.stakes import choices_by_stakes, result_points, stakes_of
from tutor.cli.switches import add_switches, chosen_rules
from tutor.errors import BadInput
from tutor.features.odds import advice_words
from tutor.formats.reader import Reader
from tutor.formats.turn_notation import FACTION_NAMES
from tutor.vijayanagara.pieces import Faction
from tutor.wording import odds as words

_ROLES = ("attacker", "defender")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for role in _ROLES:
        side = parser.add_argument_group(f"the {role}")
        side.add_argument(f"--{role}", required=True, metavar="FACTION", help=", ".join(Faction))
        side.add_argument(f"--{role}s", required=True, type=int, metavar="N", help="its Units in the space")
        side.add_argument(
            f"--{role}-structure", action="store_true", help="its Qasbah, Fort or Temple is there"
        )
        side.add_argument(
            f"--{role}-cavalry", type=int, default=0, metavar="N", help="tokens that it may spend"
        )
        if role == "attacker":
            side.add_argument(
                "--support", type=int, default=0, metavar="N", help="Units from an adjacent space"
            )
    parser.add_argument("--bystanders", type=int, default=0, metavar="N", help="the third faction's pieces")
    parser.add_argument("--in-delhi", action="store_true", help="the battle is in Delhi itself")
    goals = [str(goal) for goal in Goal]
    parser.add_argument("--goal", type=str.lower, choices=goals, default="net", help="default: net")
    parser.add_argument(
        "--roll", metavar="2,5,6:2,5", help="dice already thrown: the attacker's, then the defender's"
    )
    parser.add_argument(
        "--spent", metavar="charge_5,screen_2", help="with --roll: what the attacker really did, or none"
    )
    parser.add_argument(
        "--prototype", action="store_true", help="the design article's older rules: no Screen"
    )
    add_switches(parser)


def run(given: argparse.Namespace) -> int:
    reader = Reader()
    attacker = reader.name("--attacker", given.attacker, FACTION_NAMES, "faction")
    defender = reader.name("--defender", given.defender, FACTION_NAMES, "faction")
    if not (attacker and defender):
        raise BadInput(*reader.faults)
    matchup = Matchup(
        Force(attacker, given.attackers, given.attacker_structure, given.attacker_cavalry, given.support),
        Force(defender, given.defenders, given.defender_structure, given.defender_cavalry),
        given.bystanders,
        given.in_delhi,
        chosen_rules(given),
        given.prototype,
    )
    goal, faults, roll = Goal(given.goal), matchup.faults(), None
    if given.spent is not None and given.roll is None:
        faults.append("--spent needs --roll.")
    try:
        roll = None if given.roll is None else read_roll(given.roll, matchup)
    except BadInput as error:
        faults += error.faults
    if faults:
        raise BadInput(*faults)

    if roll is None:
        odds = battle_odds(matchup, goal)
        extra, lines = {}, _odds_lines(matchup, goal, odds)
    else:
        spent = None if given.spent is None else read_spends(given.spent, matchup, roll)
        for_the_goal = advise(matchup, goal, roll, spent)
        advice = advise(matchup, goal, roll, spent, choices_by_stakes)
        odds = BattleOdds(((for_the_goal.result, 1),), 1, matchup.points + goal.points)
        extra = _advice_json(matchup, roll, for_the_goal, advice, spent is not None)
        lines = _advice_lines(matchup, roll, advice, spent is not None)
    if given.json:
        print(json.dumps(_odds_json(goal, odds) | extra))
    else:
        points = odds.points if roll is None else result_points(matchup)
        print(*lines, "", *_notes(matchup, goal), *words.relied_on(points), sep="\n")
    return 0


def _notes(matchup: Matchup, goal: Goal) -> Iterator[str]:
    yield words.EXACT
    if matchup.prototype:
        yield words.OLDER_RULES
    if goal not in goals_for(matchup):
        yield f"The goal “{goal}” is only a count here: the game gives nothing for it between these two."


def _odds_json(goal: Goal, odds: BattleOdds) -> dict[str, Any]:
    return {
        "goal": goal,
        "value": str(odds.value),
        "outcomes": [
            {"attacker_losses": lost, "defender_losses": removed, "chance": str(chance)}
            for (lost, removed), chance in odds.outcomes.items()
        ],
        "expected_losses": {"attacker": str(odds.losses(True)), "defender": str(odds.losses(False))},
        "expected_cavalry_spent": {"attacker": str(odds.spends(True)), "defender": str(odds.spends(False))},
        "open_points": odds.points,
    }


def _odds_lines(matchup: Matchup, goal: Goal, odds: BattleOdds) -> Iterator[str]:
    shown, meaning = words.headline(matchup, goal, odds.value, True)
    exact = odds.value if shown.startswith("−") else abs(odds.value)
    yield f"{words.goal_name(goal, True)} ({matchup.attacker.who.label}): {shown} {meaning} ({exact})"
    for attacking in (True, False):
        force = matchup.force(attacking)
        spending = f" and {float(odds.spends(attacking)):.2f} Cavalry" if force.cavalry else ""
        losses = float(odds.losses(attacking))
        yield f"{words.does(force.who, 'lose')} {losses:.2f} pieces{spending} on average."
    yield "\nAttacker loses  Defender loses  Chance"
    for (lost, removed), chance in odds.outcomes.items():
        yield f"{lost:>14}  {removed:>14}  {words.percent(chance):>6}  {chance}"


def _advice_json(
    matchup: Matchup, roll: Roll, for_the_goal: Advice, advice: Advice, spent: bool
) -> dict[str, Any]:
    def described(choice: Choice, attacking: bool) -> dict[str, Any]:
        return {
            "text": advice_words.choice_in_words(matchup, choice, attacking),
            "spends": [spend._asdict() for spend in choice.spends],
            "value": str(choice.result.value),
            "attacker_losses": choice.result.attacker_losses,
            "defender_losses": choice.result.defender_losses,
        }

    thrown = as_thrown(matchup, roll, spent=spent)
    return {
        "hits": dict(zip(_ROLES, roll.hits(matchup), strict=True)),
        "attacker_choices": [described(choice, True) for choice in for_the_goal.attacks],
        "defender_choices": [described(choice, False) for choice in for_the_goal.replies],
        "advice": {
            "hits": {role: side.hits for role, side in zip(_ROLES, thrown, strict=True)},
            "attacker": described(advice.attack, True),
            "defender": described(advice.replies[0], False),
            **stakes_of(matchup, advice.result)._asdict(),
        },
    }


def _advice_lines(matchup: Matchup, roll: Roll, advice: Advice, spent: bool) -> Iterator[str]:
    yield from advice_words.thrown_in_words(matchup, roll, spent=spent)
    yield ""
    for line in advice_words.advice_lines(matchup, advice, spent=spent):
        yield f"{line.who}: {line.advice}. {line.remark}".rstrip()
    yield advice_words.result_in_words(matchup, advice.result)
    yield from advice_words.provisos(matchup, advice.result)
    for attacking, others in ((True, () if spent else advice.attacks[1:]), (False, advice.replies[1:])):
        if others:
            yield f"\nOther choices for {matchup.force(attacking).who.label}, best first:"
        yield from (f"  {': '.join(row)}" for row in advice_words.choice_rows(matchup, others, attacking))
