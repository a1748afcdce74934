"""Why one move was better than another, in a player's words, and the lesson that teaches it."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.analysis.forecast.features import rests_next
from tutor.analysis.players.aims import MOST_NAMED, Aim, aims, in_words, stopping
from tutor.analysis.players.line import Line
from tutor.analysis.players.strong import Option
from tutor.analysis.players.threats import NAMES, threats_stopped
from tutor.grammar import so_many
from tutor.vijayanagara import deck
from tutor.vijayanagara.cards import SUCCESSIONS
from tutor.vijayanagara.pieces import BAHMANI, DELHI, SOUTH, VIJAYANAGARA
from tutor.vijayanagara.scoring import score

DECREE_LESSONS = {DELHI: "delhi-decrees", BAHMANI: "bahmani-decrees", VIJAYANAGARA: "vijayanagara-decrees"}
LESSON_FOR: dict[str, str] = {
    **dict.fromkeys(("conscript", "march", "govern"), "delhi-commands"),
    **dict.fromkeys(("rally", "migrate"), "rally-and-migrate"),
    **dict.fromkeys(("amass", "advance", "attack_and_plunder", "gifts"), "mongols"),
    "rebel": "control",
    "attack": "battles",
    "event": "events",
    "influence": "influence",
    "succession": "successions",
    "timur": "timur",
    "turn": "turns",
}


class Why(NamedTuple):
    text: str
    lesson: str  # an id in content/lessons


def why_better(before: Line, played: Option, better: Option) -> Why:
    """Say what the better move gains that the one played did not, and what the one played left open."""
    who = before.who
    had = {(aim.deed, aim.what) for aim in aims(before.state, played.line.state, who)}
    gains = [aim for aim in aims(before.state, better.line.state, who) if (aim.deed, aim.what) not in had]
    gains = gains or aims(played.line.state, better.line.state, who)
    certain = better.line.is_certain(since=before)
    sentences = list(_left_open(before, played, better, said=gains[:MOST_NAMED]))[:2]
    if gains:
        words = in_words(gains, certain=certain)
        sentences.insert(0, f"The better move {'would' if certain else 'has a chance to'} {words}.")
    text = " ".join(sentences) or "The better move gains as much now, and leaves your pieces better placed."
    return Why(text, _lesson(before, better.line, played.line))


def why_good(before: Line, played: Option) -> Why:
    """Say what a best move was good for."""
    certain, after = played.line.is_certain(since=before), played.line.state
    text = "You held back where acting would have cost more."
    if words := in_words(aims(before.state, after, before.who), certain=certain):
        text = f"You found the best {'way' if certain else 'chance'} to {words}."
    return Why(text, _lesson(before, played.line, before))


def _left_open(before: Line, played: Option, better: Option, said: list[Aim]) -> Iterator[str]:
    who, own, other = before.who, played.line.state, better.line.state
    if not played.line.is_certain(since=before):
        if played.line.battles > better.line.battles:
            yield "On average dice, your battle was worth less than that."
    elif better.line.is_certain(since=before):
        for threat in [each for each in threats_stopped(own, other, who) if stopping(each) not in said][:1]:
            yield f"Yours left {NAMES[threat.who]} able to {threat.deed()}."
        if (points := score(other, who).total - score(own, who).total) > 0:
            yield f"Yours scored {points} VP less."
    if played.reply.rival and not better.reply.rival:
        yield f"Yours left a strong Event to {NAMES[played.reply.rival]}."
    if rests_next(own.turn, who) and not rests_next(other.turn, who):
        yield "Yours also cost you the next card, while the better move stays Eligible."
    if (spent := other.resources[who] - own.resources[who]) > 1:
        yield f"Yours left you {so_many(spent, 'Resource')} poorer."


def _lesson(before: Line, better: Line, played: Line) -> str:
    """Choose the lesson on the first thing that only the better line does."""
    who, turn, after = before.who, before.start.turn, better.state
    if turn.card in SUCCESSIONS:
        return LESSON_FOR["succession"]
    done = _topics(played)
    topics = [topic for topic in _topics(better) if topic not in done] or _topics(better) or done
    guards = any(aim.deed == "guard" for aim in aims(before.state, after, who)[:1])
    if guards and deck.quarter(turn.revealed).number == deck.QUARTERS:
        return LESSON_FOR["timur"]
    if rests_next(played.state.turn, who) and not rests_next(after.turn, who) and "event" not in topics:
        return LESSON_FOR["turn"]
    if who in SOUTH and "migrate" in topics and after.influence[who] > played.state.influence[who]:
        return LESSON_FOR["influence"]
    topic = "rebel" if "rebel" in topics and "event" not in topics else next(iter(topics), "turn")
    return LESSON_FOR.get(topic, DECREE_LESSONS[who])


def _topics(line: Line) -> list[str]:
    return [e.facts.get("action", e.verb) for e in line.state.log if e.verb in ("action", "event", "gifts")]
