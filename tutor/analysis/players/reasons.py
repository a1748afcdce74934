"""One line on why: what the plan does, and the part of the judge's verdict that it improves most.

Every figure is read from the planned position. Where dice or a rival come first, it is only an aim.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from tutor.analysis.odds.advice import Roll, Spend
from tutor.analysis.odds.matchup import matchup_of
from tutor.analysis.players.judge import PARTS, Judge
from tutor.analysis.players.line import Line
from tutor.engine.decisions import Effect
from tutor.grammar import so_many
from tutor.vijayanagara.board import INVASION_ROUTE, PROSPERITY, Space
from tutor.vijayanagara.pieces import (
    BAHMANI,
    DELHI,
    GOVERNOR,
    INVADER,
    KIND,
    MONGOLS,
    OTHERS,
    STRUCTURE,
    UNITS,
    VIJAYANAGARA,
    Faction,
)
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box


class Aim(NamedTuple):
    words: str
    figure: str = ""


_OWNERS = {DELHI: "Delhi's", BAHMANI: "the Bahmanis'", VIJAYANAGARA: "Vijayanagara's"}
_REFUSALS = ("done", "no", "decline", "no_shift")
_NOTICEABLE = 0.005
_GENERAL = ("units", "resources", "cavalry")  # spread thin, so they say less than a place does


def for_cavalry(line: Line, spends: Sequence[Spend]) -> str:
    assert line.decision
    battle = line.decision.facts["battle"]
    attacking = line.decision.who == battle.attacker.who
    roll = Roll.of(battle).after(spends, attacking)
    hits = roll.hits(matchup_of(battle, line.state.switches))
    own, enemy = hits if attacking else reversed(hits)
    deeds = ", ".join(f"{spend.action.title()} a {spend.die}" for spend in spends)
    deeds = deeds or "Spend no more, as a token would gain too little"
    may_reply = attacking and (battle.defender.cavalry or battle.defender.who == MONGOLS)
    caveat = ", before the reply" if may_reply else ""
    return f"{deeds}: that leaves {so_many(own, 'hit')} against {enemy}{caveat}."


def for_plan(before: Line, after: Line, judge: Judge) -> str:
    assert before.decision
    who, question = Faction(before.decision.who), before.decision.question
    given = after.answers[len(before.answers) :]
    answer = given[0][1]
    if question == "agree":
        return "Refuse: the computer neither offers nor accepts transfers."
    if question == "loss":
        return "Plain Units go before Governors and Structures, and supporters before those on the spot."

    certain = all(asked == who for asked, _ in given)
    deeds = " then ".join(_deeds(after.state.log[len(before.state.log) :]))
    aims = " and ".join(_aims(before.state, after.state, who, judge, certain)[:2])
    if not deeds and answer in _REFUSALS:
        return "Doing more here would gain too little."
    if not aims:
        return f"{deeds}: nothing else looks better." if deeds else "No other choice looks better."
    if not deeds:
        return f"The {'aim' if certain else 'hope'} is to {aims}."
    stays = question == "turn" and (answer in (Box.LIMITED, Box.PASS) or _has(after, "stay_eligible"))
    return f"{deeds}, {'to' if certain else 'hoping to'} {aims}{', while staying Eligible' * stays}."


def _has(line: Line, verb: str) -> bool:
    return any(effect.verb == verb for effect in line.state.log)


def _deeds(effects: Sequence[Effect]) -> Iterator[str]:
    """The actions up to the first battle. What follows it depends on the dice."""
    for verb, _, facts in takewhile(lambda effect: effect.verb != "battle", effects):
        if verb == "event":
            yield f"Play the {facts['side']} Event"
            return
        if verb == "action":
            name = facts["action"].replace("_", " ").title().replace(" And ", " and ")
            yield f"Limited {name}" if facts["limited"] else name
        elif verb == "gifts":
            yield "Accept the Gifts"
        elif verb == "choice" and facts["choice"] == Box.PASS:
            yield "Pass"


def _aims(before: State, after: State, who: Faction, judge: Judge, certain: bool) -> list[str]:
    """What the plan gains, the weightiest first."""
    gains = [
        ((judge.weigh(new, who) - judge.weigh(old, who)) / (2 if part in _GENERAL else 1), part)
        for part, old, new in zip(PARTS, judge.parts(before), judge.parts(after), strict=True)
    ]
    ranked = [part for gain, part in sorted(gains, reverse=True) if gain > _NOTICEABLE]
    aims = (
        _in_province(before, after, who, part) if isinstance(part, Space) else _aim(before, after, who, part)
        for part in ranked
    )
    # One imagined roll is no ground for a figure.
    return [aim.words + aim.figure * certain for aim in aims if aim]


def _in_province(before: State, after: State, who: Faction, space: Space) -> Aim | None:
    name, points = space.label, f" ({PROSPERITY[space]} VP)"
    held, holds = (s.majority(space) if s.is_independent(space) else None for s in (before, after))
    if who == DELHI and after.is_tributary(space) and not before.is_tributary(space):
        return Aim(f"make {name} Tributary again", points)
    if holds == who != held:
        return Aim(f"take Control of {name}", "" if who == DELHI else points)
    if before.is_tributary(space) and not after.is_tributary(space):
        return Aim(f"end Delhi's tribute from {name}", points)
    if held and held not in (who, holds):
        return Aim(f"break {_OWNERS[held]} Control of {name}")
    own, others = after.pieces_of(who, space), after.pieces_against(who, space)
    if who == DELHI and after.count(space, GOVERNOR) > before.count(space, GOVERNOR):
        return Aim(f"put a Governor in {name}")
    if own > before.pieces_of(who, space):
        if after.has_majority(who, space) and not before.has_majority(who, space) and others:
            return Aim(f"outnumber the rest in {name}", f" ({own} to {others})")
        return Aim(f"{'build up in' if before.pieces_of(who, space) else 'get a foothold in'} {name}")
    thinned = [
        other for other in OTHERS[who] if after.pieces_of(other, space) < before.pieces_of(other, space)
    ]
    return Aim(f"thin out {_OWNERS[thinned[0]]} pieces in {name}") if thinned else None


def _aim(before: State, after: State, who: Faction, part: str) -> Aim | None:
    if part == "capital":
        return _at_the_capital(before, after, who)
    if part == "kept":
        return Aim("keep an Event for later") if after.turn.keeper == who else None
    if (own := _count(after, who, part) - _count(before, who, part)) > 0:
        if part == "structures":
            return Aim(f"add {so_many(own, STRUCTURE[who].label)}", "" if who == DELHI else f" ({own} VP)")
        return Aim(f"gain {part.title()}", f" (+{own})")
    loss, rival = max(
        (_count(before, other, part) - _count(after, other, part), other) for other in OTHERS[who]
    )
    what = f"{STRUCTURE[rival].label}s" if part == "structures" else part.title()
    return Aim(f"cut {_OWNERS[rival]} {what}", f" by {loss}") if loss > 0 else None


def _count(state: State, who: Faction, part: str) -> int:
    if part == "structures":
        return state.on_map[STRUCTURE[who]]
    if part == "units":
        return sum(state.on_map[kind] for kind in {KIND[unit] for unit in UNITS[who]})
    return int(getattr(state, part).get(who, 0))


def _at_the_capital(before: State, after: State, who: Faction) -> Aim | None:
    def change(faction: Faction, spaces: Sequence[Space] = INVASION_ROUTE) -> int:
        return sum(after.pieces_of(faction, space) - before.pieces_of(faction, space) for space in spaces)

    guards, invaders = change(DELHI), after.on_map[INVADER] - before.on_map[INVADER]
    if who == DELHI:
        if invaders < 0:
            return Aim("thin out the Invaders", f" by {-invaders}")
        return (
            Aim("guard the road to the capital", f" with {so_many(guards, 'more piece')}")
            if guards > 0
            else None
        )
    if invaders > 0:
        return Aim("set more Invaders against Delhi", f" (+{invaders})")
    if guards < 0:
        return Aim("wear down the capital's defence")
    closer = any(change(MONGOLS, [space]) > 0 for space in INVASION_ROUTE[1:])
    return Aim("bring the Invaders closer to the capital") if closer else None
