"""A name means one thing. The other games stand apart, and have their own armies and odds."""

import re
from collections import defaultdict
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "tutor"
OTHER_GAMES = {"mantua", "sengoku", "supply", "other_games"}


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for path in SOURCE.rglob("*.py"):
        if OTHER_GAMES.isdisjoint(path.relative_to(SOURCE).parts):
            for name in re.findall(r"(?m)^class ([A-Z]\w*)", path.read_text("utf-8")):
                homes[name].append(path.name)
    assert homes["Line"] == ["line.py"]
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
