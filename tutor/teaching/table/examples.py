"""The positions that the Table offers to start from."""

from tutor.formats.content import ContentModel, load_entries
from tutor.formats.position import Position
from tutor.formats.saves import Mode


class Example(ContentModel):
    id: str
    title: str
    summary: str
    mode: Mode = "play"
    position: Position


def examples() -> dict[str, Example]:
    return load_entries("examples", Example)
