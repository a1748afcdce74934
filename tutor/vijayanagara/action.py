"""What all Commands and Decrees share: selecting spaces one at a time, and paying for them (3.1, 4.1)."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass

from tutor.engine.decisions import Decision, Play, Refusal, Rule, allowed
from tutor.vijayanagara import verbs
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.choices import DONE, SPACES_OR_DONE
from tutor.vijayanagara.pieces import Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.transfers import ask_between_steps
from tutor.vijayanagara.vocabulary import refuse

COMMAND = Rule("3.1")
COST_PER_SPACE = 1


@dataclass(frozen=True, slots=True)
class Terms:
    """Terms say how one use of an action differs from the ordinary, so no action need mention a card."""

    free: bool = False
    spaces: int | None = None  # at most so many
    where: Collection[Space] | None = None
    source: Rule = COMMAND  # what sets `where` and `target`
    any_dynasty: bool = False  # Rebel
    anywhere: bool = False  # Govern
    ends: Collection[Space] | None = None  # Campaign
    target: Faction | None = None  # Attack
    attack_dice: int | None = None
    defence_dice: int | None = None


FULL = Terms()
LIMITED = Terms(spaces=1)
FREE_LIMITED = Terms(free=True, spaces=1)


def _no_objection(state: State, who: Faction, terms: Terms) -> Iterable[Refusal]:
    return ()


@dataclass(frozen=True, slots=True, eq=False)
class Action:
    """An action is a Command or a Decree. One with no `why_not_in` selects no space, and is all `finish`."""

    name: str
    rules: Mapping[Faction, Rule]  # who has it, and under which number
    _: KW_ONLY
    is_command: bool
    why_not: Callable[[State, Faction, Terms], Iterable[Refusal]] = _no_objection  # wherever it is tried
    why_not_in: Callable[[State, Faction, Space, Terms], Iterable[Refusal]] | None = None
    # May return the space that the action ended in, if that is not the one selected.
    carry_out: Callable[[State, Faction, Space, Terms], Play[Space | None] | None] | None = None
    finish: Callable[[State, Faction, Sequence[Space]], Play[None]] | None = None
    most_spaces: int = len(SPACES)

    def cost(self, terms: Terms = FULL) -> int:
        """Return the price of each space, in Resources."""
        return COST_PER_SPACE if self.is_command and not terms.free else 0


# A space that qualified for an action last time usually still does, so the next search starts there.
_STARTING_AT = {space: SPACES[at:] + SPACES[:at] for at, space in enumerate(SPACES)}
_search_order: dict[tuple[Faction, Action], tuple[Space, ...]] = {}


def _cannot_pay(state: State, who: Faction) -> Refusal:
    return refuse(COMMAND, "cannot_pay", cost=COST_PER_SPACE, has=state.resources[who])


def why_not_select(
    state: State, who: Faction, action: Action, space: Space, terms: Terms = FULL
) -> Iterator[Refusal]:
    """Give every reason why the faction can't take this action in this space."""
    if who not in action.rules:
        yield _not_yours(who, action)
        return
    yield from action.why_not(state, who, terms)
    if state.resources[who] < COST_PER_SPACE and action.cost(terms):
        yield _cannot_pay(state, who)
    if terms.where is not None and space not in terms.where:
        yield refuse(terms.source, "not_granted_there", space=space, where=terms.where)
    elif action.why_not_in:
        yield from action.why_not_in(state, who, space, terms)


def why_not_take(state: State, who: Faction, action: Action, terms: Terms = FULL) -> Iterator[Refusal]:
    """Give every reason why the faction can't take this action at all."""
    if who not in action.rules:
        yield _not_yours(who, action)
        return
    yield from action.why_not(state, who, terms)
    if state.resources[who] < COST_PER_SPACE and action.cost(terms):
        yield _cannot_pay(state, who)
    if not (why_not_in := action.why_not_in):
        return
    for space in _search_order.get((who, action), SPACES) if terms.where is None else terms.where:
        if allowed(why_not_in(state, who, space, terms)):
            _search_order[who, action] = _STARTING_AT[space]
            return
    yield refuse(action.rules[who], "nowhere")
    # "Nowhere" alone would hide the reason that the player is after.
    spaces = SPACES if terms.where is None else terms.where
    misses = {s: list(why_not_in(state, who, s, terms)) for s in spaces if state.pieces_of(who, s)}
    if misses:
        space = min(misses, key=lambda space: _distance(state, who, space, misses[space]))
        for refusal in misses[space]:
            yield refuse(refusal.rule, "for_example", space=space, refusal=refusal)


def _distance(state: State, who: Faction, space: Space, refusals: Sequence[Refusal]) -> tuple[bool, int, int]:
    """The nearest miss has the fewest reasons against it, and then the best odds in pieces."""
    never = any(refusal.code == "not_a_province" for refusal in refusals)
    return never, len(refusals), state.pieces_against(who, space) - state.pieces_of(who, space)


def why_not_act(state: State, who: Faction, action: Action, space: Space | None) -> Iterator[Refusal]:
    """Give every reason against an action, for a player's question, which may name a space or not."""
    return why_not_select(state, who, action, space) if space else why_not_take(state, who, action)


def _not_yours(who: Faction, action: Action) -> Refusal:
    return refuse(next(iter(action.rules.values())), "not_your_action", owners=tuple(action.rules))


def legal_spaces(state: State, who: Faction, action: Action, terms: Terms = FULL) -> list[Space]:
    return [space for space in SPACES if allowed(why_not_select(state, who, action, space, terms))]


def execute(
    state: State, who: Faction, action: Action, terms: Terms = FULL, *, optional: bool = False
) -> Play[list[Space]]:
    """Carry out an action that `why_not_take` allows, and return the spaces that it acted in."""
    rule, cost = action.rules[who], action.cost(terms)
    selected: list[Space] = []
    acted_in: list[Space] = []
    state.used.clear()

    def announce() -> None:
        limited = action.is_command and terms.spaces == 1
        free = action.is_command and terms.free
        verbs.record(state, rule, "action", who=who, action=action.name, limited=limited, free=free)

    def why_not(answer: str) -> Iterable[Refusal]:
        if answer in selected:
            return (refuse(COMMAND if action.is_command else rule, "already_selected", space=answer),)
        return why_not_select(state, who, action, answer, terms) if isinstance(answer, Space) else ()

    most = min(action.most_spaces, terms.spaces or len(SPACES))
    while action.carry_out and len(selected) < most:
        facts = {"action": action.name, "selected": tuple(selected), "terms": terms}
        if selected or optional:
            space = yield from ask_between_steps(
                state, who, "select", SPACES_OR_DONE, why_not, cost=cost, **facts
            )
        else:
            space = yield Decision(who, "select", SPACES, why_not, facts, instructive=True)
        if space == DONE:
            break
        assert isinstance(space, Space)
        if not selected:
            announce()
        selected.append(space)
        acted_in.append((yield from act_in(state, who, action, space, terms)))

    if not action.carry_out:
        announce()
    if action.finish and (selected or not action.carry_out):
        yield from action.finish(state, who, selected)
    state.used.clear()
    return acted_in


def act_in(state: State, who: Faction, action: Action, space: Space, terms: Terms) -> Play[Space]:
    """Pay for one selected space and carry the action out there. Return the space that it ended in."""
    assert action.carry_out
    verbs.change_resources(state, COMMAND, who, -action.cost(terms))
    ended_in = yield from action.carry_out(state, who, space, terms) or ()
    verbs.settle_control(state)
    return ended_in or space


def offer(
    state: State, who: Faction, action: Action, terms: Terms, *, must: bool = False
) -> Play[list[Space]]:
    """Carry out an action that a card grants, if it can be done and the faction wants to or must."""
    verbs.settle_control(state)
    state.used.clear()
    if allowed(why_not_take(state, who, action, terms)):
        return (yield from execute(state, who, action, terms, optional=not must))
    refusals = tuple(why_not_take(state, who, action, terms))
    verbs.record(state, action.rules[who], "cannot", who=who, action=action.name, refusals=refusals)
    return []


def offer_one_of(state: State, who: Faction, actions: Sequence[Action], terms: Terms) -> Play[None]:
    """Let the faction carry out one of the actions that a card grants, or none."""
    verbs.settle_control(state)
    state.used.clear()
    by_name = {action.name: action for action in actions}
    cost = max(action.cost(terms) for action in actions)

    def why_not(name: str) -> Iterable[Refusal]:
        return () if name == DONE else why_not_take(state, who, by_name[name], terms)

    name = yield from ask_between_steps(
        state, who, "granted_action", [*by_name, DONE], why_not, cost=cost, terms=terms
    )
    if name != DONE:
        yield from execute(state, who, by_name[name], terms)
