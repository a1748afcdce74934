"""Yes with its conditions, or No with its reasons and what would have to change."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from tutor.engine.decisions import Refusal, Rule
from tutor.features.can_i.example import Example, play_out
from tutor.features.can_i.facts import MARKER, Fact, bleakest, changes_to, facts_of
from tutor.vijayanagara import sequence, verbs
from tutor.vijayanagara.action import Action, why_not_act
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.board import ADJACENT, Space
from tutor.vijayanagara.cards import FLAG_ORDER
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box
from tutor.wording import Sentence, account, cannot, counted, listed, reason

Levels = dict[str, int]  # the chosen option of each fact, by its place

_MOST_REMEDIES = 3
# The open points on an effect that bear on whether the action may be taken, and not only on what it does.
_LEGALITY_POINTS = ("govern", "who_fights", "delhi_target", "compel")


@dataclass(frozen=True)
class Question:
    who: Faction
    action: Action
    space: Space | None  # None for a Decree that selects no space
    position: State | None = None  # the whole board; without it, only what follows is known
    pieces: State | None = None  # those in the space
    given: Mapping[str, str] = field(default_factory=dict)  # an option's id for each fact that was stated

    @property
    def board(self) -> State:
        """As much of the map as the player gave."""
        state = (self.position or self.pieces or State()).copy()
        if self.space and self.given.get(MARKER) == "independent":
            state.control[self.space] = None
            verbs.settle_control(state)
        return state


@dataclass(frozen=True)
class Answer:
    allowed: bool
    rule: Rule
    conditions: Sequence[str] = ()  # clauses that follow "Yes, if"
    turns_on: Sequence[str] = ()  # the ids of the facts that were assumed, or would have to change
    cost: int = 0
    effect: Sequence[Sentence] = ()
    is_example: bool = False  # the effect is one of several that the player could choose
    battle: Battle | None = None  # an Attack's, before the dice
    not_now: Sentence | None = None  # why not on the face-up card
    reasons: Sequence[Sentence] = ()
    remedies: Sequence[Sequence[str]] = ()  # each would do; with none, nothing would

    @property
    def verdict(self) -> str:
        if not self.allowed:
            return "No."
        return f"Yes, if {listed(self.conditions)}." if self.conditions else "Yes."


class _Trial:
    """Asks the engine about one position under different facts."""

    def __init__(self, question: Question, base: State, facts: Sequence[Fact]) -> None:
        self.question, self.base, self.facts = question, base, facts

    def state(self, levels: Levels) -> State:
        state = self.base.copy()
        for fact in self.facts:
            if fact.id in levels and (levels[fact.id] or fact.id == MARKER):
                fact.apply(state, levels[fact.id])
        verbs.settle_control(state)
        return state

    def refusals(self, levels: Levels) -> list[Refusal]:
        return _refusals(self.question, self.state(levels))

    def best(self, fixed: Levels) -> Levels:
        return {fact.id: len(fact.options) - 1 for fact in self.facts if fact.id != MARKER} | fixed

    def least(self, fixed: Levels) -> Levels | None:
        """Facts that make the action legal, none higher than it need be. None if there are no such."""
        levels = self.best(fixed)
        if self.refusals(levels):
            return None
        for name in [name for name in levels if name not in fixed]:
            levels[name] = next(n for n in range(levels[name] + 1) if not self.refusals(levels | {name: n}))
        return levels

    def clauses(self, levels: Levels, names: Sequence[str]) -> list[str]:
        return [fact.options[levels[fact.id]].clause for fact in reversed(self.facts) if fact.id in names]


def answer(question: Question) -> Answer:
    if question.position is None:
        return _on_the_spot(question)
    state = question.position
    if refusals := _refusals(question, state):
        return _no(question, state, refusals, [fact.id for fact in facts_of(question.who, question.space)])
    return _yes(question, state)


def _refusals(question: Question, state: State) -> list[Refusal]:
    return list(why_not_act(state, question.who, question.action, question.space))


def _on_the_spot(question: Question) -> Answer:
    who, space = question.who, question.space
    facts = facts_of(who, space)
    trial = _Trial(question, bleakest(who, space, question.pieces), facts)
    given = {
        fact.id: level
        for fact in facts
        for level, option in enumerate(fact.options)
        if question.given.get(fact.id) == option.id
    }
    open_marker = MARKER not in given and any(fact.id == MARKER for fact in facts)
    stated = [given | {MARKER: level} for level in (0, 1)] if open_marker else [given]
    # Independence would flip an Obedient majority, so such pieces already tell that it is Tributary.
    fitting = [
        fixed
        for fixed in stated
        if not space or trial.state(fixed).pieces[space] == trial.state(given).pieces[space]
    ]

    supposed: list[str] = []
    if space and question.pieces is None and (pieces := _some_pieces(trial, fitting, space)):
        trial.base = pieces
        held = listed(counted(count, piece) for piece, count in pieces.pieces[space].items())
        supposed = [f"{space.label} has the pieces for it (say, just {held})"] if held else []

    for fixed in fitting:
        if (levels := trial.least(fixed)) is not None:
            assumed = [name for name, level in levels.items() if level and name not in fixed]
            assumed += [MARKER] * any(bool(trial.refusals(levels | other)) for other in fitting)
            # The example has full supplies, unless the player said otherwise.
            ample = {name: 1 for name in levels if name.startswith("spare_") and name not in given}
            conditions = [*trial.clauses(levels, assumed), *supposed]
            return _yes(question, trial.state(levels | ample), conditions, assumed)

    # Whatever the player left unsaid is at its best, so each reason comes from something that was said.
    noes = [
        _no(question, trial.state(trial.best(fixed)), refusals, list(given))
        for fixed in stated
        if (refusals := trial.refusals(trial.best(fixed)))
    ]
    return next((no for no in noes if no.remedies), noes[0])


def _some_pieces(trial: _Trial, stated: Sequence[Levels], space: Space) -> State | None:
    """The fewest pieces that would allow the action: if it can be, with no help from next door."""
    changes = changes_to(trial.base, trial.question.who, space)
    wider = _Trial(trial.question, trial.base, [*trial.facts, *changes])
    for modest in ({"nearby": 0, "influence": 0}, {}):
        for fixed in stated:
            if (levels := wider.least(modest | fixed)) is not None:
                return _Trial(trial.question, trial.base, changes).state(levels)
    return None


def _no(question: Question, state: State, refusals: Sequence[Refusal], changeable: Sequence[str]) -> Answer:
    who, space = question.who, question.space
    facts = [fact for fact in facts_of(who, space) if fact.id in changeable]
    trial = _Trial(question, state, [*facts, *changes_to(state, who, space)])
    ways: dict[frozenset[str], list[str]] = {}
    for names, levels in _remedies(trial):
        ways.setdefault(frozenset(names), trial.clauses(levels, names))
    needed = (names for names in ways if not any(other < names for other in ways))
    shortest = sorted(needed, key=len)[:_MOST_REMEDIES]
    return Answer(
        False,
        refusals[0].rule,
        turns_on=[name for names in shortest for name in names],
        reasons=cannot(who, question.action.name, space, refusals),
        remedies=[ways[names] for names in shortest],
    )


def _remedies(trial: _Trial) -> Iterator[tuple[list[str], Levels]]:
    """The plainest way, then a way without each of its changes, then the same under the other marker."""
    space = trial.question.space
    markers: list[Levels] = [{}]
    if space and any(fact.id == MARKER for fact in trial.facts):
        markers.append({MARKER: int(not trial.base.is_independent(space))})
    for marker in markers:
        if (first := trial.least(marker)) is None:
            continue
        others = (trial.least(marker | {name: 0}) for name in first if first[name] and name != MARKER)
        for levels in (first, *others):
            if levels is not None:
                yield [name for name, level in levels.items() if level or name == MARKER], levels


def _yes(
    question: Question, state: State, conditions: Sequence[str] = (), assumed: Sequence[str] = ()
) -> Answer:
    who, action, space = question.who, question.action, question.space
    whole = question.position is not None
    # What Trade, Tax or Collect Tribute pays can't be told from a few pieces.
    example = play_out(state, who, action, space) if whole or space else Example([], False)
    effect = account(example.effects)
    if not whole:
        effect = [Sentence(re.sub(r", making \d+", "", text), rule) for text, rule in effect]
    battles = [effect for effect in example.effects if effect.verb == "battle"]
    opening = [*example.effects[:1], *battles]
    rule = action.rules[who].given(
        *(point for point in _LEGALITY_POINTS if any(point in effect.rule.points for effect in opening))
    )
    return Answer(
        True,
        rule.given_if(whole and _needs_neighbours(question, state), "map"),
        conditions,
        assumed,
        cost=action.cost(),
        effect=effect,
        is_example=example.had_choices or not whole,
        battle=battles[0].facts["battle"] if battles else None,
        not_now=_not_now(question, state),
    )


def _needs_neighbours(question: Question, state: State) -> bool:
    alone = state.copy()
    for space in ADJACENT[question.space] if question.space else ():
        for piece, count in state.pieces[space].items():
            alone.add(space, piece, -count)
    return bool(question.space and _refusals(question, alone))


def _not_now(question: Question, state: State) -> Sentence | None:
    who, turn = question.who, state.turn
    if turn.card not in FLAG_ORDER:
        return None
    if who in turn.ineligible:
        return Sentence("But not on this card: you are Ineligible.", sequence.ELIGIBILITY)
    if who in dict(turn.acted):
        return Sentence("But not on this card: you have had your turn.", sequence.FORKS)
    if not question.action.is_command:
        for refusal in sequence.why_not_choose(state, who, Box.COMMAND_AND_DECREE):
            return Sentence(f"But not on this card: {reason(refusal, who)}.", refusal.rule)
    return None
