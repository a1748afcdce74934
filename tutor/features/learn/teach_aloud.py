"""The ten-minute script for teaching the game aloud."""

from collections.abc import Iterator

from tutor.formats.content import ContentModel, Id, load_file
from tutor.formats.scenario import Expect, Scene, Words
from tutor.scenarios.expectations import unmet
from tutor.scenarios.runner import start
from tutor.vijayanagara.switches import NO_SWITCHES, Switches


class Point(Scene):
    id: Id
    minute: int
    title: str
    show: str  # what the teacher does
    say: Words
    expect: Expect


class _Script(ContentModel):
    points: tuple[Point, ...]


def points(switches: Switches = NO_SWITCHES) -> dict[str, Point]:
    return {point.id: point for point in load_file("teach_aloud", _Script, switches).points}


def verify() -> Iterator[str]:
    for point in points().values():
        for fault in unmet(point.expect, start(point)):
            yield f"content/teach_aloud.yaml, entry {point.id}: {fault}"
