"""Reads what is asked of a player, other than a name to play: skipping, seeking, grouping and what is playing."""

from dataclasses import replace
from datetime import datetime

from helen_brain.language.grammar import Match
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house import kinds
from helen_brain.skills.house.commands import read_command
from helen_brain.skills.house.media import read_play
from helen_brain.skills.house.media_steps import ANYTHING
from helen_brain.skills.house.player_places import MEDIA, place_in, split_place
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import label
from helen_brain.skills.house.wording import say

_USUAL_SKIP = 30  # seconds
_MOST_ODD_WORDS = 2
_ONLY_FOR_PLAYERS = {Act.PAUSE, Act.RESUME, Act.NEXT, Act.PREVIOUS, Act.MUTE, Act.UNMUTE}


def read_playback(sentence: Sentence, house: House, now: datetime) -> list[Request]:
    """A place with no player is declined here, or a later reading would take "outside" for a sensor's name."""
    requests = _read(sentence, house, now)
    is_lacking = requests and all(one.target.unknown for one in requests)
    if not (is_lacking and MEDIA.at_end(sentence.words, "loose_place", "any_room")):
        return requests
    refusal = say("unknown", said=requests[0].target.said)
    return [Request(requests[0].change, Target(kind=kinds.PLAYER), refusal=refusal)]


def _read(sentence: Sentence, house: House, now: datetime) -> list[Request]:
    if MEDIA.match(sentence.words, "no_music"):
        return []
    if grouping := _grouping(sentence, house):
        return grouping
    rest, place = split_place(sentence, house)
    if (ended := MEDIA.match(rest.words, "EndStation")) and not house.names.exactly(ended["station"]):
        return [Request(Change(act=Act.PAUSE), replace(place, kind=kinds.PLAYER))]
    for words, target in dict.fromkeys([(sentence, Target()), (rest, place)]):
        if change := _change(words, now):
            # "The next one" is for a player only if one here is playing.
            is_plain = change.act not in (Act.NEXT, Act.PREVIOUS) or MEDIA.find(words.words, "of_music")
            return _aimed(change, replace(target, kind=target.kind or (kinds.PLAYER if is_plain else None)))
    return _nearly(sentence) or read_play(sentence, house, only_sure=True) or _at_a_loose_place(rest, place, house)


def _nearly(sentence: Sentence) -> list[Request]:
    """With a word or two that are not known, a question is still answered, and a skip is offered."""
    said, player = sentence.words, Target(kind=kinds.PLAYER)
    if sentence.is_negated or sentence.is_conditional or MEDIA.find(said, "other_business"):
        return []
    is_a_skip = MEDIA.find(said, "the_next_song") and not MEDIA.find(said, "asks_what")
    if is_a_skip and _is_made_of(said, "next_words", _MOST_ODD_WORDS) and not MEDIA.match(said, "no_skip"):
        return [Request(Change(act=Act.NEXT), player, doubtful=True)]
    is_a_question = MEDIA.find(said, "asks_a_name") and MEDIA.find(said, "the_song_now")
    return (
        [Request(_asking(said), player)] if is_a_question and _is_made_of(said, "name_words", _MOST_ODD_WORDS) else []
    )


def _aimed(change: Change, target: Target) -> list[Request]:
    if target.everywhere and change.detail == ANYTHING:
        return [Request(change, Target(kind=kinds.PLAYER)), Request(Change(act=Act.JOIN, detail=ANYTHING), target)]
    return [Request(change, target)]


def _change(sentence: Sentence, now: datetime) -> Change | None:
    said = sentence.words
    if _is_made_of(said, "next_words") and MEDIA.find(said, "next_cue") and MEDIA.find(said, "names_an_item"):
        if MEDIA.find(said, "asks_what"):
            return Change(act=Act.ASK, setting=Setting.MEDIA, detail="next")
        return None if MEDIA.match(said, "no_skip") else Change(act=Act.NEXT)
    if match := MEDIA.match(said, "Playback"):
        return _of_match(match, now)
    cues = ("asks_a_name", "points_at_it", "names_a_work")
    if _is_made_of(said, "name_words") and all(MEDIA.find(said, cue) for cue in cues):
        return _asking(said)
    return None


def _asking(said: str) -> Change:
    asked = MEDIA.find(said, "Aspect")
    return Change(act=Act.ASK, setting=Setting.MEDIA, detail=asked["aspect"] if asked else "")


def _is_made_of(said: str, words: str, others: int = 0) -> bool:
    return len(set(said.split()) - MEDIA.table(words).keys()) <= others


def _of_match(match: Match, now: datetime) -> Change:
    act = Act(match["act"])
    if act is Act.SEEK and match["sign"]:
        return Change(act=act, value=match["sign"] * (match["duration"] or _USUAL_SKIP), detail=now.isoformat())
    return Change(act=act, value=match["value"], detail=ANYTHING if match["is_open"] else "")


def _grouping(sentence: Sentence, house: House) -> list[Request]:
    for match in MEDIA.matches(sentence.words, "Spread", "Leave"):
        parts = sentence.part(match, "where").parted(",", MEDIA.find_all(match["where"], "joint"))
        places = [place_in(part.words, house) for part in parts]
        if places and all(places):
            change = Change(act=Act.JOIN if match.name == "Spread" else Act.LEAVE)
            aimed = (replace(place, kind=place.kind or kinds.PLAYER) for place in places if place)
            return [Request(change, place, loose=bool(match["is_follow_up"])) for place in aimed]
    return []


def _at_a_loose_place(rest: Sentence, place: Target, house: House) -> list[Request]:
    """ "Pause the music outside", where no area is called so."""
    if not (place.kind is kinds.PLAYER and (place.unknown or (place.every and place.entities))):
        return []
    requests = read_command(label(rest.words, house.names), house)
    is_for_players = all(_is_for_any_player(one, place) for one in requests)
    return [replace(one, target=place) for one in requests] if is_for_players else []


def _is_for_any_player(request: Request, place: Target) -> bool:
    change, target = request.change, request.target
    is_up_or_down = change.act is Act.ADJUST and change.setting is Setting.LEVEL and target.pronoun
    is_of_sound = change.act in _ONLY_FOR_PLAYERS or change.setting is Setting.VOLUME
    is_implied = target.is_blank and (is_of_sound or (is_up_or_down and not place.unknown))
    return is_implied or (target.kind is kinds.PLAYER and not (target.entities or target.places or target.unknown))
