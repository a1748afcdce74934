"""Content that depends on a switch, written as `{four_dice_in_delhi? with it on|with it off}`."""

import re
from typing import Any

from tutor.errors import BadInput, not_known
from tutor.vijayanagara.switches import SWITCHES, Rules

_SWITCHED = re.compile(r"\{(\w+)\? ?([^{}|]*)\|([^{}|]*)\}")


def under(rules: Rules, data: Any) -> Any:
    """Return the data with each switched passage, at any depth, worded for these switches."""
    if isinstance(data, str):
        return _SWITCHED.sub(lambda passage: _wording(rules, *passage.groups()), data)
    if isinstance(data, list):
        return [under(rules, item) for item in data]
    if isinstance(data, dict):
        return {key: under(rules, value) for key, value in data.items()}
    return data


def _wording(rules: Rules, switch: str, when_on: str, when_off: str) -> str:
    if switch not in SWITCHES:
        raise BadInput(not_known(switch, SWITCHES, "a switch"))
    return when_on if switch in rules.switches else when_off
