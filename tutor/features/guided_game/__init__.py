"""One whole game, scripted in content/guided_game and replayed by the engine."""

from tutor.features.guided_game.checks import verify
from tutor.features.guided_game.figures import shown
from tutor.features.guided_game.script import GuidedStep, Standpoint, chapters, steps

__all__ = ["GuidedStep", "Standpoint", "chapters", "shown", "steps", "verify"]
