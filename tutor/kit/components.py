"""Style sheets and our own browser-side widgets. Each file lies beside the view that it serves."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

_PACKAGE = Path(__file__).parents[1]
_ASSETS = {path.name: path for path in _PACKAGE.rglob("*") if path.suffix in (".css", ".js", ".svg")}


@cache
def asset(name: str) -> str:
    """Return the text of the file of that name, which is unique in the package."""
    return _ASSETS[name].read_text(encoding="utf-8")


class _Style(str):
    def _repr_html_(self) -> str:
        """Streamlit takes this as it is. Plain text it would dedent on every tap."""
        return f"<style>{self}</style>"


def add_style(*names: str, more: str = "") -> None:
    """Add these style sheets to the page, and any `more` CSS. Use the variables at the top of app.css."""
    st.html(_Style("".join(map(asset, names)) + more))


def component(name: str) -> Callable[..., object]:
    """Call once, at import. The script draws into `.root`: the <div> around that holds the style sheet."""
    css = asset(f"{name}.css") if f"{name}.css" in _ASSETS else None
    html = '<div class="root"></div>\n'
    mount = st.components.v2.component(f"tutor_{name}", html=html, css=css, js=asset(f"{name}.js"))

    def show(data: Mapping[str, object] | None = None, **settings: Any) -> object:
        # To see if a list or a dict among the values is a table, Streamlit would load pandas: 70 MB.
        plain = {name: tuple(part) if isinstance(part, list) else part for name, part in (data or {}).items()}
        return mount(data=plain, **settings)

    return show
