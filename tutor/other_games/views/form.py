"""A page's inputs and assumptions. Each lives in the link, and is read and drawn from one `Setting`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from html import escape
from typing import Any, Generic, TypeVar, cast

import streamlit as st

from tutor.kit.address import NONE
from tutor.kit.controls import choice_row, stepper
from tutor.kit.links import write_link
from tutor.kit.parameters import Parameter, choice, flag, number
from tutor.other_games.dice import FACES
from tutor.other_games.settings import Gaps, Setting
from tutor.wording.names import counted

A = TypeVar("A", bound=Gaps)
T = TypeVar("T", int, bool, str)

_MOST_TAPS = 64  # a longer range gets a box to type in
_ONE_ROW = 36  # letters of choices that fit across a phone


Inputs = Sequence[Setting[Any] | Parameter[Any]]


def parameter_for(setting: Setting[Any], kept: str = "inputs") -> Parameter[Any]:
    if isinstance(setting.default, bool):
        return flag(setting.name, setting.default, kept=kept)
    if isinstance(setting.default, int):
        return number(setting.name, setting.least, setting.most, setting.default, kept=kept)
    return choice(setting.name, setting.choices, setting.default, kept=kept)


class Form(Generic[A]):
    def __init__(self, assumptions: type[A]) -> None:
        self.gaps = assumptions.settings()
        self.assumed = assumptions(**{name: self[setting] for name, setting in self.gaps.items()})

    def __getitem__(self, setting: Setting[T]) -> T:
        return cast(T, parameter_for(setting).value)

    def show(self, *settings: Setting[Any]) -> None:
        for setting in settings:
            _show_control(setting, self[setting])

    def show_pairs(self, *settings: Setting[Any]) -> None:
        """Show them two to a row, even on a phone."""
        for first in range(0, len(settings), 2):
            columns = st.columns(2, wrap=False, vertical_alignment="bottom")
            for column, setting in zip(columns, settings[first : first + 2], strict=False):
                with column:
                    self.show(setting)

    def reliance(self, names: Iterable[str], assumed: A | None = None) -> str:
        """Return, as HTML, a mark that a result rests on these assumptions. A tap lists them."""
        wanted, values = set(names), assumed or self.assumed
        lines = [
            f"{setting.label}: {setting.in_words(getattr(values, name))}."
            for name, setting in self.gaps.items()
            if name in wanted
        ]
        if not lines:
            return ""
        detail = "<br>".join(map(escape, lines))
        return (
            f'<span class="chip reading" tabindex="0">Rests on {counted(len(lines), "assumption")}'
            f'<span class="chip-detail">{detail}</span></span>'
        )

    def show_reliance(self, names: Iterable[str]) -> None:
        if mark := self.reliance(names):
            st.html(f'<p class="chips">{mark}</p>')


def _show_control(setting: Setting[Any], value: Any) -> None:
    key = f"set-{setting.name}"

    def write(new: Any) -> None:
        write_link(**{setting.name: new})

    def take() -> None:
        write(st.session_state[key])

    def step(toward: int) -> None:
        write(max(setting.least, min(setting.most, value + (toward - value) * setting.step)))

    if isinstance(value, str):
        wrap = sum(len(label) + 1 for label in setting.choices.values()) > _ONE_ROW
        choice_row(
            setting.label, setting.choices, value, key=key, on_change=write, show_label=True, wrap=wrap
        )
    elif isinstance(value, bool):
        st.session_state[key] = value
        st.toggle(setting.label, key=key, on_change=take, wrap=True)
    elif setting.most - setting.least <= _MOST_TAPS * setting.step:
        stepper(setting.label, value, key=key, least=setting.least, most=setting.most, on_change=step)
    else:
        st.session_state[key] = value
        st.number_input(
            setting.label, setting.least, setting.most, step=setting.step, key=key, on_change=take
        )


def show_list(
    name: str, title: str, listed: Sequence[str], labels: Mapping[str, str], most: int, noun: str
) -> None:
    """Show a list to build by tapping: its items, each of which a tap removes, and then a row to add from."""

    def button(label: str, key: str, after: Sequence[str], icon: str, *, disabled: bool = False) -> None:
        change = partial(write_link, **{name: after or NONE})
        st.button(label, key=key, icon=f":material/{icon}:", on_click=change, disabled=disabled)

    st.html(f'<p class="eyebrow">{escape(title)}</p>')
    # The emphasised words are for screen readers: the style sheet hides them.
    with st.container(key=f"listed-{name}", horizontal=True, gap="xsmall"):
        for place, item in enumerate(listed):
            rest = [*listed[:place], *listed[place + 1 :]]
            button(
                f"*Remove {noun} {place + 1}:* {labels.get(item, item)}",
                f"{name}-remove-{place}",
                rest,
                "close",
            )
    with st.container(key=f"counting-adding-{name}", horizontal=True, gap="xsmall"):
        for item, label in labels.items():
            full = len(listed) >= most
            button(f"*Add {noun}:* {label}", f"{name}-add-{item}", [*listed, item], "add", disabled=full)


def dice_setting(name: str, label: str, default: int) -> Setting[str]:
    return Setting(name, label, str(default), choices={str(face): str(face) for face in FACES})
