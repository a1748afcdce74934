"""The keys of a position that say where the game stands in its deck and on its card."""

import re
from collections.abc import Mapping
from itertools import groupby
from typing import Any

from tutor.formats.reader import NUMBER_WORDS, Reader, by_name, find, is_nothing
from tutor.vijayanagara import deck
from tutor.vijayanagara.cards import (
    CARDS,
    EVENTS,
    FLAG_ORDER,
    SOME_EVENT,
    SOME_INVASION,
    SUCCESSIONS,
    TIMUR,
    Card,
)
from tutor.vijayanagara.pieces import BAHMANI, DELHI, MONGOLS, PLAYERS, VIJAYANAGARA
from tutor.vijayanagara.special_cards import FIRST_TIMURID, SECOND_TIMURID
from tutor.vijayanagara.turn import Box, Turn

TURN_KEYS = ("quarter", "seen", "card", "ineligible", "acted", "part", "kept", "keeper", "over")
PLAYER_NAMES = by_name(PLAYERS) | {
    "delhi_sultanate": DELHI,
    "sultanate": DELHI,
    "bahmani_kingdom": BAHMANI,
    "bahmani_sultanate": BAHMANI,
    "vijayanagar": VIJAYANAGARA,
    "vijayanagara_empire": VIJAYANAGARA,
}
FACTION_NAMES = PLAYER_NAMES | {"mongols": MONGOLS, "mongol_invaders": MONGOLS}
_CARDS = by_name(CARDS) | {FIRST_TIMURID: TIMUR, SECOND_TIMURID: TIMUR}
_UNNAMED = (SOME_EVENT, SOME_INVASION)
_DISCARDS = _CARDS | by_name(_UNNAMED)
_BOXES = by_name(Box) | {"limited_command": Box.LIMITED}
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}
_NUMBERED = re.compile(r"(?i)(?:card|event|no\.?)? *#? *0*([0-9]+)")


def turn_from(reader: Reader, given: Mapping[str, Any]) -> Turn:
    def optional(key: str, known: Mapping[str, Any], what: str) -> Any:
        return None if is_nothing(given.get(key)) else reader.name(key, _bare(given[key]), known, what)

    card = optional("card", _CARDS, "card")
    seen = _seen(reader, given, card)
    boxes = reader.mapping("acted", given.get("acted"), PLAYER_NAMES, "faction")
    order = FLAG_ORDER.get(card, PLAYERS)
    acted = [(who, reader.name("acted", boxes[who], _BOXES, "choice")) for who in order if who in boxes]
    ineligible = reader.names("ineligible", given.get("ineligible"), PLAYER_NAMES, "faction")
    return Turn(
        seen=tuple(seen),
        card=card,
        ineligible=tuple(who for who in PLAYERS if who in ineligible),
        acted=tuple((who, box) for who, box in acted if box),
        part=reader.number("part", given.get("part") or 0) or 0,
        kept=optional("kept", by_name(EVENTS), "card"),
        keeper=optional("keeper", PLAYER_NAMES, "faction"),
        over=bool(optional("over", _TRUTH, "answer")),
    )


def turn_data(turn: Turn) -> dict[str, Any]:
    """Return only the keys that differ from the start of a game."""
    seen: list[str] = []
    for card, run in groupby(turn.seen):
        count = len(list(run))
        seen += [f"{count} {card}s"] if card in _UNNAMED and 1 < count < 10 else [card] * count
    data = {
        "seen": ", ".join(seen),
        "card": _written(turn.card),
        "ineligible": [str(who) for who in turn.ineligible],
        "acted": {str(who): str(box) for who, box in turn.acted},
        "part": turn.part,
        "kept": _written(turn.kept),
        "keeper": turn.keeper and str(turn.keeper),
        "over": turn.over,
    }
    return {key: value for key, value in data.items() if value}


def _written(card: Card | None) -> int | str | None:
    return int(card) if card in FLAG_ORDER else card


def _bare(card: object) -> object:
    """Card 7 may be written "#7", "07" or "card 7"."""
    numbered = _NUMBERED.fullmatch(card[:40]) if isinstance(card, str) else None
    return numbered[1] if numbered else card


def _discards(reader: Reader, value: object) -> list[Card]:
    cards: list[Card] = []
    items = reader.items("seen", value)
    spaced = [
        item.replace("#", " ").split() if re.fullmatch(r"[0-9#\s]+", item) else [item] for item in items
    ]
    for item in reader.items("seen", [name for names in spaced for name in names]):
        several = re.fullmatch(rf"(?i)([0-9]|{'|'.join(NUMBER_WORDS)})\s+(?:x\s+)?(\D.*)", item)
        if card := reader.name("seen", several[2] if several else _bare(item), _DISCARDS, "card"):
            cards += [card] * (int(NUMBER_WORDS.get(several[1].lower(), several[1])) if several else 1)
    return cards


def _seen(reader: Reader, given: Mapping[str, Any], face_up: Card | None) -> list[Card]:
    """Return the listed discards, with the unnamed ones that must lie among them."""
    discards, quarter = _discards(reader, given.get("seen")), _quarter(reader, given.get("quarter"))
    seen: list[Card] = []
    if quarter and set(discards).isdisjoint(SUCCESSIONS):  # the listed discards are this quarter's
        seen = deck.skipped_to(seen, quarter)
    for discard in discards:
        if _is_late(reader, "seen", discard, seen):
            return []
        seen = [*_leading_to(discard, seen), discard]
    if quarter:
        seen = deck.skipped_to(seen, quarter)
    if face_up and not _is_late(reader, "card", face_up, seen):
        seen = _leading_to(face_up, seen)
        if find(given["card"], {SECOND_TIMURID: True}) and TIMUR not in seen:
            seen.append(TIMUR)
    if quarter and (reached := deck.quarter(seen).number) > quarter:
        reader.fault("quarter", f"it is given as {quarter}, but the cards named reach quarter {reached}.")
    return seen


def _is_late(reader: Reader, where: str, card: Card, seen: list[Card]) -> bool:
    """Note a fault if this Succession comes after its own quarter has ended."""
    if late := card in SUCCESSIONS and (reached := deck.quarter(seen).number) > SUCCESSIONS.index(card) + 1:
        reader.fault(
            where,
            f"{card} can't come up in quarter {reached}. List each discard once, oldest first, "
            "like this: succession_1, succession_2, 7.",
        )
    return late


def _quarter(reader: Reader, value: object) -> int | None:
    quarter = None if is_nothing(value) else reader.number("quarter", value)
    if quarter is not None and not 1 <= quarter <= deck.QUARTERS:
        reader.fault("quarter", f"{quarter} is outside 1 to {deck.QUARTERS}.")
        return None
    return quarter


def _leading_to(card: Card, seen: list[Card]) -> list[Card]:
    """Add the unnamed discards that must have come before a Succession or a Timurid card."""
    if card == TIMUR:
        return deck.skipped_to(seen, deck.QUARTERS)
    if card in SUCCESSIONS:
        seen = deck.skipped_to(seen, SUCCESSIONS.index(card) + 1)
        return [*seen, *deck.rest_of_quarter(seen)[:-1]]
    return seen
