"""Words that lean on the last house command: "now red", "a bit more", "and the kitchen too", "undo that"."""

from dataclasses import replace
from datetime import datetime

from helen_brain.language.follow_ups import FollowUp, as_follow_up, undoes, withdraws
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house import kinds
from helen_brain.skills.house.asking import FOLLOW_UPS, changes_in
from helen_brain.skills.house.choosing import fitting_entities
from helen_brain.skills.house.recent import Recent
from helen_brain.skills.house.request import (
    EVENT_EDITS,
    FREE_TEXT,
    QUESTIONS,
    Act,
    Change,
    Request,
    Setting,
    Target,
    offered,
)
from helen_brain.skills.house.rescheduling import amended, another_time
from helen_brain.skills.house.sequels import read_sequel
from helen_brain.skills.house.targets import target_in
from helen_brain.skills.house.understanding import Reading
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import is_household_name

UP_OR_DOWN = "up_or_down"
_LONGEST = 10  # words


def follow_up(sentence: Sentence, recent: Recent, house: House, now: datetime) -> Reading | str | None:
    """What the words ask, or else the key of the reply to them. None if they are no follow-up."""
    if len(sentence) > _LONGEST:
        return None
    if recent.changes and (requests := read_sequel(sentence, recent, house, now)):
        return Reading(tuple(requests), recent.due if recent.waits(now) else None)
    if undoes(sentence) or (recent.waits(now) and withdraws(sentence)):
        return _undone(recent)
    if not recent.changes:
        return None
    words, last = as_follow_up(sentence), recent.changes[0]
    if recent.before and (moved := another_time(words, recent, now)):
        return moved
    if last.act in (*FREE_TEXT, *EVENT_EDITS):
        return None
    if not (requests := _elsewhere(words, recent, house, now)) and last.act not in QUESTIONS:
        if FOLLOW_UPS.match(sentence.words, "only_a_remark"):
            return None
        changes = _further(words.gist.words, recent) or _another_value(words.gist.words, recent, house)
        if isinstance(changes, str):
            return changes
        requests = _to_the_same(changes, recent)
    if not requests:
        return None
    # A question mark leaves open whether it is asked for or asked about.
    requests = offered(requests) if sentence.is_question or words.wonders else requests
    if not recent.waits(now):
        return Reading(tuple(requests))
    target = requests[0].target
    corrects = not target.unknown and (target.pronoun or words.corrects)
    return amended(requests, recent) if corrects else Reading(tuple(requests), recent.due)


def _undone(recent: Recent) -> Reading | str:
    if recent.due:
        return "still_waits"
    if recent.undo:
        return Reading(recent.undo)
    return "cannot_undo" if any(change.act not in QUESTIONS for change in recent.changes) else "nothing_to_undo"


def _to_the_same(changes: list[Change], recent: Recent) -> list[Request]:
    return [Request(change, Target(pronoun=True, kind=recent.kind)) for change in changes]


def _further(gist: str, recent: Recent) -> list[Change] | str:
    last, transport = recent.changes[0], FOLLOW_UPS.table("transport")
    if gist in transport and all(entity.domain == "media_player" for entity in recent.entities):
        return [Change(act=Act(transport[gist]))]
    if not (match := FOLLOW_UPS.match(gist, "Further")):
        return []
    if last.act not in (Act.ADJUST, Act.SET):
        return [last] if match["sign"] > 0 and last.act in (Act.NEXT, Act.PREVIOUS) else []
    if last.setting in (Setting.COLOUR, Setting.MODE, Setting.FAN_MODE, Setting.RANGE) or isinstance(last.value, str):
        return []
    sign = 1 if (last.steps or float(last.value or 0)) > 0 else -1
    if last.act is Act.SET or (match["is_less"] and sign < 0):
        return UP_OR_DOWN  # after "dim the lights", "less" may mean less light or less dimming
    return [Change(act=Act.ADJUST, setting=last.setting, steps=sign * match["sign"] * (0.5 if match["little"] else 1))]


def _another_value(gist: str, recent: Recent, house: House) -> list[Change]:
    complaint, setting = FOLLOW_UPS.match(gist, "complaint"), recent.changes[0].setting
    changes = changes_in(complaint["remedy"] if complaint else gist, house, lights=recent.kind is kinds.LIGHT)
    if setting in (Setting.VOLUME, Setting.HUMIDITY, Setting.TEMPERATURE, Setting.TILT):
        changes = [replace(one, setting=setting) if one.setting is Setting.LEVEL else one for one in changes]
    return changes if all(fitting_entities(recent.entities, change, house) for change in changes) else []


def _elsewhere(words: FollowUp, recent: Recent, house: House, now: datetime) -> list[Request]:
    if not (words.corrects or words.adds or words.wonders):
        return []
    last, target = recent.changes[0], target_in(FOLLOW_UPS.without_leading(words.gist.words, "doing"), house)
    if target.unknown and not is_household_name(target.said.removesuffix(f" {target.noun}")):
        return []
    if target.is_blank or (target.kind is kinds.PLAYER and not target.noun):
        return []
    if not target.kind and (target.namesake or not target.entities):
        # A room alone means the same kind of thing in that room.
        if not (recent.kind or last.setting):
            return []
        kind = None if last.act is Act.ASK and last.setting else recent.kind
        target = replace(target, entities=(), namesake=False, kind=kind, plural=len(recent.entities) > 1)
    requests = [Request(change, target, doubtful=target.everywhere) for change in recent.changes]
    if words.corrects and recent.undo and not target.unknown and not recent.waits(now):
        return offered([*(request for request in recent.undo if request.change not in recent.changes), *requests])
    return requests
