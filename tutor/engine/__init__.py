"""Decisions, refusals, effects, undo and fork. Knows no particular game."""
