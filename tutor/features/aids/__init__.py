"""The player aids."""
