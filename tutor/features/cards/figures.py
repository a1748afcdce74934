"""The figures in a card's text and the figures in its code, which `tutor verify` holds equal."""

import ast
import inspect
import re
from collections.abc import Callable, Iterator
from functools import cache

from tutor.formats.reader import NUMBER_WORDS
from tutor.vijayanagara import mongols, succession, timur
from tutor.vijayanagara.action import FREE_LIMITED
from tutor.vijayanagara.cards import INVASIONS, TIMUR, Card
from tutor.vijayanagara.dice import attack_dice
from tutor.vijayanagara.pieces import DELHI, MONGOLS
from tutor.vijayanagara.scoring import timur_adjustment
from tutor.vijayanagara.special_cards import SPECIAL_CARDS
from tutor.vijayanagara.switches import Switches

_WORDS = {
    **NUMBER_WORDS,
    "no dice": 0,
    "limited": 1,
    "single": 1,
    "once": 1,
    "twice": 2,
    "thrice": 3,
    "dozen": 12,
    "half": 2,
    "halve": 2,
    "double": 2,
    "triple": 3,
    "quarter": 4,
}
_FIGURE = re.compile(rf"\b((?:loses?|pays?|gives? up) )?(\d+|{'|'.join(_WORDS)})\b")
_A_HORDE = 99  # more Invaders than the score counts


def figures_in_text(text: str) -> list[int]:
    """List the digits and number words in order. What is lost or paid is negative."""
    figures = []
    for lost, word in _FIGURE.findall(text.lower()):
        figure = _WORDS[word] if word in _WORDS else int(word)
        figures.append(-figure if lost else figure)
    return figures


def figures_in_code(function: Callable[..., object]) -> tuple[int, ...]:
    """List the numbers in a function's body in order, whether written out or named by a constant."""

    def numbers(node: ast.AST) -> Iterator[int]:
        match node:
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                yield from (-number for number in numbers(operand))
            case ast.Constant(value=value) if type(value) is int:
                yield value
            case ast.Name(id=name) if type(function.__globals__.get(name)) is int:
                yield function.__globals__[name]
            case _:
                for child in ast.iter_child_nodes(node):
                    yield from numbers(child)

    return tuple(number for statement in _body(function) for number in numbers(statement))


@cache  # each is checked under every rule option
def _body(function: Callable[..., object]) -> list[ast.stmt]:
    definition = ast.parse(inspect.getsource(function)).body[0]
    assert isinstance(definition, ast.FunctionDef)
    return definition.body


def special_figures(card: Card, switches: Switches) -> tuple[int | None, ...]:
    """List the engine's figures for a card that is not an Event, in the order of its text."""
    if card in INVASIONS:
        *commands, _gifts = SPECIAL_CARDS[card].parts
        return len(commands), *figures_in_code(mongols.compromising_gifts)
    if card == TIMUR:
        dice = [
            attack_dice(MONGOLS, DELHI, fort=False, in_delhi=in_delhi, switches=switches)
            for in_delhi in (False, True)
        ]
        best, with_one, worst = map(timur_adjustment, (0, 1, _A_HORDE))
        return *figures_in_code(timur.FIRST_PARTS[0]), *dice, best, best - with_one, worst
    if card == "succession_1":
        return tuple(figure for part in succession.ZENITH_PARTS for figure in figures_in_code(part))
    if card == "succession_2":
        return FREE_LIMITED.spaces, succession.MOST_REWARD
    steps = {abs(change) for _, change in succession.SHIFTS.values()}
    return succession.MOST_PURCHASES, succession.PRICE, *steps
