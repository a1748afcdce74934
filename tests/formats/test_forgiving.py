"""Input as people really give it: each form means what its tidy twin means, or is refused in plain words."""

import json
from itertools import product
from pathlib import Path

import pytest

from tutor.errors import BadInput
from tutor.formats.content import validated
from tutor.formats.memory import read_memory, write_memory
from tutor.formats.position import position_from, read_position
from tutor.formats.progress import Progress, read_progress, write_progress
from tutor.formats.saves import read_save
from tutor.formats.stored_games import read_save_or_position
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import GOVERNOR, TROOP, Piece

SAMPLES = Path(__file__).with_name("samples")
SAVE = (SAMPLES / "save_1.json").read_text(encoding="utf-8")
STORED = (SAMPLES / "stored_1.txt").read_text(encoding="utf-8")
PROGRESS = Progress(tasks=("control/first-rebellion",))
BATTLE = '{"start": {"phase": "fighting", "steps": 3}, "answers": [], "fixed": 0, "format": 1}'


def in_malwa(contents):
    return read_position(f"spaces:\n  malwa: {contents}").pieces[Space.MALWA]


def refusal(read, source):
    with pytest.raises(BadInput) as refused:
        read(source)
    return str(refused.value)


@pytest.mark.parametrize(
    "contents",
    [
        "troops x2, governor",
        "2x troops; 1 gov",
        "Troops ×2 & a Governor",
        "two troops and one governor",
        "2 troops + governor",
        "troops (2), governor",
        "2 Delhi troops, governor  # the #1 garrison",
        "troops: 2, governor: 1",
        "troops:2, governor",
        "{troops: 2, governor: yes, qasbah: no, amirs: 0}",
        "\n    troops: 2\n    governors: 1",
        "\n    - troops: 2\n    - governor",
        "“2 troops, governor”",
    ],
)
def test_pieces_may_be_counted_in_any_usual_way(contents):
    assert in_malwa(contents) == {TROOP: 2, GOVERNOR: 1}


@pytest.mark.parametrize(
    "contents", ["2 amirs rebelling", "2 amirs (rebel)", "amirs: 2 rebelling", "indep, 2 amirs"]
)
def test_a_side_may_come_anywhere(contents):
    assert in_malwa(contents) == {Piece.REBELLING_AMIR: 2}


@pytest.mark.parametrize(
    ("text", "seen", "card"),
    [
        ("seen: #7, #12\ncard: #3", ("7", "12"), "3"),
        ("seen: 7, #12 # so far\ncard: # 3", ("7", "12"), "3"),
        ("seen: #7 #12\ncard: card 03", ("7", "12"), "3"),
        ("seen: [#7,\n  #12]", ("7", "12"), None),
        ("seen: # 2 cards so far\n- #7\n- 12\n#card: #3", ("7", "12"), None),
        ("{seen: [7, #12], card: #3}", ("7", "12"), "3"),
        ('{"seen": "#7, #12", "card": "#3"}', ("7", "12"), "3"),
        ("seen: 3 12\ncard: none", ("3", "12"), None),
        ("seen: two events\ncard: 3 # 1", ("event", "event"), "3"),
        ("seen: none", (), None),
    ],
)
def test_no_card_is_lost_as_a_comment(text, seen, card):
    turn = read_position(text).turn
    assert (turn.seen, turn.card) == (seen, card)


@pytest.mark.parametrize(
    "text",
    [
        "resources: {delhi:9,bahmani:4}",
        "resources: delhi 9, bahmani 4",
        "resources: delhi: nine, bahmani: 4",
        "resources:\n- Delhi Sultanate: 9\n- the Bahmani Kingdom: 4",
        "resources: {delhi: 9, bahmani: 4, vijayanagara: none}\ncavalry: none\nineligible: none",
        "# Bob’s game\r\nresources:\u00a0{“delhi”: 9, bahmani: 4}".encode("cp1252"),
        "Here it is:\n```yaml\nresources: {delhi: 9, bahmani: 4}\n```\nWho wins?",
    ],
)
def test_a_track_may_be_written_in_any_usual_way(text):
    assert read_position(text) == position_from({"resources": {"delhi": 9, "bahmani": 4}})


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_accented_names_are_read_in_any_usual_encoding(encoding):
    text = "resources: {Bahmaní: 4}\r\nspaces:\r\n  Mâlwa: 2 amîrs, qasbâh\r\n"
    plain = {"resources": {"bahmani": 4}, "spaces": {"malwa": "2 amirs, qasbah"}}
    assert read_position(text.encode(encoding)) == position_from(plain)


def test_none_empties_a_space_of_the_set_up():
    state = read_position("start: set-up\nspaces: {malwa: none}")
    assert (state.pieces[Space.MALWA], state.pieces[Space.PUNJAB]) == ({}, {TROOP: 4})


def curly(text):
    parts = text.split('"')
    return "".join(part + "“”"[index % 2] for index, part in enumerate(parts[:-1])) + parts[-1]


@pytest.mark.parametrize(
    "sent",
    [
        lambda text: f"```json\n{text}```".encode(),
        lambda text: f"My game:\n```{text}```\nThanks".encode(),
        lambda text: f"`{text}`".encode(),
        lambda text: curly(text).replace(": ", ":\u00a0").encode(),
        lambda text: curly(text).encode("cp1252"),
    ],
)
def test_a_file_survives_a_chat_app(sent):
    for text in (SAVE, STORED):
        assert read_save_or_position(sent(text)) == read_save_or_position(text.encode())
    assert read_progress(sent(write_progress(PROGRESS))) == PROGRESS
    assert read_memory(sent(write_memory({"progress": "{}"}))) == {"progress": "{}"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seen: succession_3, succession_2, succession_1", "oldest first, like this"),
        ("seen: timur\ncard: succession_1", "can't come up in quarter 4"),
        ("seen: 1-2", "“1-2” is not a known card. Write 1, 2,"),
        ("spaces: {malwa: 2 troops 3 amirs}", "Write it like this: independent, 3 troops"),
        ("spaces: {malwa: 2 amirs (1 rebelling)}", "not one kind of piece"),
        ("spaces: {malwa: '2 amirs, rebelling'}", "not one kind of piece"),
        ("spaces: {malwa: 2.5 troops}", "not one kind of piece"),
        ("spaces: {malwa: 2 rebelling troops}", "Troops are never Obedient or Rebelling"),
        ("spaces: {malwa: bahmani temple}", "Temples are Vijayanagara pieces"),
        ("spaces:\nmalwa: 2 troops", "“malwa” must be indented"),
        (
            "start: setup\ndynasty tughlaq\ncard: 3",
            "Line 2 can't be read: “dynasty tughlaq”. Write each line like",
        ),
        ("https://example.org/table?position=1abc", "This is a link"),
    ],
)
def test_a_refusal_says_what_to_write(text, message):
    assert message in refusal(read_position, text)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2 rebelling emirs", "amir"),
        ("obedient rajah", "raja"),
        ("2 rebelling armies", None),
        ("tower", None),
    ],
)
def test_a_suggestion_is_never_another_factions_piece(typed, meant):
    assert (f"Did you mean “{meant}”" if meant else "Choose from") in refusal(in_malwa, typed)


def test_no_order_of_special_cards_crashes():
    specials = ["succession_1", "succession_2", "succession_3", "timur"]
    for *seen, card in product(specials, repeat=4):
        try:
            position_from({"seen": seen, "card": card})
        except BadInput:
            continue
        assert [*seen, card] == sorted([*seen, card])


@pytest.mark.parametrize(
    ("raw", "kind"),
    [
        (b"\xff\xd8\xff\xe0" + bytes(6_000_000), "a picture"),
        (b"\0\0\0\x18ftypheic", "a picture"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"PK\x03\x04\n..word/document.xml", "a Word"),
        (b"{\\rtf1\\ansi start: setup}", "a Word or rich-text"),
        (b"PK\x03\x04..xl/workbook.xml", "a spreadsheet"),
        (b"<!DOCTYPE html>", "a web page"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("read", [read_position, read_save_or_position, read_progress, read_memory])
def test_another_programs_file_is_named(read, raw, kind):
    assert refusal(read, raw).startswith(f"This is {kind}")


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_position, SAVE, "a saved game, not a position"),
        (read_position, STORED, "a saved game, not a position"),
        (read_save, "start: setup", "a position, not a saved game"),
        (read_save_or_position, write_progress(PROGRESS), "a progress file, not a position"),
        (read_save_or_position, BATTLE, "a Mantua battle"),
        (read_save_or_position, write_memory({"table": STORED}), "a file from “Export everything”"),
        (read_progress, write_memory({}), "a file from “Export everything”, not a progress file"),
        (read_progress, "start: setup", "a position, not a progress file"),
        (read_memory, write_progress(PROGRESS), "a progress file, not a file from “Export everything”"),
        (read_memory, "start: setup", "a position, not a file from “Export everything”"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_our_own_file_in_the_wrong_place_is_named(read, text, message):
    assert refusal(read, text.encode()).startswith(f"This is {message}")


def test_no_message_holds_an_escape_code():
    message = refusal(lambda data: validated(Progress, data, "Progress"), json.loads('{"\\u001b[2J": 1}'))
    assert "[2J" in message and "\x1b" not in message
