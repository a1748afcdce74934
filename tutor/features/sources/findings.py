"""What an owner's findings mean for an answer, and the report of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from tutor.engine.decisions import Rule
from tutor.features.sources.facts import Fact, Part, facts, facts_behind, title
from tutor.formats.copy_check import FORMAT, Finding, Findings, tidy_note
from tutor.vijayanagara.open_points import OPEN_POINTS, Standing, standing
from tutor.vijayanagara.switches import Switches


class Verdict(NamedTuple):
    standing: Standing  # of the least sure point that is not checked
    checked: bool  # the copy has settled all the doubt
    differences: dict[str, str]  # a warning for each fact that the copy has otherwise


@dataclass(frozen=True)
class Copy:
    """The owner's findings, as they bear on the tutor under the rule options that are on now."""

    matching: frozenset[str] = frozenset()
    differences: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, findings: Findings, switches: Switches) -> Self:
        matching, differences = set(), {}
        for name, finding in standing_findings(findings).items():
            switch = facts()[name].switch
            if not finding.matches:
                note = f": “{finding.note}”" if finding.note else "."
                differences[name] = f"{title(name)} differs in your copy{note}"
            elif switch and finding.option != (switch in switches.on):
                right, now = ("on", "off") if finding.option else ("off", "on")
                differences[name] = (
                    f"{title(name)}: your copy needs this rule option {right}, but it is {now}."
                )
            else:
                matching.add(name)
        return cls(frozenset(matching), differences)

    def verdict(self, rule: Rule) -> Verdict:
        if not (rule.points and (self.matching or self.differences)):
            return Verdict(standing(rule.points), False, {})
        unchecked = [
            point
            for point in rule.points
            if not self.matching.issuperset(facts_behind(rule._replace(points=(point,))))
        ]
        differences = {
            name: self.differences[name] for name in facts_behind(rule) if name in self.differences
        }
        sureness = standing(unchecked)
        checked = sureness == Standing.RULE and len(unchecked) < len(rule.points) and not differences
        return Verdict(sureness, checked, differences)


def found(fact: Fact, switches: Switches, *, matches: bool, note: str = "") -> Finding:
    """Record an answer to the fact as it is worded under these switches."""
    return Finding(matches, facts(switches)[fact.id].fingerprint, tidy_note(note), fact.switch in switches.on)


def standing_findings(findings: Findings) -> dict[str, Finding]:
    """Leave out each match to a wording that has since changed. A difference stands until it is cleared."""

    def stands(fact: Fact, finding: Finding) -> bool:
        then = Switches.named([fact.switch] if fact.switch and finding.option else [])
        return not finding.matches or finding.ours == facts(then)[fact.id].fingerprint

    known = facts().values() if findings else ()
    return {
        fact.id: findings[fact.id]
        for fact in known
        if fact.id in findings and stands(fact, findings[fact.id])
    }


def tally(findings: Findings, part: Part) -> tuple[int, int, int]:
    """Count the part's facts that match, that differ, and that are not checked."""
    answers = standing_findings(findings)
    given = [answers[fact.id].matches if fact.id in answers else None for fact in in_part(part)]
    return given.count(True), given.count(False), given.count(None)


def in_part(part: Part) -> list[Fact]:
    return [fact for fact in facts().values() if fact.part == part]


def report(findings: Findings) -> str:
    """Write a short report for the maintainers. It gives ids, by which docs/content.md finds each fact."""
    answers = standing_findings(findings)
    lines = [f"Vijayanagara Tutor, checked against a printed copy (format {FORMAT})"]
    for part in Part:
        own = {fact.id: answers[fact.id] for fact in in_part(part) if fact.id in answers}
        matching = [name for name, finding in own.items() if finding.matches]
        lines.append(f"{part.title()}: {_matches(matching, part)}")
        for name, finding in own.items():
            option = (
                f" (with {OPEN_POINTS[name].switch} on)" if finding.option and name in OPEN_POINTS else ""
            )
            if not finding.matches:
                lines.append(f"- {name} DIFFERS{option}: {finding.note or 'no note'}")
            elif option:
                lines.append(f"- {name} matches{option}")
    return "\n".join(lines)


def _matches(matching: Iterable[str], part: Part) -> str:
    """List whichever is shorter: the facts that match, or the rest."""
    good = list(matching)
    rest = [fact.id for fact in in_part(part) if fact.id not in good]
    if not (good and rest):
        return f"all {len(good)} match" if good else "no matches ticked"
    which = f"all but {', '.join(rest)}" if len(rest) < len(good) else ", ".join(good)
    return f"{len(good)} of {len(good) + len(rest)} match ({which})"
