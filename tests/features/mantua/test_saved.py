import json
from pathlib import Path

from tutor.features.mantua.saved import read_saved, write_saved

SAMPLE = (Path(__file__).parent / "samples" / "battle_1.json").read_text("utf-8")


def test_format_1_opens_whole():
    """The French have just moved their two units from b2 to a2."""
    saved = read_saved(SAMPLE)
    assert json.loads(write_saved(saved)) == json.loads(SAMPLE)
    assert {space for space, column in saved.state.mat.items() if column} == {"a2", "b3", "f4"}
