"""The positions that the Table offers to start from."""

from collections.abc import Iterator

from tutor.engine.game import Game
from tutor.formats.content import ContentModel, load_entries
from tutor.formats.position import Position
from tutor.formats.saves import Mode
from tutor.vijayanagara.modes import MODES


class Example(ContentModel):
    id: str
    title: str
    summary: str
    mode: Mode = "play"
    position: Position


def examples() -> dict[str, Example]:
    return load_entries("examples", Example)


def verify() -> Iterator[str]:
    for example in examples().values():
        if Game(example.position, MODES[example.mode]).decision is None:
            yield f"content/examples, entry {example.id}: there is nothing left to play."
