"""A misspelt verb, question or refusal code fails a check, and so does a missing sentence.

mypy checks the names that Vijayanagara's rules and Mantua's use. The engine knows no game, so above the
rules a name is a plain `str`: those are checked here, by reading the source.
"""

import ast
import re
from typing import get_args

import pytest

from tests.fuzz.source import MANTUA, VIJAYANAGARA, called_name, modules
from tutor.features.mantua import vocabulary as mantua_names
from tutor.features.mantua import wording as mantua
from tutor.vijayanagara.vocabulary import Question, RefusalCode, Verb
from tutor.wording.effects import SENTENCES
from tutor.wording.questions import QUESTIONS
from tutor.wording.refusals import REASONS

KNOWN = {"verb": set(get_args(Verb)), "question": set(get_args(Question)), "code": set(get_args(RefusalCode))}
KNOWN_IN_MANTUA = {
    "verb": {*mantua._EFFECTS, "attacked"},
    "question": {*mantua._QUESTIONS, "dice", "draw"},  # the app alone draws, so nobody reads that question
    "code": set(mantua._REFUSALS),
}
# In each of these calls, the first string that is passed by position is such a name.
CALLS = {
    "verb": {"record", "Effect", "earlier_in_action"},
    "question": {"ask", "ask_number", "choose_piece", "Decision"},
    "code": {"Refusal", "refuse", "_no"},
}
# A module with neither such a call nor such a comparison need not be parsed.
MAY_USE_A_NAME = (
    rf"\b({'|'.join(set().union(*CALLS.values()))})\("
    rf"|\b({'|'.join(KNOWN)})\)*\s*([=!<>:,]|(in|not|is)\b)"
)


def names_used(tree):
    """Yields each name's kind and its node: those that are passed to a call, compared or matched."""
    constants = {
        ast.unparse(node.targets[0]): node.value for node in tree.body if isinstance(node, ast.Assign)
    }

    def strings(node):
        node = constants.get(getattr(node, "id", None), node)
        if isinstance(node, ast.Constant | ast.MatchValue):
            value = node if isinstance(node, ast.Constant) else node.value
            return [value] if isinstance(getattr(value, "value", None), str) else []
        parts = [part for field in ("elts", "keys", "patterns") for part in getattr(node, field, ())]
        return [string for part in parts for string in strings(part)]

    def compared(subject, other):
        if isinstance(subject, ast.Tuple):
            for pair in zip(subject.elts, getattr(other, "patterns", ()), strict=False):
                yield from compared(*pair)
        elif (kind := getattr(subject, "attr", None) or getattr(subject, "id", None)) in KNOWN:
            yield from ((kind, string) for string in strings(other))

    for node in ast.walk(tree):
        if isinstance(node, ast.Compare):
            yield from compared(node.left, node.comparators[0])
        elif isinstance(node, ast.Match):
            for case in node.cases:
                yield from compared(node.subject, case.pattern)
        elif isinstance(node, ast.Call):
            passed = [arg for arg in node.args if isinstance(arg, ast.Constant) and strings(arg)]
            yield from (
                (kind, arg) for kind in CALLS if called_name(node) in CALLS[kind] for arg in passed[:1]
            )


def misspelt(tree, known):
    return [
        f"{node.lineno}: {node.value}" for kind, node in names_used(tree) if node.value not in known[kind]
    ]


def test_every_name_has_a_sentence():
    assert {"verb": set(SENTENCES), "question": set(QUESTIONS), "code": set(REASONS)} == KNOWN
    listed = {"verb": mantua_names.Verb, "question": mantua_names.Question, "code": mantua_names.RefusalCode}
    assert {kind: set(get_args(names)) for kind, names in listed.items()} == KNOWN_IN_MANTUA


def test_every_name_is_one_that_the_rules_use():
    trees = [tree for name, tree in modules(VIJAYANAGARA).items() if not name.endswith("vocabulary.py")]
    written = {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    assert set().union(*KNOWN.values()) - written <= {
        "remove_piece"
    }  # a card builds this one from its purpose


def test_no_name_is_misspelt_anywhere():
    faults = [
        f"{name}:{fault}"
        for name, tree in modules("tutor", "pages", holding=MAY_USE_A_NAME).items()
        for fault in misspelt(tree, KNOWN_IN_MANTUA if name.startswith(MANTUA) else KNOWN)
    ]
    assert faults == []


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        ("effect.verb == {}", "roll", "rol"),
        ("game.decision.question != {}", "die", "dye"),
        ("refusals[0].code in ('khalji', {})", "nowhere", "nowere"),
        ("SHOWN = ('hits', {})\neffect.verb not in SHOWN", "roll", "rol"),
        ("match effect.verb:\n case 'hits' | {}: pass", "roll", "rol"),
        ("match decision.question, option:\n case {}, 'done': pass", "die", "dye"),
        ("ask(who, {}, options)", "die", "dye"),
        ("Refusal(RULE, {})", "khalji", "kalji"),
        ("battle.record({}, 'an assumption')", "roll", "rol"),
    ],
)
def test_the_check_finds_a_planted_misspelling(source, right, wrong):
    assert re.search(MAY_USE_A_NAME, source)
    assert not misspelt(ast.parse(source.format(repr(right))), KNOWN)
    assert misspelt(ast.parse(source.format(repr(wrong))), KNOWN)
