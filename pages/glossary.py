"""The terms of the game: one in full, one topic, or all of them."""

from tutor.features.glossary.terms import Topic, terms
from tutor.features.glossary.views.term import show_all_terms, show_term, show_topic
from tutor.features.search.views.box import show_search
from tutor.kit.components import asset
from tutor.kit.controls import scroll_to_top
from tutor.kit.links import Link, page_link
from tutor.kit.theme import add_style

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
