"""The opening position. It rests on the open point "setup"."""

from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import AMIR, BAHMANI, DELHI, GOVERNOR, QASBAH, RAJA, TROOP, VIJAYANAGARA
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import NO_SWITCHES, Switches

_PIECES = {
    Space.MOUNTAIN_PASSES: {TROOP: 2},
    Space.PUNJAB: {TROOP: 4},
    Space.DELHI: {TROOP: 4},
    Space.SINDH: {TROOP: 1},
    Space.RAJPUT_KINGDOMS: {TROOP: 1},
    Space.GUJARAT: {TROOP: 1, AMIR: 1},
    Space.MALWA: {TROOP: 3, GOVERNOR: 1},
    Space.JAUNPUR: {TROOP: 2},
    Space.GONDWANA: {AMIR: 1},
    Space.MADHYADESH: {TROOP: 2, AMIR: 2},
    Space.MAHARASHTRA: {AMIR: 4},
    Space.ANDHRA: {TROOP: 1, QASBAH: 1, RAJA: 2},
    Space.KARNATAKA: {RAJA: 3},
    Space.TAMILAKAM: {TROOP: 1, RAJA: 1},
}


def setup(switches: Switches = NO_SWITCHES) -> State:
    state = State(resources={DELHI: 12, BAHMANI: 6, VIJAYANAGARA: 7}, switches=switches)
    state.cavalry[DELHI] = 2
    for space, pieces in _PIECES.items():
        for piece, count in pieces.items():
            state.add(space, piece, count)
    return state
