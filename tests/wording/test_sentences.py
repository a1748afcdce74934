from tests.vijayanagara.table import Table
from tutor.engine.decisions import Rule
from tutor.engine.game import Game
from tutor.formats.position import read_position
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.vocabulary import refuse
from tutor.wording import account, question_text, reason


def test_an_account_can_leave_out_the_sides_that_a_lesson_has_not_taught():
    table = Table(malwa="rebelling amir").play("bahmani: migrate gujarat done")

    def moves(**options):
        return [line.text for line in account(table.game.effects(), **options) if "moved" in line.text]

    assert moves() == ["1 Rebelling Amir moved from Malwa to Gujarat, and turned Obedient."]
    assert moves(sides=False) == ["1 Amir moved from Malwa to Gujarat."]


def test_a_cards_question_gives_the_cards_own_price():
    def asked(taps):
        start = read_position("{resources: {bahmani: 5}, cavalry: {bahmani: 2}}")
        return question_text(Game(start, MODES["try"], taps.split()).decision)

    assert asked("bahmani event 28 unshaded") == "Spend 1 Cavalry for the card's effect in Andhra?"
    assert asked("bahmani event 29 shaded") == "Buy how many Cavalry, at 1 Resource each?"


def test_a_reason_fits_who_is_told_and_what_is_already_named():
    refusal = refuse(Rule("3.1"), "units_used", space=Space.MALWA)
    assert reason(refusal) == "your Units in Malwa were already used in this Command"
    assert reason(refusal, named=Space.MALWA, third_person=True) == (
        "their Units there were already used in this Command"
    )
