"""The rule switches as flags, shared by every command that runs the rules."""

import argparse

from tutor.vijayanagara.switches import DEFAULT_RULES, SWITCHES, Rules


def add_switches(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("switches, to match your printed rules")
    for name, meaning in SWITCHES.items():
        group.add_argument(f"--{name.replace('_', '-')}", action="store_true", help=meaning)


def chosen_rules(arguments: argparse.Namespace, base: Rules = DEFAULT_RULES) -> Rules:
    """The flags add to the switches that `base`, such as a position file, already has on."""
    return base | Rules.with_switches(name for name in SWITCHES if getattr(arguments, name))
