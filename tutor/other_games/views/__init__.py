"""The pages of the other games, and what they share."""
