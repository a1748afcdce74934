"""The file of all that is remembered."""

from pathlib import Path

import pytest

from tests.app import link_of, open_app, page_text
from tutor.errors import BadInput
from tutor.formats.memory import read_inputs, read_memory, write_memory
from tutor.formats.progress import read_progress
from tutor.formats.stored_games import unpack

SAMPLE = (Path(__file__).parent / "samples" / "memory_1.json").read_bytes()


def test_the_first_format_opens_with_the_released_slots_in_it():
    slots = read_memory(SAMPLE)
    assert read_memory(write_memory(slots)) == slots
    assert unpack(slots["table"]).steps and read_progress(slots["progress"]).tasks
    remembered = {"view": "timur", "mongols": "1,0,2", "cavalry": "4", "switches": "final_plunder"}
    assert link_of(open_app("/odds", storage=slots)) == remembered
    assert "damaged" not in page_text(open_app("/mantua", {"view": "battle"}, storage=slots))


@pytest.mark.parametrize(
    ("raw", "named"),
    [
        (SAMPLE[:-40], "cut short"),
        (b'{"format": 1, "kind": "progress"}', "on the Learn page"),
        (b'{"format": 2, "kind": "memory"}', "newer"),
        (b'{"format": 1, "kind": "memory", "slots": {"table": 3}}', "damaged"),
        (b'{"format": 1, "kind": "memory", "slots": {"table": "\\ud800"}}', "damaged"),
        (b"[" * 100_000, "not a file"),
    ],
    ids=["short", "progress", "newer", "number", "half a character", "deep"],
)
def test_a_bad_file_is_named(raw, named):
    with pytest.raises(BadInput, match=named):
        read_memory(raw)


@pytest.mark.parametrize(
    "text", [None, "{oops", "[]", '{"format":1,"values":{"a":1}}', '{"format":2,"values":{"a":"1"}}']
)
def test_inputs_that_cannot_be_read_count_as_none(text):
    assert read_inputs(text) == {}
