import base64
import zlib

import pytest

from tutor.errors import BadInput
from tutor.formats.links import position_from_token, position_token
from tutor.formats.position import read_position
from tutor.vijayanagara.setup import setup

# Links are shared, so this one must open for good.
VERSION_1 = (
    "1ePn3gWXUIyuhWiKlUxP0ZGaKmk4R6RFnSkVNmPAEh5wKMZMTSiAYoQcxUjJCxC4seFHDAC0xoAUuehLEHZ21sKLC0KgWAPWLdLM"
)
ITS_POSITION = """
dynasty: tughlaq
resources: {delhi: 9, bahmani: 4, vijayanagara: 5}
cavalry: {bahmani: 1}
influence: {bahmani: 2}
card: 12
spaces:
  madhyadesh: independent, 3 troops, governor, 4 rebelling amirs, fort
  malwa: 2 troops, qasbah, 1 obedient raja
  rajput_kingdoms: independent, 2 amirs
  punjab: 3 mongols
"""


def test_a_version_1_link_opens():
    assert position_from_token(VERSION_1) == read_position(ITS_POSITION)


def test_a_link_holds_the_switches():
    state = read_position("start: setup\nswitches: final_plunder")
    assert position_from_token(position_token(state)) == state != setup()


def test_a_link_that_is_cut_short_never_opens_as_another_position():
    for length in range(len(VERSION_1) - 1):
        with pytest.raises(BadInput, match="damaged or cut short"):
            position_from_token(VERSION_1[:length])


@pytest.mark.parametrize(
    ("token", "message"),
    [
        ("2" + VERSION_1[1:], "newer version"),
        ("1" + "A" * 2000, "2,000 characters"),
        ("1" + base64.urlsafe_b64encode(zlib.compress(b" " * 10**6)).decode().rstrip("="), "20,000 bytes"),
    ],
    ids=["newer", "long", "bomb"],
)
def test_a_link_past_a_limit_is_refused(token, message):
    with pytest.raises(BadInput, match=message):
        position_from_token(token)
