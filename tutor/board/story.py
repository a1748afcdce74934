"""The game screen for pages that tell a story on it."""

from tutor.board.screen import Screen, open_screen
from tutor.kit.components import asset
from tutor.kit.theme import add_style


def open_story(key: str) -> Screen:
    """Lay out the game screen, set tighter on a phone so that a paragraph and its answers fit as well."""
    add_style(asset("story.css"))
    return open_screen(key)
