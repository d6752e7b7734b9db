"""Reads a question about the state of the house."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from helen_brain.language.grammar import Grammar, Match
from helen_brain.language.names import likeness, name_words, sound
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import spelled
from helen_brain.skills.house import kinds
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.setting import SETTINGS
from helen_brain.skills.house.targets import as_door, read_target, target_in
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import LEXICON, Role, Word, is_household_name, kind_called, label

_GRAMMAR = Grammar("house/questions")
_LOOSELY_ALIKE = 0.55
_LONGEST_NAME = 5  # words


def as_question(sentence: Sentence) -> str:
    """Its words, with "what is" for a "tell me" or a "do you know"."""
    if not (asked := sentence.enquiry()):
        return sentence.words
    if _GRAMMAR.at_start(asked.words, "question_word"):
        return asked.words
    about = _GRAMMAR.at_end(sentence[: -len(asked)].words, "about")
    return f"{_GRAMMAR.say('what_is')} {sentence[-len(asked) - bool(about) :].words}"


def read_bare_question(sentence: Sentence, house: House) -> list[Request]:
    """ "Kitchen lights on?"."""
    said = sentence.words
    if not sentence.is_question or LEXICON.at(said.split(), verb=True) or _GRAMMAR.at_start(said, "question_word"):
        return []
    return read_question(f"{_GRAMMAR.say('is')} {said}", house)


def read_question(said: str, house: House, *, by_sound: bool = False) -> list[Request]:
    for match in _GRAMMAR.matches(said, *_READERS):
        if request := _READERS[match.name](match, house, by_sound):
            return [request]
    return []


def _ask(target: Target, form: str | None = "", state: str | None = None, setting: Setting | None = None) -> Request:
    return Request(Change(act=Act.ASK, setting=setting, value=state, detail=form or ""), target)


def _state(match: Match, house: House, by_sound: bool) -> Request | None:
    states, padding = _GRAMMAR.table("state"), _GRAMMAR.table("padding")
    thing = _GRAMMAR.without(match["thing"], "that_are")
    words = [word for word in label(thing, house.names, verbs=False) if word.text not in padding]
    if match["state"]:
        return _about_state(words, match["form"], match["state"], house, by_sound)
    if words and words[-1].role is Role.KIND and _GRAMMAR.match(words[-1].text, "noun_or_state"):
        words[-1:] = [word for part in words[-1].text.split() for word in label(part, house.names, verbs=False)]
    found = [index for index, word in enumerate(words) if word.text in states and word.role is not Role.NAME]
    if found[-2:] == [len(words) - 3, len(words) - 1] and _GRAMMAR.match(words[-2].text, "either"):
        return _about_state(words[:-3], "", None, house, by_sound)  # "on or off"
    for index in sorted(found, key=lambda index: (words[index].text in _GRAMMAR.table("seldom_a_state"), -index)):
        rest = words[:index] + words[index + 1 :]
        if request := _about_state(rest, match["form"], states[words[index].text], house, by_sound):
            return request
    return None


def _about_state(words: Sequence[Word], form: str, state: str | None, house: House, by_sound: bool) -> Request | None:
    if not words or any(word.role is Role.BLOCKER for word in words):
        return None
    target = _each_named(words, house) or as_door(read_target(words, house, by_sound=by_sound))
    if state in ("armed", "disarmed") and not target.entities and not _GRAMMAR.without(target.said, "alarm"):
        target = Target(kind=kinds.ALARM)
    if state in ("locked", "unlocked") and target.places and not (target.kind or target.entities):
        target = replace(target, kind=kinds.LOCK)  # "is the shed locked"
    # An unknown name may be a device's. `concerns_house` judges that.
    is_named = target.kind or target.entities or target.pronoun or (target.unknown and words[0].is_definite)
    if not is_named or len(target.said.split()) > _LONGEST_NAME:
        return None
    if state == "on" and _works_the_other_way(target, house):
        return Request(Change(act=Act.ASK, aspect="mode"), target)
    if form == "is" and (target.every or words[0].value == "any"):
        form = "all" if target.every else "any"
    return _ask(target, form, state)


def _works_the_other_way(target: Target, house: House) -> bool:
    """A thermostat that heats is on, but that is no yes to "is the AC on"."""
    mode = noun.value if (noun := LEXICON.get(target.noun)) and not target.entities else None
    return bool(mode) and any(
        house.state(one).value in {"heat", "cool"} - {mode} for one in house.of_domains(["climate"])
    )


def _each_named(words: Sequence[Word], house: House) -> Target | None:
    """ "The kettle and the TV", "the front and back doors"."""
    runs = (run for is_and, run in groupby(words, lambda word: word.role is Role.AND) if not is_and)
    if len(parts := [" ".join(word.text for word in run) for run in runs]) < 2:
        return None
    entities: list[Entity] = []
    for part in parts:
        spellings = (part, f"{part} {parts[-1].rpartition(' ')[2]}")
        targets = (target_in(spelling, house) for spelling in spellings)
        named = (one for one in targets if one.is_known and not one.namesake and len(one.entities) == 1)
        if not (target := next(named, None)):
            return None
        entities += target.entities
    return Target(entities=tuple(entities), every=True)


def _measure(match: Match, house: House, by_sound: bool) -> Request | None:
    """ "How warm is it in the study"."""
    setting, target = Setting(match["setting"]), target_in(match["thing"] or "", house, by_sound=by_sound)
    target = _measuring(setting, target, house)
    foreign = target.unknown and not (target.kind or is_household_name(target.said))
    return None if foreign or (target.is_blank and match["thing"]) else _ask(target, setting=setting)


def _reading(match: Match, house: House, by_sound: bool) -> Request | None:
    """ "What's the humidity in the bathroom", "what's the state of the dryer"."""
    said, form = match["thing"], "goal" if match["goal"] else ""
    words = label(said, house.names, verbs=False)
    settings = [word.setting for word in words if word.role is Role.SETTING]
    if len(settings) > 1 or _GRAMMAR.at_start(said, "no_subject"):
        return None
    rest = [word for word in words if word.role is not Role.SETTING and word.text not in _GRAMMAR.table("unsaid")]
    target, setting = read_target(rest, house, by_sound=by_sound), next(iter(settings), None)
    device = setting and not target.is_known and _GRAMMAR.match(said, "reading_of")
    if device and not _GRAMMAR.find(device["device"], "not_at_home"):
        # A model could only make the figure up, so a name that the house lacks is the house's to answer too.
        if target.unknown and not is_household_name(device["device"]):
            target = _thermostat_sounding_like(device["device"], house) or target
        return _ask(replace(target, guessed=False), form, setting=setting)
    if target.unknown:
        is_ours = (setting or match["status"]) and (is_household_name(target.said) or _is_device(target))
        return _ask(target, form, setting=setting) if is_ours else None
    if target.pronoun or (target.guessed and not setting):
        return None
    if not setting:
        is_specific = target.entities or (target.kind and (match["status"] or form))
        return _ask(target, form) if is_specific and not match["bare"] and (target.kind or not target.places) else None
    if target.kind and not any(setting in SETTINGS.get(domain, ()) for domain in target.kind.domains):
        return None  # "the speed of light"
    is_the_rooms = setting in (Setting.TEMPERATURE, Setting.HUMIDITY, Setting.VOLUME) and _GRAMMAR.find(
        said, "specific"
    )
    target = _measuring(setting, replace(target, guessed=target.guessed and not target.partly_named), house)
    return _ask(target, form, setting=setting) if is_the_rooms or not target.is_blank else None


def _measuring(setting: Setting, target: Target, house: House) -> Target:
    """Part of a name may fit a sensor of something else: the humidity "outside" is not the Outside Temperature."""
    if (
        not target.partly_named
        or setting not in (Setting.TEMPERATURE, Setting.HUMIDITY)
        or target.domains != {"sensor"}
    ):
        return target
    outdoors = _GRAMMAR.table("outdoors")
    names = outdoors if target.said in outdoors else [target.said]
    fitting = [entity for entity in target.entities if entity.device_class in (setting, None)] or [
        entity for name in names for entity in house.names.holding(name.split()) if entity.device_class == setting
    ]
    if not fitting:
        return Target(said=f"{target.said} {setting}", unknown=True)
    return replace(target, entities=tuple(fitting), guessed=False)


def _is_device(target: Target) -> bool:
    """ "The attic fan", but not "visible light"."""
    return target.said.endswith(f" {target.noun}") and not _GRAMMAR.match(target.noun, "also_a_phenomenon")


def _thermostat_sounding_like(said: str, house: House) -> Target | None:
    """Brand names are misheard badly. A reading changes nothing and names its source, so a loose likeness will do."""
    alike = [one for one in house.of_domains(["climate"]) if likeness(sound(said), sound(one.name)) >= _LOOSELY_ALIKE]
    return Target(said=said, entities=tuple(alike)) if len(alike) == 1 and len(sound(said)) >= 3 else None


def _now_playing(match: Match, house: House, by_sound: bool) -> Request | None:
    target = target_in(match["thing"] or "", house)
    return None if target.unknown else _ask(target, setting=Setting.MEDIA)


def _battery(match: Match, house: House, by_sound: bool) -> Request | None:
    name = name_words(match["thing"])
    named = house.names.holding(name)
    found = [entity for entity in named if entity.device_class == "battery"]
    found = [entity for entity in found if entity.domain == "sensor"] or found
    found = found or [entity for entity in named if house.state(entity).number("battery_level") is not None]
    if not found and (kind := kind_called(" ".join(name))):  # "the vacuum", whatever it is called
        owners = [owner.words for owner in house.of_domains(kind.domains) if kind.covers(owner)]
        sensors = (one for one in house.of_domains(["sensor"]) if one.device_class == "battery")
        found = [sensor for sensor in sensors if any(words <= sensor.words for words in owners)]
    target = Target(said=" ".join(name), entities=tuple(found), every=True, unknown=not found)
    return _ask(target, setting=Setting.BATTERY) if found or named or match["ours"] else None


def _who(match: Match, house: House, by_sound: bool) -> Request | None:
    zone = _zone(match["zone"], house)
    return _ask(Target(kind=kinds.PERSON), match["form"], zone) if zone else None


def _where(match: Match, house: House, by_sound: bool) -> Request | None:
    words = match["thing"].split()
    for length, named in house.names.starting(words):
        people = tuple(entity for entity in named.entities if entity.domain in ("person", "device_tracker"))
        zone = _zone(" ".join(words[length:]), house)
        if people and (zone if match["form"] else length == len(words)):
            return _ask(Target(entities=people), match["form"], zone)
    return None


def _zone(said: str, house: House) -> str | None:
    zone = _GRAMMAR.without_trailing(_GRAMMAR.without_leading(said, "round_a_zone"), "round_a_zone")
    if _GRAMMAR.match(zone, "home"):
        return "home"
    present = {spelled(house.state(person).value) for person in house.of_domains(["person"])}
    return zone if zone in house.zones | present else None


_READERS = {
    "Who": _who,
    "Where": _where,
    "NowPlaying": _now_playing,
    "Battery": _battery,
    "State": _state,
    "Measure": _measure,
    "Reading": _reading,
}
