from tests.app import memory_of, open_app, page_text


def press(app, *keys):
    for key in keys:
        next(button for button in app.button if button.key and button.key.startswith(key)).click().run()
        assert not app.exception
    return app


def after_a_restart(app):
    return open_app("/mantua", storage=memory_of(app))


def test_real_dice_and_the_next_battles_pools_survive_leaving():
    app = press(open_app("/mantua", {"view": "battle"}), "start")
    app.toggle(key="set-real_dice").set_value(True).run()
    app = press(after_a_restart(app), "do-deploy")
    assert "roll two dice for the minimum length" in page_text(app)
    app = press(after_a_restart(press(app, "do-dice")), "do-undo")
    assert "roll two dice for the minimum length" in page_text(app)

    press(app, "do-dice", *["do-pass"] * 2 * (3 + 5), "do-concede")
    while options := [button.key for button in app.button if str(button.key).startswith("do-")]:
        press(app, options[0])
    armies = page_text(press(app, "next-battle"))
    assert armies != page_text(open_app("/mantua", {"view": "battle"}))
    assert page_text(after_a_restart(app)) == armies
