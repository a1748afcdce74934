from playwright.sync_api import expect

from tests.browser.harness import follow, tap, visit


def test_home_is_one_screen_above_a_bar_that_gives_way_to_a_board(phone):
    phone.set_viewport_size({"width": 390, "height": 720})
    visit(phone, "/")
    bar, ways = phone.locator(".tabs"), phone.locator(".st-key-ways").get_by_role("link")
    expect(ways).to_have_count(4)
    for part in (*ways.all(), phone.get_by_alt_text("The map of India"), phone.locator(".st-key-search")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert phone.get_by_test_id("stMain").bounding_box()["height"] == bar.bounding_box()["y"]
    assert phone.get_by_alt_text("The map of India").bounding_box()["width"] > 350

    tap(bar.get_by_role("link", name="Look up"))
    expect(bar.locator("[aria-current]")).to_have_accessible_name("Look up")
    follow(phone, "/learn?lesson=control")
    expect(bar).to_be_hidden()
    assert phone.get_by_test_id("stMain").bounding_box()["height"] == 720
    follow(phone, "/learn")
    expect(bar).to_be_visible()
