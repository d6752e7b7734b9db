"""Takes apart a question in any wording: what it asks for, of which things, where and when."""

from dataclasses import dataclass
from datetime import date

from helen_brain.language.grammar import Grammar
from helen_brain.language.names import singular
from helen_brain.language.periods import Period, split_period
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import spelled
from helen_brain.skills.house.devices import Place
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import Role, Word, label

FACTS = Grammar("house/facts")


@dataclass(frozen=True)
class Inquiry:
    sentence: Sentence  # without its period
    period: Period | None
    period_words: frozenset[str]
    measures: dict[str, frozenset[str]]  # what is asked for, as `facts.yaml` names it, and the words that ask
    places: tuple[Place, ...]
    terms: tuple[Word, ...]  # every other word that means something
    strangers: tuple[Word, ...]  # the terms that name one thing or place: "the car", "in Leeds"
    capitals: frozenset[str]  # the words that are written as names

    def has(self, *rules: str) -> bool:
        return FACTS.find(self.sentence.words, *rules) is not None

    def as_said(self, terms: list[str]) -> str:
        """ "Ella's lesson", for "ellas" and "lesson"."""
        source, tokens = self.sentence.source, self.sentence.tokens
        given = {one.word: text for one in tokens if spelled(text := source[one.start : one.end]) == one.word}
        return " ".join(given.get(word, word) for word in " ".join(terms).split())

    @property
    def is_about_the_past(self) -> bool:
        return FACTS.find(FACTS.without(self.sentence.words, "still_so"), "past") is not None


def read_inquiry(question: Sentence, house: House, today: date) -> Inquiry:
    question = question.enquiry() or question
    sentence, period = split_period(question, today)
    said, phrases = sentence.words.split(), FACTS.table("measure")
    measures: dict[str, frozenset[str]] = {}
    rest: list[str] = []
    start = 0
    while start < len(said):
        ends = (end for end in range(len(said), start, -1) if " ".join(said[start:end]) in phrases)
        end = next(ends, start)
        is_a_name = any(length > max(end - start, 1) for length, _ in house.names.starting(said, start))
        if end > start and not is_a_name:
            measures[phrases[" ".join(said[start:end])]] = meaningful(" ".join(said[start:end]))
            start = end
        else:
            length = house.names.starting(said, start)[0][0] if is_a_name else 1
            rest += said[start : start + length]
            start += length
    if "uptime" in measures:  # whose "how long" is no time left
        measures.pop("time_left", None)
    words = label(FACTS.without(" ".join(rest), "padding"), house.names, verbs=False)
    places = tuple(word.named.place for word in words if word.named.place)
    terms = [word for word in words if meaningful(word.text) and not word.named.place]
    written = (token.word for token in sentence.tokens[1:] if sentence.source[token.start].isupper())
    capitals = frozenset(word for word in written if not FACTS.match(word, "no_name"))
    strangers = [
        word
        for before, word in zip([None, *words], words, strict=False)
        if word in terms
        and (word.role is Role.NAME or word.text in capitals or (before and FACTS.match(before.text, "before_a_name")))
    ]
    period_words = meaningful(question.words) - meaningful(sentence.words)
    return Inquiry(sentence, period, period_words, measures, places, tuple(terms), tuple(strangers), capitals)


def meaningful(words: str) -> frozenset[str]:
    """In the singular, as `Entity.words` are."""
    neutral = FACTS.table("neutral")
    return frozenset(singular(word) for word in words.split() if word not in neutral)
