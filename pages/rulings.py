"""Edge cases that prove themselves on a board, and “Can I…?” for any action."""

from tutor.teaching.rulings import rulings
from tutor.ui.can_i import QUESTION_PARAMETERS, show_can_i
from tutor.ui.components import asset
from tutor.ui.controls import choice_row
from tutor.ui.links import Link, replace_link
from tutor.ui.ruling import show_browser, show_ruling
from tutor.ui.theme import add_style

VIEWS = {"rulings": "Rulings", "can": "Can I…?"}

link = Link()
add_style(asset("rulings.css"))
if ruling := link.choice("ruling", rulings(), None):
    show_ruling(rulings()[ruling], link)
else:
    asks = any(name in link for name in QUESTION_PARAMETERS)
    view = link.choice("view", VIEWS, "can" if asks else "rulings")
    choice_row("View", VIEWS, view, key="view", on_change=lambda view: replace_link(view=view))
    if view == "can":
        show_can_i(link)
    else:
        show_browser(link)
