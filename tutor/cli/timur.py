"""The exact odds of Timur's final invasion, and of each faction's victory.

Delhi spends Cavalry and picks losses, across all the battles, to raise its
expected adjustment. Give the forces as numbers, or as a position file. Numbers
replace what the file says. If the position's first Timurid card is still to
come, its Invaders are counted.

examples:
  tutor timur --mongols 6,3,0 --units 2,4,4 --cavalry 3 --qasbah delhi
  tutor timur --mongols 6,3,0 --units 2,4,4 --scores 9,10,8 --resources 6,4,7
  tutor timur --position game.yaml --roll 2,2,4:4,4
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tutor.analysis.odds.advice import read_roll
from tutor.analysis.odds.invasion import (
    MOST_POINTS,
    NOWHERE,
    Counts,
    Invasion,
    has_gathered,
    invasion_in,
    points_in,
    read_counts,
)
from tutor.analysis.odds.timur import Victory, adjustments, expected_adjustment, one_more, prospects, victory
from tutor.cli.switches import add_switches, chosen_rules
from tutor.errors import BadInput
from tutor.features.odds import timur_words as words
from tutor.features.odds.advice_words import thrown_in_words
from tutor.vijayanagara.board import INVASION_ROUTE
from tutor.vijayanagara.pieces import DELHI, MOST_RESOURCES, PLAYERS
from tutor.vijayanagara.state import State
from tutor.wording import listed
from tutor.wording.odds import percent, relied_on, signed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    forces = parser.add_argument_group("the forces in Mountain Passes, Punjab and Delhi")
    forces.add_argument("--mongols", metavar="N,N,N", help="Invaders")
    forces.add_argument("--units", metavar="N,N,N", help="Delhi's Troops and Governors")
    forces.add_argument("--cavalry", type=int, metavar="N", help="Delhi's tokens (default 0)")
    forces.add_argument(
        "--qasbah",
        action="append",
        type=lambda name: "_".join(name.lower().split()),
        choices=[str(space) for space in INVASION_ROUTE],
        help="a space that has one; may be repeated",
    )
    forces.add_argument("--position", type=Path, metavar="FILE", help="take everything from a position")
    forces.add_argument(
        "--gather", action=argparse.BooleanOptionalAction, help="first add the first Timurid card's Invaders"
    )
    parser.add_argument(
        "--roll", metavar="2,2,4:4,4", help="the next battle's dice: the Mongols', then Delhi's"
    )
    ending = parser.add_argument_group("for the chances of victory: Delhi, Bahmani, Vijayanagara")
    ending.add_argument("--scores", metavar="N,N,N", help="points, without Timur's adjustment")
    ending.add_argument("--resources", metavar="N,N,N", help="they break a tie")
    add_switches(parser)


def run(given: argparse.Namespace) -> int:
    state = _position(given.position)
    faults: list[str] = []

    def counts(name: str, of: Sequence[str], otherwise: Sequence[int], most: int | None = None) -> Counts:
        text = getattr(given, name)
        try:
            if text is not None:
                return read_counts(text, of, most)
            if not given.position:
                raise BadInput(f"Give a number each for {listed(of)}, or give --position.")
        except BadInput as error:
            faults.extend(f"--{name}: {fault}" for fault in error.faults)
        return tuple(otherwise)

    spaces = [space.label for space in INVASION_ROUTE]
    factions = [who.label for who in PLAYERS]
    standing = invasion_in(state)
    invasion = Invasion(
        counts("mongols", spaces, standing.mongols),
        counts("units", spaces, standing.units),
        tuple(int(space in given.qasbah) for space in INVASION_ROUTE) if given.qasbah else standing.qasbahs,
        chosen_rules(given, state.switches),
    )
    cavalry = state.cavalry[DELHI] if given.cavalry is None else given.cavalry
    ending = None
    if given.position or given.scores is not None or given.resources is not None:
        ending = (
            counts("scores", factions, points_in(state), MOST_POINTS),
            counts("resources", factions, [state.resources[who] for who in PLAYERS], MOST_RESOURCES),
        )
    if given.gather and given.mongols is None and has_gathered(state.turn):
        faults.append("--gather: in this position, the first Timurid card has already placed its Invaders.")
    if faults := [*faults, *invasion.faults(cavalry)]:
        raise BadInput(*faults)

    gather = bool(given.position and not has_gathered(state.turn)) if given.gather is None else given.gather
    notes = [f"This counts {words.first_card_invaders(invasion)}, still to come."] if gather else []
    invasion = invasion.gathered() if gather else invasion
    won = victory(invasion, cavalry, *ending) if ending else None
    answer, lines = _odds(invasion, cavalry, won)
    if given.roll is not None:
        answer["choices"], lines = _advice(invasion.at_next_battle(), cavalry, given.roll, ending)
    notes.append(words.EXACT if given.roll is None else f"Exact. {words.LATER}")
    if given.json:
        print(json.dumps(answer))
    else:
        print(*lines, "", *notes, *relied_on(answer["open_points"]), sep="\n")
    return 0


def _odds(invasion: Invasion, cavalry: int, won: Victory | None) -> tuple[dict[str, Any], list[str]]:
    """Return the odds before any roll, for JSON and in words."""
    expected, chances = expected_adjustment(invasion, cavalry), adjustments(invasion, cavalry)
    worth = one_more(invasion, cavalry)
    answer = {
        "expected_adjustment": expected,
        "adjustments": chances,
        "one_more": worth._asdict(),
        **_wins(won),
        "open_points": invasion.points + (won.points if won else ()),
    }
    lines = [f"Timur: {signed(expected)} {words.MEANING}.", words.chances_in_words(chances)]
    lines += ["\nAdjustment  Chance", *(f"{signed(n, 0):>10}  {percent(p):>6}" for n, p in chances.items())]
    if rows := words.worth_rows(worth):
        lines += ["\nPoints gained by one more:", *(f"  {name:<24}{gain}" for name, gain in rows)]
    if won:
        lines.append("\nWho wins, if Timur comes now:")
        lines += [f"  {chance:>6}  {winners}" for winners, chance in words.victory_rows(won)]
    return answer, lines


def _advice(
    invasion: Invasion, cavalry: int, dice: str, ending: tuple[Counts, Counts] | None
) -> tuple[list[dict[str, Any]], list[str]]:
    """Return Delhi's choices on these dice, for JSON and in words."""
    if invasion.stop == NOWHERE:
        raise BadInput("--roll: these forces never meet, so there are no dice to throw.")
    matchup = invasion.matchup(cavalry)
    roll = read_roll(dice, matchup)
    ranked = prospects(invasion, cavalry, roll, ending)
    choices = [
        {"spends": [spend._asdict() for spend in each.spends], "expected_adjustment": expected, **_wins(won)}
        for each, expected, won in ranked
    ]
    return choices, [
        *thrown_in_words(matchup, roll),
        f"\nDelhi's choices in {INVASION_ROUTE[invasion.stop].label}, best first:",
        *(f"  {choice}: {follows}" for choice, follows in words.prospect_rows(matchup, ranked)),
    ]


def _wins(won: Victory | None) -> dict[str, Any]:
    return {"wins": won.chances, "shared_victory": won.shared} if won else {}


def _position(path: Path | None) -> State:
    if path is None:
        return State()
    # Pydantic and PyYAML take longer to import than Timur takes to solve.
    from tutor.formats.documents import read_file
    from tutor.formats.position import read_position

    return read_position(read_file(path))
