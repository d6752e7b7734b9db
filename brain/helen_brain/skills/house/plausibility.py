"""Tells words meant for the house from everyday speech that happens to fit a command's shape."""

import re
from dataclasses import replace

from helen_brain.skills.house import kinds
from helen_brain.skills.house.kinds import NOUNS
from helen_brain.skills.house.request import Act, Request, Setting
from helen_brain.skills.house.vocabulary import COLOURS, SET, TURN, Role, Word

_MOST_UNKNOWN_WORDS = 3
_EVERYDAY_SPEECH = re.compile(
    r"continue|(?:repeat|loop|shuffle|silence|clean|clean up)(?: (?:it|that|this)(?: again| up)?)?"
    rf"|light (?:{'|'.join(COLOURS)})|(?:red|green) light|stop (?:at|by) .+|set the (?:scene|tone)"
    r"|set up (?:the|my|some) (?:lights?|lamps?)"
)
# Verbs that are mostly said of other things: "kill the process", "slow down", "bring it on".
_LOOSE_VERBS = {
    "put", "flip", "get", "bring", "pull", "roll", "pump", "crank", "give me", "give us", "enable", "disable", "kill",
    "cut", "fire up", "start up", "shut down", "secure", "silence", "soften", "dull", "lighten", "speed up",
    "slow down", "warm up", "heat up", "cool down", "tone down", "drop", "up", "fade", "shift",
    "swap", "convert", "colour", "color",
}  # fmt: skip
_DEVICE_WORDS = {Role.KIND, Role.NAME, Role.SETTING, Role.CONTENT}
_ENOUGH_ALONE = {"brighter", "dimmer", "darker", "louder", "quieter", "softer", "everything", "less bright"}
_ONLY_FOR_DEVICES = {Act.ON, Act.OFF, Act.TOGGLE, Act.LOCK, Act.UNLOCK, Act.DISARM, Act.MUTE, Act.UNMUTE}
_BEFORE_A_PLACE = {"in", "on", "of", "at", "by", "for"}


def is_everyday_speech(said: str) -> bool:
    return _EVERYDAY_SPEECH.fullmatch(said) is not None


def weigh(requests: list[Request], words: list[Word]) -> list[Request]:
    """The requests that `words` gave, or none if the words are too slight to be an order."""
    verb = words[0] if words[0].role is Role.VERB else None
    roles = {word.role for word in words}
    if any(request.target.unknown or request.target.guessed for request in requests):
        partly_known = any(not (request.target.unknown or request.target.is_blank) for request in requests)
        if sum(word.role is Role.UNKNOWN for word in words) > _MOST_UNKNOWN_WORDS:
            return []
        if not (verb or partly_known or _is_terse_order(words)):
            return []
    elif not roles & _DEVICE_WORDS and requests[0].target.kind is not kinds.GARAGE:
        if not verb and not any(word.text in _ENOUGH_ALONE for word in words):
            return []  # "orange", "full house", "more"
        if Role.VALUE in roles and not roles & {Role.PRONOUN, Role.HERE}:
            return []  # "turn red"
    by_name = all(request.target.entities and not request.target.namesake for request in requests)
    if not (by_name or roles & {Role.KIND, Role.SETTING}) and any(
        word.text in ("warm", "cool", "cold") for word in words
    ):
        return []  # "make the kitchen warm" may be about light or heat
    indefinite = any(word.text in ("a", "an") for word in words) and any(one.target.unknown for one in requests)
    loose = indefinite or (verb is not None and verb.text in _LOOSE_VERBS and Role.SETTING not in roles)
    return [replace(request, loose=loose) for request in requests]


def _is_terse_order(words: list[Word]) -> bool:
    """ "Pantry lights off", but not "the lights went out"."""
    named = [word for word in words[:-1] if word.role is not Role.NUMBER]
    if any(word.role is Role.DETERMINER for word in named[1:]):
        return False  # "leave the lights on"
    return words[-1].role is Role.SWITCH and 0 < len(named) <= 4 and named[-1].role is Role.KIND


def _is_for_lights(request: Request) -> bool:
    return request.target.kind is kinds.LIGHT or request.change.setting in (Setting.BRIGHTNESS, Setting.COLOUR)


def concerns_house(request: Request) -> bool:
    """With a name that nothing here goes by, only the other words can show that the house is meant."""
    target, change = request.target, request.change
    if request.loose and request.doubtful and change.act is Act.ON:
        # A bare name of one common word ("kitchen", "group") is likelier an answer to a persona.
        return " " in target.said or target.said in NOUNS
    if not target.unknown or (change.act in _ONLY_FOR_DEVICES and not request.loose):
        return True
    if change.act is Act.ASK and change.setting:
        return True  # the reader of questions has judged the name
    if not target.noun:
        if target.said in kinds.HOUSEHOLD_NAMES:
            return target.said not in kinds.COMMON_ROOMS or change.act is Act.ASK or _is_for_lights(request)
        measured = change.setting is not Setting.LEVEL and isinstance(change.value, float)
        return bool(target.places) or measured or target.kind not in (None, kinds.PLAYER) or change.act is Act.PLAY
    # The device must be what the phrase is about: "the pantry light", not "a light lunch".
    after_noun = target.said.rpartition(target.noun)[2].split()
    heads_phrase = not after_noun or after_noun[0].isdigit() or after_noun[0] in _BEFORE_A_PLACE
    return heads_phrase and not (request.loose and change.act in (Act.OPEN, Act.CLOSE, Act.START))


def asks_for_a_definition(said: str, request: Request) -> bool:
    """ "What is carbon dioxide" is not about the sensor of that name."""
    subject = re.sub(r"^(?:what is|whats|tell me|how is|hows|do you know) ", "", said)
    if request.change.act is not Act.ASK or subject == said or not request.target.entities:
        return False
    entity = request.target.entities[0]
    common = subject in NOUNS or (" " not in subject and entity.domain == "media_player")
    return common or entity.domain == "weather" or subject == (entity.device_class or "").replace("_", " ")


def is_order_to_device(words: list[Word]) -> bool:
    """Such words must not reach a persona, which could only pretend."""
    if not words or words[0].role is not Role.VERB:
        return False
    verb, opening = words[0].meaning, words[1:6]
    device = any(word.role is Role.KIND or (word.role is Role.NAME and word.meaning.entities) for word in opening)
    if not device or any(word.text in ("a", "an") for word in opening[:2]):
        return False
    if verb in (TURN, SET):
        switching = words[0].text in ("turn", "switch") and any(word.role is Role.SWITCH for word in opening)
        return switching or any(word.text in ("lights", "thermostat") for word in opening[:3])
    return verb.act in (Act.ON, Act.OFF, Act.OPEN, Act.CLOSE, Act.LOCK, Act.UNLOCK) or bool(verb.setting)
