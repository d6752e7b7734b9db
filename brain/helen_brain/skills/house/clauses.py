"""Reads one clause. Exact readings come first, then Assist's sentences, then guesses by sound, then loose talk."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import islice

from helen_brain.language.sentence import Sentence
from helen_brain.skills.house import kinds
from helen_brain.skills.house.assist import read_assist
from helen_brain.skills.house.calendars import read_calendar
from helen_brain.skills.house.commands import read_command
from helen_brain.skills.house.entries import read_entry
from helen_brain.skills.house.features import read_feature
from helen_brain.skills.house.further_questions import read_further_question, read_terse_question
from helen_brain.skills.house.idioms import IDIOMS, read_mode, rewritten, with_verb_first, with_verb_mended
from helen_brain.skills.house.lighting import is_unknown, read_lighting
from helen_brain.skills.house.lists import read_list
from helen_brain.skills.house.logbook import read_past_question
from helen_brain.skills.house.media import read_play
from helen_brain.skills.house.plausibility import (
    PLAUSIBILITY,
    as_intended,
    asks_for_a_definition,
    concerns_house,
    is_figure_of_speech,
    is_intention,
    weigh,
)
from helen_brain.skills.house.playback import read_playback
from helen_brain.skills.house.questions import as_question, read_bare_question, read_question
from helen_brain.skills.house.remarks import REMARKS, opens_an_order, orders_within, without_reason
from helen_brain.skills.house.request import FREE_TEXT, QUESTIONS, Act, Change, Request, Setting, Target, offered
from helen_brain.skills.house.safety import guard_of
from helen_brain.skills.house.switching import domains_that
from helen_brain.skills.house.targets import target_in
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import PAUSE, Role, label
from helen_brain.skills.house.weather import read_weather

_RUN_BY_NAME = {"scene", "script"}
_NOUNS = (Role.KIND, Role.NAME, Role.HERE)
_WITH_OWN_NOUNS = (QUESTIONS | FREE_TEXT) - {Act.ASK, Act.PLAY}  # of lists, calendars and the weather
_OF_LIGHT = (Setting.BRIGHTNESS, Setting.COLOUR)


def read_clause(sentence: Sentence, house: House, now: datetime) -> list[Request]:
    requests = _best_reading(sentence, house, now)
    is_clear = requests and all(request.target.is_known for request in requests)
    return requests if is_clear else _beside_an_unknown_word(sentence, house, now) or requests


def _best_reading(sentence: Sentence, house: House, now: datetime) -> list[Request]:
    if not sentence or PLAUSIBILITY.match(sentence.words, "everyday_speech"):
        return []
    fallback: list[Request] = []
    for requests in filter(None, _readings(sentence, house, now)):
        if all(request.target.is_known for request in requests):
            return [] if asks_for_a_definition(as_question(sentence), requests[0]) else as_intended(requests, sentence)
        if not any(map(concerns_house, fallback)) or not any(request.target.unknown for request in requests):
            fallback = requests
    return fallback


def _readings(sentence: Sentence, house: House, now: datetime) -> Iterator[list[Request]]:
    said, asked, intended = sentence.words, as_question(sentence), is_intention(sentence)
    yield read_bare_question(sentence, house)
    yield read_past_question(asked, house) or read_further_question(asked, house)
    yield [] if intended else _bare_name(sentence.whole.words, house) or _bare_name(said, house)
    if is_figure_of_speech(said):
        yield read_list(sentence, house) or read_play(sentence, house) or read_calendar(sentence, house, now)
        return
    plain = without_reason(sentence)
    yield read_playback(plain, house, now)
    order, may_be_an_order = plain.words, not intended or opens_an_order(plain)
    if order != said and any(word.role is Role.PRONOUN for word in label(order, house.names)):
        yield read_lighting(said, house)  # "it's too bright, turn it down"
    if may_be_an_order:
        yield read_entry(plain, house, now) or read_feature(order, house)
    for meant, is_hint in [*rewritten(said)] or rewritten(order):
        requests = _command(meant, house, by_sound=True) or (read_lighting(meant, house) if is_hint else [])
        yield offered(requests) if is_hint or intended else requests
    if IDIOMS.at_end(order, "to_a_mode"):
        yield read_mode(order, house)
    spellings = dict.fromkeys([order, f" {PAUSE} ".join(part.words for part in plain.parted(",.;"))])
    spellings = spellings if may_be_an_order else {}
    yield read_list(sentence, house)
    yield from (_command(spelling, house) for spelling in spellings)
    yield read_calendar(sentence, house, now)
    yield read_question(asked, house)
    yield read_terse_question(said, house) or _for_an_occasion(said, house)
    yield read_weather(sentence, house, now)
    ends_on_a_number = IDIOMS.at_end(order, "bare_number") and not IDIOMS.at_end(order, "level")
    if not ends_on_a_number and may_be_an_order:
        yield list(filter(None, [read_assist(order, house.names)]))
    yield read_play(sentence, house)
    yield [] if intended or sentence.is_question else _addressed(order, house)
    yield from (_command(spelling, house, by_sound=True) for spelling in spellings)
    yield read_mode(order, house)
    yield read_question(asked, house, by_sound=True)
    yield from (read_lighting(spelling, house) for spelling in dict.fromkeys([order, said]))
    yield _guessed(with_verb_mended(order, house.names), house)
    for part, remark in orders_within(sentence.whole if intended else plain):
        yield _placed_by(remark, _guessed(part.words, house), house)


def _command(said: str, house: House, *, by_sound: bool = False) -> list[Request]:
    words = label(said, house.names)
    requests = read_command(words, house, by_sound=by_sound)
    if not requests and any(word.role is Role.NAME for word in words):
        words = label(said, house.names, everyday_names=False)
        requests = read_command(words, house, by_sound=by_sound)
    if len(requests) == 2 and all(one.target.unknown for one in requests):
        # "The washer and dryer" may be part of one name.
        joined = read_command([word.cast(Role.UNKNOWN) if word.role is Role.AND else word for word in words], house)
        requests = joined if joined and joined[0].target.entities else requests
    return weigh(requests, words) if requests else []


def _addressed(said: str, house: House) -> list[Request]:
    """ "Rover, return to base", if it is something that the device can do."""
    for order in with_verb_first(said, house.names):
        for meant in (*(meant for meant, is_hint in rewritten(order) if not is_hint), order):
            readings = _command(meant, house), list(filter(None, [read_assist(meant, house.names)]))
            requests = next((found for found in readings if found and found[0].is_clear), [])
            if requests and all(one.is_clear and one.target.domains & domains_that(one.change.act) for one in requests):
                return requests
    return []


def _bare_name(said: str, house: House) -> list[Request]:
    """A scene's or script's name starts it. A device's may be half a sentence, so turning it on is only offered."""
    for spelling in dict.fromkeys([said, IDIOMS.without(said, "scene_padding")]):
        named = house.names.exactly(spelling)
        runnable = named and all(entity.domain in _RUN_BY_NAME for entity in named.entities)
        if named and named.entities and (runnable or spelling == said):
            target = Target(said=" ".join(named.words), entities=named.entities)
            if " " in said and target.domains <= {"sensor", "binary_sensor"}:
                return [Request(Change(act=Act.ASK), target)]
            if " " in said and target.domains <= domains_that(Act.PRESS):
                return offered([Request(Change(act=Act.PRESS), target)])
            return [Request(Change(act=Act.ON), target, doubtful=not runnable, loose=not runnable)]
    return []


def _for_an_occasion(said: str, house: House) -> list[Request]:
    """ "I'm home" gets an offer of the script called Welcome Home, unless that may open a way in."""
    names = match["names"] if (match := IDIOMS.match(said, "Occasion")) else ()
    found = (one for name in names for one in house.names.entities_called(name) if one.domain in _RUN_BY_NAME)
    harmless = (one for one in found if not guard_of(one))
    return offered(Request(Change(act=Act.ON), Target(entities=(one,))) for one in islice(harmless, 1))


def _guessed(order: str, house: House) -> list[Request]:
    """Offers what may be the order, if that leaves no doubt of what it is for, even a device that the house lacks."""
    fallback: list[Request] = []
    for requests in (read(order, house) for read in (_command, read_lighting)):
        if requests and all(map(_is_aimed, requests)):
            if all(one.target.is_known for one in requests):
                return offered(requests)
            fallback = fallback or (requests if all(map(concerns_house, requests)) else [])
    return offered(fallback)


def _is_aimed(request: Request) -> bool:
    target = request.target
    return bool(target.noun or target.entities or (target.places and request.change.setting in _OF_LIGHT))


def _placed_by(remark: Sentence, requests: list[Request], house: House) -> list[Request]:
    """ "I'm in the hall, put the lights on" means the hall's, even in a house that has none."""
    places = tuple(word.named.place for word in label(remark.words, house.names) if word.named.place)
    room = REMARKS.find(remark.words, "in_a_room")

    def placed(target: Target) -> Target:
        if target.kind is not kinds.LIGHT or target.entities or target.places or target.unknown:
            return target
        if room and not places:
            return target_in(f"{target.noun} {remark[room.start : room.end].words}", house)
        return replace(target, places=places[:1])

    return [replace(one, target=placed(one.target)) for one in requests]


def _beside_an_unknown_word(sentence: Sentence, house: House, now: datetime) -> list[Request]:
    """At either end, that word may be another assistant's name, or a misheard verb. The rest is only offered."""
    words = label(sentence.words, house.names)
    if len(words) < 3 or is_intention(sentence):
        return []
    # Before a noun it may be part of a name: "pantry lights off".
    if words[0].role is Role.UNKNOWN and (sentence.tokens[0].mark or words[1].role not in _NOUNS):
        rest = sentence[1:].request()
        requests = list(filter(concerns_house, _best_reading(rest, house, now)))
        # In "print my shopping list" the word is the verb.
        stands_alone = len(rest) > 2 and words[1].role is not Role.DETERMINER and is_unknown(sentence.words)
        if requests and stands_alone and all(one.change.act in _WITH_OWN_NOUNS for one in requests):
            return offered(requests)
        is_plain = opens_an_order(rest) and not any(one.loose for one in requests)
        is_an_order = not any(one.change.act in (*QUESTIONS, *FREE_TEXT) for one in requests)
        if requests and is_an_order and (is_plain or _for_lights(requests)) and is_unknown(sentence.words):
            return offered(requests)
    if words[-1].role is not Role.UNKNOWN or not is_unknown(words[-1].text):
        return []
    # After a noun it may make a compound: "I want light beer".
    said = sentence[:-1].request().words
    requests = _command(said, house) or ([] if words[-2].role is Role.KIND else read_lighting(said, house))
    is_whole = all(one.is_clear and not (one.loose or one.change.lacks_value) for one in requests)
    return offered(requests) if requests and is_whole and _for_lights(requests) else []


def _for_lights(requests: list[Request]) -> bool:
    return all(one.target.domains == {"light"} or one.change.setting in _OF_LIGHT for one in requests)
