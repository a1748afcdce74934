"""Look up a term, a ruling, a card, a space, a lesson or advice, in your own
words.

examples:
  tutor search "who spends calvary first"
  tutor search how many dice do mongols roll in delhi --four-dice-in-delhi
  tutor search 3.5.3
  tutor search card 17 --json
"""

import argparse
import json
import textwrap
from urllib.parse import urlencode

from tutor.cli.switches import add_switches, chosen_rules
from tutor.errors import BadInput
from tutor.features.search import LONGEST_QUERY, Entry, Found, Kind, search
from tutor.vijayanagara.open_points import standing
from tutor.wording.standings import STANDING_NAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", help=f"the question, of {LONGEST_QUERY} characters at most")
    add_switches(parser)


def run(arguments: argparse.Namespace) -> int:
    query = " ".join(arguments.words)
    found = search(query, chosen_rules(arguments))
    if arguments.json:
        results = [_as_data(entry) for entry in found.results]
        rest = {"lead": found.lead, "sure": found.sure, "note": found.note, "not_covered": found.not_covered}
        print(json.dumps({"results": results, **rest}))
    elif query.strip():
        print("\n\n".join(filter(None, _paragraphs(found))))
    else:
        raise BadInput("Give a question, a name or a rule number to look up.")
    return 0


def _as_data(entry: Entry) -> dict[str, object]:
    return {
        "kind": entry.kind,
        "id": entry.id,
        **({"case": entry.part} if entry.kind == Kind.RULING and entry.part else {}),
        "key": entry.key,
        "title": entry.title,
        "terms": entry.terms,
        "answer": entry.answer,
        "rules": [rule.number for rule in entry.rules],
        "standing": entry.standing,
    }


def _paragraphs(found: Found) -> list[str]:
    others = [_described(entry, "  ") for entry in (found.results[1:] if found.sure else found.results)]
    links = [
        f"In the app: {post.title} [{post.route}{'?' if post.parameters else ''}{urlencode(post.parameters)}]"
        for post in filter(None, (*found.signposts, found.can_i))
    ]
    return [
        textwrap.fill(found.note, 100),
        _described(found.results[0], "") if found.sure else "",
        "\n".join(["Also:" if found.sure else "Closest matches:", *others]) if others else "",
        "\n".join(links),
    ]


def _described(entry: Entry, indent: str) -> str:
    rules = ", ".join(f"{rule.number} ({STANDING_NAMES[standing(rule.points)]})" for rule in entry.rules)
    rules = "Advice, not a rule" if entry.kind == Kind.STRATEGY else rules
    sentence = textwrap.fill(entry.answer, 100, initial_indent=indent, subsequent_indent=indent)
    return f"{sentence}\n{indent}  {f'{rules} [{entry.key}]'.strip()}"
