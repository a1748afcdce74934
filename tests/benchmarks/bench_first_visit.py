"""A phone's first visit on poor Wi-Fi: an empty cache, 10 Mbit/s and a 40 ms round trip."""

import argparse
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.harness import Server, launch, new_context, visit, wait_until_idle

POOR_WIFI = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 5e6 / 8}
ANSWERS = {"/": ".st-key-search input", "/odds": ".headline", "/?q=who+spends+cavalry+first": ".best .lead"}
VISITS = 5

# Timed in the page, to the first frame that has the answer.
_WATCH = """
performance.setResourceTimingBufferSize(1000);
window.answered = new Promise((done) => {
  const look = () => document.querySelector(SELECTOR) ? done(performance.now()) : requestAnimationFrame(look);
  look();
});"""
_FETCHED = """performance.getEntries().filter((entry) => entry.transferSize)
  .map((entry) => [entry.responseEnd, entry.transferSize])"""


def timed_visit(context, link):
    page = context.new_page()
    session = context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", POOR_WIFI)
    page.add_init_script(_WATCH.replace("SELECTOR", repr(ANSWERS[link])))
    page.goto(link)
    page.locator(ANSWERS[link]).first.wait_for()  # which fails, where the next line would wait for ever
    answered = page.evaluate("window.answered")
    wait_until_idle(page, 500)
    fetched = page.evaluate(_FETCHED)
    page.close()
    before = sum(size for end, size in fetched if end <= answered)
    return answered / 1000, before / 1000, sum(size for _, size in fetched) / 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int)
    server = Server(parser.parse_args().port).start()
    try:
        with sync_playwright() as playwright:
            browser = launch(playwright)
            with new_context(browser, server.url) as context:
                visit(context.new_page(), "/odds")  # so that the server's own start isn't counted
            print(f"{'Medians':30}{'Answer, s':>11}{'KB by then':>12}{'KB in all':>11}{'Again, s':>10}")
            for link in ANSWERS:
                rows = []
                for _ in range(VISITS):
                    with new_context(browser, server.url) as context:
                        rows.append((*timed_visit(context, link), timed_visit(context, link)[0]))
                first, before, total, again = map(median, zip(*rows, strict=True))
                print(f"{link:30}{first:>11.2f}{before:>12.0f}{total:>11.0f}{again:>10.2f}")
    finally:
        server.stop()


if __name__ == "__main__":
    main()
