"""What has happened on the Table, cut into scenes that each fit one look at the map."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.engine.decisions import Effect
from tutor.engine.game import Game
from tutor.engine.session import Moment, RecordedStep
from tutor.features.table.session import Due, Table, battle_ahead
from tutor.formats.saves import mode_of
from tutor.scenarios.expectations import last_battle
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.pieces import PLAYERS, Faction
from tutor.vijayanagara.scoring import score
from tutor.vijayanagara.special_cards import face_up
from tutor.vijayanagara.state import State

MOST_CHART_POINTS = 40
_BOOKKEEPING = ("turn", "card", "eligibility", "stay_eligible", "half_a_fork")


class TableScene(NamedTuple):
    """A turn, a part of a special card, or an edit. A battle ends its scene, so each has at most one."""

    end: Moment
    before: State
    after: State
    effects: tuple[Effect, ...] = ()  # an edit has none
    who: Faction | None = None
    card: str | None = None
    reason: str = ""  # the computer's; it may come from a file, so show it as plain text
    start: Moment = Moment(0, 0)

    @property
    def battle(self) -> Battle | None:
        return last_battle(self.effects)


def scenes(table: Table, first_step: int = 0) -> list[TableScene]:
    """Return those that are finished, in order."""
    found = []
    for index in range(first_step, table.at.step + 1):
        step = table.steps[index]
        if step.edited and index and step.start != (before := table.steps[index - 1].start):
            found.append(TableScene(Moment(index, 0), before, step.start, card=face_up(before.turn)))
        if index == table.at.step or step.effects:
            found += filter(_tells_something, _scenes_in(table, index))
    return found


def under_way(table: Table) -> TableScene:
    """Return what has happened since the last scene ended."""
    earlier = _scenes_in(table, table.at.step)
    effects = table.state.log[sum(len(scene.effects) for scene in earlier) :]
    before = earlier[-1].after if earlier else table.game.start
    who, card = _actor(table.step, table.state.log), _card(table.step, table.state.log)
    return TableScene(table.at, before, table.state, tuple(effects), who, card, table.step.reason)


def since_last_tap(table: Table) -> list[TableScene]:
    tap = table.last_stop or Moment(0, 0)
    return [scene for scene in scenes(table, tap.step) if scene.end > tap and scene.effects]


def to_watch(table: Table) -> list[TableScene]:
    """Return the scenes to show one by one before the next question.

    People know what they just did. So their own scene is shown only if dice or a card had a say in it, and
    the next screen will be about something else.
    """
    news = since_last_tap(table)
    if table.unattended:
        return news[:-1]
    if news and table.last_stop and news[0].start <= table.last_stop and news[0].who in table.people:
        surprising = any(effect.verb in ("hits", "event") for effect in news[0].effects)
        moves_on = len(news) > 1 or table.due != Due.PERSON or battle_ahead(table.decision)
        return news if surprising and moves_on else news[1:]
    return news


def _tells_something(scene: TableScene) -> bool:
    return any(effect.verb not in _BOOKKEEPING for effect in scene.effects)


def _scenes_in(table: Table, index: int) -> list[TableScene]:
    step = table.steps[index]
    given = table.at.given if index == table.at.step else len(step.answers)
    return step.worked_out(f"scenes-{index}-{given}", lambda: list(_cut(step, index, given)))


def _cut(step: RecordedStep[State], index: int, given: int) -> Iterator[TableScene]:
    """Replay so many of the step's answers, and end a scene after each battle and with the step."""
    game, told = Game(step.start, step.procedure), 0
    start, before = Moment(index, 0), step.start

    def scene(end: Moment, after: State, log: Sequence[Effect]) -> TableScene:
        who, reason = _actor(step, log), "" if told else step.reason
        return TableScene(end, before, after, tuple(log[told:]), who, _card(step, log), reason, start)

    for count, name in enumerate(step.answers[:given], start=1):
        game.answer(name)
        if game.past or not game.decision:
            break
        another = battle_ahead(game.decision)
        log = game.state.log[: -1 if another else None]  # The next battle's opening line is not this one's.
        if (another or "battle" not in game.decision.facts) and any(e.verb == "hits" for e in log[told:]):
            yield (ended := scene(Moment(index, count), game.state.copy(), log))
            start, before, told = ended.end, ended.after, len(log)
    if game.past:
        after = game.past[1].start if game.past[1:] else game.start
        yield scene(Moment(index + 1, 0), after, game.past[0].effects)


def _actor(step: RecordedStep[State], log: Sequence[Effect]) -> Faction | None:
    if mode_of(step) == "play" and step.start.turn.to_act:
        return step.start.turn.to_act
    for verb, _, facts in log:
        if verb == "battle":
            return Faction(facts["battle"].attacker.who)
        if verb in ("action", "choice", "event", "gifts"):
            return Faction(facts["who"])
    opening = step.replayed(0)  # A part of a Succession belongs to whoever it asks first.
    asked = opening.decision.who if opening and opening.decision and not opening.past else None
    return asked if isinstance(asked, Faction) else None


def _card(step: RecordedStep[State], log: Sequence[Effect]) -> str | None:
    """An Event that was kept, or a card that is tried out of turn, is not the one face up."""
    played = next((effect.facts["card"] for effect in log if effect.verb in ("event", "card")), None)
    return played or (face_up(step.start.turn) if mode_of(step) == "play" else None)


def score_history(table: Table) -> tuple[str, dict[int, tuple[int, ...]]]:
    """Return what the scores are counted by, and the scores: by card, or by step if none is played."""
    history = [
        (len(step.start.turn.seen), tuple(score(step.start, who).total for who in PLAYERS))
        for step in table.steps[: table.at.step + 1]
    ]
    by_card = dict(reversed(history)) | dict(history[-1:])
    if len(by_card) > 1:
        return "Cards played", dict(sorted(by_card.items()))
    return "Steps", dict(list(enumerate(points for _, points in history))[-MOST_CHART_POINTS:])
