"""A rules tutor for the board game Vijayanagara. Its modules are internal."""
