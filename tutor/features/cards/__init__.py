"""The cards, and what is left in the deck."""
