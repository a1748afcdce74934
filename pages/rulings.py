"""Edge cases that prove themselves on a board, and “Can I…?” for any action."""

from tutor.features.can_i.views.can_i import QUESTION, is_asked, show_can_i
from tutor.features.rulings.views.ruling import CASE, RULING, TOPIC, show_browser, show_ruling
from tutor.features.search.views.box import QUERY, show_search
from tutor.kit.components import add_style
from tutor.kit.controls import choice_row
from tutor.kit.links import replace_link
from tutor.kit.parameters import choice, open_link

VIEWS = {"rulings": "Rulings", "can": "Can I…?"}
VIEW = choice("view", VIEWS, None, screen=True)

add_style("rulings.css")
open_link(VIEW, RULING, CASE, TOPIC, QUERY, *QUESTION)
if ruling := RULING.value:
    show_ruling(ruling)
else:
    view = VIEW.value or ("can" if is_asked() else "rulings")
    if view == "can" and not VIEW.given:
        VIEW.set(view)  # so that the reader's next act remembers this screen
    choice_row("View", VIEWS, view, key="view", on_change=lambda view: replace_link(view=view))
    if view == "can":
        show_can_i()
    elif TOPIC.value or not show_search():
        show_browser()
