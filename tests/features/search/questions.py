"""The labelled questions, and what counts as finding their answer."""

import json
from pathlib import Path

from tutor.features.search import Kind


def questions(part):
    listed = json.loads(Path(__file__).with_name(f"{part}.json").read_text("utf-8"))["questions"]
    return [(each["question"], each["answers"]) for each in listed]


def is_right(found, answers, top=3):
    """A result is right if it is the labelled entry, or is mainly about a labelled term."""
    if not answers or answers == ["uncovered"]:
        return not found.results and bool(found.not_covered) == bool(answers)
    names = {name for entry in found.results[:top] for name in (f"{entry.kind}:{entry.id}", *entry.terms)}
    return not names.isdisjoint(answers)


def has_the_term(found, answers):
    """Stricter: the labelled term's own entry is in the top three, and no ruling stands in for it."""
    ids = {entry.id if entry.kind == Kind.TERM else f"{entry.kind}:{entry.id}" for entry in found.results[:3]}
    return not ids.isdisjoint(answers)
