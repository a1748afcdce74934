import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.errors import BadInput
from tutor.formats.progress import Progress, Tally, read_progress, write_progress

SAMPLE = (Path(__file__).parent / "samples" / "progress_1.json").read_text()


def test_format_1_opens_whole_and_keeps_unknown_ids():
    progress = read_progress(SAMPLE)
    assert progress.tasks == ("control/first-rebellion", "control/all-the-others", "a-lesson/since-removed")
    assert (progress.path, progress.drills) == ("bahmani", {"hits": Tally(right=3, wrong=1, owed=2)})
    assert json.loads(write_progress(progress)) == json.loads(SAMPLE)


def test_merging_loses_nothing():
    other = Progress().passing("map/corners").drilled("hits", right=True).drilled("score", right=False)
    merged = read_progress(SAMPLE).merged(other)
    assert {"map/corners", "control/first-rebellion"} <= set(merged.tasks)
    assert (merged.drills["hits"].right, merged.drills["score"].wrong) == (3, 1)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (SAMPLE.replace('"format": 1', '"format": 2'), "newer version"),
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
@given(st.sampled_from(["format", "tasks", "path", "drills", "other"]), VALUES, st.integers(0, 400))
def test_damaged_progress_opens_or_is_refused(key, value, cut):
    text = json.dumps({**json.loads(SAMPLE), key: value})
    for damaged in (text, text[:cut]):
        with suppress(BadInput):
            progress = read_progress(damaged)
            assert read_progress(write_progress(progress)) == progress
