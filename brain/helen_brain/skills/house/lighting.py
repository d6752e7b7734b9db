"""Loose talk about the lights: wishes, complaints and fragments, and orders with a word or two that are not known.

It is read with a wider lexicon than a command. What is less than plain is only offered.
"""

from collections.abc import Sequence
from dataclasses import replace

from helen_brain.language.grammar import Grammar
from helen_brain.skills.house import kinds
from helen_brain.skills.house.changes import read_changes
from helen_brain.skills.house.commands import settle_roles
from helen_brain.skills.house.plausibility import is_about_its_noun
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target, offered
from helen_brain.skills.house.targets import NOUN_PHRASE, read_target
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import NAMING, WORDS, Lexicon, Role, Word, around, kind_called, label

LIGHTING = Grammar("house/lighting")
_BEFORE_A_VERB = frozenset({Role.AND, Role.WISH, Role.STATEMENT, Role.COMPLAINT, Role.QUALITY, Role.HERE})
LOOSE_LEXICON = Lexicon(WORDS, LIGHTING, before_a_verb=_BEFORE_A_VERB)

_MOST_STRAYS = 2
_STRAY = Word("", Role.FILLER, hint=True)
_MOOD = Word("", Role.SETTING, setting=Setting.COLOUR, loose=True, hint=True)
_ASKING = {Role.VERB, Role.WISH}
_PLACING = {Role.NAME, Role.UNKNOWN, Role.HERE, Role.EVERYWHERE}
_SAYING_HOW = {Role.SWITCH, Role.DIRECTION, Role.VALUE, Role.NUMBER, Role.QUALITY, Role.COMPLAINT}
_WHICH_COLOUR, _WHAT_CHANGE = Change(act=Act.SET, setting=Setting.COLOUR), Change(act=Act.SET)


def read_lighting(said: str, house: House) -> list[Request]:
    stems = tuple(LIGHTING.data("stems") or ())
    if not any(word.startswith(stems) or word in WORDS.table("colour") for word in said.split()):
        return []
    words = LOOSE_LEXICON.label(said, house.names, everyday_names=False)
    if LIGHTING.at_end(said, "cut_short") or LIGHTING.at_start(said, "question"):
        return []
    if _roles(words) & {Role.BLOCKER, Role.EXCEPT, Role.AND, Role.CONTENT}:
        return []
    words = _with_names(words)
    opening = next((index for index, word in enumerate(words) if word.role in _ASKING), len(words))
    asked, is_named = opening < len(words), any(map(_is_a_light, words))
    if not _is_about_light(words, opening, is_named):
        return []
    words = _with_complaints(words, opening)
    target, passed_over = _target(words, house, is_named)
    changes = (
        _changes(words, target, is_named) if asked or Role.COMPLAINT not in _roles(words) else _remedy(words, target)
    )
    switched = any(change.act in (Act.ON, Act.OFF) for change in changes)
    if (switched or not is_named) and any(word.value == "today" for word in words):
        return []  # "lights off tonight" is for later, and "it's bright today" is the weather
    is_an_order = switched and is_named and any(word.act in (Act.ON, Act.OFF) for word in words)
    if target.unknown and not (is_about_its_noun(target) and (is_an_order or LIGHTING.find(target.said, "a_room"))):
        return []  # "the porch is too dark" is about the house, even one with no porch; "the film is too dark" is not
    if target.unknown and LIGHTING.find(target.said, "two_phrases"):
        return []  # a remark and an order, which are read apart
    requests = [Request(change, target) for change in changes]
    return requests if not passed_over and _is_plain(words, changes, asked, is_named) else offered(requests)


def is_unknown(said: str) -> bool:
    """Whether the first word means nothing even in loose talk, and is no usual name for a place or an appliance."""
    is_listed = any(LOOSE_LEXICON.at(said.split(), verb=verb) for verb in (False, True))
    return not (is_listed or LIGHTING.at_start(said, "a_place", "appliance") or said[0].isdigit())


def _roles(words: Sequence[Word]) -> set[Role]:
    return {word.role for word in words}


def _is_a_light(word: Word) -> bool:
    """A plug may feed one: "Fairy Lights"."""
    domains = {entity.domain for entity in word.named.entities}
    by_its_name = "switch" in domains and kind_called(word.text.rpartition(" ")[2]) is kinds.LIGHT
    return (word.role is Role.KIND and word.kind is kinds.LIGHT) or "light" in domains or by_its_name


def _with_names(words: Sequence[Word]) -> list[Word]:
    """Any word that stands where a name would is kept as one, so that the target never widens."""
    is_off = any(word.act is Act.OFF for word in words)
    ways = sum(word.role in _SAYING_HOW - {Role.SWITCH} or bool(word.sign and word.role is Role.VERB) for word in words)
    kept: list[Word] = []
    for (word, before, after), settled in zip(around(words), settle_roles(words), strict=True):
        is_mood = word.role is Role.SETTING and word.loose
        if (is_mood or word.role in (Role.VALUE, Role.DIRECTION, Role.QUALITY)) and after.role in NAMING:
            competes = is_off or (before.is_definite and ways > (not is_mood))
            if not _is_a_light(after) or LIGHTING.match(after.text, "lamp"):
                settled = word.cast(Role.UNKNOWN) if before.role is Role.DETERMINER or is_off else word
            elif competes:  # "dim the blue lights" picks some out, but "these bright lights" does not
                settled = word.cast(Role.FILLER if word.role is Role.QUALITY else Role.UNKNOWN)
            else:
                settled = replace(word, hint=before.is_definite)
        elif word.role is Role.SWITCH and before.role not in (*NAMING, Role.QUALITY, Role.COMPLAINT):
            settled = word
        elif word.role is Role.UNKNOWN:
            settled = _unknown(word, before, after, kept, is_off)
        kept.append(settled)
    return kept


def _unknown(word: Word, before: Word, after: Word, earlier: Sequence[Word], is_off: bool) -> Word:
    governor = next((one for one in reversed(earlier) if one.role is not Role.DETERMINER), word)
    if governor.value == "to" and not before.is_definite and after.role is not Role.VALUE:
        return _MOOD  # "set the lights to sparkle"
    is_a_purpose = LIGHTING.match(governor.text, "purpose") or (LIGHTING.match(word.text, "occasion") and not is_off)
    if is_a_purpose and not before.is_definite:
        return _MOOD  # "for Christmas", where "for the aquarium" may say which lights
    describes_light = after.setting is Setting.COLOUR and after.role is Role.SETTING
    if (describes_light or WORDS.match(after.text, "mass_noun")) and earlier and not (before.is_definite or is_off):
        return _MOOD  # "spooky lighting"
    in_a_name = governor is not word and governor.role in (Role.PREPOSITION, Role.NAME, Role.UNKNOWN)
    is_compound = before.role is Role.KIND and not before.text.endswith("s")  # "a light lunch"
    is_subject = before.is_definite and after.role is Role.STATEMENT
    is_a_name = in_a_name or is_compound or is_subject or after.role in (*NAMING, Role.HERE)
    return word if is_a_name or LIGHTING.match(word.text, "a_place") else _STRAY


def _is_about_light(words: Sequence[Word], opening: int, is_named: bool) -> bool:
    """`opening` is where the first verb or wish stands."""
    verbs = [word for word in words if word.role is Role.VERB]
    foreign = (word for word in words if word.role is Role.KIND or (word.named.entities and not word.named.place))
    if not all(map(_is_a_light, foreign)) or len(verbs) > 1:
        return False
    if any(verb.act not in (None, Act.SET, Act.ON, Act.OFF) for verb in verbs):
        return False
    names_a_setting = bool(verbs) and any(word.role is Role.SETTING and not word.loose for word in words)
    if _STRAY in words[:opening] or words.count(_STRAY) > _MOST_STRAYS * (is_named or names_a_setting):
        return False  # "my plants need more light"
    return is_named or _implies_light(words, opening)


def _implies_light(words: Sequence[Word], opening: int) -> bool:
    """With no light named, only a brightness or a colour can show that it is meant."""
    roles = _roles(words)
    is_aimed = bool(roles & {Role.PRONOUN, Role.STRESS, *_PLACING})
    if any(word.is_indefinite for word in words) and roles & {Role.NAME, Role.EVERYWHERE}:
        return False  # "I want a bright kitchen"
    if any(
        word.setting is Setting.BRIGHTNESS and (is_aimed or not LIGHTING.match(word.text, "vague")) for word in words
    ):
        return True
    colours = [word for word in words if word.role is not Role.VERB and _is_of_colour(word)]
    is_asked = opening < len(words) and not LIGHTING.match(words[opening].text, "choosing")
    is_changed = bool(roles & {Role.MARKER, Role.EVERY}) or any(
        LIGHTING.at_start(word.text, "changing") for word in words[opening:][:1]
    )
    is_named_so = any(is_changed if word.role is Role.VALUE else not word.loose for word in colours)
    if not is_asked:  # "party colours", "I don't like this colour"
        return len(colours) > 1 and opening == len(words) and any(word.role is not Role.VALUE for word in colours)
    return bool(colours) and (is_named_so or bool(roles & _PLACING))


def _is_of_colour(word: Word) -> bool:
    """ "Warm" is as likely about the heating."""
    return word.setting is Setting.COLOUR or (word.setting is Setting.WARMTH and not word.loose)


def _with_complaints(words: Sequence[Word], opening: int) -> list[Word]:
    """A quality is a complaint, which asks for its opposite, unless it is asked for: "it's dark", "make it dark"."""
    states = Role.STATEMENT in _roles(words[:opening]) or not any(map(_is_a_light, words))
    kept: list[Word] = []
    for index, (word, before, _) in enumerate(around(words)):
        if word.role is Role.QUALITY:
            is_stressed = before.role in (Role.STRESS, Role.DEGREE)
            is_told = index < opening and (states or LIGHTING.match(before.text, "exclaiming"))
            if (before.sign < 0 and before.role is Role.STRESS) or is_told:
                # "It's bright in here" may be praise, where "it's dark in here" never is.
                word = replace(word, role=Role.COMPLAINT if is_stressed or word.sign < 0 else Role.STATEMENT)
                word = replace(word, sign=-word.sign, tells=True)
            elif before.role is Role.DIRECTION and not before.setting:
                word = replace(word, role=Role.DIRECTION, sign=word.sign * kept.pop().sign)  # "less harsh"
            else:
                word = replace(word, role=Role.DIRECTION)
        kept.append(word)
    return kept


def _target(words: Sequence[Word], house: House, is_named: bool) -> tuple[Target, bool]:
    """And whether a word such as "main" had to be passed over to find it."""
    if is_named:
        # Only before the noun does "all" count lights: "make the lights all blue" means this room's.
        noun = max(index for index, word in enumerate(words) if _is_a_light(word))
        nouns = [word for at, word in enumerate(words) if word.role is not Role.EVERY or at < noun]
    else:
        nouns = [*label(LIGHTING.say("lights_in"), house.names), *(word for word in words if word.role in _PLACING)]
    nouns = [word for word in nouns if word.role in NOUN_PHRASE - {Role.PRONOUN} and not word.is_indefinite]
    nouns = [Word(kinds.LIGHT.noun, Role.KIND) if word.kind and not kind_called(word.text) else word for word in nouns]
    target, usual = read_target(nouns, house), [word for word in nouns if not word.hint]
    return (read_target(usual, house), True) if target.unknown and usual != nouns else (target, False)


def _remedy(words: Sequence[Word], target: Target) -> list[Change]:
    complaints = [word for word in words if word.role is Role.COMPLAINT]
    if any(word.setting is Setting.COLOUR for word in complaints):
        return [] if Role.SWITCH in _roles(words) else [_WHICH_COLOUR]
    how = [replace(word, role=Role.DIRECTION, setting=word.setting or Setting.BRIGHTNESS) for word in complaints]
    slightly = [word for word in words if word.role is Role.DEGREE and float(word.value or 0) < 1]
    return read_changes(None, how + slightly, target)


def _changes(words: Sequence[Word], target: Target, is_named: bool) -> list[Change]:
    verb, roles = next((word for word in words if word.role is Role.VERB), None), _roles(words)
    is_terse = words[0].role in (Role.KIND, Role.NAME) and Role.STATEMENT not in roles
    if not (roles & _ASKING or is_terse) and any(word.tells for word in words):
        return []  # "lights go off" asks, where "the lights go off" tells
    is_mood = any(word.setting is Setting.COLOUR and word.role in (Role.SETTING, Role.VERB) for word in words)
    if not (roles & _SAYING_HOW - {Role.COMPLAINT} or (verb and not verb.is_plain_verb)):
        if Role.COMPLAINT in roles:
            return _remedy(words, target)
        if is_mood:
            return [_WHICH_COLOUR]
        if not roles & _ASKING:  # "the lights", perhaps after a verb that is not known
            return [_WHAT_CHANGE] if is_named and words[0].is_definite else []
        is_about_some = (verb and verb.hint) or not any(word.is_definite for word in words)
        return [Change(act=Act.ON) if is_named and is_about_some and _STRAY not in words else _WHAT_CHANGE]
    how = [word for word in words if word.role in (*_SAYING_HOW, Role.DEGREE, Role.UNIT, Role.MARKER)]
    moves = Role.DIRECTION in roles  # which "turn on the dim lights" asks for, on or not
    how = [word for word in how if word.role is not Role.COMPLAINT and not (moves and word.act is Act.ON)]
    while how and how[-1].role is Role.MARKER:
        how.pop()
    if verb and not verb.sign:  # "light up more" only leads up to its direction
        verb = replace(verb, setting=None, act=None if moves and verb.act is Act.ON else verb.act)
    changes = read_changes(verb, how, target)
    if not changes and not any(word.tells for word in words):
        return [_WHICH_COLOUR if is_mood else _WHAT_CHANGE]
    if is_mood and changes == [Change(act=Act.ON)]:
        return [_WHICH_COLOUR]
    return [replace(one, setting=Setting.BRIGHTNESS) if one.setting is Setting.LEVEL else one for one in changes]


def _is_plain(words: Sequence[Word], changes: Sequence[Change], asked: bool, is_named: bool) -> bool:
    roles = _roles(words)
    if any(word.hint for word in words) or (Role.EVERYWHERE in roles and not (asked and is_named)):
        return False
    if asked:
        is_aimed = roles & {Role.PRONOUN, *_PLACING} or any(word.role is Role.SETTING for word in words)
        is_of_light = all(change.setting is Setting.BRIGHTNESS or change.act is Act.ON for change in changes)
        is_only_told = Role.STATEMENT in roles and (Role.COMPLAINT not in roles or Role.NAME in roles)
        return not is_only_told and (is_named or bool(is_aimed and is_of_light))
    stresses = [word for word in words if word.role is Role.STRESS]
    is_strong = Role.HERE in roles or any(word.sign or is_named or Role.NAME in roles for word in stresses)
    is_strong |= any(word.role is Role.COMPLAINT and not word.tells for word in words)
    return is_strong and roles & _SAYING_HOW == {Role.COMPLAINT}
