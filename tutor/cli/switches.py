"""The rule switches as flags, shared by every command that runs the rules."""

import argparse

from tutor.vijayanagara.switches import NO_SWITCHES, SWITCH_MEANINGS, Switches


def add_switches(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("rule options, to match your printed rules")
    for name, meaning in SWITCH_MEANINGS.items():
        group.add_argument(f"--{name.replace('_', '-')}", action="store_true", help=meaning)


def chosen_rules(arguments: argparse.Namespace, base: Switches = NO_SWITCHES) -> Switches:
    """The flags add to the switches that `base`, such as a position file, already has on."""
    return base | Switches.named(name for name in SWITCH_MEANINGS if getattr(arguments, name))
