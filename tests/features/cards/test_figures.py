"""Changing any one figure, in a card's text alone or in its code alone, is a fault."""

import inspect
import re
import runpy
import shutil

import pytest

from tutor import bundled
from tutor.features.cards import figures
from tutor.features.cards.catalogue import figure_faults, verify
from tutor.vijayanagara import dice, mongols, scoring, succession, timur
from tutor.vijayanagara.action import Terms
from tutor.vijayanagara.cards import EVENTS, INVASIONS
from tutor.vijayanagara.events import SIDES
from tutor.vijayanagara.special_cards import SPECIAL_CARDS
from tutor.wording.cards import cards

IN_TEXT = r"(?i)\b(\d+|one|two|three|four|five|six|once|twice|half|halve|limited|no(?= dice))\b"
IN_CODE = r'(?<![\w"])\d+'


def each_changed(pattern, text):
    for found in re.finditer(pattern, text):
        yield f"{text[: found.start()]}77{text[found.end() :]}"


def test_every_figure_of_every_text_is_checked():
    changed = []
    for card in cards().values():
        assert list(figure_faults(card)) == []
        for side, text in card.sides.items():
            changed += [card.model_copy(update={side: new}) for new in each_changed(IN_TEXT, text)]
        steps = each_changed(IN_TEXT, "\n".join(card.steps))
        changed += [card.model_copy(update={"steps": new.split("\n")}) for new in steps]
    assert len(changed) > 100
    assert [card.text for card in changed if not list(figure_faults(card))] == []


def rewritten(function, source, path):
    path.write_text(source, "utf-8")
    return runpy.run_path(str(path), function.__globals__)[function.__name__]


def test_every_number_in_every_events_code_is_checked(tmp_path, monkeypatch):
    tried = 0
    for card in EVENTS:
        for side, rules in dict(SIDES[card]).items():
            source = inspect.getsource(rules.effect)
            for new in each_changed(IN_CODE, source[source.index("def ") :]):
                tried += 1
                effect = rewritten(rules.effect, new, tmp_path / f"{tried}.py")
                with monkeypatch.context() as patch:
                    patch.setitem(SIDES[card], side, rules._replace(effect=effect))
                    assert list(figure_faults(cards()[card])), new
    assert tried > 100


@pytest.mark.parametrize(
    ("module", "name", "value", "failing"),
    [
        (mongols, "GIFTS", 3, list(INVASIONS)),
        (figures, "FREE_LIMITED", Terms(spaces=2), ["succession_2"]),
        (succession, "MOST_REWARD", 4, ["succession_2"]),
        (succession, "MOST_PURCHASES", 2, ["succession_3"]),
        (succession, "PRICE", 2, ["succession_3"]),
        (succession, "SHIFTS", {"raise": ("bahmani", 2)}, ["succession_3"]),
        (dice, "ATTACK_DICE", 5, ["timur"]),
    ],
)
def test_the_special_cards_constants_are_checked(monkeypatch, module, name, value, failing):
    monkeypatch.setattr(module, name, value)
    assert [card.id for card in cards().values() if list(figure_faults(card))] == failing


def test_the_numbers_in_the_special_cards_code_are_checked(tmp_path, monkeypatch):
    def changed(function):
        sources = list(each_changed(IN_CODE, inspect.getsource(function)))
        assert sources
        return [
            rewritten(function, new, tmp_path / f"{function.__name__}{n}.py") for n, new in enumerate(sources)
        ]

    changes = [
        *(("timur", figures, "timur_adjustment", new) for new in changed(scoring.timur_adjustment)),
        *(("timur", timur, "FIRST_PARTS", [new]) for new in changed(timur.FIRST_PARTS[0])),
        *((INVASIONS[0], mongols, "compromising_gifts", new) for new in changed(mongols.compromising_gifts)),
    ]
    for card, module, name, value in changes:
        with monkeypatch.context() as patch:
            patch.setattr(module, name, value)
            assert list(figure_faults(cards()[card])), name
    invasion = SPECIAL_CARDS[INVASIONS[0]]
    monkeypatch.setitem(SPECIAL_CARDS, INVASIONS[0], invasion._replace(parts=invasion.parts[1:]))
    assert list(figure_faults(cards()[INVASIONS[0]]))


def test_verify_names_the_card_and_both_sets_of_figures(tmp_path, monkeypatch):
    content = shutil.copytree(bundled.CONTENT, tmp_path / "content")
    for name, old, new in [
        ("events", "up to 8", "up to 5"),
        ("events", "Delhi loses 5", "Delhi gains 5"),
        ("special", "4 dice (your rule option)", "3 dice"),
    ]:
        path = content / "cards" / f"{name}.yaml"
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    monkeypatch.setattr(bundled, "CONTENT", content)
    assert list(verify()) == [
        "content/cards, entry 1, shaded: its figures are 5, but the engine's are 8.",
        "content/cards, entry 10, unshaded: its figures are 4, 5, but the engine's are 4, -5.",
        "content/cards, entry timur, steps: its figures are 2, 4, 3, 3, 1, -3, "
        "but the engine's are 2, 4, 4, 3, 1, -3.",
    ]
