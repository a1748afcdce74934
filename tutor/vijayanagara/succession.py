"""The three Succession cards (2.5). Each is a list of parts, done in order."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tutor.engine.decisions import Play, Refusal, Rule
from tutor.vijayanagara import verbs
from tutor.vijayanagara.action import FREE_LIMITED, Terms, offer, offer_one_of
from tutor.vijayanagara.actions import COMMANDS
from tutor.vijayanagara.board import PROVINCES, Space
from tutor.vijayanagara.choices import DONE
from tutor.vijayanagara.decrees.campaign import CAMPAIGN
from tutor.vijayanagara.pieces import (
    BAHMANI,
    DELHI,
    FORT,
    MOST_INFLUENCE,
    PLAYERS,
    SOUTH,
    TEMPLE,
    VIJAYANAGARA,
    Faction,
)
from tutor.vijayanagara.scoring import prosperity
from tutor.vijayanagara.state import Dynasty, State
from tutor.vijayanagara.tracks import gain_cavalry, gain_mix, shift_influence
from tutor.vijayanagara.transfers import ask_between_steps
from tutor.vijayanagara.vocabulary import refuse

ZENITH, RISE, LORDS = Rule("2.5.1"), Rule("2.5.2"), Rule("2.5.3")
MOST_REWARD = 3
MOST_PURCHASES = 3
PRICE = 3
SHIFTS = {f"{way}_{who}": (who, change) for who in SOUTH for way, change in (("raise", +1), ("lower", -1))}


def _campaign(state: State, rule: Rule) -> Play[None]:
    yield from offer(state, DELHI, CAMPAIGN, Terms(where=(Space.DELHI, *PROVINCES), source=rule))


def _new_dynasty(state: State) -> Play[None]:
    verbs.change_dynasty(state, ZENITH, Dynasty.TUGHLAQ)
    yield from _campaign(state, ZENITH)


def _zenith_rewards(state: State) -> Play[None]:
    yield from gain_cavalry(state, ZENITH, BAHMANI, state.influence[BAHMANI] + state.on_map[FORT])
    verbs.change_resources(state, ZENITH, VIJAYANAGARA, state.influence[VIJAYANAGARA] + state.on_map[TEMPLE])


def _rise(state: State, who: Faction) -> Play[None]:
    yield from offer_one_of(state, who, COMMANDS[who], replace(FREE_LIMITED, source=RISE))
    rule = RISE.given_if(not any(effect.verb == "action" for effect in state.log), "rise_reward")
    yield from gain_mix(state, rule, who, min(MOST_REWARD, prosperity(state.controlled_by(who))))


def _buy_shifts(state: State, who: Faction) -> Play[None]:
    def why_not(name: str) -> Iterator[Refusal]:
        if name == DONE:
            return
        if state.resources[who] < PRICE:
            yield refuse(LORDS, "cannot_pay", cost=PRICE, has=state.resources[who])
        whose, change = SHIFTS[name]
        if not 0 <= state.influence[whose] + change <= MOST_INFLUENCE:
            yield refuse(Rule("1.9"), "end_of_track", who=whose, influence=state.influence[whose])

    for left in range(MOST_PURCHASES, 0, -1):
        name = yield from ask_between_steps(
            state, who, "buy_shift", [*SHIFTS, DONE], why_not, cost=PRICE, left=left
        )
        if name == DONE:
            return
        verbs.change_resources(state, LORDS, who, -PRICE)
        yield from shift_influence(state, LORDS, *SHIFTS[name])


ZENITH_PARTS = (_new_dynasty, _zenith_rewards)
RISE_PARTS = (partial(_campaign, rule=RISE), partial(_rise, who=BAHMANI), partial(_rise, who=VIJAYANAGARA))
LORDS_PARTS = tuple(partial(_buy_shifts, who=who) for who in PLAYERS)
