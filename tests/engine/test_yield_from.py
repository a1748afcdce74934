"""A rule that asks questions does nothing until it is run, so a forgotten `yield from` skips it unseen."""

import ast

import pytest

from tests.fuzz.source import MANTUA, VIJAYANAGARA, called_name, modules

LAZY_TYPES = ("Play[", "Iterator[Refusal]", "Iterable[Refusal]", "tuple[Refusal, ...]")
# Fields that hold such rules, and the local name for a part of a special card.
LAZY_FIELDS = {"carry_out", "finish", "effect", "part"}


def lazy_functions(trees):
    return {
        node.name
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        and node.returns
        and ast.unparse(node.returns).startswith(LAZY_TYPES)
    }


def forgotten(tree, lazy):
    """The lines on which a rule is called and its result dropped, kept, tested or yielded whole."""
    for parent in ast.walk(tree):
        for call in ast.iter_child_nodes(parent):
            if isinstance(call, ast.Call) and _is_lazy(call, lazy) and _is_not_run(parent):
                yield call.lineno


def _is_lazy(call, lazy):
    if isinstance(call.func, ast.Subscript):
        return ast.unparse(call.func).startswith("parts[")
    # The verbs, `dataclasses.replace` and `list.remove` share names with the words of cards.
    if called_name(call) in ("place", "remove", "move", "replace"):
        return ast.unparse(call.func).startswith(("card.", "self."))
    return called_name(call) in lazy


def _is_not_run(parent):
    return isinstance(
        parent,
        ast.Expr
        | ast.Assign
        | ast.NamedExpr
        | ast.Yield
        | ast.If
        | ast.While
        | ast.Compare
        | ast.UnaryOp
        | ast.Assert,
    )


def returned_unrun(tree, lazy):
    """Inside a generator, `return rule()` hands back the rule and never runs it."""
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            own = list(_own_nodes(function))
            if any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own):
                for node in own:
                    if (
                        isinstance(node, ast.Return)
                        and isinstance(node.value, ast.Call)
                        and _is_lazy(node.value, lazy)
                    ):
                        yield node.lineno


def _own_nodes(node):
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef | ast.Lambda):
            yield child
            yield from _own_nodes(child)


@pytest.mark.parametrize(
    ("game", "some_rules"),
    [
        (VIJAYANAGARA, {"ask", "fight", "shift_influence", "why_not_province"}),
        (MANTUA, {"ask", "concede", "offer_cube", "why_not_move"}),
    ],
)
def test_no_rule_is_called_without_being_run(game, some_rules):
    rules = {name: tree for name, tree in modules("tutor/engine", game).items() if "/views/" not in name}
    lazy = lazy_functions(rules.values()) | LAZY_FIELDS
    assert some_rules <= lazy
    faults = [
        f"{name}:{line}"
        for name, tree in rules.items()
        for line in (*forgotten(tree, lazy), *returned_unrun(tree, lazy))
    ]
    assert faults == []


@pytest.mark.parametrize(
    ("line", "is_fault"),
    [
        ("fight()", True),
        ("card.place()", True),
        ("won = fight()", True),
        ("if fight(): pass", True),
        ("yield fight()", True),
        ("yield 1; return fight()", True),
        ("yield from fight()", False),
        ("yield from fight() or ()", False),
        ("return fight()", False),
        ("verbs.place()", False),
    ],
)
def test_the_check_tells_a_forgotten_yield_from(line, is_fault):
    tree = ast.parse(
        f"def fight() -> Play[None]: ...\ndef place() -> Play[None]: ...\ndef rule():\n    {line}"
    )
    lazy = lazy_functions([tree])
    assert bool([*forgotten(tree, lazy), *returned_unrun(tree, lazy)]) == is_fault
