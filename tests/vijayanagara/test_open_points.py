from random import Random

import pytest

from tests.fuzz.random_play import random_answer, scarce_position
from tutor.engine.game import Game
from tutor.formats.content import RULE_NUMBERS
from tutor.vijayanagara.events import SIDES
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.open_points import OPEN_POINTS, standing
from tutor.vijayanagara.switches import SWITCH_MEANINGS, Switches

# These describe a table of facts, or the order of the questions, so no one effect or refusal cites them.
BACKGROUND = {"setup", "deck", "one_space_at_a_time"}
RARE = {"used_units_lost", "shared_victory"}  # The tests of battles and of the ending show these cited.
SINGLE_CARDS = {f"card_{card}" for card in SIDES} & set(OPEN_POINTS)


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ([], "rule"),
        (["final_plunder"], "rule"),
        (["govern"], "reported"),
        (["govern", "transfers"], "reading"),
    ],
)
def test_an_answer_is_as_sure_as_its_weakest_point(points, expected):
    assert standing(points) == expected


def test_each_point_cites_a_known_rule_and_each_switch_has_a_point():
    assert all(point.rule in RULE_NUMBERS for point in OPEN_POINTS.values())
    assert sorted(point.switch for point in OPEN_POINTS.values() if point.switch) == sorted(SWITCH_MEANINGS)


@pytest.mark.parametrize("switch", SWITCH_MEANINGS)
def test_a_switch_rewords_its_own_point_and_no_other(switch):
    texts = [(point, point.text_for(Switches.named([switch]))) for point in OPEN_POINTS.values()]
    assert [point.switch for point, text in texts if text and text != point.text] == [switch]


def test_a_card_has_an_open_point_if_and_only_if_a_side_relies_on_a_reading():
    readings = {f"card_{card}" for card, sides in SIDES.items() if any(s.has_reading for s in sides.values())}
    assert readings == SINGLE_CARDS


def test_each_other_point_is_cited_by_something_that_happens_in_play():
    """Random actions from scarce positions meet every point that is not too rare."""
    uncited = set(OPEN_POINTS) - BACKGROUND - RARE - SINGLE_CARDS
    for seed in range(600):
        rng = Random(seed)
        start = scarce_position(rng)
        game = Game(start, MODES["try" if seed % 4 else "play"])
        for _ in range(150):
            if not (decision := game.decision):
                break
            for option in (*decision.options, *decision.asides):
                uncited -= {point for refusal in decision.why_not(option) for point in refusal.rule.points}
            game.answer(random_answer(decision, rng))
        uncited -= {point for effect in game.effects() for point in effect.rule.points}
        if not uncited:
            break
    assert uncited == set()
