"""The three Decrees that pay: Collect Tribute (4.2.1), Trade (4.3.1) and Tax (4.4.1)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.engine.decisions import Play, Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import Action, Terms
from tutor.vijayanagara.board import PROVINCES, Space
from tutor.vijayanagara.pieces import (
    BAHMANI,
    CAVALRY_TOKENS,
    DELHI,
    MOST_RESOURCES,
    TEMPLE,
    VIJAYANAGARA,
    Faction,
)
from tutor.vijayanagara.scoring import prosperity
from tutor.vijayanagara.state import State
from tutor.vijayanagara.tracks import gain_cavalry
from tutor.vijayanagara.vocabulary import refuse

RULE_FOR = {DELHI: Rule("4.2.1"), BAHMANI: Rule("4.3.1"), VIJAYANAGARA: Rule("4.4.1")}
TRADE_CAVALRY = (1, 2, 2, 3, 3)  # by Influence


class Income(NamedTuple):
    resources: int  # before the cap
    cavalry: int


def income(state: State, who: Faction) -> Income:
    if who == DELHI:
        return Income(prosperity(state.tributaries()) // 2, 2)
    if who == BAHMANI:
        present = sum(state.pieces_of(who, province) > 0 for province in PROVINCES)
        return Income(present, TRADE_CAVALRY[state.influence[who]])
    return Income(prosperity(state.controlled_by(who)) + state.on_map[TEMPLE], 0)


def why_not(state: State, who: Faction, terms: Terms) -> Iterator[Refusal]:
    resources, cavalry = income(state, who)
    gains_resources = resources and state.resources[who] < MOST_RESOURCES
    gains_cavalry = cavalry and state.cavalry[who] < CAVALRY_TOKENS
    if not (gains_resources or gains_cavalry):
        yield refuse(RULE_FOR[who].given("must_act"), "gains_nothing")


def collect(state: State, who: Faction, selected: Sequence[Space]) -> Play[None]:
    resources, cavalry = income(state, who)
    verbs.change_resources(state, RULE_FOR[who], who, resources)
    yield from gain_cavalry(state, RULE_FOR[who], who, cavalry)


COLLECT_TRIBUTE = Action(
    "collect_tribute", {DELHI: RULE_FOR[DELHI]}, is_command=False, why_not=why_not, finish=collect
)
TRADE = Action("trade", {BAHMANI: RULE_FOR[BAHMANI]}, is_command=False, why_not=why_not, finish=collect)
TAX = Action("tax", {VIJAYANAGARA: RULE_FOR[VIJAYANAGARA]}, is_command=False, why_not=why_not, finish=collect)
