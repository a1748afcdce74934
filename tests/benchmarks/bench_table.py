"""What one tap on the Table costs the server, by the length of the game behind it.

The same Pass is timed in the same crowded position, through the whole page. Only the history differs.
"""

from dataclasses import replace
from random import Random
from statistics import median
from time import process_time

from tests.app import open_app
from tutor.features.table.examples import examples
from tutor.features.table.session import Due, Table
from tutor.formats.stored_games import Packer, unpack
from tutor.vijayanagara.setup import setup

TAPS = 25


def random_game(seed):
    table, random = Table.new(setup(), seed), Random(seed)
    while table.decision:
        asked = table.due == Due.PERSON
        table = table.answer(random.choice(list(table.decision.legal()))) if asked else table.go_on()
    return table.save.steps[:-1]


def main():
    history = [step for seed in range(11) for step in random_game(seed)]
    now = Table.new(examples()["late-game"].position, 0).save
    games = {}
    for length in (10, 120, 1200):
        text = Packer().pack(replace(now, steps=(*history[: length - 1], *now.steps), at=(length - 1, 0)))
        started = process_time()
        Table.open(unpack(text))
        games[length] = len(text), process_time() - started, open_app("/table", storage={"table": text}), []
    for _ in range(TAPS):  # in turn, so that a busy moment falls on all alike
        for _, _, app, times in games.values():
            next(button for button in app.button if str(button.key).endswith("option-pass")).click()
            started = process_time()
            app.run()
            times.append(process_time() - started)
            app.button(key="table-undo").click().run()
    print(f"{'Steps':>6}{'Stored KB':>11}{'Open, CPU ms':>14}{'Tap, CPU ms':>13}")
    for length, (size, opening, _, times) in games.items():
        print(f"{length:>6}{size / 1000:>11.1f}{opening * 1000:>14.0f}{median(times) * 1000:>13.1f}")


if __name__ == "__main__":
    main()
