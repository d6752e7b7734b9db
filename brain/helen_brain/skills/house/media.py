"""Reads a request for music by name. What to play is kept as it was given."""

from dataclasses import replace

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house import kinds
from helen_brain.skills.house.plausibility import is_intention
from helen_brain.skills.house.request import Act, Change, Request, Target
from helen_brain.skills.house.targets import target_in
from helen_brain.skills.house.view import House

_GRAMMAR = Grammar("house/media")


def read_play(sentence: Sentence, house: House) -> list[Request]:
    if not (match := _GRAMMAR.match(sentence.words, "Play")) or _GRAMMAR.match(sentence.words, "no_music"):
        return []
    query, target = _where_to_play(sentence[match.spans.get("some", match.spans["query"]).start :], house)
    said, may_be_a_sport = query.words, match["is_plain"] and is_intention(sentence)
    names_music = _GRAMMAR.find(said, "musical")
    is_musical = names_music or (_GRAMMAR.at_start(said, "some") and not may_be_a_sport)
    is_a_game = not names_music and (_GRAMMAR.find(said, "a_game") or _GRAMMAR.at_start(said, "opens_a_game"))
    is_an_order = is_musical or (match["is_plain"] and not may_be_a_sport)
    if target.is_blank and (is_a_game or not is_an_order):
        return []  # "play chess", "listen to me", "I want to play tennis"
    classed = _GRAMMAR.match(said, "Classed")
    if classed and not _GRAMMAR.match(classed["query"], "no_title"):
        change = Change(act=Act.PLAY, value=query.part(classed, "query").text, detail=classed["class"])
    else:
        lead_in = _GRAMMAR.at_start(said, "lead_in")
        change = Change(act=Act.PLAY, value=(query[lead_in.end if lead_in else 0 :] or query).text)
    return [Request(change, replace(target, kind=target.kind or (kinds.PLAYER if is_musical else None)))]


def _where_to_play(sentence: Sentence, house: House) -> tuple[Sentence, Target]:
    for joint in (joint for joint in _GRAMMAR.find_all(sentence.words, "before_a_player") if joint.start):
        place = sentence[joint.end :].words
        target, pair = target_in(place, house), _GRAMMAR.match(place, "player_in_a_room")
        if pair and not target.entities and (alone := target_in(pair["player"], house)).entities:
            # A player with no area of its own cannot contradict the room that was named.
            rooms = target_in(pair["room"], house).places
            target = replace(alone, places=rooms) if rooms and not any(map(house.area_of, alone.entities)) else target
        plays = target.namesake or target.domains <= {"media_player"}
        if (plays and not (target.is_blank or target.unknown)) or _GRAMMAR.match(place, "player_or_room"):
            return sentence[: joint.start], target
    return sentence, Target()
