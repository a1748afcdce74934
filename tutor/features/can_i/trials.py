"""Finding an action's conditions by asking the engine about the same position under different facts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tutor.features.can_i.facts import Condition, changes_to
from tutor.features.can_i.question import MARKER, Question
from tutor.vijayanagara import verbs
from tutor.vijayanagara.state import State

Levels = dict[str, int]  # the chosen option of each fact, by its place in the fact's options

_MOST_REMEDIES = 3


class Remedy(NamedTuple):
    """A remedy makes the action legal. Its two lists of clauses together are every condition."""

    changes: Sequence[str]  # what is known to be otherwise now
    provided: Sequence[str]  # what must hold too, and was not said
    facts: Sequence[str]  # the ids of both
    effort: int  # how many pieces, levels and markers must change


class Trial:
    """A trial is a position, and the facts that may be changed in it."""

    def __init__(self, question: Question, base: State, facts: Sequence[Condition]) -> None:
        self.question, self.base, self.facts = question, base, facts

    def state(self, levels: Levels) -> State:
        state = self.base.copy()
        for fact in sorted(self.facts, key=lambda fact: fact.is_supply):  # other changes draw on the supply
            if fact.id in levels:
                fact.apply(state, levels[fact.id])
        verbs.settle_control(state)
        return state

    def allows(self, levels: Levels) -> bool:
        return not self.question.refusals(self.state(levels))

    def best(self, fixed: Levels) -> Levels:
        return {fact.id: len(fact.options) - 1 for fact in self.facts if fact.id != MARKER} | fixed

    def least(self, fixed: Levels, floors: Levels | None = None) -> Levels | None:
        """Return facts that allow the action, none higher than it need be, or None if there are none.

        Those with a floor are lowered first, and no further than that.
        """
        levels, floors = self.best(fixed), floors or {}
        if not self.allows(levels):
            return None
        for name in dict.fromkeys([*floors, *levels]):
            if name not in fixed:
                tried = range(floors.get(name, 0), levels[name] + 1)
                levels[name] = next(level for level in tried if self.allows(levels | {name: level}))
        return levels

    def assumed(self, levels: Levels, known: Levels) -> list[str]:
        """Return the facts that were not stated, and without which these levels would not do."""
        names = [name for name, level in levels.items() if level and name not in (*known, MARKER)]
        unsaid = MARKER in levels and MARKER not in known
        if unsaid and not self.allows(levels | {MARKER: 1 - levels[MARKER]}):
            names.append(MARKER)
        return names

    def clauses(self, levels: Levels, names: Iterable[str]) -> list[str]:
        return [fact.options[levels[fact.id]].clause for fact in reversed(self.facts) if fact.id in names]

    def markers(self, likeliest: int = 0) -> list[Levels]:
        """Return the space as Tributary and as Independent, if it is a Province."""
        if any(fact.id == MARKER for fact in self.facts):
            return [{MARKER: likeliest}, {MARKER: 1 - likeliest}]
        return [{}]

    def with_other_pieces(self) -> "Trial":
        """Return a trial in which the space's own pieces may change too."""
        changes = changes_to(self.base, self.question.who, self.question.space)
        return Trial(self.question, self.base, [*self.facts, *changes])


def remedies(trial: Trial, known: Levels) -> list[Remedy]:
    """Return the smallest changes to what is known that would each allow the action."""
    wider = trial.with_other_pieces()
    known = known | {fact.id: 0 for fact in wider.facts if fact not in trial.facts}
    found: dict[frozenset[str], Remedy] = {}
    for levels in _ways(wider, known):
        changed = [name for name, level in known.items() if levels[name] != level]
        assumed = wider.assumed(levels, known)
        effort = sum(abs(levels[name] - known[name]) for name in changed)
        changes, provided = wider.clauses(levels, changed), wider.clauses(levels, assumed)
        found.setdefault(frozenset(changed), Remedy(changes, provided, [*changed, *assumed], effort))
    needed = (names for names in found if not any(other < names for other in found))
    return [found[names] for names in sorted(needed, key=len)[:_MOST_REMEDIES]]


def _ways(trial: Trial, known: Levels) -> Iterator[Levels]:
    """Yield the plainest way, then a way without each of its changes, under each marker in turn."""
    for marker in trial.markers(known.get(MARKER, 0)):
        if (plainest := trial.least(marker, known)) is None:
            continue
        yield plainest
        for name, level in known.items():
            is_changed = name != MARKER and plainest[name] != level
            if is_changed and (way := trial.least(marker | {name: level}, known)):
                yield way
