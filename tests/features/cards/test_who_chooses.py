"""Each card's "Who chooses" against whom the engine asks, with every executor."""

import random

import pytest

from tests.vijayanagara.table import position
from tutor.engine.decisions import CHANCE
from tutor.engine.game import Game
from tutor.features.cards.catalogue import example_position
from tutor.vijayanagara.board import near
from tutor.vijayanagara.cards import EVENTS
from tutor.vijayanagara.events import SIDES
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.pieces import PLAYERS
from tutor.vijayanagara.special_cards import FIRST_TIMURID, SPECIAL_CARDS
from tutor.wording.cards import card_text

# No Amir, Raja or Cavalry token is left over, so recalls and empty pools call for choices too.
CROWDED = position(
    dynasty="tughlaq",
    resources=(12, 12, 12),
    cavalry=(4, 3, 3),
    influence=(2, 2),
    mountain_passes="2 troops, governor, 3 mongols",
    punjab="3 troops, 2 mongols",
    delhi="4 troops, 2 mongols",
    malwa="3 troops, qasbah, amir, raja",
    madhyadesh="2 troops, governor, 2 rebelling amirs, rebelling raja, fort",
    gondwana="2 troops, 2 rebelling amirs, 2 rebelling rajas",
    gujarat="troop, governor, 2 amirs, 2 rajas",
    maharashtra="independent, 6 amirs, fort, 2 rajas, troop",
    andhra="2 troops, 3 amirs, 3 rajas, temple",
    karnataka="independent, 7 rajas, temple",
)
PAIRS = {
    "southern": {"bahmani", "vijayanagara"},
    "delhi_or_bahmani": {"delhi", "bahmani"},
    "delhi_or_vijayanagara": {"delhi", "vijayanagara"},
}
# Where one side has two choosers outside a battle or recall: the words under which each question falls.
WORDS = {
    ("1", "unshaded"): lambda decision: "Rebel" if decision.question == "select" else "Governor",
    ("13", "shaded"): lambda decision: (
        "move" if "move" in str(decision.facts.get("purpose", decision.question)) else "Attack"
    ),
}


def questions(start, opening, rng):
    """Play the card at random, and give each real choice with the game as it then stands."""
    game = Game(start, MODES["try"], opening)
    while game.answers:
        if game.decision.who != CHANCE:
            yield game.decision, game
        game.answer(rng.choice(list(game.decision.legal())))


def plays(opening, times=4):
    rng = random.Random(" ".join(opening))
    for start in (example_position(), CROWDED):
        for _ in range(times):
            yield start, questions(start, opening, rng)


def role_by_the_rules(decision):
    """Name the chooser that a battle or a recall fixes, whatever the card."""
    if decision.question in ("recall", "recall_piece"):
        return "owner"
    battle = decision.facts.get("battle")
    if battle and decision.who == battle.defender.who:
        return "defender"
    return None


@pytest.mark.parametrize(("card", "side"), [(card, side) for card in EVENTS for side in SIDES[card]])
def test_an_event_asks_those_whom_it_names_and_no_others(card, side):
    said, asked = card_text(card).choices_on(side), set()
    for executor in PLAYERS:
        opening = [executor, "event", card, side] if len(SIDES[card]) > 1 else [executor, "event", card]
        for start, play in plays(opening):
            at_goa = {who: sum(start.pieces_of(who, space) for space in near("Goa")) for who in PLAYERS}
            cast = {who: who for who in PLAYERS} | dict.fromkeys(PAIRS, executor)
            cast |= {"executor": executor, "most_near_goa": max(at_goa, key=at_goa.get)}
            picked = None
            for decision, game in play:
                if decision.question == "who_acts":
                    (picked,) = (pair for pair in said if PAIRS.get(pair) == set(decision.options))
                    assert decision.who == executor not in PAIRS[picked]
                    continue
                if picked:
                    cast[picked] = next(
                        name for name in game.answers[len(opening) :] if name in PAIRS[picked]
                    )
                role = role_by_the_rules(decision)
                if role == "owner" and any(effect.verb == "action" for effect in game.state.log):
                    continue  # a granted Command's own recall, which "How to read an Event" covers
                if not role:
                    words = WORDS.get((card, side), lambda _: "")(decision)
                    (role,) = (r for r in said if r not in ("defender", "owner") and words in said[r])
                    assert decision.who == cast[role], decision.question
                    assert decision.who in PAIRS.get(role, PLAYERS)
                asked.add(role)
    assert asked == set(said)


@pytest.mark.parametrize("card", [card for card in SPECIAL_CARDS if card != FIRST_TIMURID])
def test_a_special_card_asks_those_whom_it_names_and_no_others(card):
    said, asked = card_text(card).choices, set()
    for _, play in plays(["special_card", card], times=10):
        for decision, _game in play:
            role = role_by_the_rules(decision)
            asked.add(role if role in said else decision.who)
    assert asked == set(said)
