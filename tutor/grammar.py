"""Grammar for the layers below `teaching.wording`, which knows the game's own names as well."""


def plural(noun: str, count: int) -> str:
    return noun if count == 1 else f"{noun}s"


def so_many(count: int, noun: str) -> str:
    """ "1 hit", "2 hits"."""
    return f"{count} {plural(noun, count)}"
