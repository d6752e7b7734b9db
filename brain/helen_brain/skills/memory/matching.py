"""Which entries answer a question. Holding its words is not enough: they must tell of the very thing."""

from collections.abc import Sequence
from functools import lru_cache

from helen_brain.skills.memory.entries import Entry
from helen_brain.skills.memory.questions import ABOUT, Question, stems_of
from helen_brain.skills.memory.words import (
    GRAMMAR,
    MOST_ENTRIES,
    Phrase,
    Word,
    clauses_of,
    is_statement,
    is_verb,
    phrases_of,
    spelling_of,
    words_in,
)


def mentioning(question: Question, entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if question.stems <= _stems_in(entry.text)]


def telling_of(question: Question, entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in mentioning(question, entries) if _is_about(question, _clause(question, entry))]


def answering(question: Question, entries: Sequence[Entry]) -> list[Entry]:
    """`entries` are oldest first, and the answers newest first. A thing has one place, but Ella has many allergies."""
    if question.kind == ABOUT:
        return mentioning(question, entries)[::-1]
    found: list[Entry] = []
    for group in by_thing(question, telling_of(question, entries)):
        fitting = [at for at, entry in enumerate(group) if fits(question, entry)]
        if fitting and _has_one_answer(question):
            # What was said after its place may be that the thing is lost.
            found += group[fitting[-1] :] if question.kind == "where" else [group[fitting[-1]]]
        else:
            found += [group[at] for at in fitting]
    return [entry for entry in dict.fromkeys(reversed(entries)) if entry in found]


def by_thing(question: Question, entries: Sequence[Entry]) -> list[list[Entry]]:
    """Of "the key", the spare key's apart from the car key's."""
    groups: dict[frozenset[str], list[Entry]] = {}
    for entry in entries:
        groups.setdefault(_thing(question, _clause(question, entry)), []).append(entry)
    return list(groups.values())


def fits(question: Question, entry: Entry) -> bool:
    """Whether it has the kind of value that is asked for."""
    words = _clause(question, entry)
    spelled = spelling_of(words)
    is_past = bool(GRAMMAR.find(spelled, "bygone")) or any(_is_inflected_as_past(word) for word in words)
    if question.kind in ("when", "what") and not _is_in_its_tense(question, words, is_past):
        return False
    match question.kind:
        case "where":
            return bool(GRAMMAR.find(GRAMMAR.without(spelled, "at_a_time"), "place"))
        case "when":  # of something that happened, the entry's own date tells
            is_said = question.stems <= {word.stem for word in words}  # parking is not all that befalls a car
            return is_said and (is_past or not is_statement(words) or bool(GRAMMAR.find(spelled, "time")))
        case "amount":
            return any(word.role == "number" for word in words)
        case "who" if _asks_what_it_is(question):  # Ella is not "allergic"
            others = (one for one in phrases_of(words) if not (one.is_aside or _is_named(one, question)))
            return any(one.is_bounded or one.start + len(one.words) == len(words) for one in others)
        case "what" | "who":
            is_about_a_deed = any(word.role == "verb" for word in words) and not _subject_end(words)
            return not (is_about_a_deed and _asks_what_it_is(question)) and set(stems_of(words)) > question.stems
    return True


@lru_cache(4 * MOST_ENTRIES)
def _stems_in(text: str) -> frozenset[str]:
    return frozenset(stems_of(words_in(text)))


def _clause(question: Question, entry: Entry) -> tuple[Word, ...]:
    """The one that has the question's words."""
    whole = words_in(entry.text)
    return next((clause for clause in clauses_of(whole) if question.stems.issubset(stems_of(clause))), whole)


def _is_inflected_as_past(word: Word) -> bool:
    return word.role == "verb" and word.said.endswith("ed") and word.said not in GRAMMAR.table("naming")


def _is_in_its_tense(question: Question, words: Sequence[Word], is_past: bool) -> bool:
    """The dose that Theo needs at eight is not the one that he last had."""
    if question.has("past") and not question.has("reported"):
        return is_past or not any(map(is_verb, words))
    return not (is_past and question.has("ahead"))


def _has_one_answer(question: Question) -> bool:
    return question.kind in ("where", "when", "amount") or (_asks_what_it_is(question) and not question.has("plural"))


def _asks_what_it_is(question: Question) -> bool:
    words = [word for word in question.words if word.role != "small"]
    has_a_deed = any(word.role == "verb" and word.said not in GRAMMAR.table("naming") for word in words)
    is_open = "preposition" in (words[-1].role, *(word.role for word in words[:2]))  # "allergic to", "is in the"
    return question.kind in ("what", "who") and not (has_a_deed or is_open or question.has("by_a_verb"))


def _is_about(question: Question, words: Sequence[Word]) -> bool:
    phrases, asked = phrases_of(words), question.stems
    named = [phrase for phrase in phrases if _is_named(phrase, question)]
    if not any(word.role == "preposition" for word in question.words):  # a key in the shed is not the shed key
        named = [phrase for phrase in named if not _is_a_circumstance(phrase, words)]
    nouns = {word.stem for phrase in phrases for word in phrase.words} - {w.stem for w in words if w.role == "verb"}
    if not asked & nouns <= {word.stem for phrase in named for word in phrase.words}:
        return False
    places = {word.said for word in question.words[:2] + question.words[-1:] if word.role == "preposition"}
    asks_by_place = not places.isdisjoint(word.said for word in words)
    if asked <= nouns and all(phrase.is_aside for phrase in named) and not asks_by_place:
        return False  # "the key is under the pot" does not say where the pot is
    subject = next((phrase for phrase in phrases if phrase.start < _subject_end(words) and not phrase.is_aside), None)
    if subject and subject not in named and question.kind != "who" and not asks_by_place:
        return False
    return not question.has("first_person") or _may_be_the_speakers(question, words, subject)


def _is_a_circumstance(phrase: Phrase, words: Sequence[Word]) -> bool:
    before = [word for word in words[: phrase.start] if word.role != "determiner"]
    return phrase.is_aside and any(map(is_verb, before)) and before[-1].said not in GRAMMAR.table("belonging")


def _is_named(phrase: Phrase, question: Question) -> bool:
    """Not "the car key" by "the car", nor "Ella's number" by "my number"."""
    if not (places := [at for at, word in enumerate(phrase.words) if word.stem in question.stems]):
        return False
    owners = phrase.words[0 if question.has("own") else places[0] : places[-1]]
    if any(word.role == "owner" and word.stem not in question.stems for word in owners):
        return False
    rest = [word for word in phrase.words[places[-1] + 1 :] if word.said not in GRAMMAR.table("adjunct")]
    return not rest or not (phrase.is_bounded or phrase.words[places[-1]].role == "owner")


def _may_be_the_speakers(question: Question, words: Sequence[Word], subject: Phrase | None) -> bool:
    """ "Sam parked on level 2" does not say where I did."""
    if GRAMMAR.find(spelling_of(words), "first_person"):
        return True
    things = question.stems - {word.stem for word in question.words if word.role == "verb"}
    is_of_another = words[0].role in ("noun", "owner") and not things & {word.stem for word in words[:2]}
    return not is_of_another and (subject is not None or not _subject_end(words) or words[0].role == "small")


def _subject_end(words: Sequence[Word]) -> int:
    """Where "is" stands, if that is its first verb. Otherwise 0."""
    verb = next((at for at, word in enumerate(words) if is_verb(word)), 0)
    return verb if words[verb].role == "copula" else 0


def _thing(question: Question, words: Sequence[Word]) -> frozenset[str]:
    """What it adds to the asked words in naming the thing: "spare", or the "shed" of "the key to the shed is"."""
    end = _subject_end(words)
    phrases = [one for one in phrases_of(words) if one.start < end or _is_named(one, question)]
    kept = (word for one in phrases for word in one.words if one.is_bounded)
    return frozenset(word.stem for word in kept if word.said not in GRAMMAR.table("adjunct")) - question.stems
