"""What an owner's findings mean for an answer, and the report of them."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from tutor.board.copy_facts import Part, Printed, facts, facts_behind, in_part, title
from tutor.engine.decisions import Rule
from tutor.formats.copy_check import FORMAT, Finding, Findings, tidy_note
from tutor.vijayanagara.open_points import Standing, standing
from tutor.vijayanagara.switches import Switches


class CopyVerdict(NamedTuple):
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
                needs = f"your copy needs this rule option {right}, but it is {now}"
                differences[name] = f"{title(name)}: {needs}."
            else:
                matching.add(name)
        return cls(frozenset(matching), differences)

    def verdict(self, rule: Rule) -> CopyVerdict:
        if not (rule.points and (self.matching or self.differences)):
            return CopyVerdict(standing(rule.points), False, {})
        unchecked = [
            point
            for point in rule.points
            if not self.matching.issuperset(facts_behind(rule._replace(points=(point,))))
        ]
        differences = {fact: note for fact in facts_behind(rule) if (note := self.differences.get(fact))}
        sureness = standing(unchecked)
        checked = sureness == Standing.RULE and len(unchecked) < len(rule.points) and not differences
        return CopyVerdict(sureness, checked, differences)


def found(fact: Printed, switches: Switches, *, matches: bool, note: str = "") -> Finding:
    """Record an answer to the fact as it is worded under these switches."""
    return Finding(matches, facts(switches)[fact.id].fingerprint, tidy_note(note), fact.switch in switches.on)


def standing_findings(findings: Findings) -> dict[str, Finding]:
    """Leave out each match to a wording that has since changed. A difference stands until it is cleared."""

    def stands(name: str, finding: Finding) -> bool:
        switch = facts()[name].switch
        then = Switches.named([switch] if switch and finding.option else [])
        return not finding.matches or finding.ours == facts(then)[name].fingerprint

    return {name: findings[name] for name in facts() if name in findings and stands(name, findings[name])}


def report(findings: Findings) -> str:
    """Write a short report for the maintainers. It gives ids, by which docs/content.md finds each fact."""
    answers = standing_findings(findings)
    lines = [f"Vijayanagara Tutor, checked against a printed copy (format {FORMAT})"]
    for part in Part:
        own = {name: answers[name] for name in in_part(part) if name in answers}
        matching = [name for name, finding in own.items() if finding.matches]
        lines.append(f"{part.title()}: {_matches(matching, part)}")
        for name, finding in own.items():
            switch = facts()[name].switch
            option = f" (with {switch} on)" if switch and finding.option else ""
            if not finding.matches:
                lines.append(f"- {name} DIFFERS{option}: {finding.note or 'no note'}")
            elif option:
                lines.append(f"- {name} matches{option}")
    return "\n".join(lines)


def _matches(good: list[str], part: Part) -> str:
    """List whichever is shorter: the facts that match, or the rest."""
    rest = [name for name in in_part(part) if name not in good]
    if not (good and rest):
        return f"all {len(good)} match" if good else "no matches ticked"
    which = f"all but {', '.join(rest)}" if len(rest) < len(good) else ", ".join(good)
    return f"{len(good)} of {len(good) + len(rest)} match ({which})"
