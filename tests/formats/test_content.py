import pytest

from tutor import bundled
from tutor.errors import BadInput
from tutor.formats.content import ContentModel, RuleNumber, load_entries, load_file
from tutor.formats.position import Position


class Entry(ContentModel):
    id: str
    answer: str = ""
    rules: tuple[RuleNumber, ...] = ()
    position: Position | None = None


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "CONTENT", tmp_path)
    (tmp_path / "things").mkdir()
    return tmp_path / "things"


def test_entries_come_by_id_in_order_of_file(folder):
    (folder / "b.yaml").write_text("- {id: 12}")
    (folder / "a.yaml").write_text("- {id: first, answer: no, rules: [1.10, 5.0]}")
    entries = load_entries("things", Entry)
    assert list(entries) == ["first", "12"]
    assert (entries["first"].answer, entries["first"].rules) == ("no", ("1.10", "5.0"))


def test_every_fault_names_its_file_entry_and_cause(folder):
    (folder / "a.yaml").write_text(
        "- {id: one, rules: [1.1]}\n- {id: two, anser: x}\n"
        "- {id: three, position: {spaces: {malwa: 2 forts}}}\n- {id: four}"
    )
    (folder / "b.yaml").write_text("- {id: four}")
    (folder / "c.yaml").write_text("- {id: five, id: six}")
    with pytest.raises(BadInput) as refusal:
        load_entries("things", Entry)
    assert refusal.value.faults == (
        "content/things/a.yaml, entry one, rules.1: “1.1” is not a rule number that our source gives.",
        "content/things/a.yaml, entry two, anser: unknown key. Did you mean “answer”?",
        "content/things/a.yaml, entry three, position: Malwa has 2 Forts, but a space holds at most 1.",
        "content/things/b.yaml, entry four: this id is already used in content/things/a.yaml.",
        "content/things/c.yaml: Line 1: the key “id” is given twice.",
    )


def test_one_file_is_one_model(folder):
    (folder / "only.yaml").write_text("id: only")
    assert load_file("things/only", Entry).id == "only"
