"""A sentence, read once for every skill."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from helen_brain.language.catalog import cached_by_language
from helen_brain.language.grammar import Grammar, Match
from helen_brain.language.spelling import Token, spell

_COURTESY, _COMMON = Grammar("courtesy"), Grammar("common")
_MOST_COURTESIES = 12  # at each end
_LONGEST_COURTESY = 14  # words
_TOUCHING_THE_LAST = re.compile(r"^\S*\s|^[,:;/.]")
_FULL_STOPS = (".", ";", "!", "?", "\n")


@dataclass(frozen=True)
class Sentence:
    """Some spelled words, and the text that they came from. A slice of it is a sentence too."""

    source: str
    tokens: tuple[Token, ...]
    before: tuple[Token, ...] = ()  # the courtesies that were taken off its start
    after: tuple[Token, ...] = ()

    @cached_property
    def words(self) -> str:
        return _words(self.tokens)

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, span: slice) -> "Sentence":
        start, end, _ = span.indices(len(self))
        before, after = self.before if start == 0 else (), self.after if end == len(self) else ()
        return Sentence(self.source, self.tokens[span], before, after)

    def part(self, match: Match, slot: str) -> "Sentence":
        """What filled that slot, in a match of `words`. Empty if nothing did."""
        return self[match.spans.get(slot, slice(0, 0))]

    @property
    def text(self) -> str:
        """As it was given, without the punctuation at its end. For a name."""
        return self._given(self.tokens).rstrip(",.;:!?…—– ")

    @property
    def free_text(self) -> str:
        """As it was given, with a last "?", and a last "for me" that no comma sets off. For a topic or a task."""
        kept, rest = self.tokens, self.after
        while kept and not kept[-1].mark and (found := _COURTESY.at_start(_words(rest), "also_free_text")):
            kept, rest = kept + rest[: found.end], rest[found.end :]
        return self._given(kept).rstrip(",.;:—– ")

    @property
    def whole(self) -> "Sentence":
        """With its courtesies."""
        tokens = self.before + self.tokens + self.after
        if not tokens:
            return self
        spoken = (token for token in spell(self.source) if tokens[0].start <= token.start < tokens[-1].end)
        return Sentence(self.source, tuple(spoken))

    @property
    def is_polite(self) -> bool:
        """It has a "please" or a "could you", so it is a request even with a question mark."""
        return _COURTESY.find(self.whole.words, "polite") is not None

    @property
    def has_question_mark(self) -> bool:
        tokens = self.tokens + self.after
        return bool(tokens) and "?" in self._given(tokens[-1:]) + tokens[-1].mark

    @property
    def ends_in_a_comma(self) -> bool:
        return any(token.mark == "," for token in (self.tokens + self.after)[-1:])

    @property
    def is_question(self) -> bool:
        """By its question mark alone."""
        return self.has_question_mark and not self.is_polite

    @property
    def has_question_word(self) -> bool:
        """Whether it opens with "what", "why" or the like."""
        return _COMMON.at_start(self.words, "interrogative") is not None

    @property
    def is_negated(self) -> bool:
        return _COMMON.find(self.words, "negation") is not None

    @property
    def is_conditional(self) -> bool:
        return _COMMON.find(self.words, "condition") is not None

    @property
    def asks_about_deeds(self) -> bool:
        """As "did you…" and "how do I…" do, after which a verb is no order."""
        request = self.request()
        return any(_COMMON.at_start(asked.words, "about_deeds") for asked in (request, request.enquiry()) if asked)

    def enquiry(self) -> "Sentence | None":
        """What is asked after "tell me", "do you know" and their like. None if it does not begin so."""
        rest = self
        while (found := _COURTESY.at_start(rest.words, "asking")) and found.end < len(rest):
            rest = rest[found.end :]
        return None if rest is self else rest

    def request(self) -> "Sentence":
        """Without its courtesies, unless it has nothing else."""
        tokens, before, after = self.tokens, self.before, self.after
        for _ in range(_MOST_COURTESIES):
            if not (size := _opening(tokens)):
                break
            before, tokens = before + tokens[:size], tokens[size:]
            if _COURTESY.at_end(_words(before[-_LONGEST_COURTESY:]), "takes_gerund"):
                tokens = (_as_imperative(tokens[0]), *tokens[1:])
        for _ in range(_MOST_COURTESIES):
            if not (size := _closing(tokens)):
                break
            tokens, after = tokens[:-size], tokens[-size:] + after
        kept = (token for last, token in pairwise(tokens) if not self._is_aside(last, token))
        return Sentence(self.source, (*tokens[:1], *kept), before, after)

    def _is_aside(self, last: Token, token: Token) -> bool:
        """With a capital and no pause before it, it is part of a name: "a channel called Please Read"."""
        is_name = self.source[token.start : token.end].istitle() and not last.mark
        return token.word in _COURTESY.table("aside") and not is_name

    def splits(self, *, at_commas: bool = False) -> Iterator[tuple["Sentence", "Sentence"]]:
        """Each way to part it in two at an "and", a "then" or a full stop. Each half is without its courtesies."""
        for end, start in self._joints(at_commas):
            yield self[:end].request(), self._following(end, start)

    def clauses(
        self, begins: Callable[["Sentence"], object] = lambda _: True, *, at_commas: bool = False
    ) -> list["Sentence"]:
        """It is parted wherever what follows a joint `begins` a clause: "turn off the fan and the lamp" has one."""
        clauses, last = [], (0, 0)
        for end, start in self._joints(at_commas):
            if begins(self._following(end, start)):
                clauses.append(self[:end]._following(*last))
                last = end, start
        return [*clauses, self._following(*last)]

    def parted(self, marks: str, joints: Iterable[Match] = ()) -> list["Sentence"]:
        """At each of `joints`, and at each of `marks` that is not part of a name such as ".env". Courtesies stay."""
        cuts = {found.start: found.end for found in joints}
        for at, (token, following) in enumerate(pairwise(self.tokens), 1):
            between = self.source[token.end : following.start]
            if any(mark in between.rstrip(".,:") for mark in marks):
                cuts.setdefault(at, at)
        bounds = pairwise([(0, 0), *sorted(cuts.items()), (len(self), 0)])
        return [self[start:end] for (_, start), (end, _) in bounds if start < end]

    def _following(self, joint: int, start: int) -> "Sentence":
        rest = self[start:]
        return replace(rest, before=rest.before + self.tokens[joint:start]).request()

    def _joints(self, at_commas: bool) -> list[tuple[int, int]]:
        """Where each ends a clause, and where the next one starts."""
        joints = {found.start: found.end for found in _COMMON.find_all(self.words, "joint")}
        inside = {at for start, end in joints.items() for at in range(start, end + 1)}
        marked = (at for at, token in enumerate(self.tokens, 1) if token.mark in _FULL_STOPS or at_commas * token.mark)
        joints |= {at: at for at in marked if at not in inside}
        kept, begins = [], 0
        for end, start in sorted(joints.items()):
            is_stop = end > 0 and self.tokens[end - 1].mark in _FULL_STOPS
            # "Did you lock the door and turn off the lights?" orders nothing.
            if end > 0 and start < len(self) and (is_stop or not self[begins:end].asks_about_deeds):
                kept.append((end, start))
                begins = start
        return kept

    def _given(self, tokens: tuple[Token, ...]) -> str:
        """With the signs on each side, since a "£", a bracket or an emoji is no word."""
        if not tokens:
            return ""
        source, start, end, written = self.source, tokens[0].start, tokens[-1].end, spell(self.source)
        previous = max((token.end for token in written if token.end <= start), default=0)
        following = min((token.start for token in written if token.start >= end), default=None)
        # What touches a neighbouring word is that word's.
        before = _TOUCHING_THE_LAST.sub("", source[previous:start]) if previous else source[:start]
        after = source[end:following] if following is None else source[end:following].split(" ")[0]
        return (before.lstrip(",:;—–- \n") + source[start:end] + after).strip()


def read(text: str) -> Sentence:
    """The request in `text`."""
    return read_whole(text).request()


def read_whole(text: str) -> Sentence:
    return Sentence(text, spell(text))


def _words(tokens: tuple[Token, ...]) -> str:
    return " ".join(token.word for token in tokens)


def _opening(tokens: tuple[Token, ...]) -> int:
    """How many words of courtesy there are at the start."""
    words = _words(tokens[:_LONGEST_COURTESY])
    if _COURTESY.at_start(words, "no_opening"):
        return 0
    pause = next((size for size, token in enumerate(tokens[:-1][:_LONGEST_COURTESY], 1) if token.mark), 0)
    if pause and _COURTESY.match(_words(tokens[:pause]), "opening_before_a_pause"):
        return pause
    found = _COURTESY.at_start(words, "opening")
    return found.end % len(tokens) if found else 0


def _closing(tokens: tuple[Token, ...]) -> int:
    last = tokens[1:][-_LONGEST_COURTESY:]
    for size in _closing_sizes(_words(last)):
        words, is_set_off = _words(last[-size:]), tokens[-size - 1].mark
        if is_set_off and _COURTESY.match(words, "closing_after_a_pause"):
            return size
        if _COURTESY.match(words, "closing"):
            return size if is_set_off or not _COURTESY.at_end(_words(tokens[:-size][-2:]), "no_closing_after") else 0
    return 0


@cached_by_language
def _closing_sizes(words: str) -> list[int]:
    """Of the courtesies that the words may end in, longest first."""
    ends = (_COURTESY.at_end(words, rule) for rule in ("closing", "closing_after_a_pause"))
    return list(range(max((found.end - found.start for found in ends if found), default=0), 0, -1))


def _as_imperative(gerund: Token) -> Token:
    """ "Would you mind closing it" asks what "close it" does."""
    stem = gerund.word.removesuffix("ing")
    verb = next((verb for verb in (stem, f"{stem}e", stem[:-1]) if verb in _COURTESY.table("verb")), stem)
    return gerund._replace(word=verb) if stem and stem != gerund.word else gerund
