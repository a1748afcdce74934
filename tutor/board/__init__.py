"""The game on screen: the map, the cards, the tracks, the decision panel and the editor."""
