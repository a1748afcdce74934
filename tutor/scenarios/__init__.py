"""The one runner of scripted positions, for rulings, lessons, widgets and the guided game."""
