"""The deck's odds against every order of the last cards, and against the engine's own draws."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

from tests.analysis.odds.battlefield import assert_lands_on
from tests.fuzz.random_play import random_answer
from tutor.analysis.odds.deck import deck_odds
from tutor.engine.game import Game
from tutor.vijayanagara.cards import EVENTS, FLAG_ORDER
from tutor.vijayanagara.deck import rest_of_quarter
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.pieces import BAHMANI, DELHI, VIJAYANAGARA
from tutor.vijayanagara.state import Dynasty, State
from tutor.vijayanagara.turn import Turn


def at_quarter(number):
    seen = ()
    for _ in range(number - 1):
        seen += rest_of_quarter(seen)
    return seen


def test_a_fresh_deck():
    odds = deck_odds(())
    eighth = Fraction(1, 8)
    assert list(odds.next_kind.values()) == [6 * eighth, eighth, eighth, 0, 0]
    assert set(odds.first.values()) == {2 * eighth}
    assert (min(odds.cards_left), max(odds.cards_left)) == (29, 35)


def test_what_has_been_seen_changes_the_faces():
    """Cards 1 and 2 have Delhi first, and card 3, which was kept, has the Bahmanis."""
    odds = deck_odds(("1", "2", "invasion_bahmani"), kept="3")
    event = Fraction(4, 5)
    assert odds.next_kind["invasion_bahmani"] == Fraction(1, 5) * Fraction(3, 7)
    assert odds.first == {DELHI: event * 10 / 33, BAHMANI: event * 11 / 33, VIJAYANAGARA: event * 12 / 33}


def test_an_unnamed_discard_is_the_average_over_its_faces():
    faces = [deck_odds(("1", face)).first[DELHI] for face in EVENTS[1:]]
    assert deck_odds(("1", "event")).first[DELHI] == sum(faces) / len(faces)


def test_the_last_cards_in_every_order():
    for seen, left in [(("1", "2"), "EEEETT"), (("1", "timur", "2"), "EEEET")]:
        orders = ["".join(order) for order in permutations(left)]
        odds = deck_odds((*at_quarter(4), *seen))
        ends = Counter(order.rindex("T") + 1 for order in orders)
        assert odds.cards_left == {cards: Fraction(ways, len(orders)) for cards, ways in ends.items()}
        assert odds.next_kind["timur"] == Fraction(sum(order[0] == "T" for order in orders), len(orders))


def test_a_succession_is_certain_and_so_is_the_end():
    assert deck_odds(at_quarter(2)[:-1]).next_kind["succession"] == 1
    over = deck_odds((*at_quarter(4), "timur", "timur"))
    assert over.cards_left == {0: 1}
    assert not any(over.next_kind.values())


def test_the_engines_draws_land_on_the_odds():
    seen = (*at_quarter(3), "1", "2", "4", "5", "invasion_bahmani")
    start, rng = State(dynasty=Dynasty.TUGHLAQ, turn=Turn(seen=seen)), Random(5)
    kinds, firsts, lengths = Counter(), Counter(), Counter()
    for _ in range(250):
        game = Game(start, MODES["play"])
        while decision := game.decision:
            game.answer("pass" if decision.question == "turn" else random_answer(decision, rng))
        drawn = game.state.turn.seen[len(seen) :]
        kinds["event" if drawn[0] in EVENTS else drawn[0]] += 1
        firsts[FLAG_ORDER.get(drawn[0], [None])[0]] += 1
        lengths[len(drawn)] += 1
    odds = deck_odds(seen)
    assert_lands_on(odds.next_kind, kinds)
    assert_lands_on({**odds.first, None: 1 - sum(odds.first.values())}, firsts)
    assert_lands_on(odds.cards_left, lengths)
