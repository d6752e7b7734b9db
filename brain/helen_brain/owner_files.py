"""Reads the TOML files that an owner edits, and names the file and the fault when one is wrong."""

import re
import tomllib
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar
from zoneinfo import available_timezones

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from helen_brain.errors import HelenError
from helen_brain.language.words import plain
from helen_brain.presence import is_present, list_folder

Model = TypeVar("Model", bound=BaseModel)
Fault = TypeVar("Fault")
LARGEST_FILE_BYTES = 1024 * 1024
MOST_FILES = 1000  # in one folder
MOST_NESTING = 32
_MOST_FAULTS_NAMED, _LONGEST_FAULT = 8, 300
_DEEP_KEY = re.compile(rf"(?:\.[\w-]++){{{MOST_NESTING}}}")  # tomllib's cost grows with the square of a key's parts
_FORMS = {
    "^http": "an address such as http://host:8123",
    "^tcp": "an address such as tcp://host:10300",
    "^media_player": "an entity id such as media_player.kitchen",
    r"^\w[\w -]": "only letters, digits, spaces and hyphens",
}


def shipped(folder: str) -> Path:
    """The copy of `personas/` or `catalogue/` that comes with Helen."""
    return Path(str(files("helen_defaults").joinpath(folder)))


def toml_files(folder: Path) -> list[Path]:
    paths = [path for path in list_folder(folder) if path.suffix.lower() == ".toml" and is_present(path)]
    if len(paths) > MOST_FILES:
        raise HelenError(f"{folder}: it has {len(paths):,} files, and the limit is {MOST_FILES:,}. Move some out.")
    return paths


def read_text(path: Path) -> str:
    try:
        if path.is_fifo():  # opening it would wait for ever
            raise HelenError(f"{path}: this is a pipe. Make it a file that Helen can read.")
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(LARGEST_FILE_BYTES + 1)
    except OSError as error:
        raise HelenError(f"{path}: {error.strerror}. Make it a file that Helen can read.") from error
    except UnicodeDecodeError as error:
        raise HelenError(f"{path}: this is not UTF-8 text. Save it again as UTF-8.") from error
    if len(text.encode()) > LARGEST_FILE_BYTES:
        raise HelenError(f"{path}: it is over the limit of {LARGEST_FILE_BYTES // 2**20} MiB. Make it smaller.")
    return text


def read_toml(path: Path, model: type[Model], **defaults: Any) -> Model:
    try:
        return model.model_validate(defaults | _parse(path))
    except ValidationError as error:
        faults = first_faults(error.errors(), lambda fault: one_line(_describe(fault, model)))
        raise HelenError(f"{path}: {faults}") from error


def first_faults(faults: Sequence[Fault], describe: Callable[[Fault], str] = str) -> str:
    more = [f"There are {len(faults) - _MOST_FAULTS_NAMED:,} more faults."] if faults[_MOST_FAULTS_NAMED:] else []
    return " ".join([*map(describe, faults[:_MOST_FAULTS_NAMED]), *more])


def _parse(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        if _DEEP_KEY.search(text):
            raise RecursionError
        return tomllib.loads(text)
    except RecursionError:
        raise HelenError(f"{path}: it is nested more than {MOST_NESTING} deep. Take out the extra levels.") from None
    except ValueError as error:
        remedy = "Correct that line; TOML needs straight quotes and plain spaces, and no ``` fence."
        raise HelenError(f"{path}: not valid TOML: {one_line(str(error))}. {remedy}") from error


def one_line(fault: str) -> str:
    """A fault quotes the file. Its two ends hold the key and the remedy."""
    half = _LONGEST_FAULT // 2
    short = fault if len(fault) <= _LONGEST_FAULT else f"{fault[:half]}…{fault[-half:]}"
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in short)


def _describe(fault: ErrorDetails, model: type[BaseModel]) -> str:
    key = ".".join(map(str, fault["loc"]))
    if fault["type"] == "missing":
        return f"'{key}' is missing; add it."
    if fault["type"] == "extra_forbidden":
        schema = model.model_json_schema()
        known = [name for table in (schema, *schema.get("$defs", {}).values()) for name in table.get("properties", ())]
        typed = str(fault["loc"][-1])
        if typed in known:
            return f"'{key}' is in the wrong table; move it (top-level keys go above the first [table])."
        near = get_close_matches(typed.lower(), known, n=1)
        return f"Unknown key '{key}'; " + (f"did you mean '{near[0]}'?" if near else "remove it.")
    if fault["type"] == "zoneinfo_str":
        near = [zone for zone in available_timezones() if plain(str(fault["input"])) in plain(zone)]
        return f"'{key}': there is no zone '{fault['input']}'; write one like '{min(near, default='Europe/London')}'."
    if fault["type"] == "string_pattern_mismatch":
        return f"'{key}': '{fault['input']}' is not allowed here; use {_form(fault['ctx']['pattern'])}."
    reason = fault["msg"].removeprefix("Value error, ").rstrip(".")
    return f"'{key}': {reason}." if key else f"{reason}."


def _form(pattern: str) -> str:
    return next((form for start, form in _FORMS.items() if pattern.startswith(start)), f"the form {pattern}")
