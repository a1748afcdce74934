from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from tutor.vijayanagara import deck


def kind(card):
    return "event" if card.isdigit() else card.split("_")[0]


def chances(revealed, kept=None):
    weights = deck.next_cards(revealed, kept)
    return {card: Fraction(weight, sum(weights.values())) for card, weight in weights.items()}


@pytest.mark.parametrize("seed", range(10))
def test_the_deck_is_four_quarters_with_a_succession_between(seed):
    rng, cards = Random(seed), []
    while weights := deck.next_cards(cards):
        cards += rng.choices(list(weights), list(weights.values()))
    assert cards[8:27:9] == ["succession_1", "succession_2", "succession_3"]
    for start in (0, 9, 18):
        assert Counter(map(kind, cards[start : start + 8])) == {"event": 6, "invasion": 2}
    assert cards[27:].count("timur") == 2
    assert cards[-1] == "timur"
    assert {kind(card) for card in cards[27:]} <= {"event", "timur"}
    assert len(cards) <= 35
    assert all(
        count <= {"event": 1, "invasion": 4}.get(kind(card), 2) for card, count in Counter(cards).items()
    )


def test_a_quarters_eight_cards_are_shuffled_together():
    first = chances([])
    assert first["17"] == Fraction(6, 8) / 36
    assert first["invasion_bahmani"] == first["invasion_vijayanagara"] == Fraction(1, 8)


def test_cards_seen_change_the_chances():
    third = chances(["17", "invasion_bahmani"])
    assert "17" not in third
    assert third["18"] == Fraction(5, 6) / 35
    assert third["invasion_bahmani"] == Fraction(1, 6) * Fraction(3, 7)


def test_a_timurid_card_can_open_the_last_quarter():
    quarter = ["event"] * 6 + ["invasion"] * 2
    revealed = [*quarter, "succession_1", *quarter, "succession_2", *quarter, "succession_3"]
    assert chances(revealed)["timur"] == Fraction(2, 8)


def test_the_kept_event_shortens_no_quarter():
    after = chances(["26"], kept="9")
    assert "9" not in after
    assert after["1"] == Fraction(5, 7) / 34
