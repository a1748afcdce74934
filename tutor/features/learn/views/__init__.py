"""The Learn page: the course, the drills and the script for teaching aloud."""
