"""Turns what a program printed into a sentence, by its entry's `[say]` table."""

import json
import re
from dataclasses import dataclass

from helen_brain.core.plan import Outcome
from helen_brain.language.replies import listed
from helen_brain.skills.commands.entry import FIELD, Entry, Say, as_sentence
from helen_brain.skills.commands.figures import rounded
from helen_brain.skills.commands.vocabulary import GRAMMAR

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
    """Says why a program's output makes no sentence."""

    def __init__(self, reply: str, **values: str) -> None:
        super().__init__(GRAMMAR.say(reply, **values))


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
        return Outcome(as_sentence(say.empty or GRAMMAR.say("empty", name=entry.title)))
    try:
        if has_fields and finished.overflowed:
            raise _Unsayable("too_much")
        return Outcome(as_sentence(_filled(say, output) if has_fields else say.done))
    except _Unsayable as reason:
        return _failed("unsayable", entry, reason=reason)


def timed_out(entry: Entry) -> Outcome:
    return _failed("timed_out", entry, seconds=f"{entry.timeout:g}", is_change=entry.tier == "change")


def not_started(entry: Entry, reason: str, **values: object) -> Outcome:
    """`reason` names a reply."""
    return _failed("not_started", entry, reason=GRAMMAR.say(reason, **values))


def _failed(reply: str, entry: Entry, **values: object) -> Outcome:
    return Outcome(as_sentence(GRAMMAR.say(reply, name=entry.title, **values)), ok=False)


def _failure(entry: Entry, finished: Finished) -> Outcome:
    if entry.say.failed:
        return Outcome(as_sentence(entry.say.failed), ok=False)
    errors = _TERMINAL_CODES.sub("", finished.errors).strip()
    if errors and not _LOOKS_LIKE_JSON.search(errors):
        return _failed("failed", entry, reason=_shortened(errors.splitlines()[-1], _LONGEST_REASON))
    return _failed("exit_code" if finished.code > 0 else "signal", entry, number=abs(finished.code))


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
        raise _Unsayable("slow_pattern") from None
    if found is None:
        raise _Unsayable("wrong_form")
    return dict(found.groupdict(""))


def _parsed(output: str) -> object:
    try:
        try:
            return json.loads(output)
        except ValueError:
            return [json.loads(line) for line in output.splitlines() if line.strip()]  # one document a line
    except (ValueError, RecursionError):
        raise _Unsayable("not_json") from None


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
                raise _Unsayable("no_field", field=path)
    return value


def _worded(value: object, depth: int = 0) -> str:
    match value:
        case None:
            return GRAMMAR.say("unknown")
        case bool():
            return GRAMMAR.say("yes" if value else "no")
        case int():
            return str(value)
        case float():
            return rounded(value)
        case str() if not _LOOKS_LIKE_JSON.search(value):
            # JSON's escapes can spell terminal codes, and halves of surrogate pairs that could not be stored.
            return _shortened(_TERMINAL_CODES.sub("", value), _LONGEST_FIELD).encode(errors="ignore").decode()
        case list() if depth < _DEEPEST_LIST:
            items = [_worded(item, depth + 1) for item in value[:_LONGEST_LIST]]
            more = [GRAMMAR.say("more", count=len(value) - _LONGEST_LIST)] if len(value) > _LONGEST_LIST else []
            return _shortened(listed([*items, *more]), _LONGEST_FIELD) or GRAMMAR.say("none")
        case _:
            raise _Unsayable("structured")


def _shortened(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else GRAMMAR.say("shortened", text=text[:limit].rsplit(" ", 1)[0])
