"""Two forms of CSS that the oldest Safari we serve drops whole, without a word."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SOURCES = [
    path
    for folder in ("tutor", "pages")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".css", ".js", ".py", ".svg", ".html")
]
_LINE = r"(?:none|inherit|underline|overline|line-through|!important)"
_TEXT = r"""(?:"[^"]*"|'[^']*'|[\w-]+\([^)]*\))"""


def shorthands(css):
    """Before 26.2, `text-decoration` takes only the kind of line."""
    values = re.findall(r"""text-decoration\s*:([^;}"'\n]*)""", css)
    return [value.strip() for value in values if re.sub(_LINE, "", value).strip()]


def lone_alternatives(css):
    """Before 17.4, `content` takes no "/". The same content without it must come just before."""
    without_pairs = re.sub(rf"content:\s*({_TEXT});\s*content:\s*\1\s*/", "", css)
    return re.findall(rf"content\s*:\s*(?:{_TEXT}\s*)+/", without_pairs)


@pytest.mark.parametrize(
    ("find", "dropped", "instead"),
    [
        (
            shorthands,
            "text-decoration: underline dotted;",
            "text-decoration: underline; text-decoration-style: dotted;",
        ),
        (lone_alternatives, 'content: "+" / "";', 'content: "+"; content: "+" / "";'),
    ],
    ids=["text-decoration", "content"],
)
def test_no_style_has_a_form_that_safari_drops(find, dropped, instead):
    assert find(dropped) and not find(instead)
    found = {path.name: forms for path in SOURCES if (forms := find(path.read_text("utf-8")))}
    assert found == {}, f"Safari drops `{dropped}`. Write it as `{instead}`"
