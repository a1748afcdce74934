"""The Learn page: the course, the coached cards, drills, puzzles and the script for teaching aloud."""
