"""Words that lean on the last turn: corrections, additions, and answers to "which one?"."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence

_GRAMMAR = Grammar("follow_ups")
_LONGEST_FRAGMENT = 4  # words
Option = TypeVar("Option")


@dataclass(frozen=True)
class FollowUp:
    gist: Sentence  # "red", of "no, make it red instead"
    corrects: bool  # "no", "I meant", "instead"
    changes_it: bool  # "make it", "change that to"
    adds: bool  # "and", "too", "the same for"
    wonders: bool  # "what about"


def as_follow_up(sentence: Sentence) -> FollowUp:
    gist = sentence
    while (found := _GRAMMAR.at_start(gist.words, "lead_in")) and found.end < len(gist):
        gist = gist[found.end :].request()
    while (found := _GRAMMAR.at_end(gist.words, "tail")) and found.start:
        gist = gist[: found.start].request()
    kept = {token.start for token in gist.tokens}
    frame = " ".join(token.word for token in sentence.whole.tokens if token.start not in kept)
    return FollowUp(
        gist, *(bool(_GRAMMAR.find(frame, rule)) for rule in ("correcting", "changing", "adding", "wondering"))
    )


def is_elliptical(sentence: Sentence) -> bool:
    """Whether it gives only what differs from the last request: "what about the eggs?", "and tomorrow"."""
    said = as_follow_up(sentence)
    is_marked = said.adds or said.corrects or said.changes_it or _GRAMMAR.at_start(sentence.words, "fragment")
    return said.wonders or bool(is_marked and len(said.gist) <= _LONGEST_FRAGMENT)


def points_back(sentence: Sentence) -> bool:
    """Whether it speaks of "him", "it" or "those"."""
    return bool(_GRAMMAR.find(sentence.words, "anaphor"))


def means_it(words: str) -> bool:
    """Whether the words only point at what was last spoken of."""
    return bool(_GRAMMAR.match(words, "pronoun"))


def has_pronoun(sentence: Sentence) -> bool:
    """Whether its verb's object is "it" or the like."""
    return means_it(sentence[1:2].words)


def comes_afterwards(clause: Sentence) -> bool:
    return bool(_GRAMMAR.at_start(clause.whole.words, "afterwards"))


def withdraws(sentence: Sentence) -> bool:
    """Whether it takes back the request that Helen has just asked about."""
    return any(_GRAMMAR.match(words, "withdrawal") for words in (sentence.words, as_follow_up(sentence).gist.words))


def takes_back(sentence: Sentence) -> bool:
    """Whether it says only that the last request is not wanted after all. "Stop" and "no" do not."""
    words = sentence.words
    is_all = not _GRAMMAR.without_leading(words, "taking_back", "hesitating")
    return is_all and bool(_GRAMMAR.find(words, "taking_back"))


def without_second_thoughts(sentence: Sentence) -> Sentence:
    """ "Cancel it", of "oh no, never mind, cancel it". The last thing that is said is always kept."""
    rest = sentence
    while (found := _GRAMMAR.at_start(rest.words, "taking_back", "hesitating")) and found.end < len(rest):
        if not (rest.tokens[found.end - 1].mark or _GRAMMAR.at_start(rest[found.end :].words, "own_request")):
            break  # "cancel the timer", "no alarm tomorrow"
        rest = rest[found.end :].request()
    return rest


def undoes(sentence: Sentence) -> bool:
    return bool(_GRAMMAR.match(_GRAMMAR.without_leading(sentence.words, "second_thought"), "undo"))


def chosen_from(words: str, options: Sequence[Option]) -> list[Option]:
    """By "the second one", "the last", "number 2" or "both". Empty if the words choose in no such way."""
    if _GRAMMAR.match(words, "all_of_them"):
        return list(options)
    if not (found := _GRAMMAR.match(words, "position")):
        return []
    place = found["place"]
    return list(options[-1:] if place < 0 else options[place - 1 : place] if place else ())
