import ast

import pytest

from tests.fuzz.source import rule_modules
from tutor.formats.content import RULE_NUMBERS
from tutor.vijayanagara.events import SIDES
from tutor.vijayanagara.open_points import OPEN_POINTS, standing
from tutor.vijayanagara.switches import SWITCH_MEANINGS, Switches

# These describe a table of facts, or the order of the questions, so no one effect or refusal cites them.
BACKGROUND = {"setup", "deck", "one_space_at_a_time"}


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


def test_each_point_is_attached_to_some_rule():
    named = {
        node.value
        for name, tree in rule_modules().items()
        if not name.endswith(("open_points.py", "validity.py"))
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant)
    }
    readings = {f"card_{card}" for card, sides in SIDES.items() if any(s.has_reading for s in sides.values())}
    assert readings <= set(OPEN_POINTS)
    assert set(OPEN_POINTS) - named - readings == BACKGROUND
