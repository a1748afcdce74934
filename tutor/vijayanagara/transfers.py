"""Agreed transfers of Resources and Cavalry (1.5.2)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from tutor.engine.decisions import Name, Play, Refusal, Rule, WhyNot, allowed, ask, ask_number
from tutor.vijayanagara import verbs
from tutor.vijayanagara.choices import ask_whether
from tutor.vijayanagara.pieces import MOST_RESOURCES, OTHERS, Faction
from tutor.vijayanagara.state import State

TRANSFER = "transfer"
RULE = Rule("1.5.2", ("transfers",))
DEALS = ("give_resources", "receive_resources", "give_cavalry", "receive_cavalry")


def _parties(who: Faction, partner: Faction, deal: str) -> tuple[str, Faction, Faction]:
    way, goods = deal.split("_")
    return (goods, who, partner) if way == "give" else (goods, partner, who)


def _why_not_deal(state: State, who: Faction, partner: Faction, deal: str) -> Iterator[Refusal]:
    goods, giver, taker = _parties(who, partner, deal)
    if not getattr(state, goods)[giver]:
        yield Refusal(Rule("1.5.2"), "has_none", who=giver, goods=goods)
    if goods == "resources" and state.resources[taker] == MOST_RESOURCES:
        yield Refusal(RULE, "resources_full", who=taker)


def _why_not_partner(state: State, who: Faction, partner: Faction) -> Iterator[Refusal]:
    if not any(allowed(_why_not_deal(state, who, partner, deal)) for deal in DEALS):
        yield Refusal(RULE, "nothing_to_transfer")


def why_not_transfer(state: State, who: Faction) -> Iterator[Refusal]:
    if not any(allowed(_why_not_partner(state, who, partner)) for partner in OTHERS[who]):
        yield Refusal(RULE, "nothing_to_transfer")


def transfer(state: State, who: Faction) -> Play[None]:
    partner = yield from ask(who, "partner", OTHERS[who], lambda other: _why_not_partner(state, who, other))
    deal = yield from ask(
        who, "deal", DEALS, lambda deal: _why_not_deal(state, who, partner, deal), partner=partner
    )
    goods, giver, taker = _parties(who, partner, deal)
    most = getattr(state, goods)[giver]
    if goods == "resources":
        most = min(most, MOST_RESOURCES - state.resources[taker])
    offer = {"goods": goods, "giver": giver, "taker": taker}
    amount = yield from ask_number(who, "amount", 1, most, **offer)
    agreed = yield from ask_whether(partner, "agree", amount=amount, **offer)
    verbs.record(state, RULE, "transfer", amount=amount, agreed=agreed, **offer)
    if agreed:
        verbs.hand_over(state, RULE, goods, giver, taker, amount)


def ask_between_steps(
    state: State,
    who: Faction,
    question: str,
    options: Sequence[Name],
    why_not: WhyNot,
    /,
    *,
    cost: int = 0,
    **facts: Any,
) -> Play[Name]:
    """A question before which the faction may make transfers. One option must be legal at any price.

    `cost` is the price of going on. The fact `short` says that only a transfer could pay it.
    """

    def why_not_answer(answer: str) -> Iterable[Refusal]:
        return why_not_transfer(state, who) if answer == TRANSFER else why_not(answer)

    while True:
        short = state.resources[who] < cost
        answer = yield from ask(
            who, question, options, why_not_answer, instructive=True, asides=(TRANSFER,), short=short, **facts
        )
        if answer != TRANSFER:
            return answer
        yield from transfer(state, who)
