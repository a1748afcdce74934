"""Content that depends on a switch, written as `{four_dice_in_delhi? with it on|with it off}`."""

import re
from typing import Any

from tutor.errors import BadInput, not_known
from tutor.vijayanagara.switches import SWITCH_MEANINGS, Switches

_SWITCHED = re.compile(r"\{(\w+)\? ?([^{}|]*)\|([^{}|]*)\}")


def under(switches: Switches, data: Any) -> Any:
    """Return the data with each switched passage, at any depth, worded for these switches.

    An item of a list that is worded as nothing is left out.
    """
    if isinstance(data, str):
        return _SWITCHED.sub(lambda passage: _wording(switches, *passage.groups()), data)
    if isinstance(data, list):
        return [worded for item in data if (worded := under(switches, item)) != "" or item == ""]
    if isinstance(data, dict):
        return {key: under(switches, value) for key, value in data.items()}
    return data


def _wording(switches: Switches, switch: str, when_on: str, when_off: str) -> str:
    if switch not in SWITCH_MEANINGS:
        raise BadInput(not_known(switch, SWITCH_MEANINGS, "a rule option"))
    return when_on if switch in switches.on else when_off
