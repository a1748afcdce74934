"""The project's own source code, as syntax trees."""

import ast
from functools import cache
from pathlib import Path

import tutor

ROOT = Path(tutor.__file__).parent.parent
VIJAYANAGARA, MANTUA = "tutor/vijayanagara", "tutor/features/mantua"


@cache
def modules(*folders):
    paths = sorted(path for folder in folders for path in (ROOT / folder).rglob("*.py"))
    assert paths, folders
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_text(encoding="utf-8")) for path in paths}


def called_name(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)
