"""Reads one clause. Exact readings come first, then Assist's sentences, then guesses by sound."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import cache

from helen_brain.language.names import sound
from helen_brain.skills.house.assist import read_assist
from helen_brain.skills.house.commands import read_command
from helen_brain.skills.house.free_text import read_errand, read_look_up
from helen_brain.skills.house.idioms import rewritten, without_reason
from helen_brain.skills.house.indirect import orders_within
from helen_brain.skills.house.lighting import is_figure_of_speech, read_lighting
from helen_brain.skills.house.plausibility import asks_for_a_definition, concerns_house, is_everyday_speech, weigh
from helen_brain.skills.house.questions import read_question
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.spelling import spelled
from helen_brain.skills.house.targets import target_in
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import VERBS, Role, label, longest_phrase
from helen_brain.skills.house.weather import read_weather

_ASKS_ALREADY = re.compile(r"(?:which|whats?|how|who|where)\b")
_PAUSE = re.compile(r"[,.;] (?!and\b)")
_NAMED_MODE = re.compile(
    r"(?:set|change|switch|turn|put|adjust) (?:the (?:colou?r|mode) of )?(?P<thing>.+?)"
    r"(?: mode| source| input| colou?rs?)? (?:to|into) (?P<mode>.+?)(?: mode)?"
)
# "Bedroom 2" is likelier a name that the house lacks than a brightness.
_ENDS_ON_BARE_NUMBER = re.compile(r"(?<!\bto)(?<!\bby)(?<!\bup)(?<!down)(?<!speed)(?<!ness)(?<!ture) [\d.]+$")
_HAS_MODES = {"climate", "fan", "humidifier", "water_heater", "media_player", "light"}
_RUN_BY_NAME = {"scene", "script"}
_LONGEST_MODE = 5
_OFTEN_MISHEARD = ("turn", "set", "lock", "run", "dim", "skip", "pause", "close", "start")


def read_clause(text: str, house: House, now: datetime) -> list[Request]:
    asked, text = text.endswith("?"), text.rstrip("?")
    said = spelled(text)
    if not said or is_everyday_speech(said):
        return []
    may_lack_its_verb = asked and not longest_phrase(said.split(), 0, VERBS) and not _ASKS_ALREADY.match(said)
    if may_lack_its_verb and (question := read_question(f"is {said}", house)):
        return [question]  # "Kitchen lights on?"
    fallback: list[Request] = []
    for requests in filter(None, _readings(text, said, house, now)):
        if not any(request.target.unknown or request.target.guessed for request in requests):
            return [] if asks_for_a_definition(said, requests[0]) else requests
        if not any(map(concerns_house, fallback)) or not any(request.target.unknown for request in requests):
            fallback = requests
    return fallback


def _readings(text: str, said: str, house: House, now: datetime) -> Iterator[list[Request]]:
    yield _bare_name(said, house)
    if is_figure_of_speech(said):
        yield read_errand(text, house, now)
        return
    order = without_reason(said)
    if order != said and {"it", "them"} & set(order.split()):
        yield read_lighting(said, house)  # "it's too bright, turn it down"
    for plainly, hint in rewritten(said) or rewritten(order):
        yield [replace(request, doubtful=hint) for request in _command(plainly.strip(), house, by_sound=True)]
    if order.endswith(" to heat"):  # also a word for the temperature
        yield _named_mode(order, house)
    spellings = dict.fromkeys([order, without_reason(spelled(_PAUSE.sub(" and ", text)))])
    for spelling in spellings:
        yield _command(spelling, house)
    yield _listed(read_look_up(said, house, now))
    yield _listed(read_question(said, house))
    yield _listed(read_weather(said, house, now))
    if not _ENDS_ON_BARE_NUMBER.search(order):
        yield _listed(read_assist(order, house.names))
    yield read_errand(text, house, now)
    for spelling in spellings:
        yield _command(spelling, house, by_sound=True)
    yield _named_mode(order, house)
    yield _listed(read_question(said, house, by_sound=True))
    yield _misheard_verb(order, house)
    yield read_lighting(said, house)
    for part in orders_within(order):
        requests = _command(part, house)
        if all(_names_its_target(request.target) for request in requests):
            yield [replace(request, doubtful=True) for request in requests]


def _names_its_target(target: Target) -> bool:
    return bool(target.noun or target.entities) and not (target.unknown or target.guessed)


def _listed(request: Request | None) -> list[Request]:
    return [request] if request else []


def _command(said: str, house: House, *, by_sound: bool = False) -> list[Request]:
    words = label(said.split(), house.names)
    requests = read_command(words, house, by_sound=by_sound)
    if not requests and any(word.role is Role.NAME for word in words):
        words = label(said.split(), house.names, everyday_names=False)
        requests = read_command(words, house, by_sound=by_sound)
    return weigh(requests, words) if requests else []


def _bare_name(said: str, house: House) -> list[Request]:
    """A scene's or script's name starts it. A device's may be half a sentence, so turning it on is only offered."""
    said = said.removeprefix("the ")
    for spelling in dict.fromkeys([said, said.replace(" the ", " "), said.removesuffix(" mode")]):
        entities = house.names.entities_called(spelling)
        runnable = all(entity.domain in _RUN_BY_NAME for entity in entities)
        if entities and (runnable or spelling == said):
            target = Target(said=spelling, entities=entities)
            return [Request(Change(act=Act.ON), target, doubtful=not runnable, loose=not runnable)]
    return []


def _named_mode(said: str, house: House) -> list[Request]:
    """ "Set the thermostat to eco", "switch the TV to HDMI 2"."""
    if not (match := _NAMED_MODE.fullmatch(said)) or len(match["mode"].split()) > _LONGEST_MODE:
        return []
    target = target_in(match["thing"].split(), house)
    domains = target.domains
    words = label(match["mode"].split(), house.names)
    if target.unknown or not domains or not domains <= _HAS_MODES or any(word.role is Role.BLOCKER for word in words):
        return []
    lights = target.entities or house.of_domains(["light"])
    effects = {spelled(effect) for light in lights for effect in house.state(light).attributes.get("effect_list") or ()}
    effects.discard("off")  # the lack of an effect
    if domains == {"light"} and match["mode"] not in effects:
        return []
    return [Request(Change(act=Act.SET, setting=Setting.MODE, value=match["mode"]), target)]


@cache
def _verbs_by_sound() -> dict[str, str]:
    return {sound(verb): verb for verb in _OFTEN_MISHEARD}


def _misheard_verb(said: str, house: House) -> list[Request]:
    """ "Luck the front door" is offered, not done. "Turn of the lamp" can only mean one thing."""
    first, _, rest = said.partition(" ")
    if first in ("turn", "switch") and (mended := re.sub(r"^of\b|\bof$", "off", rest)) != rest:
        return [request for request in _command(f"{first} {mended}", house) if request.is_clear]
    if first in VERBS or not (verb := _verbs_by_sound().get(sound(first))):
        return []
    requests = _command(f"{verb} {rest}", house)
    named = all(request.is_clear and request.target.entities for request in requests)
    return [replace(request, doubtful=True) for request in requests] if named else []
