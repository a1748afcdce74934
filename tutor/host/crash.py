"""What a visitor sees when a page, a fragment or a callback raises. The traceback goes to the terminal."""

from html import escape
from urllib.parse import urlencode

import streamlit as st

from tutor.errors import BadInput
from tutor.kit.components import add_style

_OUR_FAULT = "The fault is the tutor's, not yours. Don't rely on what this page shows."


def show_crash(error: Exception) -> bool:
    """Each way on loads the app afresh, as the session may be what is broken. True hides Streamlit's box."""
    causes = error.faults if isinstance(error, BadInput) else [_OUR_FAULT]
    words = [*causes, "Your saved game and your progress are still in this browser."]
    ways = {
        "Try again": f"?{urlencode(st.query_params.to_dict())}",
        "Open this page without its inputs": "?shared=1",
        "Go to the home page": "./",
    }
    add_style("crash.css")
    st.html(
        '<div class="crash" role="alert"><h2>Something went wrong</h2>'
        + "".join(f"<p>{escape(sentence)}</p>" for sentence in words)
        + "".join(f'<a href="{escape(link)}">{label}</a>' for label, link in ways.items())
        + "</div>"
    )
    return True
