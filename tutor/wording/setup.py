"""The set-up in words, for the checklist and for the check of an owner's copy."""

from tutor.vijayanagara import deck
from tutor.vijayanagara.board import SPACES
from tutor.vijayanagara.cards import EVENTS, INVASIONS, SUCCESSIONS
from tutor.vijayanagara.pieces import KIND, LOCKED_AT, MONGOLS, PIECES, PLAYERS, Faction
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.setup import setup
from tutor.wording.names import card_name, counted, listed, piece_name


def setup_steps() -> dict[str, str]:
    """Read from the engine's opening position, by heading."""
    state = setup()

    def forces(who: Faction) -> str:
        placed = [
            f"{space.label} {' + '.join(counted(n, piece_name(p, side=False)) for p, n in here)}"
            for space in SPACES
            if (here := [(p, n) for p, n in state.pieces[space].items() if p in PIECES[who]])
        ]
        kinds = {KIND[piece].title(): state.available(piece) for piece in PIECES[who]}
        spare = f"Available: {listed(counted(count, kind) for kind, count in kinds.items())}."
        return f"{'; '.join(placed)}. {spare}" if placed else spare

    def by_faction(values: dict[Faction, int]) -> str:
        return ", ".join(f"{who.label} {value}" for who, value in values.items())

    locked = [
        f"{counted(count, piece_name(PIECES[who][0], side=False))} at each of levels {listed(levels)}"
        for who, levels in LOCKED_AT.items()
        for count in set(levels.values())
    ]
    events_out = len(EVENTS) - deck.QUARTERS * deck.EVENTS_PER_QUARTER
    invasions_out = (
        len(INVASIONS) * deck.INVASIONS_PER_DIRECTOR - (deck.QUARTERS - 1) * deck.SPECIALS_PER_QUARTER
    )
    return {
        "Markers": f"Every Province is Tributary. The Dynasty is {state.dynasty.title()}. All are Eligible.",
        **{f"{who.label} pieces": forces(who) for who in PLAYERS},
        "Mongols": forces(MONGOLS),
        "Sides": "Every Amir and Raja starts Obedient, with its symbol down.",
        "Influence": f"{by_faction(state.influence)}. Lock {', and '.join(locked)}.",
        "Resources": f"{by_faction(state.resources)}.",
        "Cavalry": f"{by_faction(state.cavalry)}. The other {state.cavalry_pool} go in the pool.",
        "Score": f"{by_faction({who: score(state, who).total for who in PLAYERS})}.",
        "Quarters": f"Deal {deck.QUARTERS} face-down piles of {deck.EVENTS_PER_QUARTER} Events. Shuffle "
        f"{deck.SPECIALS_PER_QUARTER} Mongol Invasions into each of the first three, and both Timurid cards "
        f"into the last. Set {events_out} Events and {invasions_out} Invasions aside unseen.",
        "Deck": "Stack the piles with the Timurid one at the bottom. Between them, from the top, go "
        f"{listed(map(card_name, SUCCESSIONS))}.",
    }
