"""Exact odds: battles, Plunder, Timur and the deck."""
