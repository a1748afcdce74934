"""The score pad: the score of a real board, without copying its pieces."""
