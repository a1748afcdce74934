"""The terms of the game: one in full, one topic, or all of them."""

from tutor.board.switches import current_switches
from tutor.features.glossary.terms import TOPICS, terms
from tutor.features.glossary.views.term import show_all_terms, show_term, show_topic
from tutor.features.glossary.views.widgets.live import widget_parameters
from tutor.features.search.views.box import QUERY, show_search
from tutor.kit.components import add_style
from tutor.kit.controls import scroll_to_top
from tutor.kit.links import page_link
from tutor.kit.parameters import choice, open_link

TERM = choice("term", terms(), None, screen=True, kept=None)
TOPIC = choice("topic", TOPICS, None, screen=True, kept=None)

term, topic = TERM.value, TOPIC.value
open_link(TERM, TOPIC, QUERY, *(widget_parameters(term) if term else ()))
add_style("glossary.css")
scroll_to_top(key=f"glossary-{term or topic}")

if term:
    show_term(terms(current_switches())[term])
elif topic:
    page_link("/glossary", "All terms", icon=":material/arrow_back:")
    show_topic(topic)
elif not show_search():
    show_all_terms()
