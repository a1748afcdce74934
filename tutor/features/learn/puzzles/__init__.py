"""Puzzles: find the best move in a position from the computer's own games."""
