"""AppTest runs with the server's own settings, and without work that no page of ours needs."""

import tomllib
from pathlib import Path
from random import Random

import pytest
from streamlit import config
from streamlit.components.v2.component_manager import BidiComponentManager

from tutor.kit import worker, workers

_SETTINGS = tomllib.loads((Path(__file__).parents[1] / "tutor/.streamlit/config.toml").read_text("utf-8"))


def pytest_configure():
    for section in ("runner", "browser"):
        for name, value in _SETTINGS[section].items():
            config.set_option(f"{section}.{name}", value)
    # Each new AppTest would search all installed packages for components, at five times the cost of a page.
    BidiComponentManager.discover_and_register_components = lambda *_, **__: None


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    """A new game on the Table gets the same cards and dice in every run of a test."""
    monkeypatch.setattr("secrets.randbelow", Random(0).randrange)


@pytest.fixture(autouse=True)
def thinking_here(monkeypatch):
    """Calls are still pickled. A real worker's priority is so low that other tests would starve it."""
    monkeypatch.setattr(workers, "_ask", worker._answer)
