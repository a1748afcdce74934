"""What was entered stays: across Back, a reload, a restart, another tab and a full store."""

from playwright.sync_api import expect

from tests.browser.harness import button, tap, visit, wait_until_idle

ENTRIES = "history.length"


def back(page):
    page.evaluate("history.back()")
    page.wait_for_timeout(100)
    wait_until_idle(page)


def menu(page, title):
    tap(page.get_by_role("button", name="Menu"))
    tap(page.get_by_test_id("stPopoverBody").get_by_role("link", name=title))


def test_quick_taps_all_count_and_stay_through_back_a_restart_and_a_link(phone, server):
    def points():
        return phone.locator(".st-key-stepper-set-red_mp output")

    entries = visit(phone, "/supply?view=collision&utm_source=x").evaluate(ENTRIES)
    first = int(points().inner_text())
    button(phone, "set-red_mp-more").evaluate("more => { for (let tap = 0; tap < 5; tap++) more.click() }")
    expect(points()).to_have_text(str(first + 5))
    wait_until_idle(phone)
    assert phone.evaluate(ENTRIES) == entries

    tap(phone.get_by_role("radio", name="Army"))
    tap(phone.get_by_role("radio", name="Collision"))
    tap(button(phone, "set-red_mp-more"))
    assert phone.evaluate(ENTRIES) == entries + 2
    back(phone)
    expect(phone.get_by_role("radio", name="Army")).to_be_checked()
    back(phone)
    expect(points()).to_have_text(str(first + 6))

    menu(phone, "Sources")
    tap(phone.get_by_role("button", name="Switches"))
    tap(phone.get_by_text("Final plunder", exact=True))
    back(phone)
    expect(points()).to_have_text(str(first + 6))
    assert "final_plunder" in phone.url

    expect(visit(phone, "/supply?view=collision&Red-MP=5).").locator(".note.bad")).to_have_count(0)
    expect(points()).to_have_text("5")
    server.restart()
    visit(phone, "/supply")
    expect(points()).to_have_text(str(first + 6))
    assert "final_plunder" in phone.url


def test_what_a_full_store_could_not_take_outlasts_the_servers_session(phone):
    visit(phone, "/table").evaluate(
        """() => {
            const keep = Storage.prototype.setItem;
            Storage.prototype.setItem = function (...entry) {
                if (this === localStorage) throw new DOMException("", "QuotaExceededError");
                keep.apply(this, entry);
            };
        }"""
    )
    tap(button(phone, "table-example-"))
    expect(phone.get_by_text("storage is full")).to_be_visible()
    shown = phone.locator(".tracks").first.inner_text()
    visit(phone, "/table")
    expect(phone.locator(".tracks").first).to_have_text(shown, use_inner_text=True)
