"""Just enough WebDriver for a journey in the system's WebKit and Firefox, which Playwright can't drive."""

import json
import os
import signal
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection

from websockets.sync.client import connect

from tests.browser.harness import free_port

PATIENCE_SECONDS = 60
CONTROL = "\ue009"
# The first part on show that matches and holds the words, in the page or in any of our components.
_FIND = """((selector, words) => {
  const roots = [...document.querySelectorAll("*")].map((part) => part.shadowRoot).filter(Boolean);
  return [document, ...roots].flatMap((root) => [...root.querySelectorAll(selector)])
    .find((part) => part.getClientRects().length && part.textContent.includes(words));
})"""
_AT_REST = """document.querySelector('[data-test-script-state="notRunning"] .bar-title')
  && !document.querySelector('[data-stale="true"], [data-testid*="Skeleton"], .tap-lid')"""


def patiently(attempt, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(ConnectionError):
            if found := attempt():
                return found
        time.sleep(0.1)
    raise TimeoutError(f"Never found {what}.")


class Window:
    """A browser gives `open(url)`, `evaluate(expression)`, and `act(device)` for WebDriver's real input."""

    def __init__(self, open, evaluate, act):
        self.open, self.evaluate, self._act = open, evaluate, act

    def see(self, selector, words=""):
        """Wait for it, and return its text."""
        return self._wait(selector, words, "[part.textContent]")[0]

    def rest(self):
        """Wait until no run has been under way for a moment."""
        patiently(lambda: all(time.sleep(0.1) or self.evaluate(f"!!({_AT_REST})") for _ in range(5)), "rest")

    def tap(self, selector, words=""):
        self.see(selector, words)
        self.rest()
        middle = """{ part.scrollIntoView({ block: "center", behavior: "instant" });
          const box = part.getBoundingClientRect();
          return [box.x + box.width / 2, box.y + box.height / 2]; }"""
        x, y = map(round, self._wait(selector, words, middle))
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act(
            {"type": "pointer", "id": "mouse", "actions": [{"type": "pointerMove", "x": x, "y": y}, *press]}
        )

    def paste(self):
        """Return what the system's clipboard gives to Ctrl+V."""
        self.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
        keys = [("keyDown", CONTROL), ("keyDown", "v"), ("keyUp", "v"), ("keyUp", CONTROL)]
        self._act(
            {"type": "key", "id": "keys", "actions": [{"type": kind, "value": key} for kind, key in keys]}
        )
        return patiently(lambda: self.evaluate("document.activeElement.value"), "the pasted text")

    def _wait(self, selector, words, reading):
        script = f"[{_FIND}(...{json.dumps([selector, words])})].filter(Boolean).map((part) => {reading})[0]"
        try:
            return patiently(lambda: self.evaluate(script), f"{selector} with “{words}”")
        except TimeoutError as error:
            error.add_note(self.evaluate("`${location}\\n${document.body.innerText}`"))
            raise


@contextmanager
def _running(command, home, stdout=subprocess.DEVNULL, **settings):
    """With a home of its own. It ends with all that it started."""
    settings = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()} | settings
    settings |= {"HOME": str(home), **{f"XDG_{kind}_HOME": str(home) for kind in ("DATA", "CACHE", "CONFIG")}}
    with subprocess.Popen(command, env=settings, stdout=stdout, start_new_session=True) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def webkit(home):
    port = free_port()

    def post(path, **body):
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request("POST", path, json.dumps(body))
            answer = connection.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    with ExitStack() as stack:
        screen = stack.enter_context(
            _running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], home, subprocess.PIPE)
        )
        settings = {"DISPLAY": f":{int(screen.stdout.readline())}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        stack.enter_context(_running(["WebKitWebDriver", f"--port={port}"], home, **settings))
        session = "/session/" + patiently(lambda: post("/session", capabilities={}), "WebKit")["sessionId"]
        post(f"{session}/window/rect", width=450, height=900)
        yield Window(
            lambda url: post(f"{session}/url", url=url),
            lambda expression: post(f"{session}/execute/sync", script=f"return {expression}", args=[]),
            lambda device: post(f"{session}/actions", actions=[device]),
        )


@contextmanager
def firefox(home):
    port = free_port()
    # With no names to look up, it can reach only our own server.
    (home / "user.js").write_text(
        'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'
    )
    command = ["firefox-esr", "--headless", "--profile", str(home), f"--remote-debugging-port={port}"]

    def call(method, **parameters):
        socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        answer = json.loads(socket.recv(PATIENCE_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]

    def evaluate(expression):
        found = call(
            "script.evaluate", expression=f"JSON.stringify({expression})", target=tab, awaitPromise=False
        )
        return json.loads(found["result"].get("value", "null"))

    address = f"ws://127.0.0.1:{port}/session"
    with _running(command, home), patiently(lambda: connect(address, proxy=None), "Firefox") as socket:
        call("session.new", capabilities={})
        tab = {"context": call("browsingContext.create", type="tab")["context"]}
        call("browsingContext.setViewport", viewport={"width": 390, "height": 844}, **tab)
        yield Window(
            lambda url: call("browsingContext.navigate", url=url, wait="complete", **tab),
            evaluate,
            lambda device: call("input.performActions", actions=[device], **tab),
        )


# Each browser, and the programs that it needs.
BROWSERS = {webkit: ("WebKitWebDriver", "Xvfb"), firefox: ("firefox-esr",)}
