"""Decides which entry a sentence asks for.

A sentence selects an entry when it holds every term of one phrasing, holds no term that is foreign to the entry, and
has the right mood: an order for a change, a question for a read. Sentences that only just fail are near misses.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from helen_brain.skills.commands.entry import Entry
from helen_brain.skills.commands.index import Catalogue, Indexed
from helen_brain.skills.commands.vocabulary import COMMON, EVERYDAY, terms, words_of

_NEGATED = re.compile(r"\b(?:not(?! working| running)|never|no)\b")
_NOT_AN_ORDER = re.compile(
    r"^(?:do|have|i|we|you|he|she|they|it|can|could|would|will|should|show|list|see|tell|say)\b"
    r"|\b(?:is|are|was|were|has|had|did|does|been|what|which|how|why|who)\b|^(?:the |my )?(?:\w+ )?\w{3,}ed\b(?<!eed)"
    r"|^(?:the|my|our) .* (?:\w{3,}ed(?<!eed)|ran|broke)$"
)
_ABOUT_THINGS_IN_GENERAL = re.compile(
    r"\bhow (?:to|(?:do|can|would|could) (?:i|we|you))\b|\bhow (?:do|does)\b.*\bwork|\b(?:can|could|would|will) i\b"
    r"|\b(?:is|does|do|can|in|on|of|for) an? |^what (?:is|are) (?!the |my |our |your )\w+$|^(?:was|were)\b"
    r"|\bused for\b|\bwhat (?:does|do) .* do$|^(?:how )?is my (?:memory|load|drive)(?: ok| okay| fine| doing| going)?$"
)
_ORDERS_A_CHANGE = re.compile(
    r"^(?:use|free|fill|load|drive|take|make|turn|switch|power|work|fail|crash) (?:up|on|the|my|it|a|some|that|this)\b"
    r"(?! (?:\w+ )?(?:look|check|reading))|^(?:run|start|launch) (?!.*\b(?:check|test|report|command))"
    r"|^(?:restart|reboot|shut)\b"
)
_DESTINATION = re.compile(r"\b(?:to|into|onto) (.+)")


@dataclass(frozen=True)
class Match:
    entry: Entry
    phrasing: str  # the one that it is closest to
    sure: bool
    verbatim: bool = False


def best_match(request: str, catalogue: Catalogue) -> Match | None:
    words = request.split()
    heard = catalogue.respell(words)
    ranked = list(_candidates(request, heard, catalogue))
    if not any(match.sure for _, match in ranked):
        guessed = catalogue.respell(words, guess=True)
        if guessed != heard and len(terms(guessed)) > 1:
            guesses = _candidates(request, guessed, catalogue)
            ranked += [(rank, replace(match, sure=False)) for rank, match in guesses if match.sure]
    if not ranked:
        return None
    rank, best = max(ranked, key=lambda candidate: (candidate[1].sure, candidate[0]))
    is_tied = any(other.sure and other.entry != best.entry and other_rank == rank for other_rank, other in ranked)
    return replace(best, sure=False) if is_tied else best


def _candidates(request: str, words: list[str], catalogue: Catalogue) -> Iterator[tuple[float, Match]]:
    said = terms(words)
    for indexed in catalogue.indexed:
        for written, verbatim, phrasing in indexed.phrasings:
            if request == verbatim:
                yield 2, Match(indexed.entry, written, sure=True, verbatim=True)
            elif (sure := _fit(said, phrasing, indexed)) is not None and _in_the_mood(request, verbatim, indexed.entry):
                sure = sure and _same_direction(words, written)
                in_full = said == phrasing and len(words) == len(verbatim.split())  # "disc" for "disk"
                yield SequenceMatcher(None, said, phrasing).ratio(), Match(indexed.entry, written, sure, in_full)


def _fit(said: tuple[str, ...], phrasing: tuple[str, ...], indexed: Indexed) -> bool | None:
    """True if the terms select the phrasing, False for a near miss, and None if they are about something else."""
    heard = set(said)
    covered = heard.issuperset(phrasing)
    if heard.isdisjoint(phrasing) or (len(phrasing) == 1 and phrasing[0] in COMMON):
        return None  # "are we offline" is only {down}, which "you are wrong" is too
    if not heard <= indexed.allowed:
        # "Run the ingest tomorrow" must not be taken for now, nor go to a model that might say it was arranged.
        is_qualified_order = indexed.entry.tier == "change" and covered and len(phrasing) > 1 and said[0] == phrasing[0]
        return False if is_qualified_order else None
    if len(heard) == 1 and heard <= EVERYDAY:
        return None
    if covered:
        return True
    starts_something_else = "run" in heard and (indexed.entry.tier == "read" or "stop" in phrasing)
    return False if indexed.is_subject_of(heard) and not starts_something_else else None


def _in_the_mood(request: str, phrasing: str, entry: Entry) -> bool:
    if _NEGATED.search(request):
        return False
    if entry.tier == "change":
        return not _NOT_AN_ORDER.search(request)
    # An owner may well word a read as an order: "run the speed test".
    return not any(
        mood.search(request) and not mood.search(phrasing) for mood in (_ABOUT_THINGS_IN_GENERAL, _ORDERS_A_CHANGE)
    )


def _same_direction(words: list[str], phrasing: str) -> bool:
    """ "Copy the NAS to the laptop" has the terms of "copy the laptop to the NAS"."""
    heard, meant = _DESTINATION.search(" ".join(words)), _DESTINATION.search(words_of(phrasing))
    return not (heard and meant) or set(terms(meant[1].split())) <= set(terms(heard[1].split()))
