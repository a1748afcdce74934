"""The player aids in content/aids."""

from collections.abc import Iterator

from tutor.engine.decisions import Rule
from tutor.formats.content import ContentModel, PointId, RuleNumber, load_entries
from tutor.vijayanagara import mongols
from tutor.vijayanagara.actions import ACTIONS_OF
from tutor.vijayanagara.pieces import MONGOLS, PLAYERS
from tutor.vijayanagara.switches import NO_SWITCHES, Switches
from tutor.wording import action_name

SETUP = Rule("2.1", ("setup", "deck"))


class AidLine(ContentModel):
    name: str
    text: str
    rule: RuleNumber
    points: tuple[PointId, ...] = ()


class Aid(ContentModel):
    id: str
    title: str
    sections: dict[str, tuple[AidLine, ...]]


def aids(switches: Switches = NO_SWITCHES) -> dict[str, Aid]:
    return load_entries("aids", Aid, switches)


def verify() -> Iterator[str]:
    """Each faction's aid has all its actions, under the engine's rule numbers."""
    actions = {who: {name: action.rules[who] for name, action in ACTIONS_OF[who].items()} for who in PLAYERS}
    lines = {name: [line for part in aid.sections.values() for line in part] for name, aid in aids().items()}
    for who, rules in {**actions, MONGOLS: mongols.RULE_FOR}.items():
        cited = {line.name: line.rule for line in lines.get(who, ())}
        for name, rule in rules.items():
            if cited.get(action_name(name)) != rule.number:
                yield f"content/aids, entry {who}: {action_name(name)} needs a line, rule {rule.number}."
