"""Three smaller systems, independent of Vijayanagara's rules."""
