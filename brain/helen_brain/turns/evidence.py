"""Whether a model's sentence says only what some facts say.

Both are taken apart into statements, and each of the sentence's must be one of the facts'. No list of lies is
consulted, so a word that this file has never heard of makes a sentence fail, never pass.
"""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence, read_whole
from helen_brain.language.spoken import split

_GRAMMAR = Grammar("evidence")
Words = tuple[str, ...]


class Statement(NamedTuple):
    subject: Words
    predicate: Words = ()  # empty where no verb is known, and the subject is then the whole clause


class Evidence:
    def __init__(self, facts: Iterable[str], question: str = "") -> None:
        # A quotation may be given with its own source or with none, never with another's.
        sentences = [sentence for fact in facts for sentence in _sentences(fact)]
        self._known = {found for one in (*sentences, *map(_unquoted, sentences)) for found in _statements(one)}
        self._asked = read_whole(question).request()

    def supports(self, sentence: str) -> bool:
        said = read_whole(sentence)
        verdict = _GRAMMAR.at_start(said.words, "verdict")
        if verdict and (verdict.end == len(said) or said.tokens[verdict.end - 1].mark):
            return verdict["verdict"] == self._verdict() and set(_statements(said[verdict.end :])) <= self._known
        return bool(claimed := set(_statements(said))) and claimed <= self._known

    def _verdict(self) -> str | None:
        """A yes or a no is known only if the question, word for word, is affirmed or denied and not both."""
        if not (verb := _GRAMMAR.at_start(self._asked.words, "verb")):
            return None
        asked = _content(self._asked[verb.end :])
        tense, verdicts = _content(self._asked[: verb.end]), set()
        for subject, predicate in self._known:
            if predicate[: len(tense)] == tense:
                stated = " ".join(subject + predicate[len(tense) :])
                if (affirmed := _GRAMMAR.without(stated, "denial")) == " ".join(asked):
                    verdicts.add("yes" if affirmed == stated else "no")
        return verdicts.pop() if len(verdicts) == 1 else None


def statements(text: str) -> frozenset[Statement]:
    return frozenset(found for sentence in _sentences(text) for found in _statements(_unquoted(sentence)))


def is_quotation(fact: str) -> bool:
    return _GRAMMAR.at_start(read_whole(fact).words, "quotation") is not None


def _sentences(text: str) -> list[Sentence]:
    return [read_whole(piece.written) for piece in split(text)]


def _unquoted(sentence: Sentence) -> Sentence:
    """The words after "Your note on the car says, under Tyres:"."""
    if not (source := _GRAMMAR.at_start(sentence.words, "quotation")):
        return sentence
    colons = (at for at, token in enumerate(sentence.tokens, 1) if at >= source.end and token.mark == ":")
    return sentence[next(colons, source.end) :]


def _statements(sentence: Sentence) -> Iterator[Statement]:
    if preface := _GRAMMAR.at_start(sentence.words, "preface"):
        sentence = sentence[preface.end :]
    if not sentence:
        return
    if sentence.has_question_mark:
        yield Statement(_content(sentence), ("?",))
    elif _GRAMMAR.find(sentence.words, "condition", "qualifier"):  # no part of it holds without the rest
        yield Statement(_content(sentence))
    else:
        for clause in _clauses(sentence):
            yield from _spread(clause)


def _clauses(sentence: Sentence) -> Iterator[Sentence]:
    """It is parted only between two verbs: in "the gate and the door are shut", "the gate" claims nothing alone."""
    start, has_verb, end = 0, False, 0
    for part in _parts(sentence):
        at = sentence.tokens.index(part.tokens[0], end)
        if _verb_at(part) is not None:
            if has_verb:
                yield sentence[start:end]
                start = at
            has_verb = True
        end = at + len(part)
    yield sentence[start:]


def _spread(clause: Sentence) -> Iterator[Statement]:
    """ "A and B are C and D" makes four statements. A denial may reach over a list, so it keeps the list whole."""
    if not (at := _verb_at(clause)):
        yield Statement(_content(clause))
        return
    subject, predicate = clause[:at], clause[at:]
    if _GRAMMAR.find(clause.words, "negation"):
        yield Statement(_content(subject), _content(predicate))
        return
    verb = _GRAMMAR.at_start(predicate.words, "verb")
    tense, rest = (_content(predicate[: verb.end]), predicate[verb.end :]) if verb else ((), predicate)
    subjects = _parts(subject) if _GRAMMAR.find(subject.words, "conjunction") else [subject]
    for one, said in product(subjects or [subject], _parts(rest) or [rest]):
        yield Statement(_content(one), tense + _content(said))


def _parts(sentence: Sentence) -> list[Sentence]:
    return sentence.parted(",;", _GRAMMAR.find_all(sentence.words, "conjunction"))


def _verb_at(clause: Sentence) -> int | None:
    """Where the predicate begins. A colon does for a verb: "Front Door: locked"."""
    if verb := _GRAMMAR.find(clause.words, "verb"):
        return verb.start
    return next((at for at, token in enumerate(clause.tokens[:-1], 1) if token.mark == ":"), None)


def _content(words: Sentence) -> Words:
    same = _GRAMMAR.table("same")
    return tuple(same.get(word, word) for word in _GRAMMAR.without(words.words, "filler").split())
