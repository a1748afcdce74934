"""The mark that says which rule an answer rests on and how sure it is, and the notes that carry it."""

from collections.abc import Iterable
from html import escape

import streamlit as st

from tutor.board.switches import current_switches, switch_title
from tutor.engine.decisions import Rule
from tutor.kit.display import Tone, show_box
from tutor.vijayanagara.open_points import OPEN_POINTS, Standing, standing
from tutor.wording.standings import STANDING_MEANINGS, STANDING_NAMES


def rule_chip(rule: Rule) -> str:
    """Return HTML with the standing and the number. A tap says what the answer rests on."""
    sureness = standing(rule.points)
    meaning = STANDING_MEANINGS[sureness]
    joint = " " if sureness == Standing.RULE else " · "
    label = escape(f"{STANDING_NAMES[sureness]}{joint}{rule.number}")
    if not rule.points:  # these are many and all say the same, so the keyboard passes them by
        return f'<span class="chip rule" tabindex="-1" data-meaning="{meaning}">{label}</span>'
    switches = current_switches()
    points = [OPEN_POINTS[point] for point in rule.points]
    details = [meaning, *(f"{point.title}: {point.text_for(switches)}" for point in points)]
    for switch in filter(None, (point.switch for point in points)):
        label += " · rule option on" * (switch in switches.on)
        details.append(f"Rule option: {switch_title(switch)}.")
    return (
        f'<span class="chip {sureness}" tabindex="0">{label}'
        f'<span class="chip-detail">{escape(" ".join(details))}</span></span>'
    )


def doubt(*rules: Rule) -> str:
    """Name the standing for a place that can't hold a chip, such as a link. A stated rule needs no name."""
    sureness = standing(point for rule in rules for point in rule.points)
    return "" if sureness == Standing.RULE else STANDING_NAMES[sureness]


def show_rules(*rules: Rule) -> None:
    """Show a row of chips."""
    st.html(f'<p class="chips">{" ".join(map(rule_chip, rules))}</p>')


def show_note(text: str, tone: Tone = "plain", rule: Rule | None = None) -> None:
    """Show one inert sentence in a box, with its rule."""
    show_notes([(text, rule)], tone)


def show_notes(lines: Iterable[tuple[str, Rule | None]], tone: Tone = "plain") -> None:
    """Show several in one box. With none, nothing is drawn."""
    show_box([(text, rule_chip(rule) if rule else "") for text, rule in lines], tone)
