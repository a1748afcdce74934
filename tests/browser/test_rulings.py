from playwright.sync_api import expect

from tests.browser.harness import assert_no_sideways_scroll, map_space, tap, visit


def test_a_ruling_shows_at_once_and_opens_on_the_table(phone):
    visit(phone, "/rulings")
    tap(phone.get_by_role("link", name="I lost Control. Do my Units flip back"))
    for part in (".verdict", ".chips", '[data-space="madhyadesh"]'):
        expect(phone.locator(part).first).to_be_in_viewport(ratio=1)
    tap(phone.get_by_role("button", name="Next"))
    expect(phone.get_by_text("Delhi took Control of Madhyadesh.")).to_be_visible()
    tap(phone.get_by_role("button", name="Show this on the board"))
    expect(phone.get_by_role("heading", name="Do they flip back when")).to_be_in_viewport()
    assert_no_sideways_scroll(phone)

    tap(phone.get_by_role("link", name="Try it on the Table"))
    phone.wait_for_function("Object.keys(localStorage).some(key => key.endsWith('table-trial'))")
    visit(phone, "/rulings?action=demand_obedience&space=madhyadesh")
    tap(phone.get_by_text("My Table"))
    expect(phone.locator(".verdict")).to_have_text("Yes.")


def test_can_i_on_a_few_pieces_survives_a_reload(phone):
    visit(phone, "/rulings")
    for choice in ("Can I…?", "Bahmani", "Rebel"):
        tap(phone.locator("button", has_text=choice))
    tap(map_space(phone, "malwa"))
    for piece in ("Troops", "Obedient Amirs"):
        tap(phone.get_by_role("button", name=f"{piece}: more"))
    expect(phone.get_by_text("Not until you have 1 more Amir in Malwa, provided that")).to_be_in_viewport()
    tap(phone.get_by_role("button", name="Obedient Amirs: more"))
    tap(phone.locator("button", has_text="Tughlaq"))
    visit(phone, phone.url)
    expect(phone.locator(".ruled")).to_contain_text("Yes, if you have 1 Resource.")
    assert_no_sideways_scroll(phone)
