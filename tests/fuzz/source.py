"""The rules' own source code, as syntax trees."""

import ast
from functools import cache
from pathlib import Path

import tutor

PACKAGE = Path(tutor.__file__).parent


@cache
def rule_modules():
    paths = sorted([*PACKAGE.glob("engine/**/*.py"), *PACKAGE.glob("vijayanagara/**/*.py")])
    return {str(path.relative_to(PACKAGE)): ast.parse(path.read_text(encoding="utf-8")) for path in paths}


def called_name(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def refusal_codes():
    """Every code that some rule can refuse with."""
    return {
        constant.value
        for tree in rule_modules().values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and called_name(node) == "Refusal"
        for constant in ast.walk(node.args[1])
        if isinstance(constant, ast.Constant)
    }
