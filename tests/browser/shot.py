"""Take a screenshot of a page: python -m tests.browser.shot '/map?from=malwa' out.png"""

import argparse

from playwright.sync_api import sync_playwright

from tests.browser import harness


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("link")
    parser.add_argument("file")
    parser.add_argument("--port", type=int, help="use the server on this port, or start one there")
    parser.add_argument("--laptop", action="store_true", help="1280 px, not a 390 px phone")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--full", action="store_true", help="the whole page, not only the first screen")
    parser.add_argument("--scale", type=float, default=1, help="device pixels to a CSS pixel")
    parser.add_argument(
        "--tap", action="append", default=[], metavar="SELECTOR", help="tap this first, such as text=Next"
    )
    asked = parser.parse_args()

    server = harness.Server(asked.port)
    if not server.answers():
        server.start()
    try:
        with sync_playwright() as playwright:
            browser = harness.launch(playwright)
            kind = {"laptop": asked.laptop, "dark": asked.dark, "scale": asked.scale}
            page = harness.new_context(browser, server.url, **kind).new_page()
            page.on("pageerror", lambda error: print("Script error:", error))
            harness.visit(page, asked.link)
            for selector in asked.tap:
                harness.tap(page.locator(selector).locator("visible=true").first)
            harness.wait_until_idle(page, 600)
            height = harness.page_height(page)
            print(f"{height} px tall, {harness.sideways_overflow(page)} px too wide: {page.url}")
            if asked.full:
                page.set_viewport_size({"width": page.viewport_size["width"], "height": height})
                harness.wait_until_idle(page, 400)
            page.screenshot(path=asked.file)
    finally:
        if server.process:
            server.stop()
            if "Traceback" in server.output:
                print(server.output)


if __name__ == "__main__":
    main()
