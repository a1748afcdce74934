"""What things are called, and the small grammar that every sentence shares."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any, NamedTuple

from tutor.engine.decisions import Rule
from tutor.grammar import plural, so_many
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.open_points import Standing, standing
from tutor.vijayanagara.pieces import BAHMANI, DELHI, KIND, MONGOLS, UNITS, VIJAYANAGARA, Faction, Piece


class Sentence(NamedTuple):
    """A sentence carries the rule behind it."""

    text: str
    rule: Rule

    def __str__(self) -> str:
        """Give plain text, in which the number and any doubt go in brackets."""
        sureness = standing(self.rule.points)
        cited = self.rule.number if sureness == Standing.RULE else f"{self.rule.number}, {sureness}"
        return f"{self.text.removesuffix('.')} ({cited})."


_SUBJECTS = {DELHI: "Delhi", BAHMANI: "the Bahmanis", VIJAYANAGARA: "Vijayanagara", MONGOLS: "the Mongols"}
_SPECIAL_CARDS = {
    "invasion_bahmani": "Mongol Invasion (Bahmani)",
    "invasion_vijayanagara": "Mongol Invasion (Vijayanagara)",
    "succession_1": "Zenith of the Delhi Sultanate",
    "succession_2": "Rise of the Rebel Sultans",
    "succession_3": "Lords of the Deccan",
    "timur": "Timurid Invasion",
    "first_timurid": "First Timurid card",
    "second_timurid": "Second Timurid card",
    "event": "An Event",
    "invasion": "A Mongol Invasion",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def subject(who: Faction) -> str:
    """Name the faction, as in the middle of a sentence."""
    return _SUBJECTS[who]


def possessive(who: Faction) -> str:
    name = subject(who)
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def has(who: Faction, you: str | None = None) -> str:
    """Return "you have", "Delhi has" or "the Bahmanis have"."""
    if who == you:
        return "you have"
    return f"{subject(who)} {'have' if who in (BAHMANI, MONGOLS) else 'has'}"


def action_name(name: str) -> str:
    return " ".join(word if word == "and" else word.title() for word in name.split("_"))


def acting(action: str, where: str) -> str:
    """Join an action to its space, as in "Rally in Malwa" or "March into Malwa"."""
    link = {"march": "into", "migrate": "into", "campaign": "from", "advance": "from"}.get(action, "in")
    return f"{action_name(action)} {link} {where}"


def granted(*, free: bool, limited: bool) -> str:
    """Return the words that go before "Command", each with its space."""
    return ("free " if free else "") + ("Limited " if limited else "")


def card_name(card: str) -> str:
    """An Event goes by its number, since its title is second-hand."""
    return _SPECIAL_CARDS.get(card) or f"Card {card}"


def piece_name(piece: Piece, count: int = 1, *, side: bool = True) -> str:
    return plural(piece.label if side else KIND[piece].title(), count)


def side_name(unit: Piece) -> str:
    """Return "Obedient" or "Rebelling"."""
    return unit.label.split()[0]


def unit_name(who: Faction, count: int = 1) -> str:
    return plural("Unit", count) if who == DELHI else piece_name(UNITS[who][0], count, side=False)


def counted(count: int, thing: Piece | str) -> str:
    """Word a count, as in "2 Troops", "1 piece", "3 Resources" or "1 Cavalry"."""
    if isinstance(thing, Piece):
        return f"{count} {piece_name(thing, count)}"
    if thing in ("cavalry", "influence"):
        return f"{count} {thing.title()}"
    return so_many(count, "Resource" if thing == "resources" else thing)


def deal(offer: Any) -> str:
    """Word an offer, as in "1 Cavalry from Delhi to the Bahmanis, for 2 Resources in return"."""
    handed = f"{counted(offer.amount, offer.goods)} from {subject(offer.giver)} to {subject(offer.taker)}"
    return f"{handed}, for {counted(offer.price, 'resources')} in return" if offer.price else handed


def with_article(name: str) -> str:
    return f"{'an' if name[0] in 'AEIOUaeiou' else 'a'} {name}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """Join names, as in "Malwa, Gujarat and Sindh"."""
    *first, last = [_name(item) for item in items] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def _name(item: object) -> str:
    if isinstance(item, Faction):
        return subject(item)
    return item.label if isinstance(item, Space | Piece) else str(item)


def signed(number: int | Fraction) -> str:
    """Write "+2", "−1" or "0"."""
    if number < 0:
        return f"−{float(-number):g}"
    return f"+{float(number):g}" if number else "0"
