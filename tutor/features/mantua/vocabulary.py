"""Every question, refusal code and verb of a battle. mypy rejects a name that is not listed here."""

from typing import Literal

from tutor.engine.decisions import Vocabulary

# fmt: off
Question = Literal[
    "block", "draw", "place", "dice", "go", "target", "how_many", "advance", "cube", "lose_step", "raise",
]
RefusalCode = Literal[
    "not_home_row", "no_room", "too_early", "not_your_cube", "highest_stake", "empty", "not_yours",
    "has_acted", "stuck", "same_space", "not_adjacent", "too_far", "no_splitting", "attack_too_dear",
    "move_too_dear",
]
Verb = Literal[
    "revealed", "length", "turn", "passed", "moved", "attacked", "advanced", "offered", "accepted",
    "conceded", "eliminated", "annihilated", "replaced", "removed", "raised", "game_won",
]
# fmt: on

ask = Vocabulary[Question, RefusalCode]().ask
