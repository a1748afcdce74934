"""Text on the map. Each piece is fitted to a width that we work out, so no font can make two collide."""

from functools import lru_cache
from html import escape

from tutor.board.icons import SIZE

# In ems, close to the bold serifs that the map is set in.
_NARROW, _WIDE = dict.fromkeys(" ijlt.,:'!fI", 0.3) | {"r": 0.42, "s": 0.42}, dict.fromkeys("mwMW%", 0.88)
_EMS = _NARROW | _WIDE | dict.fromkeys("0123456789+−±", 0.6)


@lru_cache(maxsize=512)
def text_width(words: str, size: float) -> float:
    return size * sum(_EMS.get(letter, 0.72 if letter.isupper() else 0.52) for letter in words)


def text(words: str, x: float, y: float, size: float, style: str = "", *, most: float = 999) -> str:
    """Return the words centred on `x`, standing on `y`, and squeezed if they are wider than `most`."""
    width = min(most, text_width(words, size))
    named = f' class="{style}"' if style else ""
    return (
        f'<text{named} x="{x:.4g}" y="{y:.4g}" font-size="{size}" '
        f'textLength="{width:.3g}" lengthAdjust="spacingAndGlyphs">{escape(words)}</text>'
    )


def icon(name: str, x: float, y: float, size: float) -> str:
    """Return one of the icons, centred on the point."""
    corner = f"{x - size / 2:.4g} {y - size / 2:.4g}"
    return f'<use href="#{name}" transform="translate({corner})scale({size / SIZE:.2g})"/>'
