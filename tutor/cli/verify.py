"""Run all the content through the rules engine.

That is the terms, cards, rulings, lessons, puzzles and the guided game. A
disagreement is printed with its file, entry and cause, and the exit status is
then 1.
"""

import json
import sys
from argparse import ArgumentParser, Namespace

from tutor.verify import verify


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none of its own."""


def run(arguments: Namespace) -> int:
    counts, faults = verify()
    for fault in faults:
        print(fault, file=sys.stderr)
    if arguments.json:
        print(json.dumps(counts))
    else:
        checked = ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in counts.items())
        verdict = f"Faults: {len(faults)}." if faults else "The engine agrees with all."
        print(f"Checked {checked}. {verdict}")
    return 1 if faults else 0
