"""The terms of the game: one in full, one topic, or all of them."""

from tutor.teaching.glossary import Topic, terms
from tutor.ui.components import asset
from tutor.ui.controls import scroll_to_top
from tutor.ui.links import Link, page_link
from tutor.ui.search import show_search
from tutor.ui.term import show_all_terms, show_term, show_topic
from tutor.ui.theme import add_style

link = Link()
term = link.choice("term", terms(), None)
topic = link.choice("topic", Topic, None)
link.show_faults()
add_style(asset("glossary.css"))
scroll_to_top(key=f"glossary-{term or topic}")

if term:
    show_term(terms()[term])
elif topic:
    page_link("/glossary", "All terms", icon=":material/arrow_back:")
    show_topic(topic)
elif not show_search(link):
    show_all_terms()
