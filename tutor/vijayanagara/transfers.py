"""Agreed transfers of Resources and Cavalry (1.5.2)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from tutor.engine.decisions import Decision, Name, Play, Refusal, Rule, WhyNot, allowed
from tutor.vijayanagara import verbs
from tutor.vijayanagara.choices import ask_whether
from tutor.vijayanagara.pieces import MOST_RESOURCES, OTHERS, Faction
from tutor.vijayanagara.state import State
from tutor.vijayanagara.vocabulary import Question, ask, ask_number, refuse

TRANSFER = "transfer"
RULE = Rule("1.5.2", ("transfers",))


class Handover(NamedTuple):
    goods: str  # "resources" or "cavalry"
    offered: bool  # by the faction that proposes the deal; otherwise that faction asks for them

    def parties(self, who: Faction, partner: Faction) -> tuple[Faction, Faction]:
        """Return the giver, then the taker."""
        return (who, partner) if self.offered else (partner, who)


# An exchange is two handovers, which are agreed or turned down together.
DEALS = {
    "give_resources": [Handover("resources", offered=True)],
    "receive_resources": [Handover("resources", offered=False)],
    "give_cavalry": [Handover("cavalry", offered=True)],
    "receive_cavalry": [Handover("cavalry", offered=False)],
    "buy_cavalry": [Handover("cavalry", offered=False), Handover("resources", offered=True)],
    "sell_cavalry": [Handover("cavalry", offered=True), Handover("resources", offered=False)],
}


def _why_not_deal(state: State, who: Faction, partner: Faction, deal: str) -> Iterator[Refusal]:
    for handover in DEALS[deal]:
        giver, taker = handover.parties(who, partner)
        if not getattr(state, handover.goods)[giver]:
            yield refuse(Rule("1.5.2"), "has_none", who=giver, goods=handover.goods)
        if handover.goods == "resources" and state.resources[taker] == MOST_RESOURCES:
            yield refuse(RULE, "resources_full", who=taker)


def _why_not_partner(state: State, who: Faction, partner: Faction) -> Iterator[Refusal]:
    if not any(allowed(_why_not_deal(state, who, partner, deal)) for deal in DEALS):
        yield refuse(RULE, "nothing_to_transfer")


def why_not_transfer(state: State, who: Faction) -> Iterator[Refusal]:
    if not any(allowed(_why_not_partner(state, who, partner)) for partner in OTHERS[who]):
        yield refuse(RULE, "nothing_to_transfer")


def _ask_amount(state: State, who: Faction, goods: str, giver: Faction, taker: Faction) -> Play[int]:
    most = getattr(state, goods)[giver]
    if goods == "resources":
        most = min(most, MOST_RESOURCES - state.resources[taker])
    return ask_number(who, "amount", 1, most, goods=goods, giver=giver, taker=taker)


def transfer(state: State, who: Faction) -> Play[None]:
    partner = yield from ask(who, "partner", OTHERS[who], lambda other: _why_not_partner(state, who, other))
    deal = yield from ask(
        who, "deal", list(DEALS), lambda deal: _why_not_deal(state, who, partner, deal), partner=partner
    )
    first, *in_return = DEALS[deal]
    giver, taker = first.parties(who, partner)
    amount = yield from _ask_amount(state, who, first.goods, giver, taker)
    price = (yield from _ask_amount(state, who, "resources", taker, giver)) if in_return else 0
    offer = {"goods": first.goods, "giver": giver, "taker": taker, "amount": amount, "price": price}
    agreed = yield from ask_whether(partner, "agree", **offer)
    verbs.record(state, RULE, "transfer", agreed=agreed, **offer)
    if agreed:
        verbs.hand_over(state, RULE, first.goods, giver, taker, amount)
        verbs.hand_over(state, RULE, "resources", taker, giver, price)


def ask_between_steps(
    state: State,
    who: Faction,
    question: Question,
    options: Sequence[Name],
    why_not: WhyNot,
    /,
    *,
    cost: int = 0,
    **facts: Any,
) -> Play[Name]:
    """Ask a question, before which the faction may make transfers. One option must be legal at any price.

    `cost` is the price of going on. The fact `short` says that only a transfer could pay it.
    """

    def why_not_answer(answer: str) -> Iterable[Refusal]:
        return why_not_transfer(state, who) if answer == TRANSFER else why_not(answer)

    while True:
        facts["short"] = state.resources[who] < cost
        answer = yield Decision(who, question, options, why_not_answer, facts, True, (TRANSFER,))
        if answer != TRANSFER:
            return answer  # type: ignore[return-value]
        yield from transfer(state, who)
