"""What a question demands of a sentence before any model is asked whether that sentence answers it.

Models take a sister for a brother and a price for a date, since the rest of the sentence fits so well.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from helen_brain.core.notes import is_about_own_affairs, keywords
from helen_brain.language.grammar import Grammar
from helen_brain.language.spelling import spelled
from helen_brain.language.words import WRITTEN_WORD, fold, plain

NOTES = Grammar("notes")
_SHORTEST_STEM = 3

_Thing = tuple[str, ...]  # the ways to name it


@dataclass(frozen=True)
class NoteQuestion:
    text: str
    words: tuple[str, ...]  # those that say what it is about
    named: tuple[_Thing, ...] = ()
    rivals: tuple[tuple[_Thing, tuple[_Thing, ...]], ...] = ()
    kinds: tuple[str, ...] = ()  # patterns that its answer fits
    wants_steps: bool = False
    wants_all: bool = False  # of a subject, with no detail asked for
    wants_latest: bool = False
    needs_every_word: bool = True  # as the models cannot judge it

    def found_in(self, text: str) -> frozenset[str]:
        held = stems_of(text)
        return frozenset(word for word in self.words if _stems(word) & held)

    def fits(self, words: str) -> bool:
        return all(re.search(kind, words) for kind in self.kinds)

    def allows(self, words: str, context: str) -> bool:
        """Whether `words` could be the answer. Their `context` includes them."""
        held = stems_of(context)
        return (
            self.fits(words)
            and all(self.found_in(secret[0]) for secret in re.finditer(NOTES.data("secret") or "(?!)", words))
            and all(_is_in(thing, held) for thing in self.named)
            and not any(not _is_in(thing, held) and any(_is_in(it, held) for it in sort) for thing, sort in self.rivals)
        )


def note_question(text: str) -> NoteQuestion | None:
    """None for what names no subject, or asks for advice, a definition or the state of things now."""
    said = spelled(text)
    is_open, wants_steps = bool(NOTES.find(said, "asking")), bool(NOTES.find(said, "how_to"))
    text = text.strip()
    framing, asked = stems_of(NOTES.data("framing") or ""), stems_of(text)
    words = tuple(word for word in keywords(text) if not _stems(word) & framing)
    if not words or _is_beyond_notes(said):
        return None
    named = [
        thing for sort in (NOTES.data("named") or {}).values() for thing in _things(sort) if _is_in(thing[:2], asked)
    ]
    sorts = map(_things, NOTES.data("rivals") or ())
    rivals = tuple((thing, sort) for sort in sorts for thing in sort if _is_in(thing[:2], asked))
    # Names and figures have no paraphrase, except that "Mum" and "Monday" are listed with theirs.
    listed = {name for thing in (*named, *(thing for thing, _ in rivals)) for name in thing}
    names = plain(" ".join(word for word in WRITTEN_WORD.findall(text)[1:] if word[0].isupper() and word[1:].islower()))
    literal = (word for word in words if word in stems_of(names) or word[0].isdigit())
    named += [tuple(_stems(word)) for word in literal if word not in listed]
    return NoteQuestion(
        text=f"{text[0].upper()}{text[1:].rstrip('.?! ')}?",
        words=words,
        named=tuple(named),
        rivals=rivals,
        kinds=tuple(kind["held"] for kind in NOTES.data("kinds") or () if re.search(kind["asked"], said)),
        wants_steps=wants_steps,
        wants_all=bool(NOTES.find(said, "whole_subject")),
        needs_every_word=wants_steps or not is_open,
        wants_latest=bool(NOTES.find(said, "latest")),
    )


def stems_of(text: str) -> frozenset[str]:
    """Of each word, and of each two neighbours joined by an underscore. "Wi-Fi" is also "wifi"."""
    words = [word.removesuffix("'s") for word in plain(text).split()]
    pairs = [f"{first}_{second}" for first, second in pairwise(words)]
    joined = [word.replace("-", "") for word in re.findall(r"\w+-\w+|@", fold(text))]
    return frozenset(stem for word in (*words, *joined) for stem in _stems(word)).union(pairs)


def _is_beyond_notes(said: str) -> bool:
    is_definition = NOTES.at_start(said, "defining") and NOTES.at_end(said, "general_ending")
    if not is_about_own_affairs(said) and (is_definition or NOTES.find(said, "of_any")):
        return True
    return bool(NOTES.find(said, "general", "moment") or NOTES.at_start(said, "general_opening"))


def _stems(word: str) -> frozenset[str]:
    cut = (word.removesuffix(ending) for ending in NOTES.data("endings") or ())
    return frozenset(stem for stem in cut if len(stem) >= _SHORTEST_STEM) | {word}


@cache
def _things(sort: str) -> tuple[_Thing, ...]:
    return tuple(tuple(thing.split("|")) for thing in sort.split())


def _is_in(thing: _Thing, stems: Collection[str]) -> bool:
    return any(name in stems for name in thing)
