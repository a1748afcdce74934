"""Old browsers, an iPhone's keyboard, a crash, and the app under a host's prefix and in its frame."""

import re
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Server, follow, new_context, visit, wait_until_idle
from tutor.host.server import APP

# The language and its library, less what came after iOS 17.0.
AS_IOS_17 = """{
  const iterators = Iterator.prototype;
  for (const name of Object.getOwnPropertyNames(iterators)) delete iterators[name];
  for (const [owner, names] of [
    [window, "Iterator URLPattern Float16Array requestIdleCallback navigation"],
    [Promise, "withResolvers try"], [Object, "groupBy"], [Map, "groupBy"], [RegExp, "escape"], [URL, "parse"],
    [AbortSignal, "any"], [Element.prototype, "checkVisibility setHTMLUnsafe getHTML"],
    [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf"],
    [Map.prototype, "getOrInsert getOrInsertComputed"], [Document.prototype, "startViewTransition"],
  ]) for (const name of names.split(" ")) delete owner[name];
}"""
AS_IOS_16 = """window.RegExp = new Proxy(RegExp, {
  construct(real, [source, flags]) {
    if (flags?.includes("v")) throw new SyntaxError("Invalid flags supplied to RegExp constructor.");
    return new real(source, flags);
  },
  apply: (_, __, given) => new RegExp(...given),
})"""
PREFIX = "/club/tutor"
# `streamlit run` where the tutor was never installed, and with two faults planted. `Server` adds "--port N".
HOSTED = f"""
import sys
import streamlit as st
from streamlit.web.cli import main

def fail(*_):
    raise ZeroDivisionError("planted")

def faulty(*arguments, configure=st.set_page_config, **settings):
    configure(*arguments, **settings)
    if st.query_params.get("fault") == "page":
        fail()
    if st.query_params.get("fault") == "callback":
        st.button("Fail", on_click=fail)

st.set_page_config = faulty
sys.path = [folder for folder in sys.path if folder != {str(APP.parents[1])!r}]
main(["run", {str(APP)!r}, "--server.port", sys.argv[2], "--server.baseUrlPath", {PREFIX!r}])
"""


def test_ios_17_gets_the_whole_app(phone):
    errors = []
    phone.on("pageerror", lambda error: errors.append(error))
    phone.add_init_script(AS_IOS_17)
    expect(visit(phone, "/odds").locator(".headline").first).to_contain_text("%")
    for link in ("/learn?lesson=control", "/table", "/?q=temple", "/glossary?term=fort"):
        follow(phone, link)
    assert phone.evaluate("[].keys().map") is None
    assert errors == []


def test_an_older_browser_is_told_so(phone):
    phone.add_init_script(AS_IOS_17 + AS_IOS_16)
    phone.goto("/odds")
    expect(phone.get_by_role("status")).to_contain_text("needs iOS 17 or later")


def test_a_script_that_never_comes_is_no_endless_wait(phone):
    phone.route("**/static/js/index.*.js", lambda route: route.abort())
    phone.goto("/")
    expect(phone.get_by_role("status")).to_contain_text("could not start")


def test_search_takes_the_focus_inside_the_tap_and_loses_no_letter(phone):
    visit(phone, "/glossary?term=fort")
    phone.evaluate("addEventListener('click', () => (window.focusedInTap = document.activeElement.type))")
    phone.locator(".st-key-bar-search button").first.tap()
    phone.keyboard.type("temple")
    wait_until_idle(phone)
    assert phone.evaluate("focusedInTap") == "search"
    expect(phone.get_by_role("searchbox")).to_have_value("temple")


@pytest.fixture(scope="module")
def hosted(browser):
    running = Server(command=[sys.executable, "-c", HOSTED], prefix=PREFIX).start()
    yield running
    running.stop()


@pytest.fixture
def guest(browser, hosted):
    with new_context(browser, hosted.url) as context:
        context.add_init_script(AS_IOS_17)
        yield context.new_page()


def test_a_link_copied_in_another_sites_frame_opens_under_the_prefix(guest, hosted):
    home = f"{hosted.url}{PREFIX}"

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            frame = f'<iframe width=370 height=800 src="{home}/cards?card=12&embed=true"></iframe>'
            self.wfile.write(f'<!doctype html><meta name="viewport" content="width=390">{frame}'.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        guest.goto(f"http://localhost:{site.server_port}")
        site.shutdown()
    frame = guest.frame_locator("iframe")
    frame.get_by_role("button", name="Copy link").tap()
    expect(frame.get_by_role("button", name="Copied")).to_be_visible()
    copied = frame.get_by_label("To copy by hand").input_value()
    assert copied == f"{home}/cards?card=12&shared=1"

    guest.goto(copied)
    guest.get_by_role("link", name="Home").first.tap()
    expect(guest).to_have_url(f"{home}/")
    guest.go_back()
    expect(guest).to_have_url(re.compile(f"{PREFIX}/cards.*card=12"))


@pytest.mark.parametrize("fault", ["page", "callback"])
def test_a_crash_leaves_our_message_and_a_way_on(guest, hosted, fault):
    guest.goto(f"{PREFIX}/sources?fault={fault}")
    if fault == "callback":
        guest.get_by_role("button", name="Fail").tap()
    expect(guest.locator(".crash")).to_contain_text("Something went wrong")
    expect(guest.locator(".crash")).to_be_in_viewport(ratio=1)
    assert not guest.get_by_test_id("stException").count() and "planted" not in guest.content()
    assert "planted" in hosted.output
    guest.get_by_role("link", name="Open this page without its inputs").tap()
    expect(guest).to_have_url(f"{hosted.url}{PREFIX}/sources?shared=1")
    wait_until_idle(guest)
