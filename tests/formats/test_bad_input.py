"""Whatever is read gives an answer or a clear message. What is accepted can be written, read and played."""

import json
import os
from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tutor.errors import BadInput
from tutor.features.table import story
from tutor.features.table.examples import examples
from tutor.features.table.session import Table
from tutor.formats.links import position_from_token, position_token
from tutor.formats.position import position_from, read_position, write_position
from tutor.formats.stored_games import Packer, read_save_or_position, unpack
from tutor.vijayanagara.board import Space
from tutor.vijayanagara.cards import CARDS
from tutor.vijayanagara.pieces import Faction, Piece
from tutor.vijayanagara.state import State
from tutor.vijayanagara.turn import Box

seeded = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 100)),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
LATE = examples()["late-game"].position
SAMPLES = Path(__file__).with_name("samples")
SAVE = (SAMPLES / "save_1.json").read_text(encoding="utf-8")


def names(*groups):
    return st.sampled_from([str(name) for group in groups for name in group])


junk = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | names(Space, Faction, CARDS),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(names(Space, Faction) | st.text(), inner, max_size=3)
    ),
    max_leaves=5,
)
track = st.dictionaries(names(Faction), st.integers(0, 5), max_size=2)
contents = st.lists(
    st.just("independent") | st.builds("{} {}".format, st.integers(0, 4), names(Piece)), max_size=3
)
KEYS = {
    "format": st.just(1),
    "start": names(["setup", "empty"]),
    "dynasty": names(["khalji", "tughlaq"]),
    "resources": track,
    "cavalry": track,
    "influence": track,
    "spaces": st.dictionaries(names(Space), contents, max_size=2),
    "quarter": st.integers(1, 4),
    "seen": st.lists(names(CARDS, ["2 events", "invasion"]), max_size=3),
    "card": names(CARDS),
    "ineligible": st.lists(names(Faction), max_size=3),
    "acted": st.dictionaries(names(Faction), names(Box), max_size=3),
    "part": st.integers(0, 3),
    "kept": names(CARDS),
    "keeper": names(Faction),
    "over": st.booleans(),
    "switches": names(["final_plunder"]),
}
entries = st.sampled_from(list(KEYS)).flatmap(
    lambda key: st.tuples(st.just(key), KEYS[key] | KEYS[key] | junk)
)


@st.composite
def mangled(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        patch = draw(st.text(max_size=3) | st.sampled_from([*'{}[]:,"&*!-\n\t09', "\\ud800", "²", "1e9"]))
        text = text[:at] + patch + text[at + draw(st.integers(0, 4)) :]
    return text


def check_position(state):
    assert read_position(write_position(state)) == position_from_token(position_token(state)) == state
    check_table(Table.new(state, seed=1))


def check_table(table):
    if table.decision:
        table = table.answer(next(table.decision.legal()))
    for moved in (table, table.undo(), table.undo().undo(), table.redo()):
        story.scenes(moved)
        assert unpack(Packer().pack(moved.save)) == moved.save


def check_file(raw):
    try:
        found = read_save_or_position(raw)
    except BadInput as error:
        assert error.faults
        assert all(0 < len(fault.encode()) < 1000 for fault in error.faults)
    else:
        check_position(found) if isinstance(found, State) else check_table(Table.open(found))


@seeded
@given(st.lists(entries, max_size=4))
def test_any_keys(pairs):
    try:
        state = position_from(dict(pairs))
    except BadInput:
        return
    check_position(state)


@seeded
@given(st.binary(max_size=40) | mangled(write_position(LATE)).map(str.encode))
def test_a_mangled_position_file(raw):
    check_file(raw)


@seeded
@given(mangled(SAVE) | mangled((SAMPLES / "stored_1.txt").read_text(encoding="utf-8")))
def test_a_mangled_save(text):
    check_file(text.encode())


@seeded
@given(st.data())
def test_a_save_with_a_wrong_value(data):
    save = json.loads(SAVE)
    part = data.draw(st.sampled_from([save, *save["steps"], save["steps"][-1]["position"]]))
    part[data.draw(st.sampled_from([*part, "draft", "edited", "reason"]))] = data.draw(junk)
    check_file(json.dumps(save).encode())


@seeded
@given(mangled(position_token(LATE)) | st.text())
def test_a_mangled_link_is_refused_or_unchanged(token):
    with suppress(BadInput):
        assert position_from_token(token) == LATE
