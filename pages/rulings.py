"""Edge cases that prove themselves on a board, and “Can I…?” for any action."""

from tutor.board.switches import current_switches
from tutor.features.can_i.views.can_i import QUESTION_PARAMETERS, show_can_i
from tutor.features.rulings.rulings import current_ids, rulings
from tutor.features.rulings.views.ruling import chosen_list, show_browser, show_ruling
from tutor.features.search.views.box import show_search
from tutor.kit.components import asset
from tutor.kit.controls import choice_row
from tutor.kit.links import Link, replace_link
from tutor.kit.theme import add_style

VIEWS = {"rulings": "Rulings", "can": "Can I…?"}

link = Link()
add_style(asset("rulings.css"))
if ruling := link.choice("ruling", current_ids(), None):
    show_ruling(rulings(current_switches())[current_ids()[ruling]], link)
else:
    asks = any(name in link for name in QUESTION_PARAMETERS)
    view = link.choice("view", VIEWS, "can" if asks else "rulings")
    choice_row("View", VIEWS, view, key="view", on_change=lambda view: replace_link(view=view))
    if view == "can":
        show_can_i(link)
    elif chosen_list(Link()) or not show_search():
        show_browser(link)
