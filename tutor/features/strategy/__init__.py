"""Advice on playing well, with the figures that it rests on. See docs/strategy.md."""
