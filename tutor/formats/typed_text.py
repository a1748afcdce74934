"""Undoing what phones, chat apps and habit do to a file, before it is read as YAML or JSON."""

import re

_QUOTES = re.compile(r"[“”„«»]")
_BLANKS = re.compile(r"[\u00a0\u2007\u2009\u202f\u3000]")
_UNSEEN = re.compile(r"[\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_LOOK_ALIKES = str.maketrans({"\t": "  ", "‘": "'", "’": "'", "：": ":", "，": ",", "−": "-", "–": "-"})
_KEY = r"[A-Za-z][\w -]{0,40}:"
_CARD_KEY = re.compile(r"(?i)\b(seen|cards?|kept) *:")
# After a comma or a colon, even "# 12" is a card, unless words follow it.
_CARD_NUMBER = re.compile(r"#(?=[0-9])|(?<=[:,\[-] )# (?=[0-9]+ *($|[,;\]}]))")


def unwrapped(text: str) -> str:
    """Return what is inside a code fence, if there is one, with JSON's quotation marks straight again."""
    if re.search(r"(?m)^```", text):
        parts = re.split(r"(?m)```(?:[A-Za-z]* *$)?", text)
        if "".join(parts[1::2]).strip():  # the chat around the fences goes, but lines keep their numbers
            parts[::2] = ["\n" * chat.count("\n") for chat in parts[::2]]
        text = "".join(parts)
    elif text.startswith("`"):
        text = text.strip().strip("`")
    if text.lstrip().startswith("{"):
        text = _UNSEEN.sub("", _BLANKS.sub(" ", text)).lstrip()
        if re.search(rf"\w{_QUOTES.pattern} ?:", text):
            text = _QUOTES.sub('"', text)
    return text


def as_typed(text: str) -> str:
    """Return a position without the slips of typing. It would spoil text that holds prose."""
    text = _UNSEEN.sub("", _BLANKS.sub(" ", _QUOTES.sub('"', text))).translate(_LOOK_ALIKES)
    return re.sub(r"(?m)^.*[:#].*$", lambda line: _line_as_typed(line[0]), text)


def _line_as_typed(line: str) -> str:
    line, mark, comment = _with_card_numbers(line).partition("#")
    line = re.sub(rf"((?:^|[{{,]) *{_KEY})(?=[^\s/])", r"\1 ", line)
    # "malwa: troops: 2" is no YAML, but means "malwa: {troops: 2}".
    if (pair := re.fullmatch(rf"( *{_KEY} )([^{{\[\"']*)", line)) and ": " in pair[2]:
        line = f"{pair[1]}{{{pair[2]}}} "
    return line + mark + comment


def _with_card_numbers(line: str) -> str:
    """YAML takes the #12 of "card: #12" for a comment."""
    before = line.partition("#")[0]
    if not (_CARD_KEY.search(before) or re.fullmatch(r" *- +| +", before)):
        return line
    numbers = {found.start() for found in _CARD_NUMBER.finditer(line)}
    end = next((mark.start() for mark in re.finditer("#", line) if mark.start() not in numbers), len(line))
    return line[:end].replace("#", " ") + line[end:]
