"""Text that stays text, and the mark that says which rule an answer rests on."""

from collections.abc import Iterable
from html import escape

import streamlit as st

from tutor.engine.decisions import Rule
from tutor.errors import BadInput
from tutor.kit.address import SWITCHES, address
from tutor.kit.display import Tone, show_box
from tutor.vijayanagara.open_points import OPEN_POINTS, Standing, standing
from tutor.vijayanagara.switches import SWITCH_MEANINGS, Switches

STANDINGS = {
    Standing.RULE: "Stated in the rules.",
    Standing.REPORTED: "Reported second-hand, and not checked against the printed game.",
    Standing.READING: "Our reading, where the sources are silent or disagree.",
}
_MOST_FAULTS = 30


def show_text(text: str, *, quiet: bool = False) -> None:
    """Show anything that a user typed, with no Markdown, links or pictures."""
    st.html(f'<p class="plain{" quiet" if quiet else ""}">{escape(text)}</p>')


def show_note(text: str, tone: Tone = "plain", rule: Rule | None = None) -> None:
    """Show one inert sentence in a box, with its rule."""
    show_notes([(text, rule)], tone)


def show_notes(lines: Iterable[tuple[str, Rule | None]], tone: Tone = "plain") -> None:
    """Show several in one box. With none, nothing is drawn."""
    show_box([(text, rule_chip(rule) if rule else "") for text, rule in lines], tone)


def show_faults(faults: BadInput | Iterable[str]) -> None:
    named = list(faults.faults if isinstance(faults, BadInput) else faults)
    if len(named) > _MOST_FAULTS:
        named[_MOST_FAULTS:] = [f"And {len(named) - _MOST_FAULTS} more."]
    show_notes([(fault, None) for fault in named], "bad")


def switch_title(name: str) -> str:
    return name.replace("_", " ").capitalize().replace("delhi", "Delhi").replace("Units only", "Units-only")


def rule_chip(rule: Rule) -> str:
    """Return HTML with the number, its standing and any switch. A tap says what it rests on."""
    points = [OPEN_POINTS[point] for point in rule.points]
    sureness = standing(rule.points)
    switches = [f"switch: {switch_title(point.switch)}" for point in points if point.switch]
    label = " · ".join(filter(None, [rule.number, sureness, *switches]))
    if not points:
        return f'<span class="chip rule" title="{STANDINGS[sureness]}">{escape(label)}</span>'
    on = Switches.named(SWITCH_MEANINGS.keys() & address().text(SWITCHES).lower().split(","))
    detail = " ".join([STANDINGS[sureness], *(f"{point.title}: {point.text_for(on)}" for point in points)])
    return (
        f'<span class="chip {sureness}" tabindex="0">{escape(label)}'
        f'<span class="chip-detail">{escape(detail)}</span></span>'
    )


def show_rules(*rules: Rule) -> None:
    """Show a row of chips."""
    st.html(f'<p class="chips">{" ".join(map(rule_chip, rules))}</p>')
