"""What has happened on the Table: the log, the latest changes, and the scores card by card."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tutor.engine.decisions import Effect
from tutor.engine.session import RecordedStep
from tutor.features.table.session import Table
from tutor.formats.saves import mode_of
from tutor.scenarios.expectations import last_battle
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.sequence import KEPT_EVENT
from tutor.vijayanagara.special_cards import face_up
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box
from tutor.wording import Sentence, account, action_name, card_name, listed

MOST_NEWS = 12  # entries
MOST_CHART_POINTS = 40
_MOST_NAMED = 3  # spaces
_ON_THE_MAP = ("place", "remove", "move", "flip", "independent", "tributary", "control")


class Entry(NamedTuple):
    """One step of the game."""

    title: str
    who: Faction | None = None
    lines: tuple[Sentence, ...] = ()
    spaces: frozenset[Space] = frozenset()  # those that it changed
    reason: str = ""  # the computer's; it may come from a file, so show it as plain text
    battle: Battle | None = None  # the last one, with its dice as they ended
    gist: str = ""  # what was done and where, in a few words


EDITED = Entry("The position was edited")


def news(table: Table) -> list[Entry]:
    """Return the action that the last tap belonged to, and all that has followed it, in order."""
    index, _ = table.last_stop or (0, 0)
    return list(islice(_newest_first(table, index), MOST_NEWS))[::-1]


def missed(table: Table, latest: Sequence[Entry]) -> list[Entry]:
    """Return the news that the computer and the cards made, if a person's turn is about to start."""
    if not table.computer or table.game.answers or table.mode == "try":
        return []
    return [entry for entry in latest if entry.gist and entry.who in (None, *table.computer)]


def log(table: Table, most: int) -> list[Entry]:
    """Return the latest entries, newest first."""
    return list(islice(_newest_first(table, 0), most))


def _newest_first(table: Table, oldest: int) -> Iterator[Entry]:
    steps, (current, given) = table.steps, table.at
    for index in range(current, oldest - 1, -1):
        step = steps[index]
        if index == current:
            entry = _entry(step, table.state.log, step.reason if given else "")
        else:
            entry = _finished(step)
        if entry.lines or (entry.reason and index == current):
            yield entry
        if step.edited and index > oldest and step.start != steps[index - 1].start:
            yield EDITED


def _finished(step: RecordedStep[State]) -> Entry:
    if "entry" not in step.derived:
        step.derived["entry"] = _entry(step, step.effects, step.reason)
    entry: Entry = step.derived["entry"]
    return entry


def _entry(step: RecordedStep[State], effects: Sequence[Effect], reason: str) -> Entry:
    card, who = face_up(step.start.turn), step.start.turn.to_act
    if mode_of(step) == "try":
        who = next((faction for faction in Faction if faction in step.answers[:1]), None)
        title = f"{who.label}, out of turn" if who else "A card, out of turn"
    elif card is None:
        title = ""  # a draw, whose one line says it all
    else:
        title = f"{who.label} on card {card}" if who else card_name(card)
    changes = [effect.facts for effect in effects if effect.verb in _ON_THE_MAP]
    spaces = frozenset(facts[key] for facts in changes for key in ("space", "origin") if key in facts)
    return Entry(
        title, who, tuple(account(effects)), spaces, reason, last_battle(effects), _gist(effects, spaces)
    )


def _gist(effects: Sequence[Effect], spaces: frozenset[Space]) -> str:
    done = [effect.facts["action"] for effect in effects if effect.verb == "action"]
    chosen = next((effect.facts["choice"] for effect in effects if effect.verb == "choice"), None)
    if chosen in (Box.EVENT, KEPT_EVENT, Box.PASS):
        done = [chosen]
    what = listed([action_name(name) for name in dict.fromkeys(done)]) if done else ""
    places = [space.label for space in SPACES if space in spaces]
    where = ", ".join(places) if len(places) <= _MOST_NAMED else f"{len(places)} spaces"
    return " · ".join(filter(None, [what, where]))


def score_history(table: Table) -> tuple[str, dict[int, tuple[int, ...]]]:
    """Return what the scores are counted by, and the scores: by card, or by step if none is played."""
    history = [(len(step.start.turn.seen), _points(step)) for step in table.steps[: table.at.step + 1]]
    by_card = dict(reversed(history)) | dict(history[-1:])
    if len(by_card) > 1:
        return "Cards played", dict(sorted(by_card.items()))
    return "Steps", dict(list(enumerate(points for _, points in history))[-MOST_CHART_POINTS:])


def _points(step: RecordedStep[State]) -> tuple[int, ...]:
    if "points" not in step.derived:
        step.derived["points"] = tuple(score(step.start, who).total for who in PLAYERS)
    points: tuple[int, ...] = step.derived["points"]
    return points
