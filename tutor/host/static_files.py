"""The first page and the files that it asks for, fitted for old phones and poor Wi-Fi."""

import asyncio
import gzip
import json
import re
from functools import cache
from pathlib import Path

import streamlit as st
from starlette.datastructures import Headers
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tutor.host import insides
from tutor.kit.components import asset
from tutor.kit.navigation import ROUTES

_TITLE = ROUTES["/"].title
_ICON_SIZES = (180, 192, 512)  # an iPhone's, then Android's two
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_FOR_GOOD = {"Cache-Control": "public, immutable, max-age=31536000", "Vary": "Accept-Encoding"}
_FOR_NOW = {"Cache-Control": "no-cache"}


def own_path(scope: Scope) -> str:
    """Return what a GET asks for within the app, without `server.baseUrlPath`. Anything else gives ""."""
    prefix = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    asked: str = scope["path"] if scope.get("method") == "GET" else ""
    return asked.removeprefix(prefix) if asked.startswith(f"{prefix}/") else ""


def _colour(theme: str, name: str) -> str:
    return str(st.get_option(f"theme.{theme}.{name}Color"))


@cache
def first_page() -> str:
    """Every address in it is relative, so that it works under any prefix."""
    light, dark = (
        f".loading {{ background: {_colour(theme, 'background')}; color: {_colour(theme, 'text')} }}"
        for theme in ("light", "dark")
    )
    head = f"""<title>{_TITLE}</title>
    <link rel="shortcut icon" href="./own/icon.svg">
    <link rel="apple-touch-icon" href="./own/icon-180.png">
    <link rel="manifest" crossorigin="use-credentials" href="./own/tutor.webmanifest">
    <style>{asset("loading.css")} {light} @media (prefers-color-scheme: dark) {{ {dark} }}</style>
    <script>{asset("old_browsers.js")}</script>
    <script>{asset("keyboard.js")}</script>"""
    waiting = f'<div class="loading" role="status">Opening the {_TITLE}…</div>'
    return insides.fitted_page(head=head, waiting=waiting, charts_through="./own/charts_last.js")


def _manifest() -> dict[str, object]:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    return {
        "name": _TITLE,
        "short_name": "Vijayanagara",
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": _colour("light", "background"),
        "theme_color": _colour("light", "primary"),
        "icons": icons,
    }


@cache
def _own_files() -> dict[str, bytes]:
    names = ["icon.svg", "charts_last.js", *(f"icon-{size}.png" for size in _ICON_SIZES)]
    files = {f"/own/{name}": Path(__file__).with_name(name).read_bytes() for name in names}
    return (
        files | {"/own/tutor.webmanifest": json.dumps(_manifest()).encode()} | insides.styles_without_fonts()
    )


@cache  # bounded by Streamlit's files: about 7 MB in all
def _compressed(path: str) -> bytes:
    return gzip.compress(insides.FILES[path].read_bytes(), compresslevel=6)


async def _answer(path: str, asked: Headers) -> Response | None:
    kind = _TYPES.get(Path(path).suffix)
    # A mistyped route needs our page too, or an old phone would hang in place of being sent home.
    if path in ROUTES or (re.fullmatch(r"/[\w-]+", path) and "text/html" in asked.get("Accept", "")):
        return HTMLResponse(first_page(), headers=_FOR_NOW)
    if path in _own_files():
        keeping = _FOR_GOOD if path.startswith("/static/") else _FOR_NOW
        return Response(_own_files()[path], headers=keeping, media_type=kind)
    if path in insides.FILES and "gzip" in asked.get("Accept-Encoding", ""):
        # Once, and off the event loop, so that a newcomer doesn't stall the others' taps.
        body = await asyncio.to_thread(_compressed, path)
        return Response(body, headers=_FOR_GOOD | {"Content-Encoding": "gzip"}, media_type=kind)
    return None


def serve_static_files(app: ASGIApp) -> ASGIApp:
    async def serving(scope: Scope, receive: Receive, send: Send) -> None:
        answer = await _answer(path, Headers(scope=scope)) if (path := own_path(scope)) else None
        await (answer or app)(scope, receive, send)

    return serving
