"""The /sengoku page."""
