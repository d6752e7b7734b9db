"""Decides which entry a sentence asks for.

A sentence selects an entry when it holds every term of one phrasing, holds no term that is foreign to the entry, and
has the right mood: an order for a change, a question for a read. Sentences that only just fail are near misses.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from helen_brain.language.names import name_key
from helen_brain.language.sentence import Sentence
from helen_brain.skills.commands.entry import Entry
from helen_brain.skills.commands.index import Index, Indexed
from helen_brain.skills.commands.vocabulary import GRAMMAR, knows_paraphrases, request_in, term_list, terms


@dataclass(frozen=True)
class Match:
    entry: Entry
    phrasing: str  # the one that it is closest to
    sure: bool = True
    in_full: bool = True  # all of the phrasing was said, and no more
    rank: float = 0


def best_match(sentence: Sentence, index: Index) -> Match | None:
    if written := index.as_written.get(name_key(sentence.words)):
        return Match(*written)
    if not knows_paraphrases():
        return None
    request = request_in(sentence)
    heard = index.respaced(request)
    found = list(_candidates(request, heard, index))
    if not found and (here := index.as_this_machine(heard)) != heard:
        found = list(_candidates(request, here, index))
    if not any(match.sure for match in found) and (mended := index.mended(heard)):
        words, is_sure = mended
        if is_sure:
            found = list(_candidates(request, words, index))
        elif len(terms(words)) > 1:
            found += [replace(match, sure=False) for match in _candidates(request, words, index) if match.sure]
    if GRAMMAR.at_start(sentence.words, "to_be_shown"):
        found = [match for match in found if match.entry.tier == "read"]
    if not found:
        return None
    best = max(found, key=lambda match: (match.sure, match.rank))
    is_tied = any(other.sure and other.entry != best.entry and other.rank == best.rank for other in found)
    return replace(best, sure=False) if is_tied else best


def near_changes(order: Sentence, index: Index) -> list[Entry]:
    """Those that it asks for among words of its own, the closest first."""
    request = request_in(order)
    said = set(terms(index.respaced(request)))
    if not knows_paraphrases() or GRAMMAR.find(request, "negation"):
        return []
    near = [
        indexed
        for indexed in index.entries
        if indexed.entry.tier == "change"
        and indexed.is_subject_of(said)
        and not (said - indexed.allowed) & term_list("another_verb")
        and any({*phrasing.terms} - term_list("harmless_in_a_change") <= said for phrasing in indexed.phrasings)
    ]
    return [indexed.entry for indexed in sorted(near, key=lambda indexed: len(said - indexed.allowed))]


def _candidates(request: str, words: str, index: Index) -> Iterator[Match]:
    said = terms(words)
    for indexed in index.entries:
        for written, wording, meant in indexed.phrasings:
            if request == wording:
                yield Match(indexed.entry, written, rank=3)
            elif (sure := _fit(said, meant, indexed)) is not None and _is_in_the_mood(request, wording, indexed.entry):
                rank = (said == meant) + len({*said} & {*meant}) / len({*said, *meant})
                in_full = said == meant and words.count(" ") == wording.count(" ")  # "disc" for "disk"
                yield Match(indexed.entry, written, sure and _is_same_direction(words, wording), in_full, rank)


def _fit(said: tuple[str, ...], phrasing: tuple[str, ...], indexed: Indexed) -> bool | None:
    """True if the terms select the phrasing, False for a near miss, and None if they are about something else."""
    heard = set(said)
    if heard.isdisjoint(phrasing) or (len(phrasing) == 1 and phrasing[0] in term_list("common")):
        return None  # "are we offline" is only {down}, which "you are wrong" is too
    covered = heard.issuperset(phrasing)
    if not heard <= indexed.allowed:
        # "Run the ingest tomorrow" must not be taken for now, nor go to a model that might say it was arranged.
        is_qualified_order = indexed.entry.tier == "change" and covered and len(phrasing) > 1 and said[0] == phrasing[0]
        return False if is_qualified_order else None
    if len(heard) == 1 and heard <= term_list("everyday"):
        return None
    if covered:
        return True
    starts_something_else = "run" in heard and (indexed.entry.tier == "read" or "stop" in phrasing)
    return False if indexed.is_subject_of(heard) and not starts_something_else else None


def _is_in_the_mood(request: str, phrasing: str, entry: Entry) -> bool:
    if GRAMMAR.find(GRAMMAR.without(request, "not_negating"), "negation"):
        return False
    if entry.tier == "change":
        return not (GRAMMAR.find(request, "not_an_order") or _is_a_report(request, phrasing))
    # An owner may well word a read as an order: "run the speed test".
    moods = ("in_general", "ordering", "another_machine")
    return not any(GRAMMAR.find(request, mood) and not GRAMMAR.find(phrasing, mood) for mood in moods)


def _is_a_report(request: str, phrasing: str) -> bool:
    """Whether it has a verb in the past: "restarted Jellyfin", "the media server restarted"."""
    words = GRAMMAR.without_leading(request, "the").split()
    verbs = words[:2] if GRAMMAR.find(request, "condition") else [*words[:2], *words[-1:]]
    return any(verb.endswith(GRAMMAR.data("past_ending")) and verb not in phrasing.split() for verb in verbs)


def _is_same_direction(words: str, phrasing: str) -> bool:
    """ "Copy the NAS to the laptop" has the terms of "copy the laptop to the NAS"."""
    heard, meant = GRAMMAR.find(words, "destination"), GRAMMAR.find(phrasing, "destination")
    return not (heard and meant) or set(terms(meant["text"])) <= set(terms(heard["text"]))
