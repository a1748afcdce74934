"""Times a tap on /odds and on a bare page, from the finger's release to the frame that shows the answer."""

import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser import harness
from tutor.host.server import APP

BARE_PAGE = Path(__file__).with_name("bare_odds_page.py")
# `Server` adds "--port N --no-browser". The bare page gets the app's own settings, from its config.toml.
BARE_SERVER = f"""
import shutil, sys
from streamlit.web.cli import main
shutil.copytree({str(APP.with_name(".streamlit"))!r}, ".streamlit")
main(["run", {str(BARE_PAGE)!r}, "--server.port", sys.argv[2]])
"""
WARM_UP = 4

WATCH = """() => {
  const answer = () => document.querySelector(".answer")?.textContent;
  const before = answer();
  window.answered = new Promise((resolve) => {
    let tapped;
    addEventListener("pointerup", () => (tapped = performance.now()), { once: true, capture: true });
    const observer = new MutationObserver(() => {
      if (answer() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - tapped)));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    setTimeout(() => resolve(null), 10000);
  });
}"""


def taps():
    """Each tap gives a battle that has not been solved yet, and a different answer."""
    counts = [1, 2, 3, 4, 5]
    for defenders in (3, 2, 1):
        yield "defenders", defenders
        for tokens in (1, 2, 0):
            for attackers in counts:
                yield "attackers", attackers
            counts.reverse()
            yield "attacker_cavalry", tokens


def median_tap(server, link, count):
    times = []
    server.start()
    try:
        with sync_playwright() as playwright:
            page = harness.new_context(harness.launch(playwright), server.url).new_page()
            page.goto(link)
            page.wait_for_selector(".answer")
            page.wait_for_timeout(3000)  # the charts' script loads once
            for key, number in taps():
                button = page.locator(f".st-key-row-{key} button").nth(number)
                if button.get_attribute("aria-checked") == "true":
                    continue
                page.evaluate(WATCH)
                button.tap()
                times += filter(None, [page.evaluate("window.answered")])
                page.wait_for_timeout(700)
                if len(times) == WARM_UP + count:
                    break
    finally:
        server.stop()
    return median(times[WARM_UP:])


def tap_times(count, port=None):
    """The median in milliseconds on /odds, and on the bare page."""
    bare = harness.Server(port, [sys.executable, "-c", BARE_SERVER])
    link = "/odds?attackers=4&defenders=4&defender_structure=1&defender_cavalry=1&goal=net"
    return median_tap(harness.Server(port), link, count), median_tap(bare, "/", count)
