"""One command, as its TOML file describes it."""

import re
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator, model_validator

from helen_brain.language.replies import listed
from helen_brain.language.sentence import read
from helen_brain.language.yes_no import answer
from helen_brain.skills.commands.screening import forbidden_argv
from helen_brain.skills.commands.vocabulary import GRAMMAR, terms_of
from helen_brain.turns.refusals import forbidden_category

# Braces that belong to another program, as in "{{.Names}}", "${HOME}" and "%{http_code}", are left alone.
ARGV_PLACEHOLDER = re.compile(r"(?<![{$%])\{(\w+)\}(?!\})")
ARGV_CONSTANTS = ("python", "home")
FIELD = re.compile(r"\{([^{}]*)\}")
TEXT_FIELDS = ("output", "first_line", "last_line", "lines", "count")

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Say(BaseModel):
    """How the outcome becomes a sentence."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal["text", "json"] = "text"
    pattern: re.Pattern[str] | None = None  # its named groups become fields
    done: Text = "{output}"
    empty: Text | None = None
    failed: Text | None = None
    exit_codes: dict[int, Text] = {}  # for programs that answer by their exit code

    @model_validator(mode="after")
    def _fields_exist(self) -> Self:
        if any(FIELD.search(fixed or "") for fixed in (self.empty, self.failed, *self.exit_codes.values())):
            raise ValueError("only 'done' can hold a {field}; write the other sentences out in full")
        if self.format == "json":
            if self.pattern or "done" not in self.model_fields_set:
                raise ValueError("JSON needs no 'pattern', and a 'done' that names its fields, such as \"{disk.free}\"")
            return self
        known = [*TEXT_FIELDS, *(self.pattern.groupindex if self.pattern else ())]
        for name in FIELD.findall(self.done):
            if name not in known:
                raise ValueError(f'there is no field {{{name}}}; use {listed(known, "or")}, or set format = "json"')
        return self


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    key: Annotated[str, StringConstraints(pattern=r"^\w[\w. -]*$")]
    name: Text | None = None  # as it stands in a sentence: "the weekly ingest"
    tier: Literal["read", "change"]
    phrasings: tuple[Text, ...] = Field(min_length=1)
    subjects: tuple[Text, ...] = ()  # what it is about; by default, the unusual words of its phrasings
    argv: tuple[str, ...]
    timeout: float = Field(default=10, gt=0, le=3600)
    cost: Text | None = None
    say: Say = Say()

    def __hash__(self) -> int:
        return hash((self.key, self.argv))

    @property
    def title(self) -> str:
        return self.name or GRAMMAR.say("title", key=re.sub(r"[-_.]", " ", self.key))

    @property
    def cost_sentence(self) -> str:
        return as_sentence(self.cost or GRAMMAR.say("no_cost"))

    @field_validator("phrasings", "subjects", "argv", mode="before")
    @classmethod
    def _is_a_list(cls, value: object) -> object:
        if isinstance(value, str):
            raise ValueError('write a list, such as ["one", "two"]')
        return value

    @field_validator("phrasings")
    @classmethod
    def _can_be_said(cls, phrasings: tuple[str, ...]) -> tuple[str, ...]:
        for phrasing in phrasings:
            if category := forbidden_category(read(phrasing)):
                raise ValueError(f'"{phrasing}" asks for {category.name}, which Helen always refuses; remove it')
            if FIELD.search(phrasing):
                raise ValueError(f'"{phrasing}" has a blank to fill, but speech only selects; write an entry for each')
            if answer(phrasing) is not None or not terms_of(phrasing):
                raise ValueError(f'"{phrasing}" names no command; add the words that say what it does')
        return phrasings

    @field_validator("argv")
    @classmethod
    def _is_fixed_and_allowed(cls, argv: tuple[str, ...]) -> tuple[str, ...]:
        if not argv or not argv[0].strip() or "\0" in "".join(argv):
            raise ValueError('give a program and its arguments, such as ["df", "-h"]')
        if " " in argv[0] and "/" not in argv[0].split()[0]:
            raise ValueError('no shell splits it, so give each word apart, such as ["df", "-h"]')
        for name in ARGV_PLACEHOLDER.findall(" ".join(argv)):
            if name not in ARGV_CONSTANTS:
                raise ValueError(f"nothing fills in {{{name}}}; only {{python}} and {{home}} may stand here")
        if category := forbidden_argv(argv):
            raise ValueError(f"this amounts to {category.name}, which Helen always refuses; remove the entry")
        return argv

    @model_validator(mode="after")
    def _change_has_a_cost(self) -> Self:
        if self.tier == "change" and not self.cost:
            raise ValueError("'cost' is missing; a change must say what it costs before it asks for a yes")
        return self


def as_sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."
