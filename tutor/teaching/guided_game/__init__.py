"""One whole game, scripted in content/guided_game and replayed by the engine."""

from tutor.teaching.guided_game.checks import verify
from tutor.teaching.guided_game.figures import shown
from tutor.teaching.guided_game.script import GuidedStep, Moment, chapters, steps

__all__ = ["GuidedStep", "Moment", "chapters", "shown", "steps", "verify"]
