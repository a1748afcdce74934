"""The review of a saved game: the chances step by step, the costliest turns, and a best move."""
