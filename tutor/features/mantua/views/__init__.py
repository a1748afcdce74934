"""The /mantua page."""
