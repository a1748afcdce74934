"""Control waits for the end of a card's step. Where that spares a Unit its flip, the Event is a reading."""

import pytest

from tests.vijayanagara.table import Table
from tutor.vijayanagara.events import SIDES

CASES = [
    # Without its marker the Province is Vijayanagara's, until the Amirs arrive.
    ("6", "unshaded", {"andhra": "raja"}, "bahmani: event 6 unshaded andhra andhra 2",
        {"andhra": "independent, raja, 2 amirs"}),
    ("14", "unshaded", {"andhra": "amir"}, "vijayanagara: event 14 unshaded andhra andhra done",
        {"andhra": "independent, amir, raja", "cavalry": (0, 0, 2)}),
    # Without the Fort it is Vijayanagara's, until a Troop arrives or the Temple goes too.
    ("20", "shaded", {"orissa": "independent, raja, fort"}, "delhi: event 20 shaded orissa 1 0 0 done",
        {"orissa": "independent, raja, troop"}),
    ("31", "shaded", {"andhra": "independent, raja, temple, fort, troop"},
        "delhi: event 31 shaded andhra andhra",
        {"andhra": "independent, raja, troop"}),
]  # fmt: skip


@pytest.mark.parametrize(("card", "side", "before", "script", "after"), CASES)
def test_a_passing_majority_flips_nobody_and_the_card_says_so(card, side, before, script, after):
    table = Table(cavalry=(0, 0, 0), influence=(0, 0), **before).play(script).expect(**after)
    assert "control_timing" in table.rules("event")[0]
    assert SIDES[card][side].late_control


def test_card_5_can_leave_a_passing_majority_when_no_troop_is_available():
    table = Table(rajput_kingdoms="independent, amir, raja", delhi="32 troops")
    table.play("delhi: event 5 shaded rajput_kingdoms obedient_amir done 1")
    table.expect(rajput_kingdoms="independent, raja, qasbah")
    assert "control_timing" in table.rules("event")[0]


def test_there_is_no_doubt_when_the_timing_changes_nothing():
    table = Table(andhra="raja").play("vijayanagara: event 6 unshaded andhra andhra 2")
    table.expect(andhra="independent, 3 rajas")
    assert table.rules("event") == ["2.3.4 event_text"]
