"""The whole app without a browser, through Streamlit's AppTest."""

import json
from collections.abc import Mapping
from html import unescape
from re import sub

import plotly.graph_objects as go
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from tutor.host.server import APP
from tutor.kit.navigation import page
from tutor.kit.storage import Store, Stored


def open_app(
    route: str,
    parameters: Mapping[str, str] | None = None,
    *,
    storage: Mapping[str, str | None] | None = None,
    loaded: bool = True,
) -> AppTest:
    """Open a link cold. No script runs here, so `storage` names what the browser would have answered."""
    app = AppTest.from_file(str(APP), default_timeout=60)
    app.query_params.update(parameters or {})
    slots = {name: Stored(loaded=True, text=text) for name, text in (storage or {}).items()}
    app.session_state["store"] = Store(loaded, slots)
    if route != "/":
        # The public switch_page needs a first run on the home page, and then the link is not cold.
        app._page_hash = calc_hash(route[1:])
    app.run()
    assert not app.exception, app.exception
    for chart in app.get("plotly_chart"):  # the app sends them unchecked
        drawn = json.loads(chart.proto.spec)
        go.Figure(drawn["data"], drawn["layout"] | {"template": {}})
    return app


def page_text(app: AppTest) -> str:
    """The words of the page's HTML, Markdown and plain text, without styles or tags."""
    html = " ".join(element.proto.body for element in app.get("html"))
    words = unescape(sub(r"(?s)<style>.*?</style>|<[^>]+>", " ", html))
    kinds = (app.title, app.header, app.subheader, app.markdown, app.caption, app.text)
    words += " ".join(box.label for box in app.checkbox)
    return " ".join(" ".join([words, *(element.value for kind in kinds for element in kind)]).split())


def stored_text(app: AppTest, name: str) -> str | None:
    """What the page has asked the browser to keep."""
    return memory_of(app).get(name)


def memory_of(app: AppTest) -> dict[str, str]:
    """All that the browser now holds. Pass it as `storage` to come back after a reload or a restart."""
    return {
        name: slot.text for name, slot in app.session_state["store"].slots.items() if slot.text is not None
    }


def link_of(app: AppTest) -> dict[str, str]:
    return {name: "".join(value) for name, value in app.query_params.items()}


def go_to(app: AppTest, route: str, parameters: Mapping[str, str] | None = None) -> AppTest:
    """Follow a link inside the app. With `back=1` among the parameters, it is the browser's Back."""
    app._page_hash = page(route)._script_hash
    app.query_params = dict(parameters or {})
    assert not app.run().exception, app.exception
    return app
