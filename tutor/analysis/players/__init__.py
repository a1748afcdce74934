"""Who answers when no person does: seeded chance, a random player and a computer player.

Each is a function of the game and a seed and keeps nothing, so undo and reload change no answer.
"""

from tutor.analysis.players.chance import chance_answer, random_answer, saved_game_die
from tutor.analysis.players.computer import DISCLAIMER, Suggestion, computer_answer, suggest

__all__ = [
    "DISCLAIMER",
    "Suggestion",
    "chance_answer",
    "computer_answer",
    "random_answer",
    "saved_game_die",
    "suggest",
]
