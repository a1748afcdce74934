from playwright.sync_api import expect

from tests.browser.harness import assert_no_sideways_scroll, map_space, tap, visit


def test_the_map_answers_a_finger_and_the_keyboard(phone):
    visit(phone, "/map")
    assert phone.get_by_role("group", name="Map of India").bounding_box()["height"] <= 431
    tap(map_space(phone, "malwa"))
    tap(map_space(phone, "gondwana"))
    expect(phone.get_by_text("the Vindhya Range lies between them")).to_be_in_viewport()
    assert phone.url.endswith("from=malwa&to=gondwana")

    map_space(phone, "malwa").focus()
    for key in ("ArrowLeft", "Enter"):
        phone.keyboard.press(key)
    expect(phone.get_by_text("Gujarat is adjacent to")).to_be_visible()
    expect(map_space(phone, "gujarat")).to_be_focused()
    assert_no_sideways_scroll(phone)


def test_a_zoomed_map_opens_to_the_whole_and_back(phone):
    visit(phone, "/rulings?ruling=no-screening-a-one")
    art = phone.get_by_role("group", name="Map of India").first
    zoomed = art.get_attribute("viewBox")
    phone.get_by_role("button", name="Show the whole map").tap()
    assert float(art.get_attribute("viewBox").split()[3]) >= 430
    phone.get_by_role("button", name="Zoom in").tap()
    expect(art).to_have_attribute("viewBox", zoomed)


def test_control_is_answered_in_view_and_loses_no_quick_tap(phone):
    visit(phone, "/map?view=control")
    tap(map_space(phone, "gondwana"))
    expect(phone.get_by_text("The Bahmanis have the majority, 1 piece to 0")).to_be_in_viewport(ratio=1)
    more = phone.get_by_role("button", name="Obedient Amirs: more")
    for _ in range(7):  # one more than the set-up has Available
        more.tap()
    expect(phone.get_by_text("The Bahmanis have the majority, 8 pieces to 0")).to_be_in_viewport(ratio=1)
    tap(phone.get_by_role("button", name="Independent", exact=True))
    visit(phone, phone.url)
    expect(phone.get_by_text("Bahmani Control of Gondwana: 8 pieces to 0")).to_be_visible()


def test_a_recall_brings_the_map_into_view(phone):
    visit(phone, "/glossary?term=influence")
    less = phone.get_by_role("button", name="Vijayanagara Influence: less")
    less.evaluate("button => button.scrollIntoView({block: 'end'})")
    tap(less)
    expect(phone.locator(".frame")).to_be_in_viewport(ratio=0.99)
    expect(phone.get_by_text("Tap the map")).to_be_in_viewport()


def test_each_aid_fits_one_screen_and_all_print_on_four_pages(phone):
    visit(phone, "/aids")
    for name in ("Bahmani", "Vijayanagara", "Mongols", "Turn", "Delhi"):
        tap(phone.locator(".st-key-sheet button", has_text=name))
        expect(phone.locator(f".aid.{name.lower()}")).to_be_in_viewport(ratio=1)
    tap(phone.get_by_role("button", name="Show all"))
    map_space(phone, "malwa").wait_for()
    assert [phone.pdf(format=paper).count(b"/Type /Page\n") for paper in ("A4", "Letter")] == [4, 4]
