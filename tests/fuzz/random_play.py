"""A player that picks evenly among the legal options, and positions in which everything is short."""

from tutor.engine.decisions import CHANCE, DeadEnd, allowed
from tutor.vijayanagara import deck, verbs
from tutor.vijayanagara.board import INVASION_ROUTE, PROVINCES, SPACES
from tutor.vijayanagara.cards import SUCCESSIONS
from tutor.vijayanagara.pieces import (
    CAVALRY_TOKENS,
    DELHI,
    KIND,
    MONGOLS,
    OWNER,
    PIECES,
    PLAYERS,
    SOUTH,
    SUPPLY,
    Piece,
)
from tutor.vijayanagara.state import Dynasty, State
from tutor.vijayanagara.switches import SWITCH_MEANINGS, Switches
from tutor.vijayanagara.turn import Turn


def random_answer(decision, rng):
    if decision.who == CHANCE:
        return rng.choices(decision.options, decision.weights)[0]
    options = list(decision.options)
    while options:  # the first legal option of a random order, without trying them all
        option = options.pop(int(rng.random() * len(options)))
        if allowed(decision.why_not(option)):
            return option
    raise DeadEnd(f"No legal answer to {decision.question}")


def random_switches(rng):
    return Switches.named(name for name in SWITCH_MEANINGS if rng.random() < 0.5)


def scarce_position(rng):
    """Supplies, treasuries, the pool and the Influence tracks are mostly at one end or the other."""
    state = State(switches=random_switches(rng), turn=Turn(seen=_discards(rng)))
    state.dynasty = Dynasty.TUGHLAQ if SUCCESSIONS[0] in state.turn.seen else Dynasty.KHALJI
    state.influence = {who: rng.randint(0, 4) for who in SOUTH}
    treasuries = rng.choice([(0,), (24,), (0, 1, 2, 3, 8, 23, 24), (0, 1, 2, 3, 8, 23, 24)])
    state.resources = {who: rng.choice(treasuries) for who in PLAYERS}
    holders = rng.sample(PLAYERS, rng.randint(1, 3))
    for _ in range(rng.choice([0, 4, CAVALRY_TOKENS, CAVALRY_TOKENS])):
        state.cavalry[rng.choice(holders)] += 1
    state.control = dict.fromkeys(rng.sample(PROVINCES, rng.choice([0, 4, 8, 13])))
    for kind in SUPPLY:
        _scatter(state, [piece for piece in Piece if KIND[piece] == kind], rng)
    verbs.settle_control(state)
    return state.copy()


def _scatter(state, sides, rng):
    spaces = {DELHI: SPACES, MONGOLS: INVASION_ROUTE}.get(OWNER[sides[0]], PROVINCES)
    is_unit = sides[0] != PIECES[OWNER[sides[0]]][-1] or OWNER[sides[0]] == MONGOLS
    if is_unit:
        spaces = rng.sample(spaces, rng.randint(1, len(spaces)))
    spare = rng.choice([0, 0, 0, 1, 2, state.available(sides[0]) // 2, state.available(sides[0])])
    while state.available(sides[0]) > spare:
        space, piece = rng.choice(spaces), rng.choice(sides)
        if verbs.room_for(state, piece, space):
            state.add(space, piece, 1)


def _discards(rng):
    """Any point of the deck before the last quarter's first card."""
    seen = ()
    for _ in range(rng.randint(0, 27)):
        weights = deck.next_cards(seen)
        seen += tuple(rng.choices(list(weights), list(weights.values())))
    return seen
