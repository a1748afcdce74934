"""Everything read from outside: positions, links, saves and content files."""
