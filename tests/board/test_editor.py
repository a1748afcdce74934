from tutor.board.editor import edited, settled
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import BAHMANI, DELHI, Piece
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import Dynasty, State


def test_an_edit_sets_values_on_a_copy():
    before = setup()
    after = edited(before, {"malwa.troop": 1, "resources.bahmani": 9, "influence.bahmani": 2, "dynasty": 1})
    assert before == setup()
    assert after.pieces[Space.MALWA] == {Piece.TROOP: 1, Piece.GOVERNOR: 1}
    assert after.available(Piece.TROOP) == 12
    assert (after.resources[BAHMANI], after.influence[BAHMANI], after.dynasty) == (9, 2, Dynasty.TUGHLAQ)


def test_control_and_its_flips_follow_from_the_pieces():
    state = settled(edited(setup(), {"maharashtra.independent": 1}))
    assert state.controller(Space.MAHARASHTRA) == BAHMANI
    assert state.pieces[Space.MAHARASHTRA] == {Piece.REBELLING_AMIR: 4}
    assert edited(state, {"maharashtra.independent": 0}).is_tributary(Space.MAHARASHTRA)


def test_a_majority_passed_on_the_way_flips_nobody():
    half_entered = edited(State(), {"malwa.independent": 1, "malwa.obedient_amir": 2})
    assert settled(half_entered).count(Space.MALWA, Piece.REBELLING_AMIR) == 2
    state = settled(edited(half_entered, {"malwa.troop": 3}))
    assert state.controller(Space.MALWA) == DELHI
    assert state.count(Space.MALWA, Piece.OBEDIENT_AMIR) == 2
