"""What we put around Streamlit's web app, under `tutor` and under `streamlit run` alike."""

import asyncio
import ctypes
import gc
import logging
import platform
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tutor.host import insides
from tutor.host.static_files import own_path, serve_static_files
from tutor.kit.navigation import ROUTES
from tutor.kit.one_at_a_time import is_drawing
from tutor.kit.queries import CLOSERS

# Some Safaris don't count a page's own websocket as 'self'.
_ONLY_THIS_HOST = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; connect-src 'self' data: blob: ws: wss:"
)
_M_ARENA_MAX = -8  # of glibc's mallopt
# Most garbage then goes while it is young. By default, a busy server stops for 0.2 s every ten seconds.
_COLLECTED_AT = (5000, 5, 6)
_warm = asyncio.Event()


def _forbid_outside_hosts(app: ASGIApp) -> ASGIApp:
    """Have the browser refuse any script, font or picture from elsewhere, whatever a page may hold."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = _ONLY_THIS_HOST
            await send(message)

        await app(scope, receive, send_with_policy if scope["type"] == "http" else send)

    return guarded


def _forgive_punctuation(app: ASGIApp) -> ASGIApp:
    """Open /odds for "/odds).", as a chat app may link it. The kit does the same for a query's end."""

    async def forgiving(scope: Scope, receive: Receive, send: Send) -> None:
        path = own_path(scope)
        route = path.rstrip(CLOSERS)
        if route != path and route in ROUTES:
            await RedirectResponse(f".{route}")(scope, receive, send)
        else:
            await app(scope, receive, send)

    return forgiving


def _hold_visitors(app: ASGIApp) -> ASGIApp:
    """Browsers fetch their scripts during the warm-up, but no page runs: imports in two threads can clash."""

    async def holding(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await _warm.wait()
        await app(scope, receive, send)

    return holding


MIDDLEWARE = [
    Middleware(_forbid_outside_hosts),
    Middleware(_forgive_punctuation),
    Middleware(GZipMiddleware, compresslevel=5),
    Middleware(serve_static_files),
    Middleware(_hold_visitors),
]


def _warm_up() -> None:
    try:
        from tutor.host.warm_up import warm_up

        warm_up()
    except Exception:
        logging.getLogger(__name__).exception("Some pages may not open.")
    # What is loaded now stays for good. Unfrozen, each full collection would walk it and stall every tap.
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_COLLECTED_AT)


async def _collect_between_taps() -> None:
    """Make each collection a little early. Python's own would come in the middle of one tap in nine."""
    await _warm.wait()
    while True:
        await asyncio.sleep(0.1)
        young, middle, old = (count / most for count, most in zip(gc.get_count(), _COLLECTED_AT, strict=True))
        if young > 0.6 and not is_drawing():
            gc.collect(2 if old > 1 else 1 if middle > 1 else 0)


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    insides.stop_address_lookups()
    insides.spare_each_tap()
    # Each tap has a new thread. With a heap for each, what one frees would be of no use to the next.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    warming = asyncio.create_task(asyncio.to_thread(_warm_up))
    warming.add_done_callback(lambda _: _warm.set())
    collecting = asyncio.create_task(_collect_between_taps())
    yield
    collecting.cancel()
