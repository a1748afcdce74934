from tutor.analysis.coach.explanations import why_better
from tutor.analysis.coach.moves import move_of
from tutor.analysis.players.line import Line
from tutor.analysis.players.strong import Outlook
from tutor.formats.position import read_position
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.modes import play, try_anything


def why(position, played, better):
    before = Line(read_position(position), play)
    outlook = Outlook(before.start, before.who)
    return why_better(before, *(outlook.option(Line(before.start, play, each)) for each in (played, better)))


def test_delhi_gets_a_lesson_for_an_event_that_let_a_rival_migrate():
    """Card 24's unshaded side lets Vijayanagara Migrate, and Delhi has no Influence to compare."""
    position = "card: 24\nineligible: bahmani, vijayanagara\nspaces: {karnataka: 3 rajas}"
    assert why(position, ["event", "unshaded", "andhra"], ["pass"]).lesson == "events"


def test_a_campaign_that_doubles_back_is_named_by_where_it_ends():
    answers = ["delhi", "campaign", "delhi", "malwa", "gujarat", "malwa"]
    line = Line(read_position("spaces: {delhi: troop}"), try_anything, answers)
    assert move_of(line.state.log, answers, 1) == ("Campaign to Malwa", tuple(answers), (Space.MALWA,))


def test_a_threat_that_the_better_move_stops_is_named_once():
    position = (
        "dynasty: tughlaq\nseen: 6 events, 2 invasions, succession_1\ncard: 4\n"
        "resources: {delhi: 2, bahmani: 2}\nspaces: {malwa: '3 amirs, 2 troops', delhi: 18 troops}"
    )
    text = why(position, ["pass"], ["limited", "conscript", "malwa"]).text
    assert "stop the Bahmanis from Rebelling in Malwa" in text
    assert text.count("Malwa") == 1
