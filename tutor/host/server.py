"""The web server: Streamlit's app on a socket that is already ours, with no contact beyond it."""

import asyncio
import gc
import logging
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import streamlit as st
import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit import config, net_util
from streamlit.web import bootstrap

from tutor.host.static_files import serve_static_files
from tutor.kit.navigation import ROUTES
from tutor.kit.queries import CLOSERS

APP = Path(__file__).parents[1] / "app.py"

# Some Safaris don't count a page's own websocket as 'self'.
_ONLY_THIS_HOST = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; connect-src 'self' data: blob: ws: wss:"
)


def _forbid_outside_hosts(app: ASGIApp) -> ASGIApp:
    """Have the browser refuse any script, font or picture from elsewhere, whatever a page may hold."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = _ONLY_THIS_HOST
            await send(message)

        await app(scope, receive, send_with_policy)

    return guarded


def _forgive_punctuation(app: ASGIApp) -> ASGIApp:
    """Open /odds for "/odds).", as a chat app may link it. The kit does the same for a query's end."""

    async def forgiving(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        route = path.rstrip(CLOSERS)
        if scope["type"] == "http" and route != path and route in ROUTES:
            await RedirectResponse(f".{route}")(scope, receive, send)
        else:
            await app(scope, receive, send)

    return forgiving


def _hold_visitors(app: ASGIApp, until: asyncio.Event) -> ASGIApp:
    """Browsers fetch their scripts during the warm-up, but no page runs: imports in two threads can clash."""

    async def holding(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await until.wait()
        await app(scope, receive, send)

    return holding


def _warm_up() -> None:
    try:
        from tutor.host.warm_up import warm_up

        warm_up()
    except Exception:
        logging.getLogger(__name__).exception("Some pages may not open.")
    # What is loaded now stays for good. Unfrozen, each full collection would walk it and stall every tap.
    gc.collect()
    gc.freeze()


def serve(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Answer on `listener` until interrupted."""
    # Streamlit asks outside hosts for this machine's addresses when a request has an unknown origin.
    # No setting stops that. Our own pages are same-origin, so they never need the answer.
    for look_up in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, look_up, lambda: None)

    # Sending one message takes the event loop several turns at the interpreter's lock. At the usual 5 ms a
    # turn, finished answers queue up behind whichever page is still running.
    sys.setswitchinterval(0.0005)
    warm = asyncio.Event()

    @asynccontextmanager
    async def lifespan(_: st.App) -> AsyncIterator[None]:
        warming = asyncio.create_task(asyncio.to_thread(_warm_up))
        warming.add_done_callback(lambda _: warm.set())
        on_ready()
        yield

    middleware = [
        Middleware(_forbid_outside_hosts),
        Middleware(_forgive_punctuation),
        Middleware(GZipMiddleware, compresslevel=5),
        Middleware(serve_static_files),
        Middleware(_hold_visitors, until=warm),
    ]
    app = st.App(APP, lifespan=lifespan, middleware=middleware)
    address, port = listener.getsockname()
    bootstrap.load_config_options({"server.address": address, "server.port": port})
    settings = uvicorn.Config(
        app,
        log_level="warning",
        ws_max_size=config.get_option("server.maxMessageSize") * 2**20,
        ws_per_message_deflate=config.get_option("server.enableWebsocketCompression"),
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(settings).run(sockets=[listener])
