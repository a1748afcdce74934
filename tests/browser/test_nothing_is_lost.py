"""Back, trials, typed text and quick taps, as only a real browser shows them."""

from playwright.sync_api import expect

from tests.browser.harness import button, follow, map_space, tap, visit, wait_until_idle
from tutor.formats.links import position_token
from tutor.formats.position import read_position
from tutor.kit.storage import PREFIX


def back(page):
    page.go_back()
    wait_until_idle(page, 200)


def game(page):
    return page.evaluate("key => localStorage.getItem(key)", f"{PREFIX}table")


def rush(target, taps):
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    for _ in range(taps):
        target.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        target.page.wait_for_timeout(40)
    wait_until_idle(target.page, 400)


def test_back_goes_to_the_screen_before_and_never_touches_the_game(phone):
    visit(phone, "/table")
    tap(button(phone, "table-example-late-game"))
    tap(button(phone, "-option-pass"))
    mine = game(phone)
    tap(button(phone, "table-status"))
    tap(button(phone, "table-game"))
    back(phone)
    expect(phone.locator(".question")).to_contain_text("Vijayanagara")
    back(phone)
    expect(phone.get_by_text("Start from an example")).to_be_visible()

    follow(phone, "/guided-game?step=chittor")
    tap(phone.get_by_role("button", name="Take over from here"))
    tap(phone.get_by_role("link", name="Play Delhi"))
    expect(button(phone, "trial-adopt")).to_be_visible()
    back(phone)
    expect(phone.get_by_role("button", name="Take over from here")).to_be_visible()

    follow(phone, "/rulings?ruling=no-screening-a-one")
    tap(phone.get_by_role("link", name="Try it on the Table"))
    expect(button(phone, "trial-leave")).to_be_visible()
    back(phone)
    expect(phone.get_by_role("link", name="Try it on the Table")).to_be_visible()

    follow(phone, "/learn")
    tap(phone.get_by_role("link", name="Drills"))
    tap(phone.get_by_role("button", name="Ask me about everything"))
    tap(button(phone, "drill-choices"))
    tap(phone.get_by_role("button", name="Next question"))
    back(phone)
    expect(phone.get_by_role("link", name="Teach it aloud")).to_be_visible()
    assert game(phone) == mine


def test_quick_taps_and_typed_text(phone):
    text = "resources: {bahmani: 3}\nspaces: {malwa: 4 obedient amirs, sindh: obedient amir}"
    visit(phone, f"/table?position={position_token(read_position(text))}")
    tap(button(phone, "-option-bahmani"))
    tap(button(phone, "-option-migrate"))
    tap(map_space(phone, "gujarat"))
    tap(map_space(phone, "malwa"))
    rush(button(phone, "-option-3"), 2)
    expect(phone.locator(".st-key-table-news")).to_contain_text(
        "3 Obedient Amirs moved from Malwa to Gujarat"
    )

    tap(button(phone, "table-status"))
    tap(button(phone, "table-edit"))
    tap(phone.get_by_text("Start over, or type it"))
    phone.get_by_role("textbox", name="The position as text").fill("resources: {delhi: 17}")
    tap(button(phone, "table-done"))
    expect(phone.locator(".standing .delhi .of-resources")).to_have_text("17")

    follow(phone, "/learn?lesson=battles&task=losses")
    rush(phone.get_by_role("button", name="Hint"), 2)
    expect(phone.get_by_role("button", name="Show me")).to_be_visible()
    expect(phone.get_by_text("One way:")).to_have_count(0)


def test_a_step_a_task_and_real_dice_are_there_after_leaving(phone):
    visit(phone, "/guided-game?step=chittor")
    tap(button(phone, "guided-next"))
    follow(phone, "/learn?lesson=turns&task=the-other-fork")
    tap(button(phone, "-option-event"))
    follow(phone, "/mantua?view=battle")
    tap(button(phone, "st-key-start"))
    tap(phone.get_by_text("We roll real dice"))

    visit(phone, "/")
    tap(phone.get_by_role("link", name="Continue Choosing your turn"))
    expect(button(phone, "-option-unshaded")).to_be_visible()
    follow(phone, "/guided-game")
    expect(phone.get_by_role("heading", name="What would you do?")).to_be_visible()
    follow(phone, "/mantua")
    for key in ("do-deploy", "do-dice", "do-undo"):
        tap(button(phone, key))
    expect(phone.get_by_text("roll two dice for the minimum length")).to_be_visible()
