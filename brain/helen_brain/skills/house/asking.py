"""Takes the answer to "which one?", "in which room?" and "to what?"."""

from dataclasses import dataclass, replace
from datetime import datetime

from helen_brain.core.plan import Topic
from helen_brain.language.follow_ups import as_follow_up, chosen_from
from helen_brain.language.grammar import Grammar
from helen_brain.language.names import singular
from helen_brain.language.sentence import Sentence
from helen_brain.language.yes_no import answer as yes_or_no
from helen_brain.skills.house import kinds
from helen_brain.skills.house.choices import Unclear
from helen_brain.skills.house.choosing import picks_out
from helen_brain.skills.house.commands import read_command
from helen_brain.skills.house.event_answers import event_answer, event_question
from helen_brain.skills.house.lighting import LIGHTING, read_lighting
from helen_brain.skills.house.lists import items_in, read_list
from helen_brain.skills.house.media import answer_to_play
from helen_brain.skills.house.request import EVENT_EDITS, Act, Change, Request, Setting, Target
from helen_brain.skills.house.targets import NOUN_PHRASE, target_in
from helen_brain.skills.house.understanding import Reading
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import Role, Word, label
from helen_brain.skills.house.wording import say

FOLLOW_UPS = Grammar("house/follow_ups")
_ASKING_FOR = {Setting.COLOUR: "which_colour", None: "which_change"}
_MOST_READ_OUT, _LONGEST_ITEM = 4, 4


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
        return say(_ASKING_FOR.get(change.setting, "to_what"))
    if change.act is Act.PLAY and change.value is None:
        return say("which_station" if change.detail else "what_to_play")
    if question := event_question(change):
        return question
    if change.act in (Act.ADD_ITEM, Act.COMPLETE_ITEM, Act.REMOVE_ITEM) and change.value is None:
        return say("which_item")
    return None


def take_answer(sentence: Sentence, pending: Pending, house: House, now: datetime) -> Reading | None:
    """The waiting sentence, completed. None if the words are no answer."""
    request = pending.request
    if pending.unclear:
        target = _which(sentence, pending.unclear, request.target, house)
        completed = [replace(request, target=target)] if target else []
    elif request.change.act in (Act.ADD_EVENT, *EVENT_EDITS):
        completed = event_answer(sentence, request, house, now)
    else:
        completed = [replace(request, change=change) for change in _completed(sentence, request, house)]
    return replace(pending.waiting, requests=(*completed, *pending.waiting.requests)) if completed else None


def _completed(sentence: Sentence, request: Request, house: House) -> list[Change]:
    change, gist = request.change, as_follow_up(sentence).gist.words
    if change.act is Act.PLAY:
        return answer_to_play(sentence, change, house)
    if change.act is not Act.SET:
        is_item = len(sentence.text.split()) <= _LONGEST_ITEM and not FOLLOW_UPS.at_start(sentence.words, "no_item")
        is_item = is_item and not read_list(sentence, house)
        return [replace(change, value=item) for item in items_in(sentence, request.target.entities) if is_item]
    if change.setting is None:
        loosely = read_lighting(f"{LIGHTING.say('turn_the_lights')} {gist}", house)
        return [one.change for one in loosely if one.is_clear and not one.target.places and one.change != change]
    return [
        replace(given, setting=change.setting)
        if given.setting is Setting.LEVEL and change.setting is not Setting.COLOUR
        else given
        for given in changes_in(gist, house)
        if given.value is not None
    ]


def changes_in(said: str, house: House, *, lights: bool = False) -> list[Change]:
    """What words such as "red", "to 20" or "up a bit" ask for, if they name no device."""
    words = label(said, house.names, verbs=False, everyday_names=False)
    if any(word.role in NOUN_PHRASE - {Role.DETERMINER, Role.PRONOUN} for word in words):
        return []
    it = Word(kinds.LIGHT.noun, Role.KIND) if lights else Word("", Role.PRONOUN)
    requests = read_command([Word("", Role.VERB, act=Act.SET), it, Word("", Role.FILLER), *words], house)
    return [] if any(one.change.lacks_value for one in requests) else [one.change for one in requests]


def _which(sentence: Sentence, unclear: Unclear, asked: Target, house: House) -> Target | None:
    options, words = unclear.options, as_follow_up(sentence)
    said = sentence.words if words.changes_it else words.gist.words
    gist = FOLLOW_UPS.without_leading(said, "round_a_name")
    gist = FOLLOW_UPS.without_trailing(gist, "after_a_name") or gist
    readings = (target_in(words, house, by_sound=True) for words in (said, gist))
    answer = next((target for target in readings if not (target.unknown or target.is_blank)), None)
    counted = chosen_from(said, options)
    if len(counted) > 1 or (answer and answer.everywhere and not answer.said):
        if unclear.by_room:
            return replace(asked, here=False, everywhere=True)
        return Target(entities=options, every=True) if options else None
    were_read_out = not unclear.by_room and len(options) <= _MOST_READ_OUT
    if were_read_out and (counted or (len(options) == 1 and yes_or_no(sentence.source))):
        return Target(entities=tuple(counted or options))
    if unclear.by_room and answer and answer.places and not answer.guessed and (answer.namesake or not answer.entities):
        return replace(asked, here=False, places=answer.places)
    if not options:
        return answer
    parts = set(map(singular, gist.split()))
    picked = [entity for entity in options if answer and not answer.guessed and picks_out(answer, entity, house)]
    picked = picked or [entity for entity in options if parts and parts <= entity.words]
    return Target(entities=tuple(picked), every=bool(answer and answer.plural)) if picked else None
