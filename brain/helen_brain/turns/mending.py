"""What a misheard order may have been: a word or two replaced by their sound, or left out."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice, pairwise

from rapidfuzz import process
from rapidfuzz.distance import Indel

from helen_brain.language.grammar import Grammar
from helen_brain.language.names import likeness, sound
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import spelled

OFFERS, _COURTESY = Grammar("offers"), Grammar("courtesy")
_LONGEST = 12  # words
_ALIKE = 0.62
_QUITE_ALIKE = 0.7  # for two words made one, and for a word that no example has between its neighbours
_VERY_ALIKE = 0.8  # to replace a verb that may well have been meant: "look" by "lock", but not "call" by "kill"
_MISFIT = 0.2  # taken off the likeness of a word that suits neither neighbour
_STRAY, _UNKNOWN_OPENING = 0.75, 0.7  # leaving a word out is as likely as a replacement that is this alike
_MOST_TRIED, _MOST_PAIRED = 6, 3  # each mending that is tried costs a pass through the skills
_EDGE = ""  # the neighbour of a sentence's first and last words


@dataclass(frozen=True)
class _Edit:
    start: int
    end: int
    word: str  # empty to leave those words out
    likeness: float


@dataclass(frozen=True)
class Mended:
    text: str
    likeness: float  # to what was heard, from 0 to 1


class Mender:
    def __init__(self, orders: Iterable[str], grammar_words: set[str]) -> None:
        # Examples are of what the grammars miss, so they lack the plainest openings.
        openings = (f"{verb} {word}" for verb in _COURTESY.table("verb") for word in OFFERS.data("after_a_verb"))
        rows = [spelled(order).split() for order in (*orders, *openings)]
        self._grammar_words, self._known = grammar_words, grammar_words.union(*rows)
        self._pairs = {pair for row in rows for pair in pairwise([_EDGE, *row, _EDGE])}
        self._words = sorted(word for word in self._known if word.isalpha() and not _is_fixed(spelled(word)))
        self._sounds = [sound(word) for word in self._words]

    def mendings(self, sentence: Sentence) -> Iterator[list[Mended]]:
        """Those with one change, and then those with two."""
        words = sentence.words.split()
        edits = self._edits(sentence) if 1 < len(words) <= _LONGEST else ()
        ranked = sorted(self._plausible(edits, words), key=lambda edit: -edit.likeness)
        firsts = [edit for edit in ranked if all(other.start != edit.start for other in ranked[: ranked.index(edit)])]
        pairs = combinations(sorted(firsts[:_MOST_PAIRED], key=lambda edit: edit.start), 2) if len(words) > 3 else ()
        for changes in ([(edit,) for edit in ranked], [pair for pair in pairs if pair[0].end <= pair[1].start]):
            # A garbled verb that is left in may pass for a name: "upset timer".
            whole = (each for each in changes if each[0].start == 0 or words[0] in self._grammar_words)
            yield [_applied(sentence, each) for each in islice(whole, _MOST_TRIED)]

    def _edits(self, sentence: Sentence) -> Iterator[_Edit]:
        shared = Counter(token.start for token in sentence.tokens)  # "it's" is two words in one place
        is_loose = [
            shared[token.start] == 1 and not (_is_fixed(token.word) or token.word in OFFERS.table("direction"))
            for token in sentence.tokens
        ]
        for start in range(len(sentence)):
            for end in range(start + 1, min(start + 2, len(sentence)) + 1):
                if all(is_loose[start:end]):
                    heard = sentence[start:end].words
                    yield from (_Edit(start, end, *near) for near in self._sounding_like(heard))
                    if OFFERS.match(heard, "stray"):
                        yield _Edit(start, end, "", _STRAY)
                    elif start == 0 and self._may_be_the_wake_word(sentence[:end]):
                        yield _Edit(start, end, "", _UNKNOWN_OPENING)

    def _may_be_the_wake_word(self, opening: Sentence) -> bool:
        words = OFFERS.without(opening.words, "stray").split()
        return len(words) == 1 and words[0] not in self._known and not OFFERS.match(words[0], "reporting")

    def _sounding_like(self, heard: str) -> Iterator[tuple[str, float]]:
        shortlist = {
            self._words[index]
            for query, choices in ((heard.replace(" ", ""), self._words), (sound(heard), self._sounds))
            for _, _, index in process.extract(
                query, choices, scorer=Indel.normalized_similarity, limit=None, score_cutoff=0.66
            )
        }
        bar = _QUITE_ALIKE if " " in heard else _ALIKE
        scored = ((word, likeness(heard, word)) for word in sorted(shortlist.difference(heard.split())))
        return ((word, score) for word, score in scored if score >= bar and not _turns_round(heard, word))

    def _plausible(self, edits: Iterable[_Edit], words: list[str]) -> Iterator[_Edit]:
        """Grammars let much pass, so a word that they know gives way only to one that suits its neighbours."""
        padded = [_EDGE, *words, _EDGE]
        for edit in edits:
            before, *heard, after = padded[edit.start : edit.end + 2]
            old, new = (self._fit([before, *middle, after]) for middle in (heard, edit.word.split()))
            if not self._grammar_words.issuperset(heard):  # if an example has it, that one is garbled too
                is_likely = new == 1 or edit.likeness >= _QUITE_ALIKE
            elif heard[0] in _COURTESY.table("verb"):
                is_likely = new == 1 and edit.likeness >= _VERY_ALIKE
            else:
                is_likely = new == 1 or (new >= old and (not edit.word or (new > 0 and edit.likeness >= _VERY_ALIKE)))
            if is_likely:
                yield replace(edit, likeness=edit.likeness - _MISFIT * (1 - new))

    def _fit(self, words: Sequence[str]) -> float:
        return sum(pair in self._pairs for pair in pairwise(words)) / (len(words) - 1)


def _is_fixed(words: str) -> bool:
    """Numbers and qualifiers are neither mended nor brought in."""
    return bool(re.search(r"\d", words) or OFFERS.match(words, "qualifier"))


def _turns_round(heard: str, meant: str) -> bool:
    undoing, sounds_undoing = (tuple(OFFERS.data(key)) for key in ("undoing", "sounds_undoing"))
    if meant.startswith(undoing):
        return not heard.startswith(sounds_undoing)
    return heard.startswith(undoing)


def _applied(sentence: Sentence, edits: Sequence[_Edit]) -> Mended:
    """The other words stay as they were given, since they may be a name or a reminder's text."""
    tokens = sentence.tokens
    text, at = "", tokens[0].start
    for edit in edits:
        text, at = text + sentence.source[at : tokens[edit.start].start] + edit.word, tokens[edit.end - 1].end
    text = " ".join((text + sentence.source[at : tokens[-1].end]).split()).strip(",.;: ")
    return Mended(text, min(edit.likeness for edit in edits))
