"""The mark that says which rule an answer rests on and how sure it is, and the notes that carry it."""

from collections.abc import Iterable
from html import escape

import streamlit as st

from tutor.board.copy_findings import CopyVerdict
from tutor.board.my_copy import my_copy, warnings_html
from tutor.board.switches import current_switches, switch_title
from tutor.engine.decisions import Rule
from tutor.kit.display import Tone, show_box
from tutor.vijayanagara.open_points import OPEN_POINTS, Standing
from tutor.wording.standings import (
    CHECKED,
    CHECKED_MEANING,
    DIFFERS,
    DIFFERS_MEANING,
    STANDING_MEANINGS,
    STANDING_NAMES,
)

_MOST_WARNINGS = 3


def rule_chip(rule: Rule, warned: set[str] | None = None) -> str:
    """Return HTML with the standing and the number, then the owner's note on any fact that differs.

    A tap says what the answer rests on. The facts in `warned` have had their note, and new ones are added.
    """
    if not rule.points:  # these are many and all say the same, so the keyboard passes them by
        meaning, number = STANDING_MEANINGS[Standing.RULE], escape(rule.number)
        return f'<span class="chip rule" tabindex="-1" data-meaning="{meaning}">Rule {number}</span>'
    switches, verdict = current_switches(), my_copy().verdict(rule)
    style, name, meaning = _look(verdict)
    label = escape(f"{name}{' ' if style == Standing.RULE else ' · '}{rule.number}")
    points = [OPEN_POINTS[point] for point in rule.points]
    details = [meaning, *(f"{point.title}: {point.text_for(switches)}" for point in points)]
    for switch in filter(None, (point.switch for point in points)):
        if switch in switches.on:
            label += " · rule option on"
        details.append(f"Rule option: {switch_title(switch)}.")
    warned = set() if warned is None else warned
    warnings = [warning for fact, warning in verdict.differences.items() if fact not in warned]
    warned.update(verdict.differences)
    if len(warnings) > _MOST_WARNINGS:
        warnings[_MOST_WARNINGS - 1 :] = [f"{len(warnings) - _MOST_WARNINGS + 1} more differ: see Sources."]
    return (
        f'<span class="chip {style}" tabindex="0">{label}'
        f'<span class="chip-detail">{escape(" ".join(details))}</span></span>{warnings_html(warnings)}'
    )


def _look(verdict: CopyVerdict) -> tuple[str, str, str]:
    """Return the chip's style, name and meaning."""
    if verdict.differences:
        return "differs", DIFFERS, DIFFERS_MEANING
    if verdict.checked:
        return "checked", CHECKED, CHECKED_MEANING
    return verdict.standing, STANDING_NAMES[verdict.standing], STANDING_MEANINGS[verdict.standing]


def doubt(*rules: Rule) -> str:
    """Name the standing for a place that can't hold a chip, such as a link. A stated rule needs no name."""
    points = tuple(point for rule in rules for point in rule.points)
    about = tuple(thing for rule in rules for thing in rule.about)
    style, name, _ = _look(my_copy().verdict(Rule("", points, about)))
    return "" if style == Standing.RULE else name


def show_rules(*rules: Rule) -> None:
    """Show a row of chips."""
    st.html(f'<p class="chips">{" ".join(map(rule_chip, rules))}</p>')


def show_notes(lines: Iterable[tuple[str, Rule | None]], tone: Tone = "plain") -> None:
    """Show inert sentences in one box, each with its rule. With none, nothing is drawn."""
    warned: set[str] = set()
    said = (f"{escape(text)} {rule_chip(rule, warned) if rule else ''}" for text, rule in lines)
    show_box(*said, tone=tone)
