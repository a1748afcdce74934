"""One whole game, scripted in content/guided_game and replayed by the engine."""
