"""Labelled questions, and what counts as answering one.

A file is a JSON list of `{"question": …, "answers": [key, …]}`. A key is an `Entry.key`, and is listed only
if that entry's own sentence answers the question. With no keys, nothing here answers it.
"""

import json
from pathlib import Path
from typing import NamedTuple

from tutor.features.search import search
from tutor.features.search.advice import tips
from tutor.features.search.entries import all_entries


def questions(part):
    """Read `tuning`, `held_out`, or the file at a path."""
    path = Path(part) if part.endswith(".json") else Path(__file__).with_name(f"{part}.json")
    return [(each["question"], each["answers"]) for each in json.loads(path.read_text("utf-8"))]


def stale_labels(asked):
    """Return the keys that name no entry any more. A route is made on demand, so it is never stale."""
    keys = {entry.key for entry in all_entries()} | {tip.entry.key for tip in tips()}
    return sorted({key for _, answers in asked for key in answers if key not in keys and "/route" not in key})


class Mark(NamedTuple):
    question: str
    answerable: bool
    place: int | None  # of the first right result, from 1
    sure: bool


def mark(question, answers):
    found = search(question)
    right = (place for place, entry in enumerate(found.results, 1) if entry.key in answers)
    return Mark(question, bool(answers), next(right, None), found.sure)


def figures(marks):
    """Return each figure as a count and what it is out of."""
    real = [each for each in marks if each.answerable]
    others = [each for each in marks if not each.answerable]
    leads = [each for each in marks if each.sure]
    return {
        "first": (sum(each.place == 1 for each in real), len(real)),
        "top three": (sum(each.place in (1, 2, 3) for each in real), len(real)),
        "sure": (sum(each.sure for each in real), len(real)),
        "leads that don't answer": (sum(each.place != 1 for each in leads), len(leads)),
        "unanswerable, and no lead": (sum(not each.sure for each in others), len(others)),
    }
