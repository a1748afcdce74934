"""Edge cases, each proved on a board."""
