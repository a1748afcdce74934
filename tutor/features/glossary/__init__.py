"""The terms of the game, each with its live widgets."""
