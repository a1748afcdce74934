from tutor.board.panel import Panel
from tutor.engine.game import Game
from tutor.engine.session import Holder, Session
from tutor.vijayanagara.modes import MODES
from tutor.vijayanagara.setup import setup


def test_a_refusal_stays_with_its_own_game_and_only_until_the_next_answer():
    session = Session.begin(Game(setup(), MODES["try"], ["bahmani"]))
    first, second = Holder(session), Holder(session)
    tap = first.guarded(Panel(first, "task")._tap)
    tap("rebel")
    assert "Khalji" in first.notes["refused"][0].text
    assert not second.notes
    tap("rally")
    assert not first.notes
