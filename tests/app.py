"""The whole app without a browser, through Streamlit's AppTest."""

from collections.abc import Mapping
from html import unescape
from re import sub

from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from tutor.host.server import APP
from tutor.kit.storage import Stored


def open_app(
    route: str,
    parameters: Mapping[str, str] | None = None,
    *,
    storage: Mapping[str, str | None] | None = None,
) -> AppTest:
    """Open a link cold. No script runs here, so `storage` names what the browser would have answered."""
    app = AppTest.from_file(str(APP), default_timeout=60)
    app.query_params.update(parameters or {})
    app.session_state["storage"] = {
        name: Stored(loaded=True, text=text) for name, text in (storage or {}).items()
    }
    if route != "/":
        # The public switch_page needs a first run on the home page, and then the link is not cold.
        app._page_hash = calc_hash(route[1:])
    app.run()
    assert not app.exception, app.exception
    return app


def page_text(app: AppTest) -> str:
    """The words of the page's HTML, Markdown and plain text, without styles or tags."""
    html = " ".join(element.proto.body for element in app.get("html"))
    words = unescape(sub(r"(?s)<style>.*?</style>|<[^>]+>", " ", html))
    kinds = (app.title, app.header, app.subheader, app.markdown, app.caption, app.text)
    return " ".join(" ".join([words, *(element.value for kind in kinds for element in kind)]).split())


def stored_text(app: AppTest, name: str) -> str | None:
    """What the page has asked the browser to keep."""
    return app.session_state["storage"][name].text
