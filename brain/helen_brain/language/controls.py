"""Words about the talking itself: stop, say that again, go on, and noises that only show attention."""

from enum import Enum

from helen_brain.language.assist import recognise
from helen_brain.language.catalog import ENGLISH, language
from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence, read, read_whole
from helen_brain.language.spelling import spelled

_GRAMMAR = Grammar("controls")
_NEVER_MIND = frozenset({"HassNevermind"})
_LONGEST_CONTROL = 24  # words


class Control(Enum):
    STOP = "stop"
    REPEAT = "repeat"
    GO_ON = "go_on"


def find_control(sentence: Sentence) -> Control | None:
    if len(sentence) > _LONGEST_CONTROL:
        return None
    for control in Control:
        for words in (sentence.words, sentence.whole.words):
            words = _GRAMMAR.without_leading(words, "padding") if not _GRAMMAR.match(words, control.value) else words
            rest = _GRAMMAR.without_leading(words, control.value)  # it may be said again and again
            if rest != words and not _GRAMMAR.without_leading(rest, "padding"):
                return control
    return Control.STOP if language() != ENGLISH and recognise(sentence, _NEVER_MIND) else None


def asks_for_more(sentence: Sentence) -> bool:
    return bool(_GRAMMAR.find(sentence.words, "more"))


def is_backchannel(text: str) -> bool:
    return _is_only(text, "attention", most=8)


def is_hesitation(text: str) -> bool:
    return _is_only(text, "hesitation", most=6)


def trails_off(text: str) -> bool:
    """Whether free speech seems unfinished. A question may end as "what is it for?" does."""
    rules = ("never_last",) if text.endswith("?") else ("never_last", "seldom_last")
    last = read_whole(text)[-4:].words
    return text.endswith(("...", "…", ",", "-")) or bool(_GRAMMAR.at_end(last, *rules))


def has_second_thoughts(text: str) -> bool:
    """Whether words that follow a request may qualify it or take it back."""
    words = read_whole(text).words
    return bool(_GRAMMAR.at_start(words, "qualifying") or _GRAMMAR.find(words, "taking_back")) or bool(
        _GRAMMAR.at_start(read(text).words, "qualifying")
    )


def _is_only(text: str, rule: str, most: int) -> bool:
    words = spelled(text).split()
    # A noise is written with any number of each letter: "hmmm", "aaah".
    clipped = ("".join(one for at, one in enumerate(word) if one != word[at - 1 : at]) for word in words)
    shortest = (short if _GRAMMAR.match(short, "noise") else word for word, short in zip(words, clipped, strict=True))
    return 0 < len(words) <= most and not _GRAMMAR.without_leading(" ".join(shortest), rule)
