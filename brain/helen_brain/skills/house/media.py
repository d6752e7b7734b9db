"""Reads a request for music, a station or a podcast by name. What to play is kept as it was given."""

from dataclasses import replace
from enum import IntEnum, auto

from helen_brain.language.grammar import Match
from helen_brain.language.sentence import Sentence
from helen_brain.language.volume import as_percent
from helen_brain.language.yes_no import answer as yes_or_no
from helen_brain.skills.house import kinds
from helen_brain.skills.house.media_steps import RADIO, WITH_PLAY, source_called
from helen_brain.skills.house.plausibility import is_intention
from helen_brain.skills.house.player_places import MEDIA, place_in, split_place
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target, offered
from helen_brain.skills.house.targets import target_in
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import LEXICON, Role, label

_LONGEST_NAME = 6  # words


class _Sign(IntEnum):
    """How plainly words name something to listen to."""

    NOTHING = auto()
    NAME = auto()
    GENRE = auto()
    NOUN = auto()
    STATION = auto()


def read_play(sentence: Sentence, house: House, *, only_sure: bool = False) -> list[Request]:
    """With `only_sure`, just what no other reader should try first: "put Radio 2 on" sets no level."""
    if MEDIA.match(sentence.words, "no_music"):
        return []
    level = MEDIA.at_end(sentence.words, "Level")
    sentence = sentence[: level.start] if level else sentence
    readings = (_read(match, sentence, house, only_sure) for match in MEDIA.matches(sentence.words, "Play"))
    requests = next(filter(None, readings), [])
    if not (level and requests):
        return requests
    number = as_percent(level["number"]) if level["is_bare"] else level["number"]
    volume = Change(act=Act.SET, setting=Setting.VOLUME, value=number, detail=WITH_PLAY)
    return [requests[0], replace(requests[0], change=volume), *requests[1:]]


def answer_to_play(sentence: Sentence, asked: Change, house: House) -> list[Change]:
    """The answer to "What shall I play?", unless the words are a request of their own."""
    said, words = sentence.words, label(sentence.words, house.names, verbs=False)
    has_a_verb = LEXICON.at(said.split(), verb=True) or MEDIA.at_start(said, "opens_a_request")
    is_for_a_device = any(word.role in (Role.KIND, Role.SETTING) or word.named.entities for word in words)
    if has_a_verb or is_for_a_device or sentence.has_question_word or len(sentence) > _LONGEST_NAME:
        return []
    change = _change(sentence, asked.detail)
    return [change] if change.value and yes_or_no(sentence.source) is None else []


def _read(match: Match, sentence: Sentence, house: House, only_sure: bool) -> list[Request]:
    query, target = split_place(_unpadded(sentence.part(match, "query")), house)
    if match["where"]:
        if not (place := place_in(match["where"], house)):
            return []
        target = place
    query = _unpadded(query)
    named = target_in(MEDIA.without_leading(query.words, "the"), house)
    if named.partly_named and not named.noun:
        named = Target(unknown=True)  # the 2 of "Radio 2" is not that of Hall Light 2
    if MEDIA.match(query.words, "any_room"):
        return []
    if named.is_known and named.places and not named.noun and MEDIA.at_end(query.words, "tuner"):
        query, target = query[-1:], Target(places=named.places)  # "the kitchen radio"
    if named.is_known and not named.is_blank and match["needs"] != "nothing" and not _is_only_content(named, query):
        return []  # a device: "put the Radio on", where a plug has that name
    sign = _sign(query.words, house)
    is_rivalled = named.is_known and (named.entities or (named.places and sign is _Sign.NOUN))
    if only_sure and (sign < _Sign.NOUN or is_rivalled or match["is_bare"]):
        return []
    if (is_sure := _is_meant(match, sentence, query, target, sign)) is None:
        return []
    change = _change(query, match["class"] or "", match["queue"] or "")
    is_musical = sign > _Sign.NAME or MEDIA.find(query.words, "musical")
    aimed = Target() if target.everywhere else target
    aimed = replace(aimed, kind=aimed.kind or (kinds.PLAYER if is_musical else None))
    requests = [Request(change, aimed)]
    if match["shuffled"] and change.value:
        requests.append(Request(Change(act=Act.SHUFFLE, detail=WITH_PLAY), aimed))
    if target.everywhere and change.value:
        requests.append(Request(Change(act=Act.JOIN, detail=WITH_PLAY), target))
    return requests if is_sure else offered(requests)


def _is_only_content(named: Target, query: Sentence) -> bool:
    is_placed = named.places and not MEDIA.match(query.words, "tuner")
    return named.kind is kinds.PLAYER and not (named.noun or named.entities or is_placed)


def _unpadded(query: Sentence) -> Sentence:
    return query[: len(MEDIA.without_trailing(query.words, "padding").split())] or query


def _sign(said: str, house: House) -> _Sign:
    players = map(house.state, house.of_domains(["media_player"]))
    if MEDIA.match(said, "station", "any_radio") or any(source_called(said, state) for state in players):
        return _Sign.STATION
    if MEDIA.at_end(said, "ends_on_a_noun") or MEDIA.at_start(said, "opens_on_a_noun"):
        return _Sign.NOUN
    if MEDIA.match(said, "a_genre"):
        return _Sign.GENRE
    is_a_name = len(said.split()) <= _LONGEST_NAME and not MEDIA.find(said, "talk")
    return _Sign.NAME if is_a_name or MEDIA.match(said, "some_of") else _Sign.NOTHING


def _is_meant(match: Match, sentence: Sentence, query: Sentence, target: Target, sign: _Sign) -> bool | None:
    """False if it is only to be offered, and None if the words are about something else."""
    said, needs = query.words, match["needs"]
    names_music = sign > _Sign.NAME or MEDIA.find(said, "musical")
    is_a_game = MEDIA.find(said, "a_game") or MEDIA.at_start(said, "opens_a_game")
    if MEDIA.match(said, "is_a_game") or (not names_music and MEDIA.match(said, "spoken")):
        return None
    if needs == "book":
        is_a_book = MEDIA.at_end(said, "book") and not MEDIA.at_start(said, "any_book")
        return True if MEDIA.find(said, "audiobook") else False if is_a_book else None
    if not names_music and is_a_game and target.is_blank:
        return None
    if needs != "nothing" and (MEDIA.at_start(said, "opens_a_clause") or MEDIA.find(said, "for_the_list")):
        return None
    is_credited = MEDIA.match(said, "by_someone")
    if needs == "nothing":
        # "I want to play" is as often said of a sport or an instrument.
        return True if names_music or is_credited or not (target.is_blank and is_intention(sentence)) else None
    if match["is_bare"]:
        is_a_request = MEDIA.find(said, "a_request") or LEXICON.at(said.split(), verb=True)
        is_a_name = sign >= _Sign.GENRE and not (is_a_request or sentence.is_question)
        return bool(sentence.is_polite and MEDIA.match(said, "plain_wish")) if is_a_name else None
    if sign >= max(_Sign[needs.upper()], _Sign.GENRE):
        return not match["is_hint"]
    is_some = MEDIA.match(said, "some_of")
    if needs == "name" and (names_music or sign is _Sign.NAME or is_credited):
        is_plain = names_music or is_some or is_credited or match["class"] or match["queue"] or not target.is_blank
        return bool(is_plain) and not match["is_hint"]
    if needs == "noun" and sign is _Sign.GENRE and is_some:
        return False
    if match["may_be_named"] and sign is _Sign.NAME and (is_some or is_credited or query.text.istitle()):
        return bool(is_credited or (is_some and (not target.is_blank or query[1:].text.istitle())))
    return None


def _change(query: Sentence, media_class: str, queue: str = "") -> Change:
    """It has no value if the words do not say what to play."""
    said = query.words
    if MEDIA.match(said, "any_radio"):
        return Change(act=Act.PLAY, detail=RADIO)
    if MEDIA.match(said, "unnamed"):
        return Change(act=Act.PLAY)
    if favourite := MEDIA.at_start(said, "favourite"):
        return _change(query[favourite.end :], media_class, queue)
    named = MEDIA.match(said, "Named")
    assert named
    if MEDIA.match(said, "station") and not named["class"]:
        name, media_class = query[len(query) - len(MEDIA.without_leading(said, "the").split()) :], RADIO
    else:
        name, media_class = query.part(named, "query"), named["class"] or media_class
    # A station is listed as "Radio 2", however a recogniser writes it.
    is_reworded = media_class == RADIO and any(map(str.isdigit, name.words)) and not any(map(str.isdigit, name.text))
    detail = f"{media_class}/{queue}" if queue else media_class
    return Change(act=Act.PLAY, value=name.words if is_reworded else name.text, detail=detail)
