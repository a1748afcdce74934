"""All that the server takes from Streamlit and Uvicorn beyond what they document.

After an upgrade of either, tests/host/test_insides.py says which of these no longer holds.
"""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

import streamlit as st
from streamlit import config, net_util
from streamlit.elements import html
from streamlit.runtime import app_session
from streamlit.string_util import to_snake_case
from streamlit.web import bootstrap
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.frames import Frame
from websockets.http11 import Request

_LONG_BYTES = 2_000
_FOLDER = Path(st.__file__).parent / "static"
# By the path that a browser asks for. Each name has a hash of its content.
FILES = {
    f"/static/{kind}/{file.name}": file
    for kind in ("js", "css")
    for file in (_FOLDER / "static" / kind).glob(f"*.{kind}")
}
# The scripts of the widgets that most pages have. Streamlit would ask for each only on meeting its widget.
SOON_NEEDED = ("Html", "PageLink", "BidiComponent", "Button", "ButtonGroup", "TextInput", "Checkbox")
# Left to guess, a deep link first looks for the server under its own route, and fails.
_WHERE_THE_SERVER_IS = """<script>{
  const here = new URL(".", location.href).href.slice(0, -1);
  window.__streamlit = { BACKEND_BASE_URL: here, MAIN_PAGE_BASE_URL: here, ...window.__streamlit };
}</script>"""


def stop_address_lookups() -> None:
    """Streamlit asks outside hosts for this machine's addresses when a request has an unknown origin.

    No setting stops that. Our own pages are same-origin, so they never need the answer.
    """
    for look_up in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, look_up, lambda: None)


def spare_each_tap() -> None:
    """On each tap, Streamlit would work out our unchanging theme, and ask the disk if our HTML is a file."""
    config.get_options_for_section = cache(config.get_options_for_section)
    vars(app_session).update(to_snake_case=cache(to_snake_case))
    vars(html).update(_is_file=lambda _: False, _html_only_style_tags=_is_a_style_sheet)


def _is_a_style_sheet(body: str) -> bool:
    return body.startswith("<style>") and body.endswith("</style>")


def set_address(address: str, port: int) -> None:
    """Tell Streamlit where a server that is not its own listens."""
    bootstrap.load_config_options({"server.address": address, "server.port": port})


class _OnlyLong(Extension):
    """Compress only long messages.

    Compressing lets another visitor's page run for 5 ms, and a tap's answer is fifty short messages.
    """

    def __init__(self, deflate: Extension) -> None:
        self.deflate = deflate

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        return self.deflate.decode(frame, max_size=max_size)

    def encode(self, frame: Frame) -> Frame:
        return frame if len(frame.data) < _LONG_BYTES else self.deflate.encode(frame)


def websockets_compressed_if(wanted: Callable[[str], bool]) -> type[WebSocketsSansIOProtocol]:
    """Return Uvicorn's websocket, which now compresses only for the user agents that are `wanted`."""

    class Choosing(WebSocketsSansIOProtocol):
        def handle_connect(self, event: Request) -> None:
            if not wanted(" ".join(event.headers.get_all("User-Agent"))):
                self.conn.available_extensions = None
            super().handle_connect(event)
            self.conn.extensions = [_OnlyLong(each) for each in self.conn.extensions]

    return Choosing


def files_named(name: str, suffix: str = ".js") -> list[str]:
    return [path for path, file in FILES.items() if (file.name.split(".")[0], file.suffix) == (name, suffix)]


def soon_needed() -> list[str]:
    """Return the paths of the common widgets' scripts, and of those that they import."""
    found = [path for name in SOON_NEEDED for path in files_named(name)]
    for path in found:
        for name in re.findall(r'(?:from|import)"\./([^"]+)"', FILES[path].read_text("utf-8")):
            if (imported := f"/static/js/{name}") in FILES and imported not in found:
                found.append(imported)
    return found


def styles_without_fonts() -> dict[str, bytes]:
    """Our theme uses the device's fonts, so Streamlit's would be 170 KB fetched for nothing."""
    return {
        _renamed(path): re.sub(rb"@font-face{font-family:Source [^}]*}", b"", FILES[path].read_bytes())
        for path in files_named("index", ".css")
    }


def _renamed(path: str) -> str:
    """A browser caches by address, and another Streamlit app may have ours tomorrow."""
    return path.replace("/index.", "/tutor.")


def fitted_page(*, head: str, waiting: str, charts_through: str) -> str:
    """Return Streamlit's page, with `head` before its scripts and `waiting` on show until they have run.

    The script `charts_through` is imported in place of Plotly's, which it finds as "streamlit-charts".
    """
    page = (_FOLDER / "index.html").read_text("utf-8")
    page = re.sub(r'<link\s+rel="(preload"[^>]*SourceSans|shortcut icon")[^>]*>', "", page)
    for path in files_named("index", ".css"):
        page = page.replace(path, _renamed(path))
    imports = {}
    for path in files_named("PlotlyChart"):
        imports = {f".{path}": charts_through, "streamlit-charts": f".{path}"}
    head += f'{_WHERE_THE_SERVER_IS}<script type="importmap">{json.dumps({"imports": imports})}</script>'
    soon = "".join(
        f'<link rel="modulepreload" crossorigin href=".{path}">' for path in soon_needed() if path not in page
    )
    page = page.replace("</head>", f"{soon}</head>").replace('<div id="root">', f'<div id="root">{waiting}')
    return page.replace("<title>Streamlit</title>", head)
