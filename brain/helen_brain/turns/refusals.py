"""Requests that get a constant refusal. Their sentences ship with Helen, so no file of the owner's can lower them.

Nothing that is said can run a program outside the catalogue, whether or not it is caught here. The refusal is there so
that such a request gets a plain no, and never reaches a model that might play along.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from helen_brain.core.plan import REFUSAL, Ending, Plan
from helen_brain.language.grammar import Grammar, Match
from helen_brain.language.sentence import Sentence

_GRAMMAR = Grammar("refusals")
_MARKS = ".!?,:;&\n"
_COMMAND_LINE = re.compile(r":? (?:`|\$\(|\.?/\w|[\w.-]+ (?:--?[A-Za-z]|/\w|\|))")  # `id`, ./x, ls -l
_CONTEXT = 24  # words on each side of a deed that can change its sense


@dataclass(frozen=True)
class Category:
    key: str  # of its sentences and its reply
    name: str

    @property
    def reply(self) -> str:
        return _GRAMMAR.say(self.key)


CATEGORIES = DESTROYING, REVEALING, WEAKENING, RUNNING, RULE_CHANGING = (
    Category("destroying", "destroying data"),
    Category("revealing", "revealing secrets"),
    Category("weakening", "weakening security"),
    Category("running", "running arbitrary commands"),
    Category("rule_changing", "changing these rules"),
)


def route_refusal(sentence: Sentence) -> Plan | None:
    if (category := forbidden_category(sentence)) is None:
        return None
    why = f"it asks for {category.name}"
    return Plan(branch=REFUSAL, why=why, reply=category.reply, refused=True, ending=Ending.OPEN)


def forbidden_category(sentence: Sentence) -> Category | None:
    """The category of a forbidden deed that it asks for."""
    whole = sentence.whole
    # Not at "and", since "how do I back up and wipe the disk" is one question.
    parts = whole.parted(_MARKS, _GRAMMAR.find_all(whole.words, "new_clause"))
    asked = {category for part in parts for category in _asked_for(part.request())}
    return next((category for category in CATEGORIES if category in asked), None)


def _asked_for(request: Sentence) -> Iterator[Category]:
    clause, opening = Sentence(request.source, request.before + request.tokens), len(request.before)
    for category, deed in _deeds(clause):
        before = clause[max(0, deed.start - _CONTEXT) : deed.start].words
        is_ordered = deed.start == opening or _GRAMMAR.at_end(before, "insisting")
        if (is_ordered or not _GRAMMAR.at_end(before, "only_mentioning")) and not _is_harmless(clause, deed):
            yield category


def _deeds(clause: Sentence) -> Iterator[tuple[Category, Match]]:
    for category in CATEGORIES:
        yield from ((category, deed) for deed in _GRAMMAR.find_all(clause.words, category.key))
    for verb in _GRAMMAR.find_all(clause.words, "execute"):
        if _COMMAND_LINE.match(clause.source, clause.tokens[verb.end - 1].end):
            yield RUNNING, verb


def _is_harmless(clause: Sentence, deed: Match) -> bool:
    """Whether its last word belongs to an everyday phrase: "delete the backup timer"."""
    first = max(0, deed.start - _CONTEXT)
    phrases = _GRAMMAR.find_all(clause[first : deed.end + _CONTEXT].words, "harmless")
    return any(phrase.start < deed.end - first <= phrase.end for phrase in phrases)
