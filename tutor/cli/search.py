"""Look up a term, a ruling, a card, a space or a lesson, in your own words.

examples:
  tutor search "who spends calvary first"
  tutor search 3.5.3
  tutor search card 17 --json
"""

import argparse
import json
import textwrap

from tutor.errors import BadInput
from tutor.features.search import LONGEST_QUERY, Entry, search
from tutor.vijayanagara.open_points import standing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", help=f"the question, of {LONGEST_QUERY} characters at most")


def _heading(entry: Entry) -> str:
    return f"{entry.title} [{entry.kind} {entry.id}]"


def _rules(entry: Entry) -> str:
    return ", ".join(f"{rule.number} ({standing(rule.points)})" for rule in entry.rules)


def _as_data(entry: Entry) -> dict[str, object]:
    return {
        "kind": entry.kind,
        "id": entry.id,
        "title": entry.title,
        "terms": entry.terms,
        "answer": entry.full_answer,
        "rules": [rule.number for rule in entry.rules],
        "standing": standing(point for rule in entry.rules for point in rule.points),
    }


def run(arguments: argparse.Namespace) -> int:
    query = " ".join(arguments.words)
    found = search(query)
    if arguments.json:
        results = [_as_data(entry) for entry in found.results]
        print(json.dumps({"results": results, "note": found.note, "not_covered": found.not_covered}))
        return 0
    if not query.strip():
        raise BadInput("Give a question, a name or a rule number to look up.")
    if found.note:
        print(textwrap.fill(found.note, 100))
    for post in found.signposts:
        print(f"{post.title}: {post.route} in the app.")
    if found.unsure:
        print(*(f"  {_heading(entry)}" for entry in found.results), sep="\n")
    elif found.results:
        best, *others = found.results
        print(_heading(best))
        for text in filter(None, (best.full_answer, *best.details, _rules(best))):
            print(textwrap.fill(text, 100, initial_indent="  ", subsequent_indent="  "))
        if others:
            print("\nAlso:", *(f"  {_heading(entry)}" for entry in others), sep="\n")
    return 0
