"""Every route and its main views: they fit, suit a finger, and give axe-core nothing serious."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.harness import button, follow, sideways_overflow, tap, visit
from tests.views import VIEWS
from tutor.kit.navigation import ROUTES

AUDIT = Path(__file__).with_name("audit.js").read_text(encoding="utf-8")
MENUS = ("st-key-bar-menu", "st-key-bar-switches", "st-key-bar-search", "table-status")


def audited(page):
    page.evaluate(Axe().axe_script)
    return page


def faults_on(page, rules=None):
    overflow = sideways_overflow(page)
    return page.evaluate(AUDIT, rules) + [f"It is {overflow} px too wide."] * (overflow > 0)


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
            '<button></button><p style="width: 500px; color: #ddd">Too pale to read</p>')"""
    )
    found = " ".join(faults_on(phone))
    assert all(fault in found for fault in ("×", "button-name", "color-contrast", "too wide")), found
