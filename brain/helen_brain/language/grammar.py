"""One file of a language: its sentences, phrases, word lists and replies."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from helen_brain.language.catalog import ENGLISH, SHIPPED, language, load
from helen_brain.language.replies import render
from helen_brain.language.templates import GAP, Slot, Templates


@dataclass(frozen=True)
class Match:
    """Positions count words."""

    name: str
    slots: Mapping[str, Any]
    spans: Mapping[str, slice]
    start: int
    end: int

    def __getitem__(self, slot: str) -> Any:
        """None for a slot that was not said."""
        return self.slots.get(slot)


@dataclass(frozen=True)
class _Pattern:
    name: str
    regex: re.Pattern[str]
    groups: list[Slot]
    fixed: Mapping[str, Any]

    def read(self, found: re.Match[str]) -> Match:
        slots, spans, words = dict(self.fixed), {}, found.string
        for group, (slot, value_of) in enumerate(self.groups, 1):
            if said := found[group]:
                first = words.count(" ", 0, found.start(group))
                slots[slot], spans[slot] = value_of(said.strip()), slice(first, first + len(said.split()))
        return Match(self.name, slots, spans, words.count(" ", 0, found.start()), words.count(" ", 0, found.end()))


class Grammar:
    """Reads `languages/CODE/NAME.yaml` in the language in use, with the rules and lists of each `common.yaml` above it.

    `words` are spelled ones, such as `Sentence.words`. A name is that of an intent or of an expansion rule. What a
    language lacks matches nothing, and a reply that it lacks is English.
    """

    _all: ClassVar[list["Grammar"]] = []

    def __init__(self, name: str, root: Path = SHIPPED) -> None:
        self._name, self._root = name, root
        self._files, self._named = cache(self._read_files), cache(self._gather)
        self._templates, self._patterns = cache(self._read_templates), cache(self._compile)
        self._all.append(self)

    @classmethod
    def compile_all(cls) -> None:
        """So that the first sentence does not wait for it."""
        for grammar in cls._all:
            for name in grammar.data("intents") or ():
                grammar._patterns(language(), name)
            for name in grammar.data("expansion_rules") or ():
                grammar._patterns(language(), name)

    @classmethod
    def all_words(cls) -> set[str]:
        """Those in any grammar's templates and lists, without the names of rules, slots and keys."""
        files = {(each._root, each._name): each._files(language())[0] for each in cls._all}.values()
        text = str([file.get(key) for file in files for key in ("intents", "expansion_rules", "lists")])
        return set(re.findall(r"(?<![\w<{:\]])[^\W\d_]{2,}(?![\w>}]|':)", text))

    @property
    def has_sentences(self) -> bool:
        return bool(self.data("intents"))

    def data(self, key: str) -> Any:
        return self._files(language())[0].get(key)

    def table(self, name: str) -> Mapping[str, Any]:
        """Each phrase of a list, and its value. Empty if this language has no such list."""
        return self._templates(language()).table(name)

    def say(self, key: str, /, **values: Any) -> str:
        replies = self.data("responses") or {}
        return render(replies[key] if key in replies else self._files(ENGLISH)[0]["responses"][key], values)

    def match(self, words: str, *names: str) -> Match | None:
        return next(self.matches(words, *names), None)

    def matches(self, words: str, *names: str) -> Iterator[Match]:
        """Of all the words. With no names, each intent is tried in the file's order."""
        padded = _padded(words)
        for pattern in self._each(names or tuple(self.data("intents") or ())):
            if found := pattern.regex.fullmatch(padded):
                yield pattern.read(found)

    def at_start(self, words: str, *names: str) -> Match | None:
        """Of alternatives that fit, the one that is written first wins."""
        padded = _padded(words)
        return next((each.read(found) for each in self._each(names) if (found := each.regex.match(padded))), None)

    def at_end(self, words: str, *names: str) -> Match | None:
        """The one that begins earliest."""
        padded = _padded(words)
        for each in self._each(names):
            at = 0
            while (first := each.regex.search(padded, at)) and first.start() < len(padded):
                if found := each.regex.fullmatch(padded, first.start()):
                    return each.read(found)
                at = first.start() + 1
        return None

    def find(self, words: str, *names: str) -> Match | None:
        return next(self.find_all(words, *names), None)

    def find_all(self, words: str, *names: str) -> Iterator[Match]:
        padded = _padded(words)
        return (each.read(found) for each in self._each(names) for found in each.regex.finditer(padded) if found[0])

    def without(self, words: str, *names: str) -> str:
        padded = _padded(words)
        for each in self._each(names):
            padded = each.regex.sub("", padded)
        return padded.strip()

    def without_leading(self, words: str, *names: str) -> str:
        while (found := self.at_start(words, *names)) and found.end:
            words = " ".join(words.split()[found.end :])
        return words

    def without_trailing(self, words: str, *names: str) -> str:
        while found := self.at_end(words, *names):
            words = " ".join(words.split()[: found.start])
        return words

    def _each(self, names: tuple[str, ...]) -> list[_Pattern]:
        return self._named(language(), names)

    def _gather(self, code: str, names: tuple[str, ...]) -> list[_Pattern]:
        return [pattern for name in names for pattern in self._patterns(code, name)]

    def _read_files(self, code: str) -> list[dict[str, Any]]:
        above = [load(code, str(folder / "common"), self._root) for folder in Path(self._name).parents]
        return [load(code, self._name, self._root), *above, load(code, "common")]

    def _section(self, code: str, key: str) -> Mapping[str, Any]:
        return ChainMap(*(file.get(key, {}) for file in self._files(code)))

    def _read_templates(self, code: str) -> Templates:
        return Templates(self._section(code, "expansion_rules"), self._section(code, "lists"))

    def _compile(self, code: str, name: str) -> list[_Pattern]:
        if name in (intents := self._section(code, "intents")):
            blocks = intents[name]["data"]
        elif name in self._section(code, "expansion_rules"):
            blocks = [{"sentences": f"<{name}>"}]
        elif name in self._section(code, "lists") or code == ENGLISH:  # in English, a name that is nowhere is a slip
            blocks = [{"sentences": f"{{{name}}}"}]
        else:
            blocks = []
        patterns = []
        for block in blocks:
            groups: list[Slot] = []
            regex = re.compile(f"(?<![^ ]){self._templates(code).pattern(block['sentences'], groups)}{GAP}")
            patterns.append(_Pattern(name, regex, groups, block.get("slots", {})))
        return patterns


def _padded(words: str) -> str:
    return f"{words} " if words else ""
