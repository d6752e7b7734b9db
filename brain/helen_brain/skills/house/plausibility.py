"""Tells words meant for the house from everyday speech that happens to fit a command's shape."""

from collections.abc import Sequence
from dataclasses import replace

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house import kinds
from helen_brain.skills.house.request import Act, Request, Setting, Target, offered
from helen_brain.skills.house.vocabulary import WORDS, Role, Word, is_household_name, kind_called

PLAUSIBILITY = Grammar("house/plausibility")
_MOST_UNKNOWN_WORDS = 3
_DEVICE_WORDS = {Role.KIND, Role.NAME, Role.SETTING, Role.CONTENT}
_ONLY_FOR_DEVICES = {Act.ON, Act.OFF, Act.TOGGLE, Act.LOCK, Act.UNLOCK, Act.DISARM, Act.MUTE, Act.UNMUTE}


def is_figure_of_speech(said: str) -> bool:
    return bool(PLAUSIBILITY.match(said, "figure_of_speech")) and not PLAUSIBILITY.match(said, "no_figure")


def is_intention(sentence: Sentence) -> bool:
    """Whether it began with "I want to" or "let's", so that the speaker may mean to do it."""
    return bool(sentence.before and PLAUSIBILITY.find(sentence.whole[: len(sentence.before)].words, "intention"))


def as_intended(requests: list[Request], sentence: Sentence) -> list[Request]:
    """ "We need to clean the kitchen" is only offered."""
    is_a_chore = any(one.change.act is Act.CLEAN or one.target.domains == {"lawn_mower"} for one in requests)
    unsure = is_intention(sentence) and (is_a_chore or PLAUSIBILITY.find(sentence.whole.words, "musing"))
    return offered(requests) if unsure else requests


def weigh(requests: list[Request], words: Sequence[Word]) -> list[Request]:
    """The requests that `words` gave, or none if the words are too slight to be an order."""
    has_verb, roles = words[0].role is Role.VERB, {word.role for word in words}
    targets = [request.target for request in requests]
    if not all(target.is_known for target in targets):
        partly_known = any(not (target.unknown or target.is_blank) for target in targets)
        if sum(word.role is Role.UNKNOWN for word in words) > _MOST_UNKNOWN_WORDS:
            return []
        if not (has_verb or partly_known or _is_terse_order(words)):
            return []
    elif not roles & _DEVICE_WORDS and targets[0].kind is not kinds.GARAGE:
        if not (has_verb or any(word.role in (Role.DIRECTION, Role.EVERY) and not word.loose for word in words)):
            return []  # "orange", "full house", "more"
        if Role.VALUE in roles and not roles & {Role.PRONOUN, Role.HERE}:
            return []  # "turn red"
    is_vague = has_verb and words[0].loose and not words[0].setting
    if is_vague and PLAUSIBILITY.at_start(" ".join(word.text for word in words[1:]), "makes_another_verb"):
        return []  # "drop in on the office"
    if is_vague and not roles & {*_DEVICE_WORDS - {Role.NAME}, Role.NUMBER} and all(map(_is_only_a_room, targets)):
        requests = offered(requests)  # "bring up the kitchen"
    by_name = roles & {Role.KIND, Role.SETTING} or all(target.entities and not target.namesake for target in targets)
    if not by_name and any(word.role is Role.VALUE and word.loose for word in words):
        return []  # "make the kitchen warm" may be about light or heat
    indefinite = any(word.is_indefinite for word in words) and any(target.unknown for target in targets)
    loose = indefinite or (has_verb and words[0].loose and Role.SETTING not in roles)
    return [replace(request, loose=loose) for request in requests]


def _is_only_a_room(target: Target) -> bool:
    return bool(target.places) and (target.namesake or not target.entities)


def _is_terse_order(words: Sequence[Word]) -> bool:
    """ "Pantry lights off", but not "the lights went out" or "leave the lights on"."""
    roles = [word.role for word in words if word.role is not Role.NUMBER]
    return roles[-2:] == [Role.KIND, Role.SWITCH] and len(roles) <= 5 and Role.DETERMINER not in roles[1:]


def concerns_house(request: Request) -> bool:
    """With a name that nothing here goes by, only the other words can show that the house is meant."""
    target, change = request.target, request.change
    if request.loose and request.doubtful and change.act is Act.ON and target.entities and not target.noun:
        # A bare name of one common word ("kitchen", "group") is likelier an answer to a persona.
        return " " in target.said or bool(kind_called(target.said))
    if not target.unknown or (change.act in _ONLY_FOR_DEVICES and not request.loose):
        return True
    if change.act is Act.ASK and (change.setting or change.aspect):
        return True  # the reader of questions has judged the name
    if target.noun:
        return is_about_its_noun(target) and not (request.loose and change.act in (Act.OPEN, Act.CLOSE, Act.START))
    if is_household_name(target.said):
        for_lights = target.kind is kinds.LIGHT or change.setting in (Setting.BRIGHTNESS, Setting.COLOUR)
        return target.said not in WORDS.table("room") or change.act is Act.ASK or for_lights
    measured = change.setting is not Setting.LEVEL and isinstance(change.value, float)
    return bool(target.places) or measured or target.kind not in (None, kinds.PLAYER) or change.act is Act.PLAY


def is_about_its_noun(target: Target) -> bool:
    """ "The pantry light", but not "a light lunch"."""
    after_noun = target.said.rpartition(target.noun)[2].strip() if target.noun else ""
    return not after_noun or bool(PLAUSIBILITY.at_start(after_noun, "before_a_place"))


def asks_for_a_definition(asked: str, request: Request) -> bool:
    """ "What is carbon dioxide" is not about the sensor of that name."""
    match = request.change.act is Act.ASK and request.target.entities and PLAUSIBILITY.match(asked, "definition")
    if not match:
        return False
    subject, entity = match["text"], request.target.entities[0]
    common = kind_called(subject) or (" " not in subject and entity.domain == "media_player")
    return bool(common) or entity.domain == "weather" or subject == (entity.device_class or "").replace("_", " ")


def is_order_to_device(words: Sequence[Word]) -> bool:
    """Such words must not reach a persona, which could only pretend."""
    verb, opening = words[0], words[1:6]
    has_a_device = any(word.role is Role.KIND or word.named.entities for word in opening)
    if verb.role is not Role.VERB or not has_a_device or any(word.is_indefinite for word in opening[:2]):
        return False
    if verb.is_plain_verb:
        switching = not (verb.act or verb.loose) and any(word.role is Role.SWITCH for word in opening)
        return switching or any(PLAUSIBILITY.match(word.text, "worked_only") for word in opening[:3])
    return verb.act in (Act.ON, Act.OFF, Act.OPEN, Act.CLOSE, Act.LOCK, Act.UNLOCK) or bool(verb.setting)
