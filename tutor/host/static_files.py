"""Streamlit's own page, scripts and style sheets, fitted for a first visit on poor Wi-Fi."""

import asyncio
import gzip
import re
from functools import cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit import config, file_util

from tutor.kit.navigation import ROUTES

_FOLDER = Path(file_util.get_static_dir())
_FILES = {
    f"/static/{kind}/{file.name}": file
    for kind in ("js", "css")
    for file in (_FOLDER / "static" / kind).glob(f"*.{kind}")
}
_TYPES = {".js": "text/javascript", ".css": "text/css"}
_FOR_GOOD = {"Cache-Control": "public, immutable, max-age=31536000", "Vary": "Accept-Encoding"}

# The scripts of the widgets that most pages have. Streamlit would ask for each only on meeting its widget.
SOON_NEEDED = ("Html", "PageLink", "BidiComponent", "Button", "ButtonGroup", "TextInput", "Checkbox")
# Left to guess, a deep link first looks for the server under its own route, and fails.
_AT_THE_ROOT = (
    "<script>window.__streamlit = "
    "{ BACKEND_BASE_URL: location.origin, MAIN_PAGE_BASE_URL: location.origin }</script>"
)
# Starting Plotly holds the browser for a second or more. From its cache, that would come before the answer.
_AFTER_THE_ANSWER = b"""await new Promise((start) => {
  const drawn = () => document.querySelector('[data-testid="stHtml"]');
  const look = () => (drawn() ? setTimeout(start, 100) : requestAnimationFrame(look));
  look();
});
"""


@cache  # bounded by _FILES: about 7 MB in all
def compressed(path: str) -> bytes:
    body = _FILES[path].read_bytes()
    if path.endswith(".css"):
        # Our theme uses the device's own fonts, so Streamlit's would be 170 KB fetched for nothing.
        body = re.sub(rb"@font-face{font-family:Source [^}]*}", b"", body)
    elif _FILES[path].name.startswith("PlotlyChart."):
        body = _AFTER_THE_ANSWER + body
    return gzip.compress(body, compresslevel=6)


def scripts(*names: str) -> list[str]:
    """Return the paths of these scripts, whose file names end in a hash, and of those that they import."""
    found = [
        path for path, file in _FILES.items() if file.name.split(".")[0] in names and file.suffix == ".js"
    ]
    for path in found:
        for name in re.findall(r'(?:from|import)"\./([^"]+)"', _FILES[path].read_text("utf-8")):
            if (imported := f"/static/js/{name}") in _FILES and imported not in found:
                found.append(imported)
    return found


@cache
def first_page() -> str:
    page, title = (_FOLDER / "index.html").read_text("utf-8"), ROUTES["/"].title
    page = re.sub(r'<link\s+rel="preload"[^>]*SourceSans[^>]*>', "", page)
    page = page.replace("<title>Streamlit</title>", f"<title>{title}</title>{_AT_THE_ROOT}{_loading_style()}")
    soon = [path for path in scripts(*SOON_NEEDED) if path not in page]
    links = "".join(f'<link rel="modulepreload" crossorigin href=".{path}">' for path in soon)
    loading = f'<div class="loading" role="status">Opening the {title}…</div>'
    return page.replace("</head>", f"{links}</head>").replace('<div id="root">', f'<div id="root">{loading}')


def _loading_style() -> str:
    light, dark = (
        f".loading {{ background: {config.get_option(f'theme.{theme}.backgroundColor')}; "
        f"color: {config.get_option(f'theme.{theme}.textColor')} }}"
        for theme in ("light", "dark")
    )
    place = ".loading { position: fixed; inset: 0; display: grid; place-items: center; font: 1rem system-ui }"
    return f"<style>{place} {light} @media (prefers-color-scheme: dark) {{ {dark} }}</style>"


def serve_static_files(app: ASGIApp) -> ASGIApp:
    """Each file is compressed once, and off the event loop, so a newcomer doesn't stall the others' taps."""

    async def serving(scope: Scope, receive: Receive, send: Send) -> None:
        answer = app
        if scope["type"] == "http" and scope["method"] == "GET":
            path = scope["path"]
            if path in ROUTES:
                answer = HTMLResponse(first_page(), headers={"Cache-Control": "no-cache"})
            elif path in _FILES and "gzip" in Headers(scope=scope).get("Accept-Encoding", ""):
                body = await asyncio.to_thread(compressed, path)
                headers = _FOR_GOOD | {"Content-Encoding": "gzip"}
                answer = Response(body, headers=headers, media_type=_TYPES[_FILES[path].suffix])
        await answer(scope, receive, send)

    return serving
