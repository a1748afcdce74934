"""The `tutor` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from tutor.errors import BadInput

SUBCOMMANDS = {
    "odds": "the exact odds of a battle",
    "timur": "the exact odds of Timur's final invasion",
    "search": "look up a rule, a ruling, a card or a space",
    "check": "describe a position, or say whether an action is legal in it",
    "play": "play whole games between computer and random players",
    "verify": "run all the content through the rules engine",
}


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    name = words.pop(0) if words and words[0] in SUBCOMMANDS else None
    # Only the chosen module is imported, so that `tutor odds` starts fast.
    command = import_module(f"tutor.cli.{name or 'serve'}")
    listing = "\n".join(f"  tutor {other:<8}{purpose}" for other, purpose in SUBCOMMANDS.items())
    parser = argparse.ArgumentParser(
        prog=f"tutor {name}" if name else "tutor",
        description=command.__doc__,
        epilog=None if name else f"other commands, each with its own --help:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    if name:
        parser.add_argument("--json", action="store_true", help="print one JSON object")
    try:
        return int(command.run(parser.parse_args(words)))
    except BadInput as error:
        for fault in error.faults:
            print(f"{parser.prog}: {fault}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
