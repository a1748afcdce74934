"""Totals read off a position, each split into its parts: score, income, supply and strength."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from tutor.engine.decisions import Rule
from tutor.features.glossary.widgets.battles import hits_on_words
from tutor.vijayanagara.actions import DECREES
from tutor.vijayanagara.battle import BATTLE
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.decrees import income
from tutor.vijayanagara.pieces import (
    BAHMANI,
    DELHI,
    INVADER,
    KIND,
    MOST_RESOURCES,
    PIECES,
    PLAYERS,
    STRUCTURE,
    STRUCTURES,
    Faction,
)
from tutor.vijayanagara.scoring import SCORING, score, winners
from tutor.vijayanagara.state import State
from tutor.wording import action_name, counted, listed, piece_name
from tutor.wording.names import signed


class Ledger(StrEnum):
    SCORE = "score"
    FINAL_SCORE = "final_score"  # as if Timur's battles had just ended
    INCOME = "income"
    SUPPLY = "supply"
    STRENGTH = "strength"


class Row(NamedTuple):
    who: Faction
    title: str
    total: str
    words: str
    share: float  # how full its bar is
    rule: Rule


_FULL_SCORE = 21


def rows(ledger: Ledger, state: State, factions: Sequence[Faction], spaces: Sequence[Space]) -> list[Row]:
    players = [who for who in factions if who in PLAYERS]
    if ledger == Ledger.SUPPLY:
        return [row for who in factions for row in _supply(state, who)]
    if ledger == Ledger.STRENGTH:
        return [_strength(state, who, space) for space in spaces[:1] for who in players]
    if ledger == Ledger.INCOME:
        return [_income(state, who) for who in players]
    state = state.copy()
    state.turn = replace(state.turn, over=ledger == Ledger.FINAL_SCORE)
    return [_score(state, who, ranked=state.turn.over and len(players) > 1) for who in players]


def _score(state: State, who: Faction, *, ranked: bool) -> Row:
    points = score(state, who)
    if who == DELHI:
        words = f"{points.prosperity} Tributary Prosperity"
        if state.turn.over:
            invaders = counted(state.count(Space.DELHI, INVADER), INVADER)
            words += f", {signed(points.timur)} for {invaders} in Delhi"
    else:
        structures = counted(points.structures, STRUCTURE[who])
        words = f"{points.prosperity} Controlled Prosperity + {structures} + {points.influence} Influence"
    title, rule = who.label, SCORING[who]
    if ranked and who in (won := winners(state)):
        title += " wins" if len(won) == 1 else " shares the win"
        rule = rule.given("shared_victory") if len(won) > 1 else rule
        if any(score(state, other).total == points.total for other in PLAYERS if other not in won):
            words += f". The tie goes to its {counted(state.resources[who], 'resources')}"
    return Row(who, title, f"{points.total} VP", words, points.total / _FULL_SCORE, rule)


def _income(state: State, who: Faction) -> Row:
    resources, cavalry = income.income(state, who)
    points = score(state, who)
    if who == DELHI:
        words = f"Half of {points.prosperity} Tributary Prosperity, rounded down"
    elif who == BAHMANI:
        words = f"{counted(resources, 'Province')} with a Bahmani piece"
    else:
        words = f"{points.prosperity} Controlled Prosperity + {counted(points.structures, STRUCTURE[who])}"
    if cavalry:
        words += f". Also {cavalry} Cavalry"
    if (lost := state.resources[who] + resources - MOST_RESOURCES) > 0:
        words += (
            f". With {state.resources[who]} in hand, {lost} would be lost at the limit of {MOST_RESOURCES}"
        )
    title = action_name(DECREES[who][0].name)
    return Row(
        who, title, counted(resources, "resources"), words, resources / MOST_RESOURCES, income.RULE_FOR[who]
    )


def _supply(state: State, who: Faction) -> Iterator[Row]:
    for kind, piece in {KIND[piece]: piece for piece in PIECES[who]}.items():
        spare, placed = state.available(piece), state.on_map[kind]
        locked = 0 if piece in STRUCTURES else state.locked(who)
        places = [f"{placed} on the map"]
        if locked:
            places.append(f"{locked} locked on the Influence track")
        whole = spare + placed + locked
        words = f"Of {whole}, with {listed(places)}"
        yield Row(
            who, piece_name(piece, 2, side=False), f"{spare} Available", words, spare / whole, Rule("1.4.3")
        )


def _strength(state: State, who: Faction, space: Space) -> Row:
    pieces, others = state.pieces_of(who, space), state.pieces_against(who, space)
    units = state.units_of(who, space)
    majority = f"{'A' if state.has_majority(who, space) else 'No'} majority, against {others}"
    words = f"{majority}. In battle, {counted(units, 'Unit')}: its dice {hits_on_words(units)}"
    return Row(who, who.label, counted(pieces, "piece"), words, pieces / max(1, pieces + others), BATTLE)
