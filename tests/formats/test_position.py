import re
from pathlib import Path

import pytest

from tutor.errors import BadInput
from tutor.formats.position import read_position, write_position
from tutor.vijayanagara import deck
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import BAHMANI, DELHI, Piece
from tutor.vijayanagara.setup import setup
from tutor.vijayanagara.state import State

CLEAN = """
dynasty: tughlaq
resources: {delhi: 9, bahmani: 4}
spaces:
  madhyadesh: independent, 3 troops, governor, 4 rebelling amirs, fort
  rajput_kingdoms: 2 troops, qasbah, 1 obedient raja
  punjab: 3 mongols
"""


def test_the_notation_reads_as_written():
    state = read_position(CLEAN)
    assert state.pieces[Space.MADHYADESH] == {"troop": 3, "governor": 1, "rebelling_amir": 4, "fort": 1}
    assert state.control == {Space.MADHYADESH: BAHMANI}  # 5 pieces against 4
    assert state.pieces[Space.PUNJAB] == {Piece.INVADER: 3}
    assert state.resources == {"delhi": 9, "bahmani": 4, "vijayanagara": 0}
    assert read_position(write_position(state)) == state


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.upper(),
        CLEAN.replace("rajput_kingdoms", "Rajput  Kingdoms").replace(", ", " ,   "),
        CLEAN.replace("troops", "troop").replace("governor", "1 governors").replace("mongols", "Invaders"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n  ", "\n\t"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("punjab: ", "punjab:").replace("delhi: 9", "delhi: 9.0"),
        f"```yaml{CLEAN}```",
        CLEAN.replace(", fort", " and fort.").replace("3 mongols", "[2 mongols, mongol]"),
        CLEAN.replace("rebelling amirs", "amirs").replace("1 obedient raja", "raja"),
    ],
    ids=range(10),
)
def test_positions_as_people_type_them_read_the_same(typed):
    assert read_position(typed) == read_position(CLEAN)


def test_a_listed_space_replaces_the_start():
    assert read_position("{}") == State()
    assert read_position("start: setup") == setup()
    state = read_position("start: setup\nresources: {bahmani: 0}\nspaces: {malwa: amir, punjab: empty}")
    assert (state.pieces[Space.MALWA], state.pieces[Space.PUNJAB]) == ({"obedient_amir": 1}, {})
    assert (state.resources[DELHI], state.resources[BAHMANI]) == (12, 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("spaces: {malwa: 'independent, 2 obedient amirs'}", "Malwa has 2 Obedient Amirs, but under Bahmani"),
        ("spaces: {malwa: 2 temples}", "Malwa has 2 Temples, but a space holds at most 1"),
        ("spaces: {delhi: raja}", "Delhi has 1 Obedient Raja, but only"),
        ("spaces: {sindh: 2 mongols}", "Sindh has 2 Invaders"),
        ("spaces: {punjab: independent}", "Punjab is not a Province"),
        ("spaces: {malwa: 'independent, tributary'}", "both Independent and Tributary"),
        (
            "spaces: {malwa: 20 troops, sindh: 13 troops}",
            r"33 Troops on the map \(13 in Sindh, 20 in Malwa\).* 32",
        ),
        ("spaces: {malwa: 15 amirs}", "at Influence 0 the track holds 4 of them, which leaves 14"),
        (f"spaces: {{malwa: {'9' * 5000} troops}}", "Malwa: .* the game has only 32"),
        ("spaces: {malwa: -1 troops}", "below 0"),
        ("spaces: {malwa: 2 trops}", "Did you mean “troop”"),
        ("spaces: {gujrat: troop}", "Did you mean “gujarat”"),
        ("spaces: {malwa: troop, qasbah}", "put quotation marks"),
        ("spaces: {malwa: troop, Malwa: fort}", "“malwa” is given twice"),
        ("dynasti: tughlaq", "Did you mean “dynasty”"),
        ("resources: {delhi: 25}", "Delhi has 25 Resources, but the range is 0 to 24"),
        ("resources: {delhi: true}", "expected a whole number"),
        ("influence: {bahmani: 9}", "0 to 4"),
        ("influence: {delhi: 1}", "Delhi has no such track"),
        ("cavalry: {delhi: 6, bahmani: 5}", "11 Cavalry, but the game has only 10"),
        ("Format: 2\nnew_key: 1", "format 2, from a newer version"),
        ("seen: 3, 3", "Card 3 has come up twice"),
        ("seen: 6 events\ncard: 4", "Card 4 can't be card 7"),
        ("card: 1\nacted: {bahmani: pass}", "in this order: Delhi, Bahmani, Vijayanagara"),
        ("card: 1\nacted: {delhi: event, bahmani: command}", "same fork"),
        ("card: 1\nacted: {delhi: pass}\nineligible: delhi", "Delhi is Ineligible"),
        ("card: succession_1\npart: 2", "the most is 1"),
        ("seen: timur, timur", "the game is over"),
        ("keeper: delhi", "no Event is kept"),
        ("quarter: 5", "outside 1 to 4"),
        ("quarter: 2\nseen: timur", "given as 2, but the cards named reach quarter 4"),
        ("quarter: 2\ncard: succession_3", "given as 2, but the cards named reach quarter 3"),
        ("", "“key: value” lines"),
    ],
    ids=lambda value: value[:30],
)
def test_an_impossible_position_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        read_position(text)


def test_every_fault_is_named_at_once():
    with pytest.raises(BadInput) as refusal:
        read_position("resources: {delhi: 30}\nspaces: {malwa: 2 forts, sindh: mongol, bengal: 2 tigers}")
    assert len(refusal.value.faults) == 4


def test_unnamed_discards_fill_the_deck_up_to_what_is_named():
    turn = read_position("quarter: 3\nseen: 7, 2 events, invasion\ncard: 12").turn
    assert len(turn.seen) == 2 * 9 + 4
    assert deck.quarter(turn.seen) == (3, 3, 1, 0)
    assert turn.to_act == "vijayanagara"
    assert len(read_position("card: succession_2").turn.seen) == 9 + 8
    assert read_position("card: second_timurid").turn.seen[-2:] == ("succession_3", "timur")


@pytest.mark.parametrize("seen", ["5 events, timur", "timur, 5 events", "succession_3, 5 events, timur"])
def test_listed_discards_belong_to_the_given_quarter(seen):
    turn = read_position(f"quarter: 4\nseen: {seen}").turn
    assert deck.quarter(turn.seen) == (4, 1, 0, 1)  # of 6 Events and 2 Timurid cards, one of each is left


def test_the_manuals_examples_are_positions():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    states = [read_position(text) for text in re.findall(r"(?s)```yaml\n(.*?)```", manual)]
    assert [state.turn.to_act for state in states] == [None, DELHI]
