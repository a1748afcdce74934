from tutor.analysis.coach.explanations import why_better
from tutor.analysis.players.line import Line
from tutor.analysis.players.strong import Outlook
from tutor.formats.position import read_position
from tutor.vijayanagara.modes import play


def why(position, played, better):
    before = Line(read_position(position), play)
    outlook = Outlook(before.start, before.who)
    return why_better(before, *(outlook.option(Line(before.start, play, each)) for each in (played, better)))


def test_delhi_gets_a_lesson_for_an_event_that_let_a_rival_migrate():
    """Card 24's unshaded side lets Vijayanagara Migrate, and Delhi has no Influence to compare."""
    position = "card: 24\nineligible: bahmani, vijayanagara\nspaces: {karnataka: 3 rajas}"
    assert why(position, ["event", "unshaded", "andhra"], ["pass"]).lesson == "events"
