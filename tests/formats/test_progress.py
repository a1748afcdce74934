import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.errors import BadInput
from tutor.formats.progress import Progress, Tally, read_progress, write_progress

SAMPLE = (Path(__file__).parent / "samples" / "progress_1.json").read_text()
SAMPLE_2 = (Path(__file__).parent / "samples" / "progress_2.json").read_text()


def test_format_1_opens_whole_and_keeps_unknown_ids():
    progress = read_progress(SAMPLE)
    assert progress.tasks == ("control/first-rebellion", "control/all-the-others", "a-lesson/since-removed")
    assert (progress.path, progress.drills) == ("bahmani", {"hits": Tally(right=3, wrong=1, owed=2)})
    assert progress.solved == set(progress.tasks)
    migrated = {**json.loads(SAMPLE), "format": 2, "shown": [], "answered": []}
    assert json.loads(write_progress(progress)) == migrated


def test_format_2_opens_whole():
    progress = read_progress(SAMPLE_2)
    assert progress.solved == {"control/first-rebellion", "coached/bahmani"}
    assert progress.has_answered("hits", 7)
    assert json.loads(write_progress(progress)) == json.loads(SAMPLE_2)


def test_solving_a_task_outranks_being_shown_it_in_any_order_and_any_tab():
    shown, solved = Progress().passing("a/b", shown=True), Progress().passing("a/b")
    assert (shown.tasks, shown.solved, shown.merged(Progress()).shown) == (("a/b",), set(), ("a/b",))
    for both in (
        shown.passing("a/b"),
        solved.passing("a/b", shown=True),
        shown.merged(solved),
        solved.merged(shown),
    ):
        assert (both.solved, both.shown) == ({"a/b"}, ())


def test_only_the_first_answer_to_a_question_counts():
    missed = Progress().drilled("hits", 7, right=False)
    assert missed.drilled("hits", 7, right=True) == missed
    assert missed.drilled("hits", 8, right=True).drills["hits"] == Tally(right=1, wrong=1, owed=1)


def test_merging_loses_nothing():
    other = Progress().passing("map/corners").drilled("hits", 1, right=True).drilled("score", 1, right=False)
    merged = read_progress(SAMPLE).merged(other)
    assert {"map/corners", "control/first-rebellion"} <= set(merged.tasks)
    assert (merged.drills["hits"].right, merged.drills["score"].wrong) == (3, 1)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (SAMPLE.replace('"format": 1', '"format": 3'), "newer version"),
        (SAMPLE.replace('"right": 3', '"right": -3'), "drills.hits.right"),
        ("start: setup", "not a progress file"),
        ("[]", "not a progress file"),
        (" " * 1_000_001, "limit"),
    ],
    ids=range(5),
)
def test_bad_progress_is_named(text, fault):
    with pytest.raises(BadInput, match=fault):
        read_progress(text)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["hits", "right", "x"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(["format", "tasks", "path", "drills", "shown", "answered", "other"]),
    VALUES,
    st.integers(0, 400),
)
def test_damaged_progress_opens_or_is_refused(key, value, cut):
    text = json.dumps({**json.loads(SAMPLE), key: value})
    for damaged in (text, text[:cut]):
        with suppress(BadInput):
            progress = read_progress(damaged)
            assert read_progress(write_progress(progress)) == progress
