import pytest

from tutor.features.search import find_cards
from tutor.wording.cards import cards


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("succession", ["succession_1", "succession_2", "succession_3"]),
        ("second succession", ["succession_2"]),
        ("event 17", ["17"]),
        ("card 3 12", ["3", "12"]),
        ("card 37", []),
        ("banana bread", []),
    ],
)
def test_a_card_is_found_by_its_kind_or_number(query, found):
    assert find_cards(query) == found


def test_a_title_is_found_with_filler_and_slips():
    for query in ("the siege of chittor", "seige of chitor"):
        assert "Siege of Chittor" in cards()[find_cards(query)[0]].title


def test_a_word_finds_every_card_that_has_it():
    with_cavalry = {card.id for card in cards().values() if "Cavalry" in card.text}
    assert with_cavalry and with_cavalry <= set(find_cards("cavalry")) == set(find_cards("horses"))


def test_no_words_leave_every_card():
    assert find_cards(" ") == list(cards())
