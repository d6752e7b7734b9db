"""Requests that carry free text: music by name, list items and calendar events. They keep the speaker's spelling."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from helen_brain.language.delay import split_delay
from helen_brain.skills.house import kinds
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.periods import split_period
from helen_brain.skills.house.request import Act, Change, Request, Target
from helen_brain.skills.house.spelling import spelled, tokens
from helen_brain.skills.house.targets import target_in
from helen_brain.skills.house.view import House


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_MEDIA_CLASSES = {
    "artist": "artist", "album": "album", "track": "track", "song": "track", "playlist": "playlist",
    "podcast": "podcast", "movie": "movie", "film": "movie", "tv show": "tv_show", "show": "tv_show",
}  # fmt: skip
_CLASS = "|".join(_MEDIA_CLASSES)
_PLAY = _pattern(
    r"(?:(?:i want|i'd like|i would like) to (?=listen))?"
    r"(?:play(?: me| us)?|listen to|put on(?= some (?!(?:\w+ )?light(?:s|ing)?(?: in .+)?$))) (.+)"
)
_CLASS_FIRST = _pattern(rf"(?:the |my )?(?P<class>{_CLASS}) (?:called )?(?P<query>.+)")
_CLASS_LAST = _pattern(rf"(?:my )?(?P<query>.+) (?P<class>{_CLASS})")
_SOME_MUSIC = _pattern(r"^(?:some )?(?:(?:music|songs|something|anything) (?:by|from) )?")
_SOUNDS_MUSICAL = _pattern(rf"\b(?:{_CLASS}|music|songs|radio|fm|station|audiobook|episode|soundtrack)\b")
_PLAYING_AT = _pattern(
    r"\b(?:games?|with (?:me|us|you)|against|devil'?s advocate|role|part of|pretend|chess|checkers|poker|cards|trivia"
    r"|quiz|blackjack|bingo|hangman|solitaire|tic.tac.toe|(?:20|twenty) questions|rock,? paper|i spy|hide and seek"
    r"|by ear)\b"
    r"|^(?:a|an|as|along|out|around|dumb|dead|nice|fair|it|that|this|back|the (?:fool|victim|critic|skeptic))\b"
)
_PLACE_WORD = _pattern(r" (?:on|in|through) ")
_SPEAKER_OR_ROOM = _pattern(r"^(?:the|my) (?:\w+ )?(?:\w*room|speakers?|tv|player|kitchen|office|garage|garden)$")

_TICK = r"(?:check|tick|cross|complete|mark)"
_LIST_CHANGES = [
    (Act.ADD_ITEM, _pattern(r"(?:add|put|write|stick) (?P<rest>.+)"), _pattern(r" (?:to|on|in|onto) ")),
    (Act.COMPLETE_ITEM, _pattern(rf"{_TICK}(?: off)? (?P<rest>.+)"),
     _pattern(r"(?: off| as done)? (?:off|from|on|in) (?:of )?")),
    (Act.REMOVE_ITEM, _pattern(r"(?:remove|delete|take|drop|erase)(?: off)? (?P<rest>.+)"),
     _pattern(r"(?: off)? (?:off|from|on|in) (?:of )?")),
]  # fmt: skip
_NO_ITEM = {"it", "this", "that", "them", "these", "something", "everything", "all", "item", "an item", "this item"}
_READ_LIST = re.compile(
    r"(?:(?:(?:tell me )?(?:whats|what is|what do (?:i|we) have|what else is)|how many (?:items|things) are"
    r"|is there anything)(?: left| still)? (?:on|in)|read(?: me| out| back)?|show(?: me)?|tell me|check) (?P<list>.+)"
)
_LIST_FILLERS = {"the", "my", "our", "list"}
_SHOPPING = {"shopping", "grocery", "groceries"}
_BETWEEN_ITEMS = _pattern(r",? and |, ")
_PAIRS = _pattern(
    r"\b(?:mac(?:aroni)? and cheese|fish and chips|salt and (?:pepper|vinegar)|half and half|sweet and sour"
    r"|gin and tonic|cheese and onion|cookies and cream|fruit and nut|pork and beans|black and white"
    r"|(?:ben|head|arm|m) and \w+)\b"
)
_LONGEST_PURCHASE = 5  # words

_CALENDAR = r"(?:my|the|our) (?P<name>(?:\w+ ){0,2}?)(?:calendar|schedule|agenda|diary)"
_ENTRIES = r"(?:events|appointments|meetings|plans)"
_AGENDA = re.compile(
    rf"(?:(?:whats|what is|what do (?:i|we) have|is there anything|do (?:i|we) have anything|anything) (?:on|in) "
    rf"|(?:whats|what is|read(?: me)?|show(?: me)?|tell me|check) ){_CALENDAR}(?: like)?"
    rf"|(?:what|which) {_ENTRIES} do (?:i|we) have|do (?:i|we) have any {_ENTRIES}"
    rf"|what do (?:i|we) have (?:on|planned|scheduled|coming up)"
    rf"|(?:what are|show(?: me)?|list) my (?:upcoming )?{_ENTRIES}"
    r"|(?:whats|what is|when is|whens) my (?P<next>next) (?:event|appointment|meeting)"
)
_ADD_EVENT = _pattern(rf"(?:add|put|schedule) (?P<title>.+?) (?:to|on|in) {_CALENDAR}(?P<when>.*)")


def read_errand(text: str, house: House, now: datetime) -> list[Request]:
    request = _add_event(text, house, now) or _change_list(text, house) or _play(text, house)
    if not request or request.change.act in (Act.PLAY, Act.ADD_EVENT) or request.change.value is None:
        return [request] if request else []
    items = items_in(str(request.change.value), request.target.entities)
    return [replace(request, change=replace(request.change, value=item)) for item in items]


def items_in(text: str, lists: Sequence[Entity]) -> list[str]:
    """ "Milk and eggs" are two things to buy. "Fish and chips" is one, and so is the task "call Mum and Dad"."""
    whole = _PAIRS.sub(lambda pair: pair[0].replace(" ", "\N{NO-BREAK SPACE}"), text)
    items = [" ".join(item.split()) for item in _BETWEEN_ITEMS.split(whole) if item.strip()]
    longest = _LONGEST_PURCHASE if any(map(_is_for_shopping, lists)) else 1
    return items if items and all(len(item.split()) <= longest for item in items) else [text]


def _is_for_shopping(entity: Entity) -> bool:
    return bool(entity.words & _SHOPPING) or entity.id == "todo.shopping_list"


def read_look_up(said: str, house: House, now: datetime) -> Request | None:
    if (match := _READ_LIST.fullmatch(said)) and (target := _list_called(match["list"], house)):
        return Request(Change(act=Act.READ_LIST), target)
    rest, period = split_period(said, now)
    if match := _AGENDA.fullmatch(rest):
        target = _calendar_called(match["name"] or "", house)
        change = Change(act=Act.AGENDA, value=match["next"], detail=period)
        return None if target.unknown else Request(change, replace(target, every=True))
    return None


def _play(text: str, house: House) -> Request | None:
    if not (match := _PLAY.fullmatch(text)):
        return None
    query, target = _where_to_play(match[1], house)
    if _PLAYING_AT.search(query) and target.is_blank and not _SOUNDS_MUSICAL.search(query):
        return None
    musical = _SOUNDS_MUSICAL.search(query) or query.lower().startswith("some ")
    if not (musical or text.lower().startswith("play") or not target.is_blank):
        return None  # "listen to me"
    classed = _CLASS_FIRST.fullmatch(query) or _CLASS_LAST.fullmatch(query)
    if classed and spelled(classed["query"]) not in ("a", "the", "my"):
        change = Change(act=Act.PLAY, value=classed["query"], detail=_MEDIA_CLASSES[classed["class"].lower()])
    else:
        change = Change(act=Act.PLAY, value=_SOME_MUSIC.sub("", query))
    return Request(change, replace(target, kind=target.kind or (kinds.PLAYER if musical else None)))


def _where_to_play(text: str, house: House) -> tuple[str, Target]:
    for joint in _PLACE_WORD.finditer(text):
        query, place = text[: joint.start()], text[joint.end() :]
        target = target_in(tokens(place), house)
        player, _, room = spelled(place).partition(" in ")
        if room and not target.entities and (alone := target_in(player.split(), house)).entities:
            # A player with no area of its own cannot contradict the room that was named.
            rooms = target_in(room.split(), house).places
            if rooms and not any(house.area_of(entity) for entity in alone.entities):
                target = replace(alone, places=rooms)
        players = all(entity.domain == "media_player" for entity in target.entities) or target.namesake
        kind_fits = not target.kind or "media_player" in target.kind.domains
        if (not target.is_blank and not target.unknown and players and kind_fits) or _SPEAKER_OR_ROOM.match(place):
            return query, target
    return text, Target()


def _change_list(text: str, house: House) -> Request | None:
    for act, opening, joints in _LIST_CHANGES:
        rest = match["rest"] if (match := opening.fullmatch(text)) else ""
        for joint in joints.finditer(rest):
            item = rest[: joint.start()].strip(' ,"“”')
            if target := _list_called(spelled(rest[joint.end() :]), house):
                if (
                    text.lower().startswith("check")
                    and " off" not in text.lower()
                    and item.lower().startswith(("if", "wh"))
                ):
                    return Request(Change(act=Act.READ_LIST), target)
                return Request(Change(act=act, value=None if spelled(item) in _NO_ITEM else item), target)
    return None


def _list_called(said: str, house: House) -> Target | None:
    words = said.split()
    name = [word for word in words if word not in _LIST_FILLERS]
    if "list" in words[:-1] or len(name) > 3 or words[:1] in (["a"], ["this"], ["that"]):
        return None
    lists = house.of_domains(["todo"])
    key = "".join(name)
    found = [
        entity
        for entity in lists
        if any(
            "".join(w for w in tokens(own) if w not in _LIST_FILLERS) == key for own in (entity.name, *entity.aliases)
        )
    ]
    if words[-1:] != ["list"]:
        return Target(said=said, entities=tuple(found)) if found and name else None
    if not found and set(name) <= _SHOPPING:
        found = [entity for entity in lists if _is_for_shopping(entity)]
    if found:
        return Target(said=said, entities=tuple(found))
    if set(name) & {"to", "on", "in", "from"} and key != "todo":
        return None
    return Target(said=" ".join([*name, "list"]), kind=kinds.LIST, unknown=bool(name))


def _add_event(text: str, house: House, now: datetime) -> Request | None:
    if not (match := _ADD_EVENT.fullmatch(text)):
        return None
    target = _calendar_called(spelled(match["name"]), house)
    title, start = split_delay(match["title"] + match["when"], now) or (match["title"], None)
    return Request(Change(act=Act.ADD_EVENT, value=title, detail=start.isoformat() if start else ""), target)


def _calendar_called(name: str, house: House) -> Target:
    if not name.strip():
        return Target(kind=kinds.CALENDAR)
    found = tuple(entity for entity in house.names.holding(name.split()) if entity.domain == "calendar")
    return Target(said=f"{name.strip()} calendar", entities=found, kind=kinds.CALENDAR, unknown=not found)
