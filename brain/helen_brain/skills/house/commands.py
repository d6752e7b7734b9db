"""Reads a command from labelled words, in any natural order. Every word must have a part, or there is no command."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from helen_brain.skills.house.changes import read_changes
from helen_brain.skills.house.request import Act, Request, Target
from helen_brain.skills.house.targets import NOUN_PHRASE, as_door, head_noun, read_target
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import DESCRIBING, NAMING, Role, Word, around, as_name, kind_called

_DOOR_ACTS = {Act.OPEN, Act.CLOSE, Act.LOCK, Act.UNLOCK, Act.STOP}


@dataclass
class _Phrase:
    """What stands between two "and"s."""

    verb: Word | None
    nouns: list[Word]
    how: list[Word]  # the words that say what is to change

    @property
    def naming(self) -> list[str]:
        return " ".join(word.text for word in self.nouns if word.role in NAMING).split()

    @property
    def is_bare_kind(self) -> bool:
        return [word.role for word in self.nouns if word.role not in (Role.DETERMINER, Role.EVERY)] == [Role.KIND]


def read_command(words: list[Word], house: House, *, by_sound: bool = False) -> list[Request]:
    """One request for each thing named. A later phrase borrows what it leaves out: "the hall and kitchen lights"."""
    roles = {word.role for word in words}
    if Role.BLOCKER in roles or roles <= {*NOUN_PHRASE, Role.AND, Role.FILLER}:
        return []
    words = settle_roles(words)
    if words[-1].role in (Role.PREPOSITION, Role.DETERMINER, Role.AND, Role.EXCEPT):
        return []  # cut off: "turn off all the lights in the"
    cut = next((index for index, word in enumerate(words) if word.role is Role.EXCEPT), len(words))
    phrases, exceptions = _phrases(words[:cut]), _phrases(words[cut + 1 :])
    if not phrases or any(phrase.verb for phrase in exceptions):
        return []
    last, late_how = phrases[-1], [word for phrase in exceptions for word in phrase.how]
    if late_how and (last.how or not (last.verb and last.verb.is_plain_verb)):
        return []
    last.how += late_how  # "turn all the lights but the lamp off"
    _share_changes(phrases)
    _share_nouns(phrases, house)

    requests = []
    for phrase in phrases:
        verb, target = phrase.verb, read_target(phrase.nouns, house, by_sound=by_sound)
        target = _excepting(as_door(target) if verb and verb.act in _DOOR_ACTS else target, exceptions, house)
        if not (changes := read_changes(verb, phrase.how, target)):
            return []
        implied = verb.kind if verb and (target.namesake or not target.entities) else None
        requests += [Request(change, replace(target, kind=target.kind or implied)) for change in changes]
    return requests


def settle_roles(words: Sequence[Word]) -> list[Word]:
    """Decide the words whose part depends on their neighbours."""
    switches = sum(word.role is Role.SWITCH for word in words)
    values = sum(word.role in (Role.VALUE, Role.NUMBER, Role.DIRECTION) for word in words)
    only_sets = words[0].act is Act.SET and not switches

    def role_of(word: Word, before: Word, after: Word) -> Role:
        if word.role is Role.SWITCH and word.act is Act.ON and after.role in NOUN_PHRASE:
            switches_on = (
                before.role is Role.FILLER or before.is_plain_verb or (before.role is Role.AND and before.text)
            )
            is_placed = switches == 1 and after.named.place and before.role in NAMING
            if not (switches_on or is_placed or after.role in (Role.PREPOSITION, Role.HERE, Role.EVERYWHERE)):
                return Role.PREPOSITION  # "skip on the TV", but not "lights on upstairs"
        if word.role is Role.MARKER and word.value != "to" and after.role in NOUN_PHRASE and not after.is_indefinite:
            return Role.PREPOSITION
        if word.role is Role.EVERY and before.role in NAMING and after.role not in NOUN_PHRASE:
            return Role.FILLER  # "make the lights all green" counts no lights
        if word.role is Role.CONTENT and after.role is Role.NUMBER and all(one.role is not Role.UNIT for one in words):
            return Role.UNKNOWN  # "Radio 2" is one name
        if word.role is Role.NUMBER and not (word.setting or after.role is Role.UNIT):
            is_in_a_name = before.role in (*NAMING, Role.CONTENT, Role.AND, Role.SWITCH)  # "lamp 2"
            return Role.UNKNOWN if is_in_a_name else word.role
        if word.role in DESCRIBING and after.role in NAMING:
            if only_sets:
                picks_out = word.role is Role.VALUE and values > 1 and before.role in (Role.DETERMINER, Role.PRONOUN)
            else:
                follows_verb = word.role is Role.VALUE and before.role is Role.VERB
                picks_out = follows_verb or before.role in (Role.DETERMINER, Role.SWITCH)
            return Role.UNKNOWN if picks_out else word.role  # "the blue lamp", "the lower hall"
        return word.role

    return [word.cast(role_of(word, before, after)) for word, before, after in around(words)]


def _phrases(words: Sequence[Word]) -> list[_Phrase]:
    runs = (list(run) for is_and, run in groupby(words, lambda word: word.role is Role.AND) if not is_and)
    return [
        _Phrase(
            run[0] if run[0].role is Role.VERB else None,
            [word for word in run if word.role in NOUN_PHRASE],
            [word for word in run if word.role not in (*NOUN_PHRASE, Role.VERB, Role.FILLER)],
        )
        for run in runs
    ]


def _share_changes(phrases: list[_Phrase]) -> None:
    for second, first in pairwise(reversed(phrases)):
        if not first.how and not second.verb:
            first.how = second.how
    for first, second in pairwise(phrases):
        if not second.verb:
            second.verb, second.how = first.verb, second.how or first.how


def _share_nouns(phrases: list[_Phrase], house: House) -> None:
    for second, first in pairwise(reversed(phrases)):
        noun, roles = second.nouns[-1].text.split()[-1] if second.nouns else "", [word.role for word in second.nouns]
        places_only = all(word.role is Role.UNKNOWN or word.named.place for word in first.nouns if word.role in NAMING)
        if kind_called(noun) and head_noun(second.nouns).split() != second.naming and first.naming and places_only:
            first.nouns = [*first.nouns, Word(noun, Role.KIND)]  # "the hall and kitchen lights"
        elif first.is_bare_kind and head_noun(second.nouns) and Role.PREPOSITION in roles:
            first.nouns = first.nouns + second.nouns[roles.index(Role.PREPOSITION) :]  # "the fan and lamp in the hall"
    for first, second in pairwise(phrases):
        if first.is_bare_kind and second.is_bare_kind:  # "all the windows and doors"
            second.nouns = [*(word for word in first.nouns if word.role is Role.EVERY), *second.nouns]
        said, nouns = " ".join(second.naming), list(filter(kind_called, first.naming))
        rooms = [named for _, named in house.names.starting(first.naming) if named.place]
        if all(word.role in (Role.PRONOUN, Role.DETERMINER) for word in second.nouns):
            second.nouns = first.nouns
        elif nouns and (said.isdigit() or ((named := house.names.exactly(said)) and named.place)):
            second.nouns = [*second.nouns, Word(nouns[-1], Role.KIND)]  # "the lights in the hall and the kitchen"
        elif rooms and [word.role for word in second.nouns] == [Role.KIND]:
            second.nouns = [as_name(rooms[0]), *second.nouns]  # "the hall lights and fan"


def _excepting(target: Target, exceptions: list[_Phrase], house: House) -> Target:
    excepted = tuple(read_target(phrase.nouns, house) for phrase in exceptions)
    for exception, phrase in zip(excepted, exceptions, strict=True):
        if exception.is_blank or not exception.is_known:
            said = exception.said or " ".join(word.text for word in (*phrase.nouns, *phrase.how))
            return Target(said=said, kind=target.kind, unknown=True)
    return replace(target, excepted=excepted)
