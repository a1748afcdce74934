"""The /supply page."""
