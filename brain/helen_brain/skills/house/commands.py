"""Reads a command from labelled words, in any natural order. Every word must have a part, or there is no command."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from helen_brain.skills.house import kinds
from helen_brain.skills.house.kinds import NOUNS
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.targets import NAMING, NOUN_PHRASE, head_noun, read_target
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import ALL_THE_WAY, EDGE, LEXICON, SET, TURN, Role, Verb, Word

# Words that an act may carry with no change of meaning: "close the blinds down", "shut the fan off".
_STOPS = {Act.CLOSE, Act.STOP, Act.OFF}
_DOOR_ACTS = {Act.OPEN, Act.CLOSE, Act.LOCK, Act.UNLOCK, Act.STOP}
_OPENS_A_REMARK = {"its", "im", "thats", "theres"}
_SAY_HOW = {Role.VALUE, Role.NUMBER, Role.DIRECTION}
_SEPARATE_SETTINGS = {Setting.COLOUR, Setting.WARMTH, Setting.BRIGHTNESS, Setting.LEVEL}


@dataclass
class _Clause:
    verb: Verb | None
    nouns: list[Word] = field(default_factory=list)
    how: list[Word] = field(default_factory=list)  # the words that say what is to change


def read_command(words: list[Word], house: House, *, by_sound: bool = False) -> list[Request]:
    """One request for each thing named. A later phrase borrows what it leaves out: "the hall and kitchen lights"."""
    if not words or words[0].text in _OPENS_A_REMARK or any(word.role is Role.BLOCKER for word in words):
        return []
    words = _settle_roles(words)
    if words[-1].role in (Role.PREPOSITION, Role.DETERMINER, Role.AND):
        return []  # cut off: "turn off all the lights in the"
    cut = next((index for index, word in enumerate(words) if word.role is Role.EXCEPT), len(words))
    clauses, exceptions = _clauses(words[:cut]), _clauses(words[cut + 1 :])
    if not clauses or (cut < len(words) and not exceptions) or any(clause.verb for clause in exceptions):
        return []
    if any(clause.how for clause in exceptions) and (clauses[-1].how or clauses[-1].verb not in (TURN, SET)):
        return []
    clauses[-1].how += [word for clause in exceptions for word in clause.how]
    _share_changes(clauses)
    _share_nouns(clauses, house)

    requests = []
    for clause in clauses:
        target = read_target(clause.nouns, house, by_sound=by_sound)
        if target.noun == "garage" and clause.verb and clause.verb.act in _DOOR_ACTS and not _is_named_door(target):
            target = Target(said="garage", kind=kinds.GARAGE)
        if exceptions:
            target = _with_exceptions(target, exceptions, house)
        if not (changes := _changes(clause, target)):
            return []
        implied = clause.verb.kind if clause.verb and (target.namesake or not target.entities) else None
        requests += [Request(change, replace(target, kind=target.kind or implied)) for change in changes]
    return requests


def _is_named_door(target: Target) -> bool:
    return not target.partly_named and any(entity.domain in ("cover", "lock") for entity in target.entities)


def _settle_roles(words: list[Word]) -> list[Word]:
    """Decide the words whose part depends on their neighbours."""
    switches = sum(word.role is Role.SWITCH for word in words)
    setting_only = words[0].meaning == SET and not switches
    settled = []
    padded = [EDGE, *words, EDGE]
    for before, word, after in zip(padded, words, padded[2:], strict=False):
        role = word.role
        if word.text == "on" and after.role in NOUN_PHRASE - {Role.PREPOSITION, Role.HERE, Role.EVERYWHERE}:
            begins_order = before.role is Role.FILLER or before.meaning in (TURN, SET) or before.text == "and"
            role = role if begins_order or (switches == 1 and _is_bare_place(after, before)) else Role.PREPOSITION
        elif word.text in ("at", "from", "by") and after.role in NOUN_PHRASE and after.text not in ("a", "an"):
            role = Role.PREPOSITION
        elif word.text == "all" and before.role in NAMING and after.role not in NOUN_PHRASE:
            role = Role.FILLER  # "make the lights all green" counts no lights
        elif role is Role.NUMBER and after.role is not Role.UNIT and before.role in {*NAMING, Role.AND, Role.SWITCH}:
            role = Role.UNKNOWN  # "lamp 2"
        elif role in (Role.VALUE, Role.DEGREE, Role.DIRECTION) and after.role in NAMING and not setting_only:
            if before.role in (Role.DETERMINER, Role.SWITCH) or (role is Role.VALUE and before.role is Role.VERB):
                role = Role.UNKNOWN  # "the blue lamp", "the lower hall"
        elif role is Role.VALUE and before.role in (Role.DETERMINER, Role.PRONOUN) and after.role in NAMING:
            others = [other for other in words if other.role in _SAY_HOW and other is not word]
            role = Role.UNKNOWN if others else role
        settled.append(word if role is word.role else Word(word.text, role))
    return settled


def _is_bare_place(word: Word, before: Word) -> bool:
    """ "Lights on upstairs"."""
    return word.role is Role.NAME and word.meaning.place is not None and before.role in NAMING


def _clauses(words: Sequence[Word]) -> list[_Clause]:
    clauses = []
    for is_and, run in groupby(words, lambda word: word.role is Role.AND):
        if not is_and:
            clause = _Clause(None)
            for word in run:
                if word.role is Role.VERB:
                    clause.verb = word.meaning
                elif word.role is not Role.FILLER:
                    (clause.nouns if word.role in NOUN_PHRASE else clause.how).append(word)
            clauses.append(clause)
    return clauses


def _share_changes(clauses: list[_Clause]) -> None:
    pairs = list(zip(clauses, clauses[1:], strict=False))  # noqa: RUF007 (it is walked twice)
    for first, second in reversed(pairs):
        if not first.how and not second.verb:
            first.how = second.how
    for first, second in pairs:
        if not second.verb:
            second.verb, second.how = first.verb, second.how or first.how


def _share_nouns(clauses: list[_Clause], house: House) -> None:
    for first, second in reversed(list(zip(clauses, clauses[1:], strict=False))):  # noqa: RUF007
        last = second.nouns[-1].text.rpartition(" ")[2] if second.nouns else ""
        if last in NOUNS and head_noun(second.nouns) != _naming(second.nouns) and _lacks_kind(first.nouns):
            first.nouns = [*first.nouns, LEXICON[last]]
        elif _is_bare_kind(first.nouns) and head_noun(second.nouns):
            roles = [word.role for word in second.nouns]
            first.nouns = first.nouns + (
                second.nouns[roles.index(Role.PREPOSITION) :] if Role.PREPOSITION in roles else []
            )
    for first, second in zip(clauses, clauses[1:], strict=False):  # noqa: RUF007
        if _is_bare_kind(second.nouns) and _is_bare_kind(first.nouns):
            # "All the windows and doors" are all the doors too.
            second.nouns = [*(word for word in first.nouns if word.role is Role.EVERY), *second.nouns]
        said = _naming(second.nouns)
        named = house.names.exactly(said)
        if not said and all(word.role in (Role.PRONOUN, Role.DETERMINER) for word in second.nouns):
            second.nouns = first.nouns
        elif (said.isdigit() or (named and named.place)) and (noun := _last_kind(first.nouns)):
            second.nouns = [*second.nouns, LEXICON[noun]]
        elif [word.role for word in second.nouns] == [Role.KIND] and (
            place := house.names.leading_place(_naming(first.nouns).split())
        ):
            second.nouns = [Word(place.name, Role.NAME, house.names.exactly(place.name)), *second.nouns]


def _naming(nouns: Sequence[Word]) -> str:
    return " ".join(word.text for word in nouns if word.role in NAMING)


def _last_kind(nouns: Sequence[Word]) -> str:
    return next((word for word in reversed(_naming(nouns).split()) if word in NOUNS), "")


def _lacks_kind(nouns: Sequence[Word]) -> bool:
    naming = [word for word in nouns if word.role in NAMING]
    return bool(naming) and all(
        word.role is Role.UNKNOWN or (word.role is Role.NAME and word.meaning.place) for word in naming
    )


def _is_bare_kind(nouns: Sequence[Word]) -> bool:
    return [word.role for word in nouns if word.role not in (Role.DETERMINER, Role.EVERY)] == [Role.KIND]


def _with_exceptions(target: Target, exceptions: list[_Clause], house: House) -> Target:
    excepted = tuple(read_target(clause.nouns, house) for clause in exceptions)
    for exception in excepted:
        if exception.unknown or exception.guessed or exception.is_blank:
            return Target(said=exception.said or "exception", kind=target.kind, unknown=True)
    return replace(target, excepted=excepted)


def _changes(clause: _Clause, target: Target) -> list[Change]:
    verb = clause.verb or TURN
    switches = {word.meaning for word in clause.how if word.role is Role.SWITCH}
    directions = [word.meaning for word in clause.how if word.role is Role.DIRECTION]
    signs = {sign for sign, _ in directions} | ({verb.direction} - {0})
    named = [word.meaning for word in clause.how if word.role is Role.SETTING]
    implied = [setting for setting in (*(setting for _, setting in directions), verb.setting) if setting]
    if named == [Setting.COLOUR] and implied:  # "a warmer colour"
        named = [Setting.WARMTH if implied[0] is Setting.TEMPERATURE else implied[0]]
        signs = {-sign for sign in signs} if named == [Setting.WARMTH] else signs
    setting = next(iter(named + implied), Setting.LEVEL)
    degree = next((word.meaning for word in clause.how if word.role is Role.DEGREE), 1.0)
    values = _values(clause.how, verb, setting, bool(signs))
    if values is None or len(switches) > 1 or len(signs) > 1 or len(set(named)) > 1:
        return []
    switch, sign = next(iter(switches), None), next(iter(signs), 0)

    if values:
        if switch is Act.OFF or verb.act not in (None, Act.SET, Act.ON, Act.OPEN, Act.CLOSE):
            return []
        if any(change.act is Act.ADJUST for change in values) and (not sign or len(values) > 1):
            return []
        if verb.act in (Act.OPEN, Act.CLOSE):
            values = [replace(change, setting=Setting.POSITION) for change in values if change.setting is Setting.LEVEL]
        if verb.act is Act.CLOSE or (sign < 0 and target.domains <= {"cover", "valve"} and target.domains):
            values = [replace(change, detail=Act.CLOSE) for change in values]
        return [_fit(_signed(change, sign), target) for change in values]
    if setting is Setting.COLOUR and verb.act in (None, Act.SET, Act.ON) and clause.verb and switch is not Act.OFF:
        return [Change(act=Act.SET, setting=setting)]
    if clause.how and clause.how[-1].role is Role.MARKER:
        return (
            [_fit(Change(act=Act.SET, setting=setting), target)] if verb.act in (None, Act.SET) and not switch else []
        )
    if verb.act not in (None, Act.SET):
        return [_fit(change, target) for change in _plain_act(verb.act, switch, sign, degree, named)]
    if switch:
        if named == [Setting.VOLUME]:
            return [Change(act=Act.MUTE if switch is Act.OFF else Act.UNMUTE)]
        return [] if named or sign else [_fit(Change(act=switch), target)]
    if sign:
        return [_fit(Change(act=Act.ADJUST, setting=setting, steps=sign * degree), target)]
    if clause.verb == SET and not named and target.domains == {"scene"} and not target.partly_named:
        return [Change(act=Act.START)]
    if clause.verb == SET and (named or target.kind in (kinds.LIGHT, kinds.THERMOSTAT)) and not target.partly_named:
        return [_fit(Change(act=Act.SET, setting=setting), target)]
    return []


def _plain_act(act: Act, switch: Act | None, sign: int, degree: float, named: list[Setting]) -> list[Change]:
    if named and not (named == [Setting.VOLUME] and act in (Act.MUTE, Act.UNMUTE)):
        return []
    if act in (Act.OPEN, Act.CLOSE) and degree < 1 and not switch:
        return [Change(act=Act.ADJUST, setting=Setting.POSITION, steps=degree * (1 if act is Act.OPEN else -1))]
    if switch is Act.OFF and act in _STOPS:
        return [Change(act=Act.OFF)]
    if switch and act in (Act.SHUFFLE, Act.REPEAT):
        return [Change(act=act, value=switch.value)]
    spare_direction = not sign or act in (Act.OPEN, Act.CLOSE, Act.LOCK, Act.START, Act.CLEAN)
    return [Change(act=act)] if spare_direction and switch in (None, act) and degree in (1, ALL_THE_WAY) else []


def _values(how: list[Word], verb: Verb, setting: Setting, directed: bool) -> list[Change] | None:
    """The values said, each as a change. None if they make no sense together."""
    changes = []
    padded = [EDGE, *how, EDGE]
    for before, word, after in zip(padded, how, padded[2:], strict=False):
        marker = before.meaning if before.role is Role.MARKER else None
        if word.role is Role.UNIT and before.role is not Role.NUMBER:
            if word.text != "degree" or not directed:
                return None
            changes.append(Change(act=Act.ADJUST, setting=Setting.TEMPERATURE, value=1))  # "up a degree"
        if word.role not in (Role.NUMBER, Role.VALUE) or marker == "from":
            continue
        unit, value = word.meaning if word.role is Role.VALUE else (None, word.meaning)
        if word.role is Role.NUMBER and after.role is Role.UNIT:
            unit = after.meaning
        elif word.role is Role.NUMBER and marker == "at" and verb != SET:
            return None  # "turn on the lights at 7" is a time
        if unit is Setting.LEVEL and setting in (Setting.TEMPERATURE, Setting.WARMTH):
            return None
        if unit in (None, Setting.LEVEL):
            unit = Setting.LEVEL if setting is Setting.COLOUR else setting
        relative = marker == "by" or (word.role is Role.NUMBER and directed and not marker and not verb.setting)
        changes.append(Change(act=Act.ADJUST if relative else Act.SET, setting=unit, value=value))
    settings = [change.setting for change in changes]
    if len(changes) > 1 and (len(set(settings)) < len(settings) or not set(settings) <= _SEPARATE_SETTINGS):
        return None
    return changes


def _signed(change: Change, sign: int) -> Change:
    return replace(change, value=sign * float(change.value or 0)) if change.act is Act.ADJUST else change


def _fit(change: Change, target: Target) -> Change:
    """Words mean different things for different devices: a warmer light, a warmer room."""
    domains = target.domains
    lights = domains == {"light"} and not target.namesake
    if lights and change.setting is Setting.TEMPERATURE:
        # Warmer light is fewer kelvin.
        return replace(change, setting=Setting.WARMTH, steps=-change.steps)
    if lights and change.setting is Setting.VOLUME and change.steps < 0:
        return replace(change, setting=Setting.BRIGHTNESS)  # "softer"
    if change.setting is Setting.WARMTH and domains == {"climate"} and change.value in (2700, 4000):
        return Change(act=Act.SET, setting=Setting.MODE, value="cool" if change.value == 4000 else "heat")
    if change.act in (Act.ON, Act.OFF) and target.kind is kinds.PLAYER and not (target.noun or target.entities):
        return Change(act=Act.RESUME if change.act is Act.ON else Act.PAUSE)  # the music, not the player
    if change.act is Act.ON and target.kind is kinds.THERMOSTAT and not target.entities:
        # Plain "on" would resume the last mode, which may be the opposite one.
        for nouns, mode in ((kinds.HEATING, "heat"), (kinds.COOLING, "cool")):
            if target.noun in nouns.split(", "):
                return Change(act=Act.SET, setting=Setting.MODE, value=mode)
    return change
