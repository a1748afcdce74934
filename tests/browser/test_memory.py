"""What was entered stays: across Back, a reload, a restart, another tab and a full store."""

from playwright.sync_api import expect

from tests.browser.harness import button, map_space, tap, visit, wait_until_idle

ENTRIES = "history.length"
DOUBLE_TAP = """swapped => {
    const box = document.body.appendChild(document.createElement("div"));
    box.innerHTML = `<p class="stButton stElementContainer st-key-hint">
        <button style="position: fixed; top: 0; left: 0; z-index: 1000099; width: 99px">Hint</button></p>`;
    const target = box.querySelector("button");
    let taps = 0;
    target.onclick = () => { taps++; target.textContent = swapped || "Hint"; };
    const tap = { bubbles: true, detail: 1, clientX: 9, clientY: 9 };
    for (const _ of [1, 2]) document.elementFromPoint(9, 9).dispatchEvent(new MouseEvent("click", tap));
    for (const part of [box, ...document.querySelectorAll(".tap-lid")]) part.remove();
    return taps;
}"""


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
    tap(phone.get_by_role("button", name="Rule options"))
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
    phone.add_init_script(
        """{
            const keep = Storage.prototype.setItem;
            Storage.prototype.setItem = function (...entry) {
                if (this === localStorage) throw new DOMException("", "QuotaExceededError");
                keep.apply(this, entry);
            };
        }"""
    )
    tap(button(visit(phone, "/table"), "table-example-"))
    expect(phone.get_by_text("storage is full")).to_be_visible()
    visit(phone, "/table).")
    expect(phone.get_by_text("storage is full")).to_be_visible()
    expect(map_space(phone, "malwa")).to_be_visible()

    # The second half of a double tap reaches the same button, but not one that has taken its place.
    for swapped, taps in (("", 2), ("Show me", 1)):
        assert phone.evaluate(DOUBLE_TAP, swapped) == taps
