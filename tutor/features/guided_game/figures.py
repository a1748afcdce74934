"""Figures in the narration. Each is written with what it counts, as in {4 gujarat.amir}, and checked."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.analysis.odds.battle import battle_odds
from tutor.analysis.odds.goals import Goal, likely_goal
from tutor.analysis.odds.invasion import invasion_in, points_in
from tutor.analysis.odds.matchup import matchup_of
from tutor.analysis.odds.timur import victory
from tutor.engine.decisions import Effect
from tutor.errors import quoted
from tutor.formats.reader import NUMBER_WORDS
from tutor.formats.scenario import COUNTABLE
from tutor.vijayanagara import deck, succession
from tutor.vijayanagara.board import INVASION_ROUTE, PROSPERITY, PROVINCES, SPACES, Space
from tutor.vijayanagara.decrees.income import income
from tutor.vijayanagara.pieces import DELHI, PLAYERS, Faction
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.state import State
from tutor.wording.odds import percent

_FIGURE = re.compile(r"\{(\S+) ([a-z_.]+)\}")
_WORDS = NUMBER_WORDS | {"no": 0}
_BARE = re.compile(rf"[0-9{{}}]+|\b(?:{'|'.join([*NUMBER_WORDS][2:])})\b", re.IGNORECASE)
_IDIOMS = re.compile(r"other two|all three", re.IGNORECASE)  # they count factions
_AREAS: dict[str, Sequence[Space]] = {
    "map": SPACES,
    "road": INVASION_ROUTE,
    "provinces": PROVINCES,
    **{space: (space,) for space in SPACES},
}


class Evidence(NamedTuple):
    """What a passage is about."""

    before: State
    after: State
    effects: Sequence[Effect] = ()
    goal: Goal | None = None


def shown(text: str) -> str:
    return _FIGURE.sub(r"\1", text)


def wrong_figures(text: str, evidence: Evidence) -> Iterator[str]:
    for written, name in _FIGURE.findall(text):
        actual = _value(name.split("."), evidence)
        claimed = _WORDS.get(written.lower(), written)
        if actual is None:
            yield f"{quoted(name)} is nothing that can be counted here."
        elif str(claimed) != str(actual):
            yield f"the text gives {name} as {written}, but the engine has {actual}."
    for bare in _BARE.findall(_IDIOMS.sub("", _FIGURE.sub("", text))):
        yield f"{quoted(bare)} is unchecked. Write a figure with what it counts, as in {{4 gujarat.amir}}."


def _value(name: list[str], evidence: Evidence) -> int | str | None:
    match name:
        case ["was", *rest]:
            return _in_position(rest, evidence.before)
        case ["change", *rest]:
            before, after = _in_position(rest, evidence.before), _in_position(rest, evidence.after)
            return abs(after - before) if isinstance(before, int) and isinstance(after, int) else None
        case ["battle", fact]:
            return _in_battle(fact, evidence)
        case ["transfer", "amount"]:
            return next((e.facts["amount"] for e in evidence.effects if e.verb == "transfer"), None)
    return _in_position(name, evidence.after)


def _in_position(name: list[str], state: State) -> int | str | None:
    match name:
        case [who, "vp"] if who in PLAYERS:
            return score(state, Faction(who)).total
        case [who, "income"] if who in PLAYERS:
            return income(state, Faction(who)).resources
        case [who, "resources" | "cavalry" | "influence" as track] if who in getattr(state, track):
            return int(getattr(state, track)[who])
        case [who, "score", part] if who in PLAYERS:
            return score(state, Faction(who))._asdict().get(part)
        case [space, "prosperity"] if space in PROVINCES:
            return PROSPERITY[Space(space)]
        case [area, kind] if area in _AREAS and kind in COUNTABLE:
            return sum(state.count(space, *COUNTABLE[kind]) for space in _AREAS[area])
        case [space, "against", who] if space in SPACES and who in PLAYERS:
            return state.pieces_against(Faction(who), Space(space))
        case ["available", kind] if kind in COUNTABLE:
            return state.available(COUNTABLE[kind][0])
        case ["deck", "events" | "invasions" | "timurids" as kind]:
            return int(getattr(deck.quarter(state.turn.revealed), kind))
        case ["timur", who] if who in PLAYERS:
            resources = tuple(state.resources[player] for player in PLAYERS)
            odds = victory(invasion_in(state), state.cavalry[DELHI], points_in(state), resources)
            return percent(odds.chances[Faction(who)])
        case ["rule", "shift_price"]:
            return succession.PRICE
    return None


def _in_battle(fact: str, evidence: Evidence) -> int | str | None:
    """Return that fact of the passage's first battle."""
    battles = {e.verb: e.facts["battle"] for e in reversed(evidence.effects) if "battle" in e.facts}
    facts: dict[str, int | str] = {}
    if fought := battles.get("hits"):
        facts |= {"hits": fought.attacker.hits, "hits_back": fought.defender.hits}
    if battle := battles.get("battle"):
        matchup = matchup_of(battle, evidence.before.switches)
        odds = battle_odds(matchup, evidence.goal or likely_goal(matchup))
        facts |= {
            "attackers": battle.attacker.strength,
            "support": len(battle.attacker.support),
            "defenders": battle.defender.strength,
            "dice": battle.attacker.dice_count,
            "chance": percent(odds.mean(lambda result: result.value > 0)),
        }
    return facts.get(fact)
