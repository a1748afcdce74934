"""One server and one Chromium for each test process; a fresh browser profile for each test."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.harness import CHROMIUM, Server, launch, new_context

expect.set_options(timeout=30_000)  # the machine may be busy; only a failure waits this long

_MAIN_JOURNEYS = (
    "test_home",
    "test_journey_odds",
    "test_journey_ruling",
    "test_journey_table",
    "test_puzzles",
)


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)
            if item.path.stem in _MAIN_JOURNEYS and "laptop" not in item.name.partition("[")[2]:
                item.add_marker(pytest.mark.main_journey)


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    if CHROMIUM is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("The browser tests need Chromium, and there is no `chromium` on PATH.")
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(browser: Browser) -> Iterator[Server]:
    """A test may restart it, but must leave it running."""
    running = Server().start()
    yield running
    running.stop()


@pytest.fixture
def new_page(browser: Browser, server: Server) -> Iterator[Callable[..., Page]]:
    """Each call is another person's browser: `new_page(laptop=True, dark=True)`.

    For a second tab, use `page.context.new_page()`. A request to any other host fails the test.
    """
    contexts, requests = [], []
    already_printed = len(server.output)

    def open_browser(**kind: bool) -> Page:
        contexts.append(new_context(browser, server.url, **kind))
        contexts[-1].on("request", lambda request: requests.append(request.url))
        return contexts[-1].new_page()

    yield open_browser
    for context in contexts:
        context.close()
    print(server.output[already_printed:])  # pytest shows it when the test fails
    assert not [url for url in requests if not url.startswith((server.url, "data:", "blob:"))]


@pytest.fixture(params=["phone", "laptop"])
def page(request: pytest.FixtureRequest) -> Page:
    """The test runs at both sizes."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def phone(new_page: Callable[..., Page]) -> Page:
    return new_page()


@pytest.fixture
def laptop(new_page: Callable[..., Page]) -> Page:
    return new_page(laptop=True)
