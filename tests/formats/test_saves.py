import base64
import json
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from tutor.errors import BadInput
from tutor.features.table.session import OUTDATED, Due, Table
from tutor.formats import stored_games
from tutor.formats.saves import read_save, write_save
from tutor.formats.stored_games import Packer, read_save_or_position, unpack
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.pieces import Piece
from tutor.vijayanagara.setup import setup

# One sample of each version stays here for good. On card 1 Delhi has Passed, and the Bahmanis are
# Migrating into Gujarat. One Amir has come from Maharashtra; a second came and was undone.
SAMPLES = Path(__file__).with_name("samples")
FILE = (SAMPLES / "save_1.json").read_text(encoding="utf-8")
STORED = (SAMPLES / "stored_1.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "sample", sorted([*SAMPLES.glob("save_*"), *SAMPLES.glob("stored_*")]), ids=lambda path: path.name
)
def test_every_version_opens_in_the_middle_of_its_command(sample):
    table = Table.open(read_save_or_position(sample.read_bytes()))
    assert (table.notice, table.decision.who, table.decision.question) == ("", "bahmani", "origin")
    assert table.game.state.resources == {"delhi": 12 + 3, "bahmani": 6 - 1, "vijayanagara": 7}
    assert table.game.state.count(Space.GUJARAT, Piece.OBEDIENT_AMIR) == 2
    assert table.redo().game.state.count(Space.GUJARAT, Piece.OBEDIENT_AMIR) == 3


def test_the_first_version_knew_one_level_and_the_second_keeps_each_seats():
    first = read_save(json.dumps({**json.loads(FILE), "computer": ["delhi"]}))
    second = read_save((SAMPLES / "save_2.json").read_bytes())
    assert Table.open(first).computer == {"delhi": "computer"}
    assert Table.open(second).computer == {"delhi": "easy", "vijayanagara": "strong"}


def test_a_file_and_the_browser_hold_the_same_game():
    save = read_save(FILE)
    assert read_save(write_save(save)) == unpack(Packer().pack(save)) == save == unpack(STORED)
    assert unpack(STORED, whole=False).steps == save.steps[-1:]


def test_a_position_file_is_told_from_a_save():
    assert read_save_or_position(b"start: setup") == setup()
    with pytest.raises(BadInput, match="limit of 1 MB"):
        read_save_or_position(b"start: setup\n" + b"#" * 10**6)


@pytest.mark.parametrize("changed", ['"renamed_action"', '"rebel"'])
def test_answers_that_no_longer_replay_reopen_their_step(changed):
    table = Table.open(read_save(FILE.replace('"migrate"', changed)))
    assert (table.notice, table.decision.who, table.decision.question) == (OUTDATED, "bahmani", "turn")
    assert table.game.state.resources["delhi"] == 15


def test_undoing_through_a_step_that_no_longer_replays_loses_nothing():
    table = Table.new(setup(), seed=3)
    for _ in range(6):
        table = table.answer("pass")
    data = json.loads(write_save(table.save))
    data["steps"][2] |= {"answers": ["event", "renamed", "andhra"], "taps": [0, 1, 2]}
    end = table = Table.open(read_save(json.dumps(data)))
    notices = set()
    for move in [Table.undo] * 9 + [Table.redo] * 9:
        table = move(table)
        notices.add(table.notice)
        assert table.save.steps == end.save.steps
    assert (table.at, notices) == (end.at, {"", OUTDATED})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps({**json.loads(FILE), "format": 3, "new": 1}), "format 3, from a newer version"),
        (STORED.replace('"format":1', '"format":3'), "format 3, from a newer version"),
        (json.dumps({**json.loads(FILE), "levels": {"delhi": "hard"}}), "levels"),
        (FILE[:-200], "damaged"),
        (STORED[:-8], "damaged"),
        (STORED.split("\n")[0], "Part of it is missing"),
        (FILE.replace("2 troops", "2 trolls", 1), "Step 1: Mountain Passes"),
        (json.dumps({**json.loads(FILE), "undone_to": [9, 0]}), "past the end"),
        (json.dumps({**json.loads(FILE), **dict.fromkeys(range(99))}), "limit of 50 keys"),
        (
            STORED.split("\n")[0] + "\n" + base64.b64encode(zlib.compress(b" " * 6_000_000)).decode(),
            "limit of 5,000,000 bytes",
        ),
    ],
    ids=range(10),
)
def test_a_damaged_or_newer_save_is_named(text, message):
    with pytest.raises(BadInput, match=message):
        read_save_or_position(text.encode())


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"format": "1"}, "Save, format: expected 1."),
        ({"seed": -1}, "Save, seed: it must be 0 or more."),
        ({"seed": "many"}, "Save, seed: expected a whole number."),
        ({"dice": "loaded"}, "Save, dice: expected 'app' or"),
        ({"steps": "none"}, "Save, steps: expected a list."),
        ({"steps": [{}]}, "Save, steps.1.position: it is missing."),
    ],
)
def test_damage_is_named_in_plain_words(damage, message):
    with pytest.raises(BadInput, match=message):
        read_save(json.dumps(json.loads(FILE) | damage))


def test_a_tap_packs_only_the_last_block_of_a_long_game(monkeypatch):
    save = read_save(FILE)
    long = replace(save, steps=save.steps * 400)
    packer = Packer()
    packer.pack(long)
    packed = []
    monkeypatch.setattr(stored_games, "_deflated", lambda steps: packed.append(len(steps)) or "")
    packer.pack(replace(long, steps=(*long.steps, save.steps[0])))
    assert packed == [1201 % stored_games.STEPS_PER_BLOCK]


def test_the_manuals_example_is_a_saved_game():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    table = Table.open(read_save(manual.split("```json\n")[1].split("```")[0]))
    assert (table.notice, table.decision.facts["action"]) == ("", "conscript")


# What the first release went on to draw and roll from the sample, with these answers.
RELEASED_CARDS = (
    "1 32 2 33 invasion_vijayanagara 19 invasion_vijayanagara 31 succession_1 4 15 "
    "invasion_vijayanagara 21 12 18 6 invasion_bahmani succession_2 invasion_bahmani 27 "
    "invasion_vijayanagara 3 16 20 5 22 succession_3 34 24 14 28 timur timur "
)
RELEASED_DICE = "2235231146154552545524"


def test_a_released_save_goes_on_with_the_same_cards_and_dice():
    table = Table.open(replace(read_save(FILE), cards="app"))
    while table.decision:
        if table.due == Due.PERSON:
            legal = sorted(table.decision.legal())
            table = table.answer(
                next(n for n in ("pass", "done", "attack_and_plunder", *legal) if n in legal)
            )
        else:
            table = Table.open(read_save(write_save(table.save))).go_on()
    rolls = [effect.facts["dice"] for effect in table.effects() if effect.verb == "roll"]
    assert list(table.game.state.turn.revealed) == RELEASED_CARDS.split()
    assert "".join(str(die) for roll in rolls for die in roll) == RELEASED_DICE
