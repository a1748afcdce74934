"""A real server and a real Chromium, for the browser tests and for screenshots."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from http.client import HTTPConnection
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Locator, Page, Playwright

# The headless shell has no window to draw for each visitor, so it comes first.
_BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
CHROMIUM = next(filter(None, map(shutil.which, _BROWSERS)), None)
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # No page lives long enough to repay optimising its code or collecting its garbage.
    "--js-flags=--no-opt --single-threaded-gc --min-semi-space-size=64 --initial-old-space-size=400",
]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """`tutor` in an empty directory. TUTOR_COMMAND names another executable, such as a wheel's."""

    def __init__(
        self, port: int | None = None, command: Sequence[str] | None = None, prefix: str = ""
    ) -> None:
        self.prefix = prefix
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        installed = os.environ.get("TUTOR_COMMAND")
        self._command = command or ([installed] if installed else [sys.executable, "-m", "tutor"])
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "server.log")
        self.process: subprocess.Popen[bytes] | None = None

    @property
    def output(self) -> str:
        return self._log.read_text(encoding="utf-8")

    def answers(self) -> bool:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request("GET", f"{self.prefix}/_stcore/health")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()

    def start(self, *flags: str) -> "Server":
        command = [*self._command, "--port", str(self.port), "--no-browser", *flags]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(command, cwd=self._folder.name, stdout=log, stderr=log)
        deadline = time.monotonic() + 90
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.1)
        return self

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None

    def restart(self) -> None:
        self.stop()
        self.start()


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)


def new_context(
    browser: Browser, url: str, *, laptop: bool = False, dark: bool = False, scale: float = 1
) -> BrowserContext:
    """A browser of its own, with empty storage. Its pages take routes: `visit(page, "/odds")`."""
    context = browser.new_context(
        base_url=url,
        color_scheme="dark" if dark else "light",
        device_scale_factor=scale,
        reduced_motion="reduce",
        **(LAPTOP if laptop else PHONE),
    )
    context.set_default_timeout(60_000)
    context.add_init_script(_WATCH_SOCKET + _COUNT_INPUTS)
    return context


# Between a tap and the start of its run the app looks idle, so the socket's traffic is watched too.
_WATCH_SOCKET = """{
  window.traffic = { messages: 0, unanswered: false };
  const send = WebSocket.prototype.send;
  const heard = () => { traffic.messages++; traffic.unanswered = false; };
  WebSocket.prototype.send = function (message) {
    traffic.unanswered = true;
    this.addEventListener("message", heard);
    send.call(this, message);
  };
}"""

_COUNT_INPUTS = """{
  window.inputs = { taps: 0, keys: 0 };
  addEventListener("pointerdown", () => inputs.taps++, true);
  addEventListener("keydown", () => inputs.keys++, true);
}"""

# Quiet is counted in turns of the event loop, not on the clock, so a starved browser gets longer.
_IDLE = """(quiet) => new Promise((resolve, reject) => {
  const started = performance.now();
  let calm = 0, messages = traffic.messages;
  const timer = setInterval(() => {
    const app = document.querySelector('[data-testid="stApp"]');
    const asked = [...document.querySelectorAll('[class*="st-key-unseen-storage-"]')];
    const idle = app?.dataset.testScriptState === "notRunning"
      && app.dataset.testConnectionState === "CONNECTED"
      && !traffic.unanswered && messages === traffic.messages
      && document.querySelector(".bar-title, .crash")
      && !asked.some((reader) => /storage-\\S+-\\d/.test(reader.className))
      && !document.querySelector('[data-testid*="Skeleton"], [data-stale="true"]');
    messages = traffic.messages;
    calm = idle ? calm + 25 : 0;
    if (calm < quiet && performance.now() - started < 90000) return;
    clearInterval(timer);
    idle ? resolve() : reject(new Error("The app never came to rest."));
  }, 25);
})"""


def wait_until_idle(page: Page, quiet_ms: int = 100) -> None:
    """Wait until no run has been under way for a moment, and fail if the page crashed."""
    page.evaluate(_IDLE, quiet_ms)
    assert not page.locator('.crash, [data-testid="stException"]').count(), (
        "The page raised: see the server's output."
    )


def visit(page: Page, link: str) -> Page:
    """Load the app afresh. If it is open already, let it finish saving first."""
    if page.url != "about:blank":
        wait_until_idle(page, 200)
    page.goto(link)
    wait_until_idle(page)
    return page


def follow(page: Page, link: str) -> Page:
    """Follow a link inside the app. It costs a fraction of a cold `visit`."""
    page.evaluate(
        """link => {
            History.prototype.pushState.call(history, {}, '', link);
            dispatchEvent(new PopStateEvent('popstate'));
        }""",
        link,
    )
    wait_until_idle(page)
    return page


def tap(target: Locator) -> None:
    """A finger on a phone, a click on a laptop; then wait for the answer."""
    if target.page.viewport_size == PHONE["viewport"]:
        target.tap()
    else:
        target.click()
    wait_until_idle(target.page)


def inputs(page: Page) -> dict[str, int]:
    """The "taps" and "keys" that the browser has felt since the last `visit`."""
    return page.evaluate("inputs")


def button(within: Page | Locator, key: str) -> Locator:
    """By a part of its key, such as "-option-pass"."""
    return within.locator(f'[class*="{key}"] button').locator("visible=true").first


def map_space(within: Page | Locator, space: str) -> Locator:
    """A space of the map, by its id, to pass to `tap`."""
    return within.locator(f'[data-space="{space}"]')


def sideways_overflow(page: Page) -> int:
    """By how many pixels the page is wider than its window."""
    return page.evaluate(
        """Math.max(...[document.documentElement, document.querySelector('[data-testid="stMain"]')]
            .map(box => box.scrollWidth - box.clientWidth))"""
    )


def assert_no_sideways_scroll(page: Page) -> None:
    overflow = sideways_overflow(page)
    assert overflow <= 0, f"{page.url} is {overflow} px too wide."


def page_height(page: Page) -> int:
    return page.get_by_test_id("stMainBlockContainer").evaluate("box => box.scrollHeight")
