"""The Decrees (4.2 to 4.4)."""
