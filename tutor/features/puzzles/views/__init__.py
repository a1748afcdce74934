"""The list of puzzles, and one puzzle on the game screen."""
