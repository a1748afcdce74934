"""How a game is likely to end, fitted to self-play: each faction's final score, and its chance to win."""
