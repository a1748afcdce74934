"""Every reason why a position could not stand on a real table."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.grammar import so_many
from tutor.vijayanagara import deck
from tutor.vijayanagara.board import INVASION_ROUTE, SPACES, Space, is_province
from tutor.vijayanagara.cards import EVENTS, FLAG_ORDER, STAY_ELIGIBLE, TIMUR, Card
from tutor.vijayanagara.pieces import (
    CAVALRY_TOKENS,
    INVADER,
    KIND,
    MOST_INFLUENCE,
    MOST_RESOURCES,
    OBEDIENT,
    OWNER,
    SOUTH,
    STRUCTURES,
    SUPPLY,
    Piece,
)
from tutor.vijayanagara.special_cards import SPECIAL_CARDS, face_up
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import EVENT_FORK, Box, Turn

_PIECE_OF_KIND = {kind: piece for piece, kind in KIND.items()}


class Fault(NamedTuple):
    text: str  # a plain sentence
    rule: str
    spaces: tuple[Space, ...] = ()  # where to look on the map


def faults(state: State) -> list[Fault]:
    """List what is wrong. The list is empty if the position is possible between two steps of a game."""
    in_spaces = [fault for space in SPACES for fault in _in_space(state, space)]
    return [*in_spaces, *_supplies(state), *_tracks(state), *_deck(state.turn), *_turn(state.turn)]


def _in_space(state: State, space: Space) -> Iterator[Fault]:
    def fault(text: str, rule: str) -> Fault:
        return Fault(f"{space.label} {text}", rule, (space,))

    for piece, count in state.pieces[space].items():
        has, who = f"has {so_many(count, piece.label)}", OWNER[piece]
        if count < 0:
            yield fault(f"{has}, but a count can't be below 0.", "1.4")
        if piece in STRUCTURES and count > 1:
            yield fault(f"{has}, but a space holds at most 1.", "1.4.2")
        if who in SOUTH and space in INVASION_ROUTE:
            yield fault(f"{has}, but only Delhi's and the Mongols' pieces may be there.", "1.3.3")
        if piece == INVADER and space not in INVASION_ROUTE:
            yield fault(f"{has}, but Mongols stay in Mountain Passes, Punjab and Delhi.", "3.5")
        if piece == OBEDIENT.get(who) and state.controller(space) == who:
            yield fault(f"{has}, but under {who.label} Control they are always Rebelling.", "1.7")
    if state.is_independent(space):
        if not is_province(space):
            yield fault("is not a Province, so it can't be Independent.", "1.6")
        elif state.controller(space) != state.majority(space):
            yield fault("has a Control marker that doesn't match its pieces.", "1.7")


def _supplies(state: State) -> Iterator[Fault]:
    for kind, piece in _PIECE_OF_KIND.items():
        who, count = OWNER[piece], state.on_map[kind]
        has_track = who in SOUTH and piece not in STRUCTURES and 0 <= state.influence[who] <= MOST_INFLUENCE
        locked = state.locked(who) if has_track else 0
        if count + locked <= SUPPLY[kind]:
            continue
        sides = [side for side in Piece if KIND[side] == kind]
        spaces = tuple(state.spaces_with(*sides))
        where = ", ".join(f"{state.count(space, *sides)} in {space.label}" for space in spaces)
        text = f"There are {so_many(count, kind.title())} on the map ({where})"
        text += f", but the game has only {SUPPLY[kind]}"
        if locked:
            text += f", and at Influence {state.influence[who]} the track holds {locked} of them"
            text += f", which leaves {SUPPLY[kind] - locked}"
        yield Fault(f"{text}.", "1.4.3" if count > SUPPLY[kind] else "1.9", spaces)


def _tracks(state: State) -> Iterator[Fault]:
    for name, track, most, rule in (
        ("Resources", state.resources, MOST_RESOURCES, "1.8"),
        ("Influence", state.influence, MOST_INFLUENCE, "1.9"),
        ("Cavalry", state.cavalry, CAVALRY_TOKENS, "1.10"),
    ):
        for who, value in track.items():
            if not 0 <= value <= most:
                yield Fault(f"{who.label} has {value} {name}, but the range is 0 to {most}.", rule)
    if state.cavalry_pool < 0 and max(state.cavalry.values()) <= CAVALRY_TOKENS:
        tokens = sum(state.cavalry.values())
        yield Fault(f"The factions hold {tokens} Cavalry, but the game has only {CAVALRY_TOKENS}.", "1.10")


def _card_name(card: Card) -> str:
    return f"Card {card}" if card in EVENTS else f"The card “{card}”"


def _deck(turn: Turn) -> Iterator[Fault]:
    for index, card in enumerate(turn.revealed):
        before = turn.revealed[:index]
        if card in EVENTS and card in before:
            yield Fault(f"{_card_name(card)} has come up twice, but there is only one.", "2.1")
        elif card == turn.kept:
            yield Fault(f"{_card_name(card)} is the kept Event, so it can't also come off the deck.", "2.1")
        elif not deck.can_come_next(card, before):
            left = deck.quarter(before)
            specials = so_many(left.timurids, "Timurid card") if left.number == deck.QUARTERS else ""
            yield Fault(
                f"{_card_name(card)} can't be card {index + 1} off the deck. Quarter {left.number} then had "
                f"{so_many(left.events, 'Event')} and {specials or so_many(left.invasions, 'Invasion')} "
                "left." + ("" if before.count(card) < 2 else f" It had come up {before.count(card)} times."),
                "2.1",
            )
            return  # what follows can't be judged
    if turn.seen.count(TIMUR) > 1 and not turn.over:
        yield Fault("Both Timurid cards are discarded, so the game is over.", "2.6")
    if turn.kept is not None and turn.kept not in EVENTS:
        yield Fault("Only an Event can be kept.", "2.3.4")
    if turn.keeper and not turn.kept:
        yield Fault(f"{turn.keeper.label} is the keeper of an Event, but no Event is kept.", "2.3.4")


def _turn(turn: Turn) -> Iterator[Fault]:
    special = SPECIAL_CARDS.get(face_up(turn) or "")
    parts = len(special.parts) if special else 1
    if not 0 <= turn.part < parts:
        yield Fault(f"{turn.part} parts of the face-up card are done, but the most is {parts - 1}.", "2.2")
    if not turn.acted:
        return
    if turn.card not in FLAG_ORDER:
        yield Fault("A faction has acted on this card, but no Event is face up.", "2.3")
        return
    order = [who for who in FLAG_ORDER[turn.card] if who not in turn.ineligible]
    actors = [who for who, _ in turn.acted]
    for who in actors:
        if who in turn.ineligible:
            yield Fault(f"{who.label} is Ineligible, so it can't have acted on card {turn.card}.", "2.3.1")
    if set(actors) <= set(order) and actors != order[: len(actors)]:
        names = ", ".join(who.label for who in order)
        yield Fault(f"On card {turn.card} the Eligible factions act in this order: {names}.", "2.3.2")
    boxes = [box for _, box in turn.acted]
    if boxes.count(Box.COMMAND_AND_DECREE) > 1 or sum(box in EVENT_FORK for box in boxes) > 1:
        yield Fault("Two factions have taken the same fork, but each is open to only one.", "2.3.2")
    if Box.EVENT_STAYING_ELIGIBLE in boxes and turn.card not in STAY_ELIGIBLE and not turn.kept:
        yield Fault(f"Card {turn.card} has no Stay Eligible icon.", "2.3.7")
