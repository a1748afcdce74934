"""Govern (3.2.3)."""

from collections.abc import Iterator

from tutor.engine.decisions import Play, Refusal, Rule, allowed
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import Action, Terms
from tutor.vijayanagara.board import Space, is_province
from tutor.vijayanagara.choices import DONE, why_not_available
from tutor.vijayanagara.pieces import DELHI, GOVERNOR, OBEDIENT, OWNER, QASBAH, REBELLING, Faction, Piece
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import ask, refuse

RULE = Rule("3.2.3")
MOST_REMOVED = 2
PLACE_GOVERNOR, PLACE_QASBAH = "place_governor", "place_qasbah"
DEEDS = (PLACE_GOVERNOR, *OBEDIENT.values(), PLACE_QASBAH)  # a Unit's name stands for removing one


def _why_not_deed(state: State, space: Space, deed: str, done: list[str]) -> Iterator[Refusal]:
    if deed == DONE:
        return
    if deed == PLACE_GOVERNOR:
        if done:
            yield refuse(RULE, "place_or_use_governor")
        yield from why_not_available(state, GOVERNOR)
        return
    if not state.count(space, GOVERNOR):
        yield refuse(RULE, "no_governor_yet", space=space)
    if isinstance(deed, Piece):
        if not state.count(space, deed):
            rebels = state.count(space, REBELLING[OWNER[deed]])
            yield refuse(RULE, "only_rebels" if rebels else "no_such_piece", space=space, piece=deed)
        elif len(done) - done.count(PLACE_QASBAH) == MOST_REMOVED:
            yield refuse(RULE, "removed_enough", most=MOST_REMOVED)
    else:
        if state.count(space, QASBAH):
            yield refuse(Rule("1.4.2"), "structure_there", space=space, piece=QASBAH)
        yield from why_not_available(state, QASBAH)


def why_not_in(state: State, who: Faction, space: Space, terms: Terms) -> Iterator[Refusal]:
    if state.is_independent(space) and state.controller(space) != DELHI and not terms.anywhere:
        yield refuse(RULE, "not_governable", space=space)
    if not any(allowed(_why_not_deed(state, space, deed, [])) for deed in DEEDS):
        yield refuse(RULE.given("must_act"), "nothing_to_govern", space=space)


def govern(state: State, who: Faction, space: Space, terms: Terms) -> Play[None]:
    rule = RULE.given_if(not (is_province(space) and state.pieces_of(who, space)), "govern")
    done: list[str] = []
    while PLACE_GOVERNOR not in done:  # a new Governor does nothing more in this Command
        deed = yield from ask(
            who,
            "govern",
            (*DEEDS, DONE) if done else DEEDS,
            lambda deed: _why_not_deed(state, space, deed, done),
            instructive=not done,
            space=space,
        )
        if deed == DONE:
            return
        if deed == PLACE_GOVERNOR:
            verbs.place(state, rule.given_if(state.count(space, GOVERNOR), "govern"), space, GOVERNOR)
        elif deed == PLACE_QASBAH:
            verbs.place(state, rule, space, QASBAH)
        else:
            mixed = any(isinstance(earlier, Piece) and earlier != deed for earlier in done)
            verbs.remove(state, rule.given_if(mixed, "govern"), space, Piece(deed))
        done.append(deed)


GOVERN = Action("govern", {DELHI: RULE}, is_command=True, why_not_in=why_not_in, carry_out=govern)
