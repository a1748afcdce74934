"""The opening position. It rests on the open point "setup"."""

from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import BAHMANI, DELHI, GOVERNOR, QASBAH, TROOP, VIJAYANAGARA, Piece
from tutor.vijayanagara.state import State
from tutor.vijayanagara.switches import DEFAULT_RULES, Rules

_AMIR, _RAJA = Piece.OBEDIENT_AMIR, Piece.OBEDIENT_RAJA
_PIECES = {
    Space.MOUNTAIN_PASSES: {TROOP: 2},
    Space.PUNJAB: {TROOP: 4},
    Space.DELHI: {TROOP: 4},
    Space.SINDH: {TROOP: 1},
    Space.RAJPUT_KINGDOMS: {TROOP: 1},
    Space.GUJARAT: {TROOP: 1, _AMIR: 1},
    Space.MALWA: {TROOP: 3, GOVERNOR: 1},
    Space.JAUNPUR: {TROOP: 2},
    Space.GONDWANA: {_AMIR: 1},
    Space.MADHYADESH: {TROOP: 2, _AMIR: 2},
    Space.MAHARASHTRA: {_AMIR: 4},
    Space.ANDHRA: {TROOP: 1, QASBAH: 1, _RAJA: 2},
    Space.KARNATAKA: {_RAJA: 3},
    Space.TAMILAKAM: {TROOP: 1, _RAJA: 1},
}


def setup(rules: Rules = DEFAULT_RULES) -> State:
    state = State(resources={DELHI: 12, BAHMANI: 6, VIJAYANAGARA: 7}, rules=rules)
    state.cavalry[DELHI] = 2
    for space, pieces in _PIECES.items():
        for piece, count in pieces.items():
            state.add(space, piece, count)
    return state
