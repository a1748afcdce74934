"""A ruling and “Can I…?” must be equally sure of the same answer."""

import pytest

from tutor.features.can_i import ASKABLE, Question, answer
from tutor.features.rulings.rulings import rulings
from tutor.vijayanagara.board import SPACES, Space
from tutor.vijayanagara.open_points import standing
from tutor.vijayanagara.pieces import Faction

CASES = {
    name: case
    for ruling in rulings().values()
    for name, case in ((ruling.id, ruling), (f"{ruling.id}/near", ruling.near_case()))
}


def asked(case):
    """Return the question, if the case is no more than whether one action may be taken in one space."""
    step, *more = case.steps
    words = [word for word in step.answers if word != "limited"]
    if more or case.position.turn.card or len(words) < 2 or words[0] not in ASKABLE or words[1] not in SPACES:
        return None
    if len(words) > 2 if step.refused else case.answer != "Yes" or "Can " not in case.question:
        return None
    return Question(Faction(step.who), ASKABLE[words[0]], Space(words[1]), case.position)


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if asked(case)])
def test_the_engine_doubts_nothing_that_the_ruling_is_sure_of_and_refuses_as_surely(name):
    case = CASES[name]
    found = answer(asked(case))
    assert found.allowed != bool(case.steps[0].refused)
    # These come with the example: which spaces are neighbours, and that nothing else could be done there.
    incidental = {"map", "must_act"} - set(case.points)
    doubts = set(found.rule.points) - incidental
    if found.allowed:
        assert standing({*case.points, *doubts}) == case.standing
    else:
        assert standing(doubts) == case.standing
