"""Words that lean on the last house command: "now red", "a bit more", "and the kitchen too", "undo that"."""

import re
from dataclasses import replace
from datetime import datetime

from helen_brain.skills.house import kinds
from helen_brain.skills.house.asking import changes_in
from helen_brain.skills.house.choosing import fitting_entities
from helen_brain.skills.house.free_text import items_in
from helen_brain.skills.house.recent import Recent
from helen_brain.skills.house.request import FREE_TEXT, QUESTIONS, Act, Change, Request, Setting, Target
from helen_brain.skills.house.rescheduling import amended, another_time
from helen_brain.skills.house.spelling import spelled, tokens, without_courtesies
from helen_brain.skills.house.targets import target_in
from helen_brain.skills.house.understanding import Reading
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import VERBS

UP_OR_DOWN = "Up or down?"
_UNDO = re.compile(
    r"(?:(?:no|oops|sorry|actually|wait) )*"
    r"(?:(?:undo|revert|reverse)(?: (?:that|it|this|the last (?:1|change|command)))?"
    r"|(?:put|change|set|switch|turn) (?:it|that|them) back(?: (?:to )?(?:how|as|the way) (?:it was|they were))?)"
)
_WITHDRAWN = re.compile(r"(?:(?:no|oops|sorry|actually|wait|never mind) )+(?:dont|leave (?:it|them)\b.*)")
_LEAD_IN = re.compile(
    r"^(?:(?:no|nope|sorry|actually|wait|oh|hmm|ok|okay|and|now|then|also|maybe|try|lets try|i meant?|i said"
    r"|(?:how|what) about|(?:make|change|set) (?:that|it|them)(?: to)?) )+"
)
_TAIL = re.compile(r" (?:too|as well|also|instead|then|again)$")
_A_LITTLE = r"(?P<little>(?:just )?(?:a )?(?:(?:little|tiny) bit|little|bit|touch|tad) )?"
_FURTHER = re.compile(rf"{_A_LITTLE}(?:even |some |still )?(?:more|further)|(?:do (?:it|that) )?again|once more")
_TOO_FAR = re.compile(r"(?:thats )?(?:a (?:bit|little) )?too (?:much|far)|not (?:that|so) much|back a (?:bit|little)")
_LESS = re.compile(rf"{_A_LITTLE}less")
_COMPLAINT = re.compile(r"(?:(?:its|thats|theyre|still|way|a bit|a little) )*too (\w+)")
_REMEDIES = {"bright": "dimmer", "dark": "brighter", "dim": "brighter", "loud": "quieter", "quiet": "louder"}
_ONLY_A_REMARK = {"cool", "cold", "warm", "bright", "soft", "high", "full", "very cool", "really cool", "super cool"}
_LIKEWISE = re.compile(r"^(?:and|also|now|then|plus)\b|\b(?:too|as well|also|same)\b")
_THE_SAME = re.compile(r"^(?:do )?(?:(?:the )?same(?: thing)?|that)(?: (?:for|with|to))? |^(?:do|for) ")
_WONDERING = re.compile(r"\b(?:how|what) about\b")
_CORRECTING = re.compile(r"^(?:no|nope|sorry|actually|oops|i meant?|i said)\b|\binstead$")
_ANOTHER_ITEM = re.compile(
    r"(?:oh,? )?(?:and |also )*(?:add|and|also|plus) (?P<items>.+?)(?: (?:too|as well))?", re.IGNORECASE
)
_NO_ITEM = re.compile(r"^(?:what|whats|how|who|why|when|is|are|do|can|i|you|tell|remind|thanks?|that|thats|then)\b")
_SIGNING_OFF = {"good", "goodnight", "bye", "goodbye", "never", "no", "ok", "okay", "nothing", "done", "to", "list"}
_TRANSPORT = {"resume": Act.RESUME, "unpause": Act.RESUME, "play": Act.RESUME, "pause": Act.PAUSE}
_LONGEST = 10  # words


def follow_up(text: str, recent: Recent, house: House, now: datetime) -> Reading | str | None:
    """What the words ask, or else the reply to them. None if they are no follow-up."""
    whole = spelled(text)
    if len(whole.split()) > _LONGEST:
        return None
    said = spelled(without_courtesies(text))
    if _UNDO.fullmatch(said) or (recent.waits(now) and _WITHDRAWN.fullmatch(said)):
        return _undone(recent)
    if not recent.changes:
        return None
    if recent.before and (moved := another_time(text, recent, now)):
        return moved
    gist = _TAIL.sub("", _LEAD_IN.sub("", said))
    if recent.changes[0].act in FREE_TEXT:
        requests: list[Request] | str = _more_items(text, recent)
    else:
        requests = _elsewhere(whole, gist, recent, house, now)
        if not requests and recent.changes[0].act not in QUESTIONS and said not in _ONLY_A_REMARK:
            requests = _further(gist, recent) or _another_value(gist, recent, house)
    if isinstance(requests, str):
        return requests
    # A question mark leaves open whether it is asked for or asked about.
    unsure = text.rstrip().endswith("?") and not re.search(r"\b(?:you|please)\b", whole)
    if unsure or _WONDERING.search(whole):
        requests = [replace(request, doubtful=request.change.act not in QUESTIONS) for request in requests]
    if not requests:
        return None
    if not recent.waits(now):
        return Reading(tuple(requests))
    target, is_addition = requests[0].target, recent.changes[0].act in FREE_TEXT
    corrects = not is_addition and not target.unknown and (target.pronoun or _CORRECTING.search(whole))
    return amended(requests, recent) if corrects else Reading(tuple(requests), recent.due)


def _undone(recent: Recent) -> Reading | str:
    if recent.due:
        return 'That was for later. Say "cancel the scheduled command" to drop it.'
    if recent.undo:
        return Reading(recent.undo)
    changed = any(change.act not in QUESTIONS for change in recent.changes)
    return "I can't undo that." if changed else "I changed nothing, so there's nothing to undo."


def _same_target(recent: Recent) -> Target:
    return Target(pronoun=True, kind=recent.kind)


def _further(gist: str, recent: Recent) -> list[Request] | str:
    last = recent.changes[0]
    further, less = _FURTHER.fullmatch(gist), _LESS.fullmatch(gist)
    if gist in _TRANSPORT and all(entity.domain == "media_player" for entity in recent.entities):
        return [Request(Change(act=_TRANSPORT[gist]), _same_target(recent))]
    if further and last.act in (Act.NEXT, Act.PREVIOUS):
        return [Request(last, _same_target(recent))]
    if not (further or less or _TOO_FAR.fullmatch(gist)) or last.act not in (Act.ADJUST, Act.SET):
        return []
    if last.act is Act.SET or (less and _sign(last) < 0):
        # After "dim the lights", "less" may mean less light or less dimming.
        return [] if last.setting in (Setting.COLOUR, Setting.MODE, Setting.FAN_MODE) else UP_OR_DOWN
    size = 1.0 if (match := further or less) and not match["little"] else 0.5
    steps = _sign(last) * size * (1 if further else -1)
    return [Request(Change(act=Act.ADJUST, setting=last.setting, steps=steps), _same_target(recent))]


def _sign(change: Change) -> int:
    return 1 if (change.steps or float(change.value or 0)) > 0 else -1


def _another_value(gist: str, recent: Recent, house: House) -> list[Request]:
    last = recent.changes[0]
    if complaint := _COMPLAINT.fullmatch(gist):
        gist = _REMEDIES.get(complaint[1], "")
    changes = [] if not gist else changes_in(gist, house, lights=recent.kind is kinds.LIGHT)
    if last.setting in (Setting.VOLUME, Setting.HUMIDITY, Setting.TEMPERATURE):
        changes = [replace(one, setting=last.setting) if one.setting is Setting.LEVEL else one for one in changes]
    fits = all(fitting_entities(recent.entities, change, house) for change in changes)
    return [Request(change, _same_target(recent)) for change in changes] if fits else []


def _elsewhere(whole: str, gist: str, recent: Recent, house: House, now: datetime) -> list[Request]:
    correcting = _CORRECTING.search(whole)
    if not (correcting or _LIKEWISE.search(whole) or _WONDERING.search(whole)) or not gist:
        return []
    target = target_in(_THE_SAME.sub("", gist).split(), house)
    if target.unknown and target.said.removesuffix(f" {target.noun}") not in kinds.HOUSEHOLD_NAMES:
        return []
    if target.is_blank or (target.kind is kinds.PLAYER and not target.noun):
        return []
    if not target.kind and (target.namesake or not target.entities):
        # A room alone means the same kind of thing in that room.
        if not (recent.kind or recent.changes[0].setting):
            return []
        reading = recent.changes[0].act is Act.ASK and recent.changes[0].setting is not None
        kind = None if reading else recent.kind
        target = replace(target, entities=(), namesake=False, kind=kind, plural=len(recent.entities) > 1)
    requests = [Request(change, target, doubtful=target.everywhere) for change in recent.changes]
    if correcting and recent.undo and not target.unknown and not recent.waits(now):
        undo = (request for request in recent.undo if request.change not in recent.changes)
        return [replace(request, doubtful=True) for request in (*undo, *requests)]
    return requests


def _more_items(text: str, recent: Recent) -> list[Request]:
    last = recent.changes[0]
    match = _ANOTHER_ITEM.fullmatch(text.strip(" .!").removesuffix(" please").rstrip(","))
    if last.act is not Act.ADD_ITEM or not match or text.rstrip().endswith("?"):
        return []
    items = items_in(match["items"], recent.entities)
    for words in map(tokens, items):
        if not 0 < len(words) <= 3 or words[0] in VERBS or _NO_ITEM.match(words[0]) or _SIGNING_OFF & set(words):
            return []
    return [Request(replace(last, value=item), _same_target(recent)) for item in items]
