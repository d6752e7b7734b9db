"""Turns what a program printed into a sentence, by its entry's `[say]` table."""

import json
import re
from dataclasses import dataclass

from helen_brain.core.plan import Outcome
from helen_brain.language.replies import listed
from helen_brain.skills.commands.entry import FIELD, Entry, Say, as_sentence

_LONGEST_FIELD = 600  # characters
PATTERN_SECONDS = 0.2
_LONGEST_REASON = 300
_LONGEST_LIST, _DEEPEST_LIST = 10, 8
_LOOKS_LIKE_JSON = re.compile(r"""\{\s*["'}]|\[\s*["{\[\]]|"\s*:\s*\S|\[\s*(?:-?[\d.]+|true|false|null)\s*(?:,|\]$)""")
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f]")


@dataclass(frozen=True)
class Finished:
    """A program that ran to its end."""

    code: int
    output: str = ""
    errors: str = ""
    overflowed: bool = False  # it printed more than was kept


class _Unsayable(Exception):
    """Says, after the entry's name and "finished, but", why its output makes no sentence."""


def outcome_of(entry: Entry, finished: Finished) -> Outcome:
    say = entry.say
    if finished.code in say.exit_codes:
        return Outcome(as_sentence(say.exit_codes[finished.code]))
    if finished.code != 0:
        return _failure(entry, finished)
    output = _TERMINAL_CODES.sub("", finished.output).strip()
    has_fields = bool(FIELD.search(say.done))
    is_empty = not output or "".join(output.split()) in ("[]", "{}", "null")
    if is_empty and (say.empty or has_fields):
        return Outcome(as_sentence(say.empty or f"{_subject(entry)} finished, and its output was empty"))
    try:
        if has_fields and finished.overflowed:
            raise _Unsayable("it printed too much for me to read")
        return Outcome(as_sentence(_filled(say, output) if has_fields else say.done))
    except _Unsayable as reason:
        return Outcome(f"{_subject(entry)} finished, but {reason}.", ok=False)


def timed_out(entry: Entry) -> Outcome:
    seconds = f"{entry.timeout:g} second{'' if entry.timeout == 1 else 's'}"
    caution = " It may have done part of its work." if entry.tier == "change" else ""
    return Outcome(f"{_subject(entry)} timed out after {seconds}, so I stopped it.{caution}", ok=False)


def not_started(entry: Entry, reason: str) -> Outcome:
    return Outcome(f"{_subject(entry)} failed to start: {reason}.", ok=False)


def _subject(entry: Entry) -> str:
    return entry.title[0].upper() + entry.title[1:]


def _failure(entry: Entry, finished: Finished) -> Outcome:
    if entry.say.failed:
        return Outcome(as_sentence(entry.say.failed), ok=False)
    errors = _TERMINAL_CODES.sub("", finished.errors).strip()
    if errors and not _LOOKS_LIKE_JSON.search(errors):
        how = f": {_shortened(errors.splitlines()[-1], _LONGEST_REASON)}"
    else:
        how = f" with exit code {finished.code}" if finished.code > 0 else f": signal {-finished.code} ended it"
    return Outcome(as_sentence(f"{_subject(entry)} failed{how}"), ok=False)


def _filled(say: Say, output: str) -> str:
    if say.format == "json":
        document = _parsed(output)
        return FIELD.sub(lambda field: _worded(_looked_up(document, field[1])), say.done)
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    whole = " ".join([*(line if line.endswith((":", ",")) else as_sentence(line) for line in lines[:-1]), lines[-1]])
    fields: dict[str, object] = {"count": len(lines)}
    if not _LOOKS_LIKE_JSON.search(output):  # one line of a JSON document may not look like JSON itself
        fields |= {"output": whole, "first_line": lines[0], "last_line": lines[-1], "lines": lines}
    if say.pattern:
        fields |= _named_groups(say.pattern.pattern, output)
    return FIELD.sub(lambda field: _worded(fields.get(field[1], {})), say.done)


def _named_groups(pattern: str, output: str) -> dict[str, str]:
    import regex  # `re` cannot be timed out, and a pattern that backtracks would hold up every room

    try:
        found = regex.search(pattern, output, timeout=PATTERN_SECONDS)
    except TimeoutError:
        raise _Unsayable("its entry's pattern took too long on its output") from None
    if found is None:
        raise _Unsayable("its output was not in the form that its entry expects")
    return dict(found.groupdict(""))


def _parsed(output: str) -> object:
    try:
        try:
            return json.loads(output)
        except ValueError:
            return [json.loads(line) for line in output.splitlines() if line.strip()]  # one document a line
    except (ValueError, RecursionError):
        raise _Unsayable("its output was not the JSON that its entry expects") from None


def _looked_up(document: object, path: str) -> object:
    value = document
    for step in path.split("."):
        match value:
            case dict() if step in value:
                value = value[step]
            case list() | dict() if step == "count":
                value = len(value)
            case list() if step.isdecimal() and int(step) < len(value):
                value = value[int(step)]
            case list() if not step.isdecimal() and all(isinstance(item, dict) and step in item for item in value):
                value = [item[step] for item in value]
            case _:
                raise _Unsayable(f"its output had no field called {path}")
    return value


def _worded(value: object, depth: int = 0) -> str:
    match value:
        case None:
            return "unknown"
        case bool():
            return "yes" if value else "no"
        case int():
            return str(value)
        case float():
            return f"{value:.2f}".rstrip("0").rstrip(".") if abs(value) >= 1 else f"{value:.2g}"
        case str() if not _LOOKS_LIKE_JSON.search(value):
            # JSON's escapes can spell terminal codes, and halves of surrogate pairs that could not be stored.
            return _shortened(_TERMINAL_CODES.sub("", value), _LONGEST_FIELD).encode(errors="ignore").decode()
        case list() if depth < _DEEPEST_LIST:
            items = [_worded(item, depth + 1) for item in value[:_LONGEST_LIST]]
            more = [f"{len(value) - _LONGEST_LIST} more"] if len(value) > _LONGEST_LIST else []
            return _shortened(listed([*items, *more]), _LONGEST_FIELD) or "none"
        case _:
            raise _Unsayable("it gave structured data, and its entry doesn't say which fields to read out")


def _shortened(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else f"{text[:limit].rsplit(' ', 1)[0]}, and more that I've left out"
