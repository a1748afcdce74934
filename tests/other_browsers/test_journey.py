"""The main jobs in WebKit and in Firefox, with real clicks: `make other-browsers`."""

import json
import os
import shutil

import pytest

from tests.browser.harness import Server
from tests.other_browsers.drivers import BROWSERS
from tutor.features.table.session import Table
from tutor.formats.stored_games import Packer, unpack
from tutor.vijayanagara.setup import setup

PREFIX = "vijayanagara-tutor:"


@pytest.fixture(scope="module")
def home():
    server = Server().start()
    yield server.url
    server.stop()


@pytest.fixture(scope="module", params=BROWSERS)
def window(request, tmp_path_factory):
    if missing := [name for name in BROWSERS[request.param] if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"There is no {missing[0]} on PATH.")
    with request.param(tmp_path_factory.mktemp("browser")) as opened:
        yield opened


def test_odds_and_copy_link_on_plain_http(window, home):
    window.open(f"{home}/odds")
    window.see(".headline", "59%")  # 16/27
    window.tap(".st-key-row-attackers button", "3")
    window.rest()
    answer = window.see(".headline")
    assert "59%" not in answer

    window.evaluate("delete Navigator.prototype.clipboard")  # as on any plain-http address but loopback
    window.tap("button", "Copy link")
    link = window.paste()
    assert link.startswith(f"{home}/odds?") and "attackers=3" in link
    window.evaluate("localStorage.clear()")
    window.open(link)
    window.see(".headline", answer)


def test_a_lesson_task(window, home):
    window.open(f"{home}/learn?lesson=control")
    window.tap('[data-space="malwa"]')
    assert len(json.loads(stored(window, "progress"))["tasks"]) == 1


def test_a_game_is_saved_across_a_reload(window, home):
    table = Table.new(setup(), 1)
    window.open(f"{home}/_stcore/health")  # any page of this address reaches its storage
    window.evaluate(f"localStorage.setItem('{PREFIX}table', {json.dumps(Packer().pack(table.save))})")
    for _ in range(2):  # the second Pass must go on from the first
        window.open(f"{home}/table")
        window.tap('[class*="-option-pass"] button')
        table = table.answer("pass")
        assert Table.open(unpack(stored(window, "table"))).state == table.state


def stored(window, slot):
    window.rest()
    return window.evaluate(f"localStorage.getItem('{PREFIX}{slot}')")
