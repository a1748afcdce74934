"""From the home page, a typed question to its ruling and its demonstration; then its link, cold."""

import re

from playwright.sync_api import expect

from tests.browser.harness import assert_no_sideways_scroll, inputs, tap, visit

QUESTION = "lost controll do my guys flip back"
RULING = "I lost Control. Do my Units flip back to Obedient?"


def test_a_typed_question_reaches_its_demonstration_in_two_taps(page, new_page):
    visit(page, "/")
    page.get_by_label("Search", exact=True).fill(QUESTION)
    best = page.locator(".best")
    expect(best.locator(".lead")).to_contain_text("Losing Control doesn't by itself turn anyone Obedient")
    expect(page).to_have_url(re.compile("flip.back"))
    expect(best).to_contain_text("Rule 1.7")
    assert_no_sideways_scroll(page)

    tap(page.get_by_role("link", name="See it on the board"))
    expect(page.locator("[data-space]").first).to_be_visible()
    tap(page.get_by_role("button", name="Next"))
    expect(page.get_by_text(re.compile("Step 1 of"))).to_be_visible()
    assert inputs(page)["taps"] <= 2
    assert_no_sideways_scroll(page)

    friend = visit(new_page(), page.url)
    expect(friend.get_by_text(RULING).first).to_be_visible()
    expect(friend.locator("[data-space]").first).to_be_visible()


def test_the_top_bar_answers_over_any_page_and_closes_on_a_link(phone):
    visit(phone, "/glossary?term=fort")
    tap(phone.get_by_role("button", name="Search"))
    expect(phone.locator(".st-key-search-over-box input")).to_be_focused()
    phone.keyboard.type("temple")
    expect(phone.locator(".best .lead")).to_contain_text("Temple: ")
    tap(phone.get_by_role("link", name="Open this term"))
    expect(phone.locator(".term-name")).to_have_text("Temple")
    expect(phone.locator(".best")).to_be_hidden()

    tap(phone.locator(".st-key-terms-related a").first)  # far down the page
    expect(phone.locator(".term-name")).to_be_in_viewport()
