"""The project's own source code, as syntax trees."""

import ast
import re
from functools import cache
from pathlib import Path

import tutor

ROOT = Path(tutor.__file__).parent.parent
VIJAYANAGARA, MANTUA = "tutor/vijayanagara", "tutor/features/mantua"


@cache
def _parsed(source):
    return ast.parse(source)


def modules(*folders, holding=""):
    """Parse the modules in these folders whose text holds a match for the pattern."""
    paths = sorted(path for folder in folders for path in (ROOT / folder).rglob("*.py"))
    sources = {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in paths}
    trees = {name: _parsed(source) for name, source in sources.items() if re.search(holding, source)}
    assert trees, folders
    return trees


def called_name(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)
