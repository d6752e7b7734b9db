"""Reads what a question asks of the remembered things."""

from dataclasses import dataclass

from helen_brain.language.follow_ups import as_follow_up, is_elliptical
from helen_brain.language.sentence import Sentence
from helen_brain.skills.memory.words import GRAMMAR, Word, spelling_of, words_of

ABOUT = "about"  # the kind that takes whatever names the thing


@dataclass(frozen=True)
class Question:
    kind: str  # as `asks` in memory.yaml names it
    stems: frozenset[str]  # an answer holds them all
    words: tuple[Word, ...]

    def has(self, rule: str) -> bool:
        return GRAMMAR.find(spelling_of(self.words), rule) is not None


def question_in(sentence: Sentence) -> Question | None:
    asked = sentence.enquiry() or sentence
    if lead := GRAMMAR.at_start(asked.words, "recalling"):
        asked = asked[lead.end :]
    if found := GRAMMAR.match(asked.words, "about"):
        return about(asked.part(found, "thing"))
    if GRAMMAR.at_start(asked.words, "general") or GRAMMAR.find(asked.words, "of_the_moment"):
        return None
    if found := GRAMMAR.at_start(asked.words, "asks"):
        return _question(found["asks"], asked[found.end :])
    is_asked = asked is not sentence or (sentence.is_question and len(sentence) > 1)
    return _question("what", asked) if is_asked else None


def asked_again(sentence: Sentence, before: Sentence) -> Question | None:
    """ "And the passport?" asks where that is, if the question `before` asked where."""
    earlier = question_in(before) if is_elliptical(sentence) else None
    return _question(earlier.kind, as_follow_up(sentence).gist) if earlier and earlier.kind == "where" else None


def about(thing: Sentence) -> Question | None:
    """Of "the spare key", or of "where the spare key is"."""
    if found := GRAMMAR.at_start(thing.words, "asks"):
        return _question(found["asks"], thing[found.end :])
    return _question(ABOUT, thing)


def stems_of(words: tuple[Word, ...]) -> list[str]:
    """Whoever parks, and names nothing else, parks the car."""
    stems = [word.stem for word in words if word.role in ("noun", "owner", "number", "verb")]
    found = GRAMMAR.find(spelling_of(words), "implied")
    is_implied = found and not any(word.role == "determiner" for word in words[found.end : found.end + 1])
    return [*stems, found["implied"]] if found and is_implied else stems


def _question(kind: str, rest: Sentence) -> Question | None:
    words = words_of(rest)
    framing, light = (
        {word.stem for word in words if word.said in GRAMMAR.table(name)} for name in ("framing", "light")
    )
    stems = set(stems_of(words)) - framing
    # "Where did I put the key?" is about the key, but "what does Ella wear?" is not about Ella alone.
    if kind in ("where", "when", ABOUT) or len(stems - light) > 1:
        stems -= light
    return Question(kind, frozenset(stems), words) if stems - light else None
