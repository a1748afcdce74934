"""Run these first after upgrading Streamlit. Each failure names what leaned on the old version."""

import inspect
import re
import sys
import tomllib
from functools import cache
from pathlib import Path

import pytest
import streamlit as st
from streamlit import net_util
from streamlit.elements import html
from streamlit.runtime import app_session
from streamlit.web.server import server_util
from streamlit.web.server.app_discovery import discover_asgi_app
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode

from tutor.host import insides
from tutor.host.server import APP

ROOT = Path(__file__).parents[2]
OURS = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in (ROOT / "tutor").rglob("*")
    if path.suffix in (".py", ".js", ".css")
}


@cache
def script(name):
    return "".join(insides.FILES[path].read_text("utf-8") for path in insides.files_named(name))


def test_only_one_file_imports_streamlits_insides():
    named_for_types = r"delta_generator|navigation\.page"
    leaning = rf"(?m)^\s*(from streamlit(\.(?!{named_for_types})| import (?!runtime$))|import streamlit\.)"
    assert [name for name, text in OURS.items() if re.search(leaning, text)] == ["tutor/host/insides.py"]


def test_the_first_page_takes_each_change():
    page = insides.fitted_page(head="HEAD", waiting="WAITING", charts_through="OURS")
    assert 0 < page.find("HEAD") < page.find('type="module"'), (
        "Old iPhones need our script before Streamlit's."
    )
    assert "WAITING" in page, "Nothing shows while the app loads, and an old browser is told nothing."
    assert '"OURS"' in page and "as default}" in script("PlotlyChart"), (
        "charts_last.js has no script to import."
    )
    assert "favicon" not in page, "The tab shows Streamlit's icon."
    [(path, styles)] = insides.styles_without_fonts().items()
    assert path in page and path not in insides.FILES, "The trimmed style sheet has no address of its own."
    assert not re.search("Source(Sans|Serif|Code)", page + styles.decode()), "Unused fonts are fetched."


@pytest.mark.parametrize("name", insides.SOON_NEEDED)
def test_each_script_that_is_fetched_ahead_exists(name):
    assert insides.files_named(name), f"Streamlit has renamed its {name} script: mend SOON_NEEDED."


def test_the_page_can_still_be_told_where_the_server_is():
    for name in ("window.__streamlit", "BACKEND_BASE_URL", "MAIN_PAGE_BASE_URL"):
        assert name in script("index"), f"Without {name}, a deep link first asks the wrong address."


def test_one_iterator_helper_is_still_enough():
    called = set(re.findall(r"\.(?:keys|values|entries)\(\)\.(\w+)\(", script("index"))) - {"next"}
    assert called == {"toArray"}, "Change the helpers that old_browsers.js defines, or the oldest browser."


def test_the_address_lookups_can_still_be_stopped():
    stopped = {"get_external_ip", "get_internal_ip"}
    assert stopped <= vars(net_util).keys(), "`stop_address_lookups` replaces nothing."
    assert set(re.findall(r"net_util\.(\w+)", inspect.getsource(server_util))) == stopped, "Stop these too."


def test_only_the_theme_is_read_by_section():
    asked = [
        call
        for path in Path(st.__file__).parent.rglob("*.py")
        for call in re.findall(r"(\w+) = config\.get_options_for_section\(", path.read_text("utf-8"))
    ]
    assert asked == ["theme_opts"], "`spare_each_tap` now does nothing, or freezes other settings too."


def test_what_each_tap_is_spared_is_still_there():
    for module, name in ((html, "_is_file"), (html, "_html_only_style_tags"), (app_session, "to_snake_case")):
        assert re.search(rf"(?<!def ){name}\(", inspect.getsource(module)), f"Nothing calls {name} now."


def test_short_messages_go_as_they_are_and_the_long_ones_between_them_still_unpack():
    server, browser = (PerMessageDeflate(False, False, 12, 12) for _ in range(2))
    messages = [b"Malwa " * 500, b"Rebel", b"Malwa " * 500]
    sent = [insides._OnlyLong(server).encode(Frame(Opcode.BINARY, message)) for message in messages]
    assert [frame.rsv1 for frame in sent] == [True, False, True]
    assert [bytes(browser.decode(frame).data) for frame in sent] == messages


def test_each_part_that_our_styles_and_scripts_name_exists():
    theirs = "".join(file.read_text("utf-8") for file in insides.FILES.values())
    known = set(re.findall(r"\bst[A-Z]\w+", theirs))
    gone = {
        (name, part)
        for name, text in OURS.items()
        for part in re.findall(r'data-testid="(st\w+)', text)
        if part not in known
    }
    assert not gone, "Streamlit no longer has these test ids, so the rules that name them do nothing."


def test_streamlit_run_finds_the_whole_app():
    assert discover_asgi_app(APP).is_asgi_app, "It would run the pages without host/web.py around them."
    hidden = {path.stem for path in APP.parent.iterdir()} & sys.stdlib_module_names - {"__main__"}
    assert not hidden, "Streamlit puts tutor/ first on the path, where these would hide Python's own."


def test_a_host_installs_what_the_package_needs_at_the_tested_versions():
    def names(lines):
        return {found[0].lower() for line in lines if (found := re.match(r"\w[\w-]*", line))}

    wanted, pinned = (
        (ROOT / f"{name}.txt").read_text().splitlines() for name in ("requirements", "constraints")
    )
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert "-c constraints.txt" in wanted
    assert names(wanted) == names(project["dependencies"]) <= names(pinned)
