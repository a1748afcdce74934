"""Yes with its conditions, or No with its reasons and what would have to change."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tutor.engine.decisions import Refusal, Rule
from tutor.features.can_i.example import Playout, play_out
from tutor.features.can_i.facts import facts_of
from tutor.features.can_i.question import MARKER, Question
from tutor.features.can_i.trials import Levels, Remedy, Trial, remedies
from tutor.vijayanagara import mongols, sequence
from tutor.vijayanagara.battle_facts import Battle
from tutor.vijayanagara.board import ADJACENT, SPACES, Space
from tutor.vijayanagara.cards import FLAG_ORDER
from tutor.vijayanagara.open_points import Standing, standing
from tutor.vijayanagara.pieces import MONGOLS
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box
from tutor.wording import Sentence, account, cannot, counted, listed, reason

# The open points on an effect that bear on whether the action may be taken, and not only on what it does.
_LEGALITY_POINTS = ("govern", "who_fights", "delhi_target", "compel")


@dataclass(frozen=True)
class Answer:
    allowed: bool
    rule: Rule  # with all that the whole answer rests on
    conditions: Sequence[str] = ()  # clauses that follow "Yes, if"
    turns_on: Sequence[str] = ()  # the ids of the facts that were assumed, or would have to change
    cost: int = 0
    effect: Sequence[Sentence] = ()
    is_example: bool = False  # the effect is one of several that the player could choose
    battle: Battle | None = None  # an Attack's, before the dice
    not_now: Sentence | None = None  # why not on the face-up card
    reasons: Sequence[Sentence] = ()
    remedies: Sequence[Remedy] = ()  # each would do; with none, nothing would
    space: Space | None = None  # when none was asked about: one that will do, or else the nearest miss

    @property
    def verdict(self) -> str:
        if not self.allowed:
            return "No."
        return f"Yes, if {listed(self.conditions)}." if self.conditions else "Yes."


def answer(question: Question) -> Answer:
    state = question.position
    if state is None:
        return _on_the_spot(question)
    if question.action.why_not_in and not question.space and question.who in question.action.rules:
        return _anywhere(question, state)
    if not (refusals := question.refusals(state)):
        return _yes(question, state)
    facts = facts_of(question.who, question.space, state)
    known = {fact.id: 0 for fact in facts}
    if question.space and MARKER in known:
        known[MARKER] = int(state.is_independent(question.space))
    return _no(question, refusals, remedies(Trial(question, state, facts), known))


def _doubt(rule: Rule) -> int:
    return list(Standing).index(standing(rule.points))


def _surest(refusals: Iterable[Refusal]) -> Rule:
    """One reason is enough for a No, so it is as sure as its surest reason."""
    return min((refusal.rule for refusal in refusals), key=_doubt)


def _anywhere(question: Question, state: State) -> Answer:
    """A Yes needs one space, and a No needs them all."""
    asked = {space: replace(question, space=space) for space in SPACES}
    if legal := [space for space in SPACES if not asked[space].refusals(state)]:
        yeses = (replace(_yes(asked[space], state), space=space) for space in legal)
        return min(yeses, key=lambda yes: _doubt(yes.rule))
    noes = {space: answer(asked[space]) for space in SPACES}

    def distance(space: Space) -> tuple[float, int]:
        effort = min((remedy.effort for remedy in noes[space].remedies), default=float("inf"))
        return effort, -state.pieces_of(question.who, space)

    nearest = min(SPACES, key=distance)
    points = (point for no in noes.values() for point in no.rule.points)
    rule = noes[nearest].rule.given(*dict.fromkeys(points)).on(*SPACES)
    return replace(noes[nearest], rule=rule, space=nearest)


def _on_the_spot(question: Question) -> Answer:
    space, base = question.space, State()
    if space and question.pieces:
        for piece, count in question.pieces.pieces[space].items():
            base.add(space, piece, count)
    trial = Trial(question, base, facts_of(question.who, space))
    known = {
        fact.id: level
        for fact in trial.facts
        for level, option in enumerate(fact.options)
        if question.given.get(fact.id) == option.id
    }
    # Independence would flip an Obedient majority, so such pieces already tell that it is Tributary.
    if space and MARKER not in known and trial.state({MARKER: 1}).pieces[space] != base.pieces[space]:
        known[MARKER] = 0
    stated = [known] if MARKER in known else [known | marker for marker in trial.markers()]

    supposed: list[str] = []
    if space and question.pieces is None and (pieces := _some_pieces(trial, stated)):
        trial.base = pieces
        there = listed(counted(count, piece) for piece, count in pieces.pieces[space].items())
        supposed = [f"{space.label} has the pieces for it (say, just {there})"] if there else []

    for fixed in stated:
        if (levels := trial.least(fixed)) is not None:
            assumed = trial.assumed(levels, known)
            # The example has full supplies, unless the player said otherwise.
            ample = {fact.id: 1 for fact in trial.facts if fact.is_supply and fact.id not in known}
            conditions = [*trial.clauses(levels, assumed), *supposed]
            return _yes(question, trial.state(levels | ample), conditions, assumed)

    # Whatever the player left unsaid is at its best, so each reason comes from something that was said.
    refusals = min((question.refusals(trial.state(trial.best(fixed))) for fixed in stated), key=len)
    return _no(question, refusals, remedies(trial, known))


def _some_pieces(trial: Trial, stated: Sequence[Levels]) -> State | None:
    """Return the fewest pieces that would allow the action: if it can be, with no help from next door."""
    wider = trial.with_other_pieces()
    for modest in ({"nearby": 0, "influence": 0}, {}):
        for fixed in stated:
            if (levels := wider.least(modest | fixed)) is not None:
                return wider.state(
                    {fact.id: levels[fact.id] for fact in wider.facts if fact not in trial.facts}
                )
    return None


def _no(question: Question, refusals: Sequence[Refusal], ways: Sequence[Remedy]) -> Answer:
    return Answer(
        False,
        _surest(refusals),
        turns_on=[name for remedy in ways for name in remedy.facts],
        reasons=cannot(question.who, question.action.name, question.space, refusals),
        remedies=ways,
    )


def _yes(
    question: Question, state: State, conditions: Sequence[str] = (), assumed: Sequence[str] = ()
) -> Answer:
    who, action, space = question.who, question.action, question.space
    whole = question.position is not None
    # What Trade, Tax or Collect Tribute pays can't be told from a few pieces, and nor can a track's total.
    example = play_out(state, who, action, space) if whole or space else Playout([], False)
    told = [effect for effect in example.effects if whole or "now" not in effect.facts]
    battles = [effect for effect in example.effects if effect.verb == "battle"]
    opening = [*example.effects[:1], *battles]
    rule = action.rules[who].given(
        *(point for point in _LEGALITY_POINTS if any(point in effect.rule.points for effect in opening))
    )
    if whole and space and _needs_neighbours(question, state):
        rule = rule.given("map").on(space)
    return Answer(
        True,
        rule,
        conditions,
        assumed,
        cost=action.cost(),
        effect=account(told),
        is_example=example.had_choices or not whole,
        battle=battles[0].facts["battle"] if battles else None,
        not_now=_not_now(question, state),
    )


def _needs_neighbours(question: Question, state: State) -> bool:
    alone = state.copy()
    for space in ADJACENT[question.space] if question.space else ():
        for piece, count in state.pieces[space].items():
            alone.add(space, piece, -count)
    return bool(question.space and question.refusals(alone))


def _not_now(question: Question, state: State) -> Sentence | None:
    who, turn = question.who, state.turn
    if turn.card not in FLAG_ORDER:
        return None
    if who == MONGOLS:
        return Sentence("But not on this card: the Mongols take Commands on an Invasion.", mongols.INVASION)
    if who in turn.ineligible:
        return Sentence("But not on this card: you are Ineligible.", sequence.ELIGIBILITY)
    if who in dict(turn.acted):
        return Sentence("But not on this card: you have had your turn.", sequence.FORKS)
    if not question.action.is_command:
        for refusal in sequence.why_not_choose(state, who, Box.COMMAND_AND_DECREE):
            return Sentence(f"But not on this card: {reason(refusal, who)}.", refusal.rule)
    return None
