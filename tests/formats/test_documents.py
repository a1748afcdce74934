import codecs

import pytest

from tutor.errors import BadInput
from tutor.formats.documents import MOST_BYTES, read_document, read_file


def test_bare_values_keep_their_meaning():
    text = "rule: 1.10\nanswer: no\nother: yes\nzero: 010\n"
    text += "time: 1:30\nday: 2020-01-01\ncount: 12\non: true\n5: ~"
    assert read_document(text) == {
        "rule": "1.10",
        "answer": "no",
        "other": "yes",
        "zero": "010",
        "time": "1:30",
        "day": "2020-01-01",
        "count": 12,
        "on": True,
        "5": None,
    }
    assert read_document('{"rule": 1.10, "quoted": "12"}') == {"rule": "1.10", "quoted": "12"}


@pytest.mark.parametrize(
    "raw",
    [
        codecs.BOM_UTF8 + b"a: 1\r\nb: [x]\r\n",
        "a: 1\r\nb: [x]".encode("utf-16"),
        codecs.BOM_UTF16_BE + "a: 1\rb: [x]".encode("utf-16-be"),
        b'{\n\t"a": 1,\n\t"b": ["x"]\n}',
        b"{a: 1, b: [x]}",
    ],
)
def test_the_way_a_file_was_saved_makes_no_difference(raw):
    assert read_document(raw) == {"a": 1, "b": ["x"]}


def test_aliases_and_merges_work():
    assert read_document("a: &it {x: 1, y: 2}\nb: {<<: *it, y: 3}")["b"] == {"x": 1, "y": 3}


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("a: 1\nb: 2\na: 3", "Line 3: the key “a” is given twice"),
        ('{"a": {"b": 1, "b": 2}}', "“b” is given twice"),
        ("#" * (MOST_BYTES + 1), "limit of 1 MB"),
        ("é" * (MOST_BYTES // 2 + 1), "limit of 1 MB"),
        ("[" * 200_000, "32 levels"),
        ("[" * 40 + "]" * 40, "32 levels"),
        ("a: " + "{a: " * 100_000, "32 levels"),
        (TOWER, "32 levels"),
        (BOMB, "200,000 values"),
        ("a: &a 1\nb: [" + "*a," * 501 + "]", "500 YAML aliases"),
        ("a: &a [*a]", "refers to nothing"),
        ("a: !!python/name:os.system", "tags"),
        ("a: 1\n---\na: 2", "second document"),
        ("a: [1\nb: 2", "Line 1 can't be read: “a: .1”. A bracket or a quotation mark is not closed"),
        (b"\x89PNG\r\n", "not a text file"),
        ("a: \0", "not a text file"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_refusal_names_its_cause(source, message):
    with pytest.raises(BadInput, match=message):
        read_document(source)


def test_an_unreadable_file_is_named(tmp_path):
    with pytest.raises(BadInput, match=r"missing\.yaml”: No such file"):
        read_file(tmp_path / "missing.yaml")
