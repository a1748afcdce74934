"""Our own browser-side widgets. Each is a script and an optional style sheet in assets/."""

from functools import cache
from pathlib import Path

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

_ASSETS = Path(__file__).with_name("assets")


@cache
def asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


def component(name: str) -> ComponentRenderer:
    """Call once, at import. The script draws into `.root`: the <div> around that holds the style sheet."""
    css = asset(f"{name}.css") if (_ASSETS / f"{name}.css").is_file() else None
    html = '<div class="root"></div>\n'
    return st.components.v2.component(f"tutor_{name}", html=html, css=css, js=asset(f"{name}.js"))
