"""Drills on the whole table: income, the score, and whose turn it is."""

from random import Random

from tutor.engine.game import Game
from tutor.features.learn.drills.question import Quiz, numbers_around, settled, station
from tutor.vijayanagara import scoring
from tutor.vijayanagara.actions import DECREES
from tutor.vijayanagara.board import PROSPERITY, PROVINCES, Space
from tutor.vijayanagara.cards import EVENTS, FLAG_ORDER, STAY_ELIGIBLE
from tutor.vijayanagara.decrees import income as decrees
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.pieces import BAHMANI, DELHI, PLAYERS, SOUTH, STRUCTURE, Faction
from tutor.vijayanagara.sequence import ELIGIBILITY
from tutor.vijayanagara.state import Dynasty, State
from tutor.vijayanagara.turn import Box, Turn
from tutor.wording import Sentence, action_name, counted, listed, piece_name, subject
from tutor.wording.names import capital, possessive
from tutor.wording.options import BOX_NAMES

_INCOME_TASKS = {DELHI: "delhi-decrees/collect", BAHMANI: "bahmani-decrees/trade"}


def _mid_game(random: Random) -> State:
    state = State(dynasty=Dynasty.TUGHLAQ)
    for who in SOUTH:
        state.influence[who] = random.randint(0, 4)
    for space in random.sample(PROVINCES, 6):
        for who in random.sample(PLAYERS, 2):
            station(random, state, space, who, random.randint(1, 3))
        if random.random() < 0.65:
            state.control[space] = None
    return settled(state)


def _worth(provinces: list[Space]) -> str:
    return listed(f"{space.label} {PROSPERITY[space]}" for space in provinces) or "none"


def _tribute(state: State) -> str:
    lost = [space for space in PROVINCES if state.is_independent(space)]
    left = scoring.prosperity(state.tributaries())
    return f"Of {scoring.prosperity(PROVINCES)} Prosperity, {left} is Tributary. Independent: {_worth(lost)}."


def _holdings(state: State, who: Faction) -> str:
    structures = f"{piece_name(STRUCTURE[who], 2)} anywhere: {scoring.score(state, who).structures}"
    return f"Controlled: {_worth(state.controlled_by(who))}. {structures}."


def income(random: Random) -> Quiz:
    state, who = _mid_game(random), random.choice(PLAYERS)
    paid = decrees.income(state, who).resources
    if who == DELHI:
        why = f"{_tribute(state)} Delhi gets half, rounded down."
    elif who == BAHMANI:
        present = [space for space in PROVINCES if state.pieces_of(who, space)]
        why = f"1 for each Province with any Bahmani piece: {listed(present) or 'none'}."
    else:
        why = _holdings(state, who)
    return Quiz(
        f"How many Resources would {action_name(DECREES[who][0].name)} pay {subject(who)}?",
        numbers_around(random, paid),
        str(paid),
        [Sentence(why, decrees.RULE_FOR[who])],
        state,
        task=_INCOME_TASKS.get(who, ""),
    )


def score(random: Random) -> Quiz:
    state, who = _mid_game(random), random.choice(PLAYERS)
    points = scoring.score(state, who)
    why = _tribute(state) if who == DELHI else f"{_holdings(state, who)} Influence: {points.influence}."
    return Quiz(
        f"What is {possessive(who)} score{', before Timur' if who == DELHI else ''}?",
        numbers_around(random, points.total),
        str(points.total),
        [Sentence(f"{why} That makes {counted(points.total, 'point')}.", scoring.SCORING[who])],
        state,
        tracks=("influence",),
        task="goals/tribute" if who == DELHI else "",
    )


def turn(random: Random) -> Quiz:
    """The engine is handed a card on which everyone has acted, and then the next one."""
    card, following = random.sample(EVENTS, 2)
    resting = tuple(who for who in PLAYERS if who == random.choice([*PLAYERS, None]))[:1]
    small = [random.choice((Box.LIMITED, Box.PASS)) for _ in range(2)]
    boxes = random.sample(
        [Box.COMMAND_AND_DECREE, random.choice((Box.EVENT, Box.EVENT, Box.COMMAND)), *small], 3
    )
    chosen = list(zip((who for who in FLAG_ORDER[card] if who not in resting), boxes, strict=False))
    icon = card in STAY_ELIGIBLE
    acted = tuple(
        (who, Box.EVENT_STAYING_ELIGIBLE if icon and box == Box.EVENT else box) for who, box in chosen
    )
    game = Game(State(turn=Turn(card=card, ineligible=resting, acted=acted)), MODES["play"])
    ineligible = game.state.turn.ineligible
    game.answer(following)
    first = game.state.turn.to_act
    assert first
    deeds = {who: BOX_NAMES[box] for who, box in chosen} | dict.fromkeys(resting, "Sat out")
    out = f"{capital(listed(ineligible))} must sit out." if ineligible else "Everyone is Eligible."
    rule = "A fork costs the next Event, unless it was the Event itself and the card says Stay Eligible."
    return Quiz(
        "Who acts first on the new card?",
        [who.label for who in PLAYERS],
        first.label,
        [Sentence(f"{out} {rule} The first Eligible flag acts first.", ELIGIBILITY)],
        strips={
            "The last card, marked Stay Eligible" if icon else "The last card": deeds,
            "The new card's flags": dict(zip(FLAG_ORDER[following], ("1st", "2nd", "3rd"), strict=True)),
        },
    )
