"""This feature on screen."""
