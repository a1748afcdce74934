from tests.vijayanagara.table import Table
from tutor.engine.decisions import Rule
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.vocabulary import refuse
from tutor.wording import account, reason


def test_an_account_can_leave_out_the_sides_that_a_lesson_has_not_taught():
    table = Table(malwa="rebelling amir").play("bahmani: migrate gujarat done")

    def moves(**options):
        return [line.text for line in account(table.game.effects(), **options) if "moved" in line.text]

    assert moves() == ["1 Rebelling Amir moved from Malwa to Gujarat, and turned Obedient."]
    assert moves(sides=False) == ["1 Amir moved from Malwa to Gujarat."]


def test_a_reason_fits_who_is_told_and_what_is_already_named():
    refusal = refuse(Rule("3.1"), "units_used", space=Space.MALWA)
    assert reason(refusal) == "your Units in Malwa were already used in this Command"
    assert reason(refusal, named=Space.MALWA, third_person=True) == (
        "their Units there were already used in this Command"
    )
