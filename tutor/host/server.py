"""The server of the `tutor` command: the app on a socket that is already ours."""

import re
import socket
from collections.abc import Callable
from pathlib import Path

import streamlit as st
import uvicorn

from tutor.host import insides

APP = Path(__file__).parents[1] / "app.py"


def may_compress(user_agent: str) -> bool:
    """Apple's network stack, which every browser on an iPhone uses, has dropped compressed websockets."""
    return "Chrome/" in user_agent or not re.search("AppleWebKit|CFNetwork", user_agent)


def serve(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Answer on `listener` until interrupted."""
    from tutor.app import app  # making it fixes Streamlit's settings for the whole process

    insides.set_address(*listener.getsockname())
    settings = uvicorn.Config(
        app,
        log_level="warning",
        ws=insides.websockets_compressed_if(may_compress),
        ws_max_size=st.get_option("server.maxMessageSize") * 2**20,
        timeout_graceful_shutdown=2,
    )
    on_ready()
    uvicorn.Server(settings).run(sockets=[listener])
