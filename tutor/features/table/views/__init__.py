"""The Table page: starting a game, editing it, playing it and scoring it."""
