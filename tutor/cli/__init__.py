"""The `tutor` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from tutor.errors import BadInput, did_you_mean, quoted

SUBCOMMANDS = {
    "odds": "the exact odds of a battle",
    "timur": "the exact odds of Timur's final invasion",
    "search": "look up a rule, a ruling, a card or a space",
    "check": "describe a position, or say whether an action is legal in it",
    "play": "play whole games between computer and random players",
    "review": "review a saved game: the chances to win, and the costliest turns",
    "verify": "run all the content through the rules engine",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """The message may repeat what was typed, and `BadInput` keeps its escape codes from the terminal."""
        super().error(str(BadInput(message)))


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    name = words.pop(0) if words and words[0] in SUBCOMMANDS else None
    try:
        return _run_subcommand(name, words) if name else _start_app(words)
    except BadInput as error:
        for fault in error.faults:
            print(f"tutor {name}: {fault}" if name else f"tutor: {fault}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would flush again on exit
        return 141
    except KeyboardInterrupt:
        return 130


def _start_app(words: list[str]) -> int:
    if words and not words[0].startswith("-"):
        hint = did_you_mean(words[0], SUBCOMMANDS) or f" Choose from {', '.join(SUBCOMMANDS)}."
        raise BadInput(f"{quoted(words[0])} is not a command.{hint}")
    command, parser = _load("serve", "tutor")
    listing = "\n".join(f"  tutor {name:<8}{purpose}" for name, purpose in SUBCOMMANDS.items())
    parser.epilog = f"other commands, each with its own --help:\n{listing}"
    return int(command.run(parser.parse_args(words)))


def _run_subcommand(name: str, words: list[str]) -> int:
    command, parser = _load(name, f"tutor {name}")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows' default for a pipe or a file has no minus sign
    status = int(command.run(parser.parse_args(words)))
    sys.stdout.flush()  # so that a closed pipe is met here, and not on exit
    return status


def _load(module: str, typed_as: str) -> tuple[ModuleType, argparse.ArgumentParser]:
    """Only the chosen module is imported, so that `tutor odds` starts fast. Its docstring is its help."""
    command = import_module(f"tutor.cli.{module}")
    parser = _Parser(
        typed_as, description=command.__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    command.add_arguments(parser)
    return command, parser
