"""One line on why: what the plan does, and the part of the judge's verdict that it improves most.

Every figure is read from the planned position. Where dice or a rival come first, it is only an aim.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from tutor.analysis.odds.advice import Choice
from tutor.analysis.players.judge import PARTS, Judge
from tutor.analysis.players.line import Line
from tutor.engine.decisions import Effect
from tutor.vijayanagara.battle import SUPPORTING
from tutor.vijayanagara.battle_facts import Battle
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

_OWNERS = {DELHI: "Delhi's", BAHMANI: "the Bahmanis'", VIJAYANAGARA: "Vijayanagara's"}
_NOTICEABLE = 0.005


def for_cavalry(battle: Battle, who: Faction, choice: Choice) -> str:
    result, attacking = choice.result, who == battle.attacker.who
    losses = (result.attacker_losses, result.defender_losses)
    own, enemy = losses if attacking else reversed(losses)
    deeds = _listed([f"{spend.action.title()} a {spend.die}" for spend in choice.spends])
    deeds = deeds or "Keep the Cavalry, as no token would earn its price"
    reply = " after the reply that the odds expect" if attacking and battle.defender.cavalry else ""
    return f"{deeds}: that loses {_some(own, 'piece')} and removes {enemy}{reply}."


def for_plan(before: Line, after: Line, judge: Judge) -> str:
    assert before.decision
    who, question = Faction(before.decision.who), before.decision.question
    given = after.answers[len(before.answers) :]
    answer = given[0][1]
    if question == "agree":
        return "Refuse: the computer neither offers nor accepts transfers."
    if question == "loss":
        piece = answer.removeprefix(SUPPORTING).replace("_", " ").title()
        role = "supporting " if answer.startswith(SUPPORTING) else ""
        return f"Give up the {role}{piece}: it is the piece that is missed least."

    certain = all(asked == who for asked, _ in given)
    deeds = _listed(list(_deeds(after.state.log[len(before.state.log) :])), "then")
    aims = _listed(_aims(before.state, after.state, who, judge)[:2])
    if not aims:
        return f"{deeds or _plainly(answer)}: nothing else on offer looks better."
    stays = question == "turn" and (answer in (Box.LIMITED, Box.PASS) or _has(after, "stay_eligible"))
    line = f"{deeds or _plainly(answer)}, {'to' if certain else 'hoping to'} {aims}"
    return line + (", while staying Eligible." if stays else ".")


def _has(line: Line, verb: str) -> bool:
    return any(effect.verb == verb for effect in line.state.log)


def _plainly(answer: str) -> str:
    """For a small choice, which starts no action."""
    if answer in ("done", "no", "decline", "no_shift"):
        return "Stop here" if answer == "done" else "Decline"
    return f"Choose {answer.replace('_', ' ').title()}"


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


def _aims(before: State, after: State, who: Faction, judge: Judge) -> list[str]:
    """What the plan gains, the weightiest first."""
    gains = [
        (judge.weigh(new, who) - judge.weigh(old, who), part)
        for part, old, new in zip(PARTS, judge.parts(before), judge.parts(after), strict=True)
    ]
    ranked = [part for gain, part in sorted(gains, reverse=True) if gain > _NOTICEABLE]
    aims = (
        _in_province(before, after, who, part) if isinstance(part, Space) else _aim(before, after, who, part)
        for part in ranked
    )
    return [aim for aim in aims if aim]


def _in_province(before: State, after: State, who: Faction, space: Space) -> str | None:
    name, points = space.label, f"{PROSPERITY[space]} VP"
    held, holds = (
        state.majority(space) if state.is_independent(space) else None for state in (before, after)
    )
    if who == DELHI and after.is_tributary(space) and not before.is_tributary(space):
        return f"make {name} Tributary again ({points})"
    if holds == who != held:
        return f"take Control of {name}" + ("" if who == DELHI else f" ({points})")
    if before.is_tributary(space) and not after.is_tributary(space):
        return f"end Delhi's tribute from {name} ({points})"
    if held and held not in (who, holds):
        return f"break {_OWNERS[held]} Control of {name}"
    own, others = after.pieces_of(who, space), after.pieces_against(who, space)
    if who == DELHI and after.count(space, GOVERNOR) > before.count(space, GOVERNOR):
        return f"put a Governor in {name}"
    if own > before.pieces_of(who, space):
        if after.has_majority(who, space) and not before.has_majority(who, space) and others:
            return f"outnumber the rest in {name} ({own} to {others})"
        return f"{'strengthen' if before.pieces_of(who, space) else 'get a foothold in'} {name}"
    thinned = [
        other for other in OTHERS[who] if after.pieces_of(other, space) < before.pieces_of(other, space)
    ]
    return f"thin out {_OWNERS[thinned[0]]} pieces in {name}" if thinned else None


def _aim(before: State, after: State, who: Faction, part: str) -> str | None:
    if part == "capital":
        return _at_the_capital(before, after, who)
    if part == "kept":
        return "keep an Event for later" if after.turn.keeper == who else None
    own = _count(after, who, part) - _count(before, who, part)
    if own > 0:
        return {
            "structures": f"add {_some(own, STRUCTURE[who].label)}"
            + ("" if who == DELHI else f" ({own} VP)"),
            "units": f"add {_some(own, 'Unit')}",
            "resources": f"end {_some(own, 'Resource')} richer",
        }.get(part, f"gain {own} {part.title()}")
    loss, rival = max(
        (_count(before, other, part) - _count(after, other, part), other) for other in OTHERS[who]
    )
    what = f"{STRUCTURE[rival].label}s" if part == "structures" else part.title()
    return f"cut {_OWNERS[rival]} {what} by {loss}" if loss > 0 else None


def _count(state: State, who: Faction, part: str) -> int:
    if part == "structures":
        return state.on_map[STRUCTURE[who]]
    if part == "units":
        return sum(state.on_map[kind] for kind in {KIND[unit] for unit in UNITS[who]})
    return int(getattr(state, part).get(who, 0))


def _at_the_capital(before: State, after: State, who: Faction) -> str | None:
    def change(faction: Faction, spaces: Sequence[Space] = INVASION_ROUTE) -> int:
        return sum(after.pieces_of(faction, space) - before.pieces_of(faction, space) for space in spaces)

    guards, invaders = change(DELHI), after.on_map[INVADER] - before.on_map[INVADER]
    if who == DELHI:
        if invaders < 0:
            return f"remove {_some(-invaders, 'Invader')}"
        return f"guard the road to the capital with {_some(guards, 'more piece')}" if guards > 0 else None
    if invaders > 0:
        return f"set {_some(invaders, 'more Invader')} against Delhi"
    if guards < 0:
        return "wear down the capital's defence"
    closer = any(change(MONGOLS, [space]) > 0 for space in INVASION_ROUTE[1:])
    return "bring the Invaders closer to Delhi's wealth" if closer else None


def _some(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def _listed(items: Sequence[str], word: str = "and") -> str:
    return f" {word} ".join(items)
