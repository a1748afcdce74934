"""Who answers when no person does: seeded chance, a random player and three levels of computer.

Each is a function of the game and a seed and keeps nothing, so undo and reload change no answer.
"""

from tutor.analysis.players.chance import chance_answer, random_answer, saved_game_die
from tutor.analysis.players.computer import (
    DISCLAIMER,
    LEVELS,
    Level,
    Situation,
    Suggestion,
    computer_answer,
    suggest,
)

__all__ = [
    "DISCLAIMER",
    "LEVELS",
    "Level",
    "Situation",
    "Suggestion",
    "chance_answer",
    "computer_answer",
    "random_answer",
    "saved_game_die",
    "suggest",
]
