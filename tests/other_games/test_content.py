import shutil

import pytest

from tutor import bundled
from tutor.other_games.guide import GAMES, filled, guide, verify


def test_the_content_agrees_with_the_engines():
    assert list(verify()) == []


def test_figures_come_from_the_engine():
    term = next(term for term in guide("supply").glossary if term.id == "eating_capacity")
    assert "175 for an elephant" in filled("supply", term, GAMES["supply"])


def test_the_rest_of_sengoku_is_marked_as_a_draft():
    drafts = {term.id for term in guide("sengoku").glossary if term.draft}
    assert drafts >= {"map", "economy", "units", "generals", "clans"}


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("{army_limit}", "{army_size}", "entry block: {army_size} is neither"),
        (
            "[move_cost, attack_cost]",
            "[move_price]",
            "entry command: there is no assumption called move_price",
        ),
        ("id: forces", "id: armies", "entry forces: a topic needs"),
        ("id: doubles", "id: pool", "entry pool: this id is used twice"),
    ],
)
def test_verify_names_the_file_and_entry(tmp_path, monkeypatch, right, wrong, fault):
    file = shutil.copytree(bundled.CONTENT / "other_games", tmp_path / "other_games") / "mantua.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    monkeypatch.setattr(bundled, "CONTENT", tmp_path)
    assert any(found.startswith(f"content/other_games/mantua.yaml, {fault}") for found in verify())
