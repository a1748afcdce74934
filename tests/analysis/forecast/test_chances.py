import pytest

from tests.analysis.discards import THREE_QUARTERS
from tutor.analysis.forecast.chances import chances, is_exact
from tutor.analysis.forecast.features import rough_adjustment
from tutor.analysis.odds.invasion import Invasion
from tutor.analysis.odds.timur import expected_adjustment
from tutor.analysis.players import random_answer
from tutor.analysis.players.matches import play_game
from tutor.formats.position import read_position
from tutor.vijayanagara.pieces import BAHMANI, DELHI, VIJAYANAGARA
from tutor.vijayanagara.scoring import winners

# Delhi has 8 VP before Timur, and the Bahmanis have 11.
SOUTH_AHEAD = """
dynasty: tughlaq
influence: {bahmani: 1}
resources: {delhi: 1}
spaces:
  gujarat: independent, 2 amirs
  malwa: independent, 2 amirs
  bengal: independent, 2 amirs
  maharashtra: independent, 2 amirs
  karnataka: independent, 2 amirs
"""


def test_chances_add_up_all_through_a_game_and_end_with_its_winner():
    game = play_game([random_answer] * 3, 4)
    for step in game.past:
        estimate = chances(step.start)
        assert sum(estimate.values()) == pytest.approx(1)
        assert min(estimate.values()) >= 0
    assert [who for who, chance in chances(game.state).items() if chance == 1] == winners(game.state)


@pytest.mark.parametrize("cards", ["5 events, timur\ncard: timur", "6 events, timur"])
def test_they_are_exact_once_only_timur_is_left(cards):
    """With no Invader left, Delhi draws level and wins on Resources. With one unopposed, it loses."""
    text = f"seen: {THREE_QUARTERS}, {cards}{SOUTH_AHEAD}"
    assert is_exact(read_position(text))
    assert chances(read_position(text)) == {DELHI: 1, BAHMANI: 0, VIJAYANAGARA: 0}
    assert chances(read_position(f"{text}  punjab: mongol")) == {DELHI: 0, BAHMANI: 1, VIJAYANAGARA: 0}


def test_the_same_lead_counts_for_more_late_in_the_game():
    lead = f"{SOUTH_AHEAD}  punjab: 8 mongols"
    early = read_position(f"seen: 6 events, 2 invasions, succession_1{lead}")
    late = read_position(f"seen: {THREE_QUARTERS}, 5 events, timur{lead}")
    assert not is_exact(late)
    assert chances(early)[BAHMANI] < chances(late)[BAHMANI] > 0.8


@pytest.mark.parametrize(
    ("invaders", "units", "tokens"), [(6, (0, 0, 6), 0), (6, (2, 4, 4), 2), (9, (2, 4, 8), 0)]
)
def test_the_curve_for_timur_stays_near_the_exact_odds(invaders, units, tokens):
    exact = expected_adjustment(Invasion((invaders, 0, 0), units), tokens)
    assert rough_adjustment(invaders, sum(units[:2]), units[2], tokens) == pytest.approx(exact, abs=1.2)
