"""Takes the answer to "which one?", "in which room?" and "to what?"."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from helen_brain.core.plan import Topic
from helen_brain.language.delay import split_delay
from helen_brain.language.yes_no import answer as yes_or_no
from helen_brain.skills.house.choices import Unclear
from helen_brain.skills.house.choosing import picks_out
from helen_brain.skills.house.commands import read_command
from helen_brain.skills.house.devices import singular
from helen_brain.skills.house.free_text import items_in
from helen_brain.skills.house.lighting import read_lighting
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.spelling import spelled, without_courtesies
from helen_brain.skills.house.targets import target_in
from helen_brain.skills.house.understanding import Reading
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import Role, label

_GIVING_UP = re.compile(r"never ?mind|cancel(?: that| it)?|forget (?:it|that)|neither|none(?: of them)?|nothing|no")
_ALL = re.compile(r"(?:both|all)(?: of them)?|everywhere|(?:all|every) (?:the )?rooms?|(?:the )?whole house")
_ASKING_FOR = {Setting.COLOUR: "Which colour?", None: "On, off, brighter, dimmer or another colour?"}
_ORDINALS = {"1st": 0, "2nd": 1, "3rd": 2, "4th": 3, "last": -1}
_ROUND_THE_NAME = re.compile(r"^(?:i mean |i meant )?(?:(?:in|on) )?(?:the )?(?:1 in (?:the )?)?|(?<=\w) 1s?$")


@dataclass(frozen=True)
class Pending(Topic):
    """A request that awaits one more fact, and the parts of its sentence that wait with it."""

    request: Request
    unclear: Unclear | None  # None if it lacks a value
    waiting: Reading


def missing_value(request: Request) -> str | None:
    """The question to ask, if the request lacks something that only the speaker knows."""
    change = request.change
    if change.lacks_value:
        return _ASKING_FOR.get(change.setting, "To what?")
    if change.act is Act.ADD_EVENT and not change.detail:
        return "On which day, and at what time?"
    if change.act in (Act.ADD_ITEM, Act.COMPLETE_ITEM, Act.REMOVE_ITEM) and change.value is None:
        return "Which item?"
    return None


def gives_up(text: str) -> bool:
    return _GIVING_UP.fullmatch(spelled(without_courtesies(text))) is not None


def take_answer(text: str, pending: Pending, house: House, now: datetime) -> Reading | None:
    """The waiting sentence, completed. None if the words are no answer."""
    text = without_courtesies(text)
    request = pending.request
    if pending.unclear:
        target = _which(spelled(text), pending.unclear, request.target, house)
        completed = [replace(request, target=target)] if target else []
    else:
        completed = _with_value(text, request, house, now)
    return replace(pending.waiting, requests=(*completed, *pending.waiting.requests)) if completed else None


def _with_value(text: str, request: Request, house: House, now: datetime) -> list[Request]:
    change = request.change
    if change.act is Act.ADD_EVENT:
        timed = split_delay(f"event {text}", now)
        return [replace(request, change=replace(change, detail=timed[1].isoformat()))] if timed else []
    if change.act is not Act.SET:
        is_item = 0 < len(text.split()) <= 4 and not re.match(r"(?i)(?:turn|what|how|who|is|tell|set)\b", text)
        items = items_in(text, request.target.entities) if is_item else []
        return [replace(request, change=replace(change, value=item)) for item in items]
    if change.setting is None:
        loosely = read_lighting(f"turn the lights {spelled(text)}", house)
        return [replace(one, target=request.target) for one in loosely if one.is_clear and not one.target.places]
    return [
        replace(
            request, change=replace(given, setting=change.setting) if _is_bare(given.setting, change.setting) else given
        )
        for given in changes_in(re.sub(r"^(?:make|set) (?:it|them) ", "", spelled(text)), house)
        if given.value is not None
    ]


def changes_in(said: str, house: House, *, lights: bool = False) -> list[Change]:
    """What words such as "red", "to 20" or "up a bit" ask for, if they name no device."""
    said, it = said.removeprefix("to "), "the lights" if lights else "it"
    # "Two degrees warmer" is an amount to go by, and no value to go to.
    relative = any(word.role is Role.DIRECTION for word in label(said.split(), house.names, everyday_names=False))
    commands = [f"set {it} to {said}", f"turn {it} {said}"]
    for command in reversed(commands) if relative else commands:
        requests = read_command(label(command.split(), house.names, everyday_names=False), house)
        alone = all(one.target.said in ("", "lights") and not (one.target.here or one.target.every) for one in requests)
        if requests and alone and not any(one.change.lacks_value or one.target.everywhere for one in requests):
            return [request.change for request in requests]
    return []


def _is_bare(given: Setting | None, asked: Setting | None) -> bool:
    return given is Setting.LEVEL and asked is not Setting.COLOUR


def _which(said: str, unclear: Unclear, asked: Target, house: House) -> Target | None:
    options = unclear.options
    if _ALL.fullmatch(said):
        if unclear.by_room:
            return replace(asked, here=False, everywhere=True)
        return Target(entities=options, every=True) if options else None
    if len(options) == 1 and not unclear.by_room and yes_or_no(said):
        return Target(entities=options)
    gist = _ROUND_THE_NAME.sub("", said)
    if gist in _ORDINALS and not unclear.by_room and _ORDINALS[gist] < len(options) <= 4 and options:
        return Target(entities=(options[_ORDINALS[gist]],))
    readings = [target_in(words.split(), house, by_sound=True) for words in (said, gist)]
    answer = next((target for target in readings if not (target.unknown or target.is_blank)), None)
    if unclear.by_room and answer and answer.places and not answer.guessed and (answer.namesake or not answer.entities):
        return replace(asked, here=False, places=answer.places)
    if not options:
        return answer
    words = {singular(word) for word in gist.split()}
    picked = [entity for entity in options if answer and not answer.guessed and picks_out(answer, entity, house)]
    picked = picked or [entity for entity in options if words and words <= entity.words]
    return Target(entities=tuple(picked), every=bool(answer and answer.plural)) if picked else None
