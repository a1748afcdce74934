"""A tap sends only the changed lines of a save, and the browser puts the rest back."""

import json
from dataclasses import replace

from tests.browser.harness import tap, visit
from tutor.features.table.session import Table
from tutor.formats.stored_games import STEPS_PER_BLOCK, Packer, unpack
from tutor.kit.storage import PREFIX
from tutor.vijayanagara.setup import setup


def test_a_long_game_is_kept_whole_without_being_sent_again(phone):
    now = Table.new(setup(), 1).save
    history = tuple(replace(now.steps[0], rolled=number) for number in range(3 * STEPS_PER_BLOCK))
    before = Packer().pack(replace(now, steps=(*history, *now.steps), at=(len(history) + now.at[0], 0)))
    received = []
    phone.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    phone.add_init_script(f"localStorage.setItem('{PREFIX}table', {json.dumps(before)})")
    visit(phone, "/table")
    tap(phone.locator('[class*="-option-pass"] button'))

    after = unpack(phone.evaluate("key => localStorage.getItem(key)", f"{PREFIX}table"))
    assert after.steps[: len(history)] == history
    assert after.steps[len(history) + now.at[0]].answers == ("pass",)
    first_block = before.split("\n")[1].encode()
    assert received and not any(first_block in frame for frame in received)
