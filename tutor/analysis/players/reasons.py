"""One line on why: what a plan does, and the gains or threats that it is for.

Every figure is read from the planned position. Where dice or a rival come first, it is only a hope.
"""

from collections.abc import Iterator, Sequence

from tutor.analysis.odds.advice import Roll, Spend
from tutor.analysis.odds.matchup import matchup_of
from tutor.analysis.players.aims import aims, in_words
from tutor.analysis.players.judge import Judge
from tutor.analysis.players.line import Line
from tutor.analysis.players.search import Search
from tutor.analysis.players.threats import NAMES
from tutor.engine.decisions import Effect
from tutor.grammar import so_many
from tutor.vijayanagara.board import INVASION_ROUTE, SPACES
from tutor.vijayanagara.pieces import DELHI, MONGOLS, Faction
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box

_REFUSALS = {
    "done": "Stop here",
    "no": "Decline",
    "decline": "Decline the Gifts",
    "no_shift": "Make no shift",
}


def for_cavalry(line: Line, spends: Sequence[Spend]) -> str:
    """Say what these tokens do to the dice on the table."""
    battle = line.asked.facts["battle"]
    attacking = line.who == battle.attacker.who
    roll = Roll.of(battle).after(spends, attacking)
    hits = roll.hits(matchup_of(battle, line.state.switches))
    own, enemy = hits if attacking else reversed(hits)
    spent = ", ".join(f"{spend.action.title()} a {spend.die}" for spend in spends) or "Keep the Cavalry"
    may_reply = attacking and (battle.defender.cavalry or battle.defender.who == MONGOLS)
    caveat = ", before the reply" if may_reply else ""
    return f"{spent}: that leaves {so_many(own, 'hit')} against {enemy}{caveat}."


def for_plan(before: Line, after: Line) -> str:
    """Say what the answers between the two lines do, and what for."""
    who, question = before.who, before.question
    answer, effects = after.names[len(before.answers)], after.state.log[len(before.state.log) :]
    if question == "agree":
        return "Refuse: the computer neither offers nor accepts transfers."
    if question == "loss":
        return "Plain Units go before Governors and Structures, and supporters before those on the spot."

    certain = after.is_certain(since=before)
    done = " then ".join(deed for deed, _ in deeds(effects))
    if not done and answer in _REFUSALS:
        return f"{_REFUSALS[answer]}: {_against_the_rest(before, after, answer)}."
    gains = in_words(aims(before.state, after.state, who), certain=certain)
    stays = answer in (Box.LIMITED, Box.PASS) or any(effect.verb == "stay_eligible" for effect in effects)
    if after.denies:
        denial = f"keep the Event from {NAMES[after.denies]}"
        gains = f"{gains}, and to {denial}" if gains else denial
    if question == "turn" and stays:
        gains = f"{gains}, while staying Eligible" if gains else "stay Eligible"
    if not gains:
        return f"{done or 'This does the least harm'}: {_against_the_rest(before, after, answer)}."
    if not done:
        return f"The {'aim' if certain else 'hope'} is to {gains}."
    return f"{done}, {'to' if certain else 'hoping to'} {gains}."


def deeds(effects: Sequence[Effect], battles: int = 1) -> Iterator[tuple[str, list[Effect]]]:
    """Yield each action's name with its effects, up to so many battles. What follows depends on the dice."""
    name, own, in_event = "", list[Effect](), False
    for effect in effects:
        if not in_event and (next_name := _deed(effect)):
            if name:
                yield name, own
            name, own, in_event = next_name, [], effect.verb == "event"
        own.append(effect)
        if effect.verb == "battle" and not (battles := battles - 1):
            break
    if name:
        yield name, own


def actions_in(line: Line) -> set[str]:
    """Return the names of a line's actions. Two plans with the same ones are no real alternatives."""
    return {name for name, _ in deeds(line.state.log)}


def _deed(effect: Effect) -> str:
    facts = effect.facts
    if effect.verb == "event":
        return f"Play the {facts['side']} Event"
    if effect.verb == "action":
        name = " ".join(word if word == "and" else word.title() for word in facts["action"].split("_"))
        return f"Limited {name}" if facts["limited"] else name
    if effect.verb == "gifts":
        return "Accept the Gifts"
    return "Pass" if effect.verb == "choice" and facts["choice"] == Box.PASS else ""


def _against_the_rest(before: Line, chosen: Line, answer: str) -> str:
    """Say what the next best answer would cost, for a choice that gains nothing in itself."""
    who, search = before.who, Search(Judge(before.start))
    others = [search.follow(before.fork(), name) for name in before.asked.legal() if name != answer]
    if not others:
        return "nothing else is allowed"
    runner_up = max(others, key=lambda line: search.judge.worth(line, who))
    if runner_up.battles:
        return "a battle would risk more than it is likely to win"
    other = runner_up.state
    price = " and ".join(list(_price(chosen.state, other, who))[:2])
    points = score(other, who).total - score(chosen.state, who).total
    if price:
        return f"the next best choice would {price}, for {f'only {points} VP' if points > 0 else 'no points'}"
    return f"the next best choice would {'help a rival as much' if points > 0 else 'score nothing either'}"


def _price(chosen: State, other: State, who: Faction) -> Iterator[str]:
    for space in chosen.controlled_by(who):
        if other.controller(space) != who:
            yield f"give up Control of {space.label}"
    if (influence := chosen.influence.get(who, 0) - other.influence.get(who, 0)) > 0:
        yield f"cost {influence} Influence"
    if (resources := chosen.resources[who] - other.resources[who]) > 0:
        yield f"spend {so_many(resources, 'Resource')}"
    for space in SPACES:
        if other.pieces_of(who, space) < chosen.pieces_of(who, space):
            guards = who == DELHI and space in INVASION_ROUTE
            yield f"leave fewer pieces {'to meet the Mongols ' if guards else ''}in {space.label}"
