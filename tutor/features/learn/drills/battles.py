"""Drills on dice. Each is a real battle, run through the engine."""

from collections.abc import Iterator
from random import Random

from tutor.engine.decisions import CHANCE, Rule
from tutor.engine.game import Game
from tutor.features.learn.drills.question import Quiz, settled
from tutor.scenarios.expectations import latest_battle
from tutor.vijayanagara import dice
from tutor.vijayanagara.battle import BATTLE, SUPPORTING
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.board import ADJACENT, PROVINCES, Space
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.pieces import DELHI, QASBAH, REBELLING, SOUTH, STRUCTURE, TROOP, Faction
from tutor.vijayanagara.state import Dynasty, State
from tutor.wording import Sentence, counted, option_label, subject

_WAYS = {(True, False): "Charge", (False, True): "Screen", (True, True): "Either", (False, False): "Neither"}


def _rolled(
    random: Random, defender: Faction, troops: int, units: int, tokens: int
) -> tuple[State, Game[State], Battle]:
    """Delhi attacks, perhaps with support. Return the position, then the game and battle once rolled."""
    space = random.choice(PROVINCES)
    origin = random.choice(ADJACENT[space])
    support = random.choice((0, 0, 1, 2))
    state = State(dynasty=Dynasty.TUGHLAQ, control={space: None})
    state.resources[DELHI], state.cavalry[defender] = 1, tokens
    state.add(space, TROOP, troops)
    state.add(space, REBELLING[defender], units)
    state.add(space, STRUCTURE[defender], random.randint(0, 1))
    state.add(space, QASBAH, int(random.random() < 0.3))
    state.add(origin, QASBAH, int(support > 0))
    state.add(origin, TROOP, support)
    state = settled(state)
    game = Game(state, MODES["try"], [DELHI, "limited", "attack", space])
    while (decision := game.decision) and decision.question in ("support", "supporters", "die"):
        legal = list(decision.legal())
        fullest = legal[0] if decision.question == "support" else legal[-1]
        game.answer(random.choice(legal) if decision.who == CHANCE else fullest)
    battle = latest_battle(game)
    assert battle
    return state, game, battle


def _seen(battle: Battle) -> list[Space]:
    return [space for space in (battle.space, battle.attacker.support_from) if space]


def hits(random: Random) -> Quiz:
    state, _, battle = _rolled(random, random.choice(SOUTH), random.randint(1, 6), random.randint(1, 6), 0)
    side = random.choice((battle.attacker, battle.attacker, battle.defender))
    support = f", with {len(battle.attacker.support)} in support" if battle.attacker.support else ""
    units = counted(side.strength, "Unit") + (" with the support" if side.support else "")
    why = f"{units}, so {dice.hits_on(side.strength)} or less hits."
    if side.structure:
        why += " Structures don't count."
    if side.strength > 5:
        why += " A 6 always misses."
    return Quiz(
        f"Delhi attacks in {battle.space.label}{support}. How many hits is this roll?",
        [str(number) for number in range(side.dice_count + 1)],
        str(side.hits),
        [Sentence(why, BATTLE)],
        state,
        focus=_seen(battle),
        roll=(side.who, side.dice),
    )


def _endings(game: Game[State]) -> Iterator[tuple[str, Game[State]]]:
    """Yield each use of the token, with the battle played out. Delhi loses its supporters first."""
    assert game.decision
    for option in game.decision.legal():
        ended = game.after(option)
        while (decision := ended.decision) and decision.question == "loss":
            ended.answer(max(decision.legal(), key=lambda name: name.startswith(SUPPORTING)))
        yield option, ended


def charge_or_screen(random: Random) -> Quiz:
    """Ask only of battles that are lost without the token, and mostly those that one way alone saves."""
    while True:
        who, units = random.choice(SOUTH), random.randint(2, 5)
        state, game, battle = _rolled(random, who, units - random.randint(0, 1), units, 1)
        decision = game.decision
        if not decision or decision.question != "cavalry" or state.controller(battle.space) != who:
            continue
        endings = dict(_endings(game))
        saves = [name for name, ended in endings.items() if ended.state.controller(battle.space) == who]
        answer = _WAYS[any("charge" in name for name in saves), any("screen" in name for name in saves)]
        if DONE not in saves and random.random() < {"Neither": 0.05, "Screen": 0.3}.get(answer, 1):
            break

    def result(name: str) -> Sentence:
        after = endings[name].state
        pieces = f"{after.pieces_of(who, battle.space)} against {after.pieces_against(who, battle.space)}"
        return Sentence(f"{option_label(decision, name)} leaves you {pieces}.", Rule("1.7"))

    def margin(name: str) -> int:
        after = endings[name].state
        return after.pieces_of(who, battle.space) - after.pieces_against(who, battle.space)

    why = []
    for way, none in (("charge", "No die of yours can go lower."), ("screen", "A 1 can't be Screened.")):
        options = [name for name in endings if way in name]
        why.append(result(max(options, key=margin)) if options else Sentence(none, BATTLE))
    return Quiz(
        f"You are {subject(who)}, defending with 1 token. Delhi loses any supporters first. "
        f"Which keeps Control of {battle.space.label}?",
        list(_WAYS.values()),
        answer,
        why,
        state,
        focus=_seen(battle),
        battle=battle,
    )
