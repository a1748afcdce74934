"""The Commands (3.2 to 3.4), one to a file."""
