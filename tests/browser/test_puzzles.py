from playwright.sync_api import expect

from tests.browser.harness import button, follow, map_space, tap, visit


def test_a_puzzle_is_solved_on_a_phones_first_screen_and_remembered(phone):
    visit(phone, "/learn?view=puzzles&puzzle=two-against-two")
    for part in (phone.locator(".goal"), map_space(phone, "tamilakam"), button(phone, "option-pass")):
        expect(part).to_be_in_viewport(ratio=0.95)
    tap(button(phone, "option-command_and_decree"))
    for action in ("build", "rebel"):
        tap(button(phone, f"option-{action}"))
        tap(map_space(phone, "maharashtra"))
    tap(button(phone, "option-done"))
    expect(phone.get_by_role("button", name="Next puzzle")).to_be_in_viewport()
    follow(phone, "/learn?view=puzzles")
    expect(phone.get_by_role("link", name="Solved. Build, then Rebel")).to_be_visible()
