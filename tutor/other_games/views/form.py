"""A page's inputs. Each is declared once, and that gives its link parameter, its value and its control."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, cast

import streamlit as st

from tutor.kit.address import NONE
from tutor.kit.controls import choice_row, stepper, toggle
from tutor.kit.parameters import Parameter, choice, flag, number
from tutor.other_games.dice import FACES
from tutor.other_games.settings import Setting, T

_MOST_TAPS = 64  # a longer range gets a box to type in
_ONE_ROW = 36  # letters of choices that fit across a phone


@dataclass(frozen=True, eq=False)
class Input(Setting[T]):
    kept: str = "inputs"  # the group that it is remembered with

    @property
    def parameter(self) -> Parameter[Any]:
        if isinstance(self.default, bool):
            return flag(self.name, self.default, kept=self.kept)
        if isinstance(self.default, int):
            return number(self.name, self.least, self.most, self.default, kept=self.kept)
        return choice(self.name, self.choices, self.default, kept=self.kept)

    @property
    def value(self) -> T:
        return cast(T, self.parameter.value)


Inputs = Sequence[Input[Any] | Parameter[Any]]


def die_input(name: str, label: str, default: int) -> Input[str]:
    return Input(name, label, str(default), choices={str(face): str(face) for face in FACES})


def show_inputs(*inputs: Input[Any]) -> None:
    for each in inputs:
        _show_control(each)


def show_pairs(*inputs: Input[Any]) -> None:
    """Show them two to a row, even on a phone."""
    for first in range(0, len(inputs), 2):
        columns = st.columns(2, wrap=False, vertical_alignment="bottom")
        for column, each in zip(columns, inputs[first : first + 2], strict=False):
            with column:
                _show_control(each)


def _show_control(shown: Input[Any]) -> None:
    key, label, value, write = f"set-{shown.name}", shown.label, shown.value, shown.parameter.set

    def take() -> None:
        write(st.session_state[key])

    def step(toward: int) -> None:
        write(max(shown.least, min(shown.most, value + (toward - value) * shown.step)))

    if isinstance(value, str):
        wrap = sum(len(words) + 1 for words in shown.choices.values()) > _ONE_ROW
        choice_row(label, shown.choices, value, key=key, on_change=write, show_label=True, wrap=wrap)
    elif isinstance(value, bool):
        toggle(label, value, key=key, on_change=write)
    elif shown.most - shown.least <= _MOST_TAPS * shown.step:
        stepper(label, value, key=key, least=shown.least, most=shown.most, on_change=step)
    else:
        st.session_state[key] = value
        st.number_input(label, shown.least, shown.most, step=shown.step, key=key, on_change=take)


def show_list(
    items: Parameter[Sequence[str]], title: str, labels: Mapping[str, str], most: int, noun: str
) -> None:
    """Show a list to build by tapping: its items, each of which a tap removes, and then a row to add from."""
    name, listed = items.name, items.value

    def button(label: str, key: str, after: Sequence[str], icon: str, *, disabled: bool = False) -> None:
        icon = f":material/{icon}:"
        st.button(label, key=key, icon=icon, on_click=items.set, args=[after or NONE], disabled=disabled)

    st.html(f'<p class="eyebrow">{escape(title)}</p>')
    # The emphasised words are for screen readers: the style sheet hides them.
    with st.container(key=f"listed-{name}", horizontal=True, gap="xsmall"):
        for place, item in enumerate(listed):
            label = f"*Remove {noun} {place + 1}:* {labels.get(item, item)}"
            button(label, f"{name}-remove-{place}", [*listed[:place], *listed[place + 1 :]], "close")
    with st.container(key=f"counting-adding-{name}", horizontal=True, gap="xsmall"):
        for item, label in labels.items():
            full = len(listed) >= most
            button(f"*Add {noun}:* {label}", f"{name}-add-{item}", [*listed, item], "add", disabled=full)
