"""The manual's examples run, and what it names exists."""

import re
import shlex
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from tests.app import open_app, page_text
from tutor.cli import SUBCOMMANDS, main
from tutor.features.glossary.terms import terms
from tutor.features.learn.lessons import lessons
from tutor.features.rulings.rulings import rulings
from tutor.formats.content import validated
from tutor.formats.documents import read_document
from tutor.formats.scenario import Scenario
from tutor.scenarios.runner import faults

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
MANUAL = "\n".join(PAGES.values())
COMMANDS = sorted(set(re.findall(rf"(?m)^tutor ((?:{'|'.join(SUBCOMMANDS)})\b.*)$", MANUAL)))
# Capitals stand for a value, as in ?position=TOKEN. The guide to content links to the ruling that it adds.
LINKS = sorted(
    set(re.findall(r"`(/[a-z-]*)\?([^`A-Z…]+)`", MANUAL.replace(PAGES[ROOT / "docs/content.md"], "")))
)


def yaml_after(page, heading):
    return re.search(r"(?s)```yaml\n(.*?)```", PAGES[ROOT / "docs" / page].partition(heading)[2])[1]


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_runs(command, tmp_path, monkeypatch, capsys):
    (tmp_path / "position.yaml").write_text(yaml_after("formats.md", "## A position"), "utf-8")
    (tmp_path / "game.json").write_bytes((ROOT / "tests/formats/samples/save_1.json").read_bytes())
    monkeypatch.chdir(tmp_path)
    assert main(shlex.split(re.sub(r"--games \d+", "--games 1", command))) == 0
    assert capsys.readouterr().out.strip()


@pytest.mark.parametrize(("route", "query"), LINKS)
def test_each_link_opens(route, query):
    text = page_text(open_app(route, dict(parse_qsl(query))))
    assert "which was ignored" not in text


def test_the_scenario_example_verifies():
    example = validated(Scenario, read_document(yaml_after("content.md", "## Scenarios")), "example")
    assert example.steps
    assert not faults(example)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_files_that_a_page_names_exist(page):
    linked = [page.parent / name for name in re.findall(r"\]\((?!https?:)([^)#]+)", PAGES[page])]
    named = [
        ROOT / name for name in re.findall(r"`((?:tutor|content|tests|pages)/[a-z0-9_./-]*)`", PAGES[page])
    ]
    assert [path for path in (*linked, *named) if not path.exists()] == []


def test_the_readme_counts_the_content():
    readme = PAGES[ROOT / "README.md"]
    for count, what in ((len(lessons()), "lessons"), (len(rulings()), "edge cases"), (len(terms()), "terms")):
        assert f"{count} {what}" in readme
