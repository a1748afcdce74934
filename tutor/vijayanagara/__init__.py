"""The rules of Vijayanagara. No I/O and no randomness: dice and draws are decisions."""
