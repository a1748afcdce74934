"""Every route and its main views: they fit, suit a finger, and give axe-core nothing serious."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.harness import PHONE, button, follow, sideways_overflow, tap, visit, wait_until_idle
from tests.views import VIEWS
from tutor.kit.navigation import ROUTES

AUDIT = Path(__file__).with_name("audit.js").read_text(encoding="utf-8")
CLIPPED = Path(__file__).with_name("clipped.js").read_text(encoding="utf-8")
NARROWEST = {"width": 320, "height": 844}
MENUS = ("st-key-bar-menu", "st-key-bar-switches", "st-key-bar-search", "table-status")


def audited(page):
    page.evaluate(Axe().axe_script)
    return page


def misfits(page):
    overflow = sideways_overflow(page)
    return page.evaluate(CLIPPED) + ([f"It is {overflow} px too wide."] if overflow > 0 else [])


def faults_on(page, rules=None):
    """A phone's page is also squeezed to the narrowest screen, which needs no second visit."""
    faults = page.evaluate(AUDIT, rules) + misfits(page)
    if page.viewport_size == PHONE["viewport"]:
        page.set_viewport_size(NARROWEST)
        wait_until_idle(page)
        faults += [f"At 320 px: {fault}" for fault in misfits(page)]
        page.set_viewport_size(PHONE["viewport"])
    return faults


def test_no_route_is_left_out():
    assert {link.split("?")[0] for link in VIEWS} == set(ROUTES)


# Names and roles are the same in both, so the second pass asks axe-core only about colour.
@pytest.mark.parametrize(
    ("kind", "rules"),
    [({}, None), ({"laptop": True, "dark": True}, ["color-contrast"])],
    ids=["light-phone", "dark-laptop"],
)
def test_every_view(new_page, kind, rules):
    page, faults = audited(visit(new_page(**kind), "/sources")), {}
    for link in VIEWS:
        follow(page, link)
        assert page.locator(".bar-title").inner_text() == ROUTES[link.split("?")[0]].title
        assert not page.locator(".note.bad").count(), f"{link} no longer opens its view."
        faults[link] = faults_on(page, rules)
    follow(page, "/table")
    tap(button(page, "table-done"))
    for menu in MENUS:
        tap(button(page, menu))
        faults[menu] = faults_on(page, rules)
        page.keyboard.press("Escape")
    assert not {link: found for link, found in faults.items() if found}


def test_the_audit_finds_each_kind_of_fault(phone):
    audited(visit(phone, "/aids")).locator(".aid").evaluate(
        """aid => aid.insertAdjacentHTML("beforebegin",
            '<button></button><p style="width: 500px; color: #ddd">Too pale to read</p>'
            + '<p style="width: 85vw; overflow: hidden"><b style="margin-left: 290px">Hi</b></p>')"""
    )
    found = " ".join(faults_on(phone))
    assert all(fault in found for fault in ("×", "button-name", "color-contrast", "too wide")), found
    assert "At 320 px: “Hi” is cut off." in found and found.count("“Hi”") == 1
