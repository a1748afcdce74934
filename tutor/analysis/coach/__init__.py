"""Teaching with the strong player's eyes: hints before a move, and a verdict on it afterwards."""
