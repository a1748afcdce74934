"""One calculation in each of the other games, shared by link; and a Mantua battle on the mat."""

from playwright.sync_api import expect

from tests.browser.harness import assert_no_sideways_scroll, follow, map_space, tap, visit

# The game, its opening figure, the taps, and their result.
CALCULATIONS = [
    ("Siege of Mantua", "41.7%", ["Flank"], "72.2%"),
    ("Sengoku", "86.1%", ["Keyhole", "Half Moon"], "91.7%"),
    ("Ancient supply", "82.6%", ["Forced march", "Enemy cavalry superiority"], "62.0%"),
]


def test_one_calculation_in_each_game_is_shared_by_link(page, new_page):
    def choose(on, label):
        choices = on.get_by_text(label, exact=True)
        tap(choices.last if label == "Half Moon" else choices.first)  # only the defender may use it

    def shows(on, figure):
        expect(on.locator(".headline", has_text=figure)).to_be_visible()
        assert_no_sideways_scroll(on)

    page.add_init_script("navigator.clipboard.writeText = async (text) => { window.copied = text; }")
    visit(page, "/")
    friend = new_page()
    for title, opening, taps, result in CALCULATIONS:
        tap(follow(page, "/").get_by_role("link", name=title))
        shows(page, opening)
        for label in taps:
            choose(page, label)
        shows(page, result)
        tap(page.get_by_role("button", name="Copy link"))
        shows(visit(friend, page.evaluate("copied")), result)


def test_a_battle_is_fought_on_the_mat_and_survives_a_reload(phone):
    def press(label):
        tap(phone.get_by_role("button", name=label, exact=True))

    def touch(*spaces):
        for space in spaces:
            tap(map_space(phone, space))

    visit(phone, "/mantua?view=battle&french_blocks=1&austrian_blocks=1&real_dice=1&die_1=6&die_2=5")
    press("Start the battle")
    touch("c3")
    expect(phone.get_by_role("alert")).to_contain_text("home row")
    touch("c1", "c4")
    press("Use these dice")
    touch("c1", "c2")
    visit(phone, phone.url)
    expect(map_space(phone, "c2")).to_have_accessible_name("c2: French column, face down")
    map_space(phone, "c4").press("Enter")
    expect(map_space(phone, "c4")).to_contain_class("selected")
    phone.keyboard.press("ArrowDown")
    phone.keyboard.press("Enter")
    expect(map_space(phone, "c3")).to_have_accessible_name("c3: Austrian column, face down")
    touch("c2", "c3")
    press("Use these dice")  # 11 breaks a unit of any level
    expect(phone.locator(".prompt")).to_have_text("The French win the battle.")
    assert_no_sideways_scroll(phone)
