"""The course: its lessons, a go at a task, where a learner stands, and the script for teaching aloud."""
