"""Loading `content/`: YAML files, checked against Pydantic models."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from tutor import bundled
from tutor.errors import BadInput, did_you_mean, not_known, quoted
from tutor.formats.documents import read_document, read_file
from tutor.formats.switched_text import under
from tutor.vijayanagara.open_points import OPEN_POINTS
from tutor.vijayanagara.switches import NO_SWITCHES, Switches

_RULE_NUMBERS = """
    1.2 1.3.1 1.3.2 1.3.3 1.3.4 1.3.5 1.3.6 1.4 1.4.1 1.4.2 1.4.3 1.4.4 1.4.5 1.4.6 1.5 1.5.2
    1.6 1.7 1.8 1.9 1.10
    2.1 2.2 2.3 2.3.1 2.3.2 2.3.3 2.3.4 2.3.5 2.3.6 2.3.7 2.4 2.5 2.5.1 2.5.2 2.5.3 2.6 2.7
    3.1 3.1.3 3.1.4 3.2 3.2.1 3.2.2 3.2.3 3.2.4 3.3.1 3.3.2 3.3.3 3.3.4 3.4.1 3.4.2 3.4.3 3.4.4
    3.5 3.5.1 3.5.2 3.5.3
    4.1 4.2.1 4.2.2 4.2.3 4.3.1 4.3.2 4.3.3 4.4.1 4.4.2 4.4.3
    5.0 5.1 5.2 5.3 5.5
"""
RULE_NUMBERS = tuple(_RULE_NUMBERS.split())  # every number that our source gives, in order

# Pydantic's common faults, by their type. A name in braces is one of the fault's own facts.
_IN_PLAIN_WORDS = {
    "missing": "it is missing",
    "greater_than_equal": "it must be {ge} or more",
    "less_than_equal": "it must be {le} or less",
    "less_than": "it must be less than {lt}",
    "too_short": "it needs {min_length} or more items",
    "too_long": "it may have {max_length} items at most",
    "string_too_short": "it needs {min_length} or more characters",
    "string_too_long": "it may have {max_length} characters at most",
    "string_pattern_mismatch": "it is not written in the right form",
    "string_type": "expected text",
    **dict.fromkeys(("literal_error", "enum"), "expected {expected}"),
    **dict.fromkeys(("int_type", "int_parsing"), "expected a whole number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "expected true or false"),
    **dict.fromkeys(("list_type", "tuple_type"), "expected a list"),
    **dict.fromkeys(("dict_type", "model_type"), "expected “name: value” pairs"),
}


def _known_rule(number: str) -> str:
    if number not in RULE_NUMBERS:
        raise BadInput(f"{quoted(number)} is not a rule number that our source gives.")
    return number


def one_of(name: str, known: Collection[str], what: str) -> str:
    """Return the name, or raise `BadInput` with the nearest known one."""
    if name not in known:
        raise BadInput(not_known(name, map(str, known), what))
    return name


RuleNumber = Annotated[str, AfterValidator(_known_rule)]
PointId = Annotated[str, AfterValidator(lambda name: one_of(name, OPEN_POINTS, "an open point"))]
Id = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]  # goes into links and stored progress


class ContentModel(BaseModel):
    """It is frozen, and refuses unknown keys. A whole number, such as a card's, may fill a text field."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


Model = TypeVar("Model", bound=BaseModel)


def load_entries(folder: str, model: type[Model], switches: Switches = NO_SWITCHES) -> dict[str, Model]:
    """Return the entries of `content/FOLDER/*.yaml` by id, in order of file name. Don't change them."""
    return cast(dict[str, Model], _entries(bundled.CONTENT / folder, model, switches))


def load_file(name: str, model: type[Model], switches: Switches = NO_SWITCHES) -> Model:
    """Return `content/NAME` as one model. The `.yaml` may be left off."""
    return cast(Model, _file((bundled.CONTENT / name).with_suffix(".yaml"), model, switches))


def validated(model: type[Model], data: object, where: str) -> Model:
    """Return the data as a model, or raise `BadInput`. Each fault's sentence starts with `where`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise BadInput(*_faults(error, model, where)) from None


@contextmanager
def within(where: str) -> Iterator[None]:
    """Put `where` in front of each fault of a `BadInput` that the block raises."""
    try:
        yield
    except BadInput as error:
        raise BadInput(*(where + fault for fault in error.faults)) from None


def faults_in(where: str, check: Iterable[str]) -> Iterator[str]:
    """Yield each fault that a check yields, or raises as `BadInput`, with `where` in front."""
    try:
        yield from (where + fault for fault in check)
    except BadInput as error:
        yield from (where + fault for fault in error.faults)


@lru_cache(maxsize=256)
def _file(path: Path, model: type[BaseModel], switches: Switches) -> BaseModel:
    return _entry(model, _read(path), _name(path), switches)


@lru_cache(maxsize=256)
def _entries(folder: Path, model: type[BaseModel], switches: Switches) -> dict[str, BaseModel]:
    entries: dict[str, BaseModel] = {}
    shared = _entries(folder, model, NO_SWITCHES) if switches.on else {}  # few entries depend on a switch
    homes: dict[str, str] = {}
    faults: list[str] = []
    for path in sorted(folder.glob("*.yaml")):
        try:
            listed = _read(path) or []
            if not isinstance(listed, list):
                raise BadInput(f"{_name(path)}: the file must be a list of entries.")
        except BadInput as error:
            faults += error.faults
            continue
        for number, data in enumerate(listed, start=1):
            name = str(data.get("id", number) if isinstance(data, dict) else number)
            where = f"{_name(path)}, entry {name}"
            try:
                entry = shared[name] if name in shared and under(switches, data) == data else None
                entry = entry or _entry(model, data, where, switches)
            except BadInput as error:
                faults += error.faults
                continue
            name = str(getattr(entry, "id", name))
            if name in entries:
                faults.append(f"{where}: this id is already used in {homes[name]}.")
            entries[name], homes[name] = entry, _name(path)
    if faults:
        raise BadInput(*faults)
    return entries


def _entry(model: type[BaseModel], data: Any, where: str, switches: Switches) -> BaseModel:
    with within(f"{where}: "):
        worded = under(switches, data)
    return validated(model, worded, where)


def _name(path: Path) -> str:
    return f"content/{path.relative_to(bundled.CONTENT).as_posix()}"


@lru_cache(maxsize=256)
def _read(path: Path) -> Any:
    with within(f"{_name(path)}: "):
        return read_document(read_file(path))


def _faults(error: ValidationError, model: type[BaseModel], where: str) -> Iterator[str]:
    for fault in error.errors(include_url=False, include_input=False):
        path = ".".join(str(part + 1 if isinstance(part, int) else part[:40]) for part in fault["loc"])
        at = f"{where}, {path}" if path else where
        cause = fault.get("ctx", {}).get("error")
        if isinstance(cause, ValueError):
            yield from (f"{at}: {sentence}" for sentence in getattr(cause, "faults", [cause]))
        elif fault["type"] == "extra_forbidden":
            hint = did_you_mean(path, model.model_fields) if len(fault["loc"]) == 1 else ""
            yield f"{at}: unknown key.{hint}"
        elif words := _IN_PLAIN_WORDS.get(fault["type"]):
            yield f"{at}: {words.format_map(fault.get('ctx', {}))}."
        else:
            yield f"{at}: {fault['msg']}."
