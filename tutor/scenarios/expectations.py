"""Which parts of an `Expect` a game does not meet. It judges lessons' goals and checks all other content."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from tutor.engine.decisions import Effect
from tutor.engine.game import Game
from tutor.engine.session import Session
from tutor.errors import BadInput
from tutor.formats.scenario import COUNTABLE, Bound, Expect, Move
from tutor.vijayanagara.action import why_not_act
from tutor.vijayanagara.actions import ACTIONS
from tutor.vijayanagara.battle import sides
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.decrees.income import income
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.scoring import score, winners
from tutor.vijayanagara.state import State
from tutor.wording.names import action_name, capital, counted, has, listed, possessive, subject
from tutor.wording.refusals import reason

Played = Game[State] | Session[State]


def unmet(expect: Expect, game: Played) -> list[str]:
    """Return one sentence for each thing that doesn't hold."""
    state = game.state
    checks = [*_board(expect, state), *_tracks(expect, state), *_legality(expect, state)]
    checks += [*_battle(expect, game), *_turn(expect, game)]
    return [f"{capital(sentence)}." for sentence in checks]


def require(expect: Expect, game: Played) -> None:
    """Raise `BadInput` with each thing that doesn't hold."""
    if faults := unmet(expect, game):
        raise BadInput(*faults)


def _amounts(wanted: Mapping[Any, Bound], actual: Callable[[Any], int], thing: str) -> Iterator[str]:
    for who, bound in wanted.items():
        if not bound.holds(count := actual(who)):
            holder = has(who) if isinstance(who, Faction) else f"the {who} has"
            amount = f"{count} dice" if thing == "die" and count != 1 else counted(count, thing)
            yield f"{holder} {amount}, and should have {_wanted(bound)}"


def _status(state: State, space: Space) -> str:
    return "tributary" if state.is_tributary(space) else state.controller(space) or "none"


def _status_words(status: str) -> str:
    if isinstance(status, Faction):
        return f"Controlled by {subject(status)}"
    return "Uncontrolled" if status == "none" else status.title()


def _there_are(count: int, name: str) -> str:
    thing = f"{Faction(name).label} piece" if name in list(Faction) else action_name(name)
    return f"there is 1 {thing}" if count == 1 else f"there are {count or 'no'} {thing}s"


def _wanted(bound: Bound) -> str:
    return "none" if bound.number == 0 and bound.way != "+" else str(bound)


def _board(expect: Expect, state: State) -> Iterator[str]:
    for space, wanted in expect.control.items():
        status = _status(state, space)
        if status != wanted and not (wanted == "independent" and state.is_independent(space)):
            yield f"{space.label} is {_status_words(status)}, and it should be {_status_words(wanted)}"
    for space, who in expect.majority.items():
        if (actual := state.majority(space) or "none") != who:
            is_now, should_be = (subject(w) if isinstance(w, Faction) else "nobody" for w in (actual, who))
            yield f"the majority in {space.label} belongs to {is_now}, and it should belong to {should_be}"
    for space, counts in expect.pieces.items():
        for name, bound in counts.items():
            if not bound.holds(count := state.count(space, *COUNTABLE[name])):
                yield f"{_there_are(count, name)} in {space.label}, and there should be {_wanted(bound)}"
    for name, bound in expect.available.items():
        if not bound.holds(count := state.available(COUNTABLE[name][0])):
            yield f"{_there_are(count, name)} Available, and there should be {_wanted(bound)}"
    if expect.dynasty and state.dynasty != expect.dynasty:
        yield f"the Dynasty is {state.dynasty.title()}, and it should be {expect.dynasty.title()}"


def _tracks(expect: Expect, state: State) -> Iterator[str]:
    cavalry = {str(who): tokens for who, tokens in state.cavalry.items()} | {"pool": state.cavalry_pool}
    yield from _amounts(expect.resources, lambda who: state.resources.get(who, 0), "resources")
    yield from _amounts(expect.cavalry, lambda who: cavalry.get(who, 0), "cavalry")
    yield from _amounts(expect.influence, lambda who: state.influence.get(who, 0), "influence")
    yield from _amounts(expect.vp, lambda who: score(state, who).total, "point")
    for who, bound in expect.income.items():
        if not bound.holds(earned := income(state, who).resources):
            yield f"{possessive(who)} income is {earned}, and it should be {bound}"


def _legality(expect: Expect, state: State) -> Iterator[str]:
    fresh = state.copy()  # as if a new Command began

    def why_not(who: Faction, action: str, space: Space | None) -> list[str]:
        refusals = why_not_act(fresh, who, ACTIONS[action], space)
        return [reason(refusal, who, space) for refusal in refusals]

    def doing(move: Move) -> str:
        return action_name(move.action) + (f" in {move.space.label}" if move.space else "")

    for move in expect.can:
        if reasons := why_not(*move):
            yield f"{subject(move.who)} can't {doing(move)} yet: {reasons[0]}"
    for move in expect.cannot:
        if not why_not(*move):
            yield f"{subject(move.who)} can still {doing(move)}"


def latest_battle(game: Played) -> Battle | None:
    """Return the battle under way, or else the last one."""
    if game.decision and "battle" in game.decision.facts:
        battle: Battle = game.decision.facts["battle"]
        return battle
    return last_battle(game.effects())


def last_battle(effects: Sequence[Effect]) -> Battle | None:
    """Return the last battle among the effects, with its dice as they ended."""
    return next((effect.facts["battle"] for effect in reversed(effects) if "battle" in effect.facts), None)


def _battle(expect: Expect, game: Played) -> Iterator[str]:
    if not (expect.dice or expect.hits):
        return
    battle = latest_battle(game)
    fighting = {battle.attacker.who, battle.defender.who} if battle else set()
    if not battle or not fighting.issuperset({*expect.dice, *expect.hits}):
        yield f"there should be a battle with {listed({**expect.dice, **expect.hits})} in it"
        return
    yield from _amounts(expect.dice, lambda who: sides(battle, who)[0].dice_count, "die")
    yield from _amounts(expect.hits, lambda who: sides(battle, who)[0].hits, "hit")


def happened(deed: str, effects: Sequence[Effect]) -> bool:
    """Check whether one effect has every word of the deed, as its verb or among its facts."""

    def words(effect: Effect) -> set[object]:
        named = (effect.facts.get(fact) for fact in ("who", "action", "choice", "space", "card", "side"))
        return {effect.verb, *named, *(flag for flag in ("limited", "free") if effect.facts.get(flag))}

    # A card's action that could not be taken is reported too, but it didn't happen.
    return any(words(effect).issuperset(deed.split()) for effect in effects if effect.verb != "cannot")


def _deed(deed: str) -> str:
    return " ".join(action_name(word) for word in deed.split())


def _not_done(deed: str) -> str:
    who, *rest = deed.split()
    if who in list(Faction) and len(rest) == 1 and rest[0] in ACTIONS:
        return f"{subject(Faction(who))} didn't {action_name(rest[0])}"
    return "the game isn't over" if deed == "victory" else f"this hasn't happened: {_deed(deed)}"


def _turn(expect: Expect, game: Played) -> Iterator[str]:
    state, decision = game.state, game.decision
    for who, wanted in expect.eligible.items():
        if (who not in state.turn.ineligible) != wanted:
            goal, actual = ("Eligible", "sit out") if wanted else ("Ineligible", "act on")
            yield f"{subject(who)} should be {goal}, but will {actual} the next Event"
    asked = [str(decision.who), decision.question] if decision else ["nobody"]
    if expect.asks and expect.asks.split() != asked[: len(expect.asks.split())]:
        yield f"the next question is “{' '.join(asked)}”, and it should be “{expect.asks}”"
    if expect.options is not None:
        legal = list(map(str, decision.legal())) if decision else []
        if set(legal) != set(expect.options):
            yield f"the legal answers are {listed(legal)}, and they should be {listed(expect.options)}"
    effects = game.effects() if expect.did or expect.did_not else []
    yield from (_not_done(deed) for deed in expect.did if not happened(deed, effects))
    yield from (f"this shouldn't happen: {_deed(deed)}" for deed in expect.did_not if happened(deed, effects))
    if expect.winners is not None and {*winners(state)} != {*expect.winners}:
        yield f"the lead is with {listed(winners(state))}, and it should be with {listed(expect.winners)}"
