"""The findings in this browser, and the acts that change them."""

from tutor.board.switches import current_switches, own_switches, set_switches
from tutor.formats.copy_check import SLOT, Finding, Findings, read_findings, write_findings
from tutor.kit.address import remember_switches
from tutor.kit.storage import read_stored, write_stored
from tutor.vijayanagara.switches import Switches


def my_findings() -> dict[str, Finding]:
    """Raise `BadInput` if the slot is damaged, so that nothing is written over it."""
    text = read_stored(SLOT).text
    return read_findings(text) if text else {}


def keep(findings: Findings) -> None:
    write_stored(SLOT, write_findings(findings) if findings else None)


def record(fact: str, finding: Finding | None) -> None:
    """Keep one answer, or clear it with None."""
    others = {name: found for name, found in my_findings().items() if name != fact}
    keep(others | {fact: finding} if finding else others)


def turned(switches: Switches, switch: str, on: bool) -> Switches:
    return Switches.named({*switches.on, switch} if on else set(switches.on) - {switch})


def set_option(switch: str, on: bool) -> None:
    """Turn a rule option on or off, and remember it as the reader's own."""
    remember_switches(",".join(turned(own_switches(), switch, on).on))
    set_switches(turned(current_switches(), switch, on))
