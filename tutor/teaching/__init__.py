"""The rules in a player's words: wording, scenarios, lessons, drills and search."""
