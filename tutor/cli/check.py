"""Describe a position: Control, scores, income and where each action is legal.

With --can, say whether one action is legal, and give every reason if it is not.
A "no" is an answer, and exits 0. Bad input exits 2.

a position, in YAML or JSON (docs/formats.md has every key):
  start: setup
  dynasty: tughlaq
  resources: {bahmani: 4}
  spaces:
    madhyadesh: independent, 3 troops, governor, 4 rebelling amirs, fort

examples:
  tutor check position.yaml
  tutor check position.yaml --can bahmani rebel malwa
  tutor check position.yaml --can vijayanagara tax
"""

import argparse
import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from tutor.cli.switches import add_switches, chosen_rules
from tutor.errors import BadInput, quoted
from tutor.features.can_i import ASKABLE, Question, answer
from tutor.formats.documents import MOST_BYTES, read_file
from tutor.formats.position import read_position
from tutor.formats.reader import Reader, by_name, find
from tutor.formats.turn_notation import FACTION_NAMES
from tutor.vijayanagara.action import Action, legal_spaces
from tutor.vijayanagara.actions import ACTIONS_OF
from tutor.vijayanagara.board import PROVINCES, SPACES, Space
from tutor.vijayanagara.decrees.campaign import CAMPAIGN
from tutor.vijayanagara.decrees.income import income
from tutor.vijayanagara.open_points import Standing, standing
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.state import State
from tutor.wording import Sentence, action_name, subject
from tutor.wording.standings import STANDING_NAMES

_FILLERS = ("the", "in", "into", "to", "at")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # The usual usage line would put FILE last, where --can would take it for a space.
    parser.usage = "%(prog)s FILE [--can FACTION ACTION [SPACE]] [rule options] [--json]"
    parser.add_argument("files", nargs="+", metavar="FILE", help="a position, or - for standard input")
    parser.add_argument(
        "--can",
        nargs="+",
        metavar="WORD",
        help="FACTION ACTION SPACE; without a space, whether the action is legal anywhere",
    )
    add_switches(parser)


def run(given: argparse.Namespace) -> int:
    name, *others = given.files
    if others:
        raise BadInput(
            f"Give one file, but {quoted(others[0])} is a second. Put a name with spaces in quotation marks."
        )
    state = read_position(_standard_input() if name == "-" else read_file(Path(name)))
    state.switches = chosen_rules(given, state.switches)
    if given.can:
        print(_can(state, *_question(given.can), as_json=given.json))
    else:
        facts = describe(state)
        print(json.dumps(facts) if given.json else "\n".join(_in_words(facts)))
    return 0


def _standard_input() -> bytes:
    return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""


def describe(state: State) -> dict[str, Any]:
    return {
        "control": {space: state.controller(space) for space in PROVINCES if state.is_independent(space)},
        "vp": {who: score(state, who).before_timur for who in PLAYERS},
        "income": {who: income(state, who).resources for who in PLAYERS},
        "legal": {
            who: {
                name: legal_spaces(state, who, action)
                for name, action in ACTIONS_OF[who].items()
                if action.why_not_in and action is not CAMPAIGN  # it takes a route, not a space
            }
            for who in PLAYERS
        },
    }


def _in_words(facts: dict[str, Any]) -> Iterator[str]:
    independent = [
        f"{space.label} ({who.label if who else 'Uncontrolled'})" for space, who in facts["control"].items()
    ]
    yield f"Independent: {', '.join(independent) or 'no Province'}"
    for who in PLAYERS:
        yield f"\n{who.label}: {facts['vp'][who]} VP, income {facts['income'][who]}"
        for name, spaces in facts["legal"][who].items():
            yield f"  {action_name(name):<18}{', '.join(space.label for space in spaces) or 'nowhere'}"


def _question(typed: Sequence[str]) -> tuple[Faction, Action, Space | None]:
    """Names of several words may come with quotation marks or without."""
    words = [word for word in " ".join(typed).replace(",", " ").split() if word.lower() not in _FILLERS]
    faction, words = _leading_name(words, FACTION_NAMES)
    deed, words = _leading_name(words, ASKABLE)
    if not deed:
        raise BadInput("--can takes a faction, an action and a space, such as: bahmani rebel malwa.")
    reader = Reader()
    who = reader.name("--can", faction, FACTION_NAMES, "faction")
    action = reader.name("--can", deed, by_name(ASKABLE), "Command or Decree")
    place = " ".join(words).removesuffix("?")
    space = reader.name("--can", place, by_name(SPACES), "space") if place else None
    if reader.faults or who is None or action is None:
        raise BadInput(*reader.faults)
    return who, ASKABLE[action], space if ASKABLE[action].why_not_in else None  # Trade selects no space


def _leading_name(words: list[str], known: Mapping[str, object]) -> tuple[str, list[str]]:
    """Split off the longest known name that the words start with, or else the first word."""
    end = next((end for end in (3, 2) if find(" ".join(words[:end]), known)), 1)
    return " ".join(words[:end]), words[end:]


def _can(state: State, who: Faction, action: Action, space: Space | None, *, as_json: bool) -> str:
    found = answer(Question(who, action, space, state))
    lines = list(found.reasons)
    if found.space and not found.allowed:
        nowhere = f"You can't {action_name(action.name)} anywhere. The nearest miss is {found.space.label}."
        lines.insert(0, Sentence(nowhere, action.rules[who].given(*found.rule.points)))
    if as_json:
        reasons = [
            {"rule": rule.number, "text": text, "standing": standing(rule.points)} for text, rule in lines
        ]
        return json.dumps(
            {"allowed": found.allowed, "standing": standing(found.rule.points), "reasons": reasons}
        )
    if not found.allowed:
        return "\n".join(["No.", *map(_cited, lines)])
    attempt = action_name(action.name) + (f" in {space.label}" if space else "")
    return _cited(Sentence(f"Yes. {attempt} is legal for {subject(who)}.", found.rule))


def _cited(line: Sentence) -> str:
    """Put the rule's number in brackets, and any doubt in the pages' own words."""
    sureness = standing(line.rule.points)
    doubt = "" if sureness == Standing.RULE else f", {STANDING_NAMES[sureness]}"
    return f"{line.text.removesuffix('.')} ({line.rule.number}{doubt})."
