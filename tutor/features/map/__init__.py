"""The map: adjacency, reach and Control."""
