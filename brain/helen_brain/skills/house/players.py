"""Chooses a media player when none is named: the one that is playing, and near."""

from helen_brain.skills.house import kinds
from helen_brain.skills.house.choices import Choice, Nothing, all_of, one_of, which_of
from helen_brain.skills.house.devices import Entity, Place
from helen_brain.skills.house.jobs import step_for
from helen_brain.skills.house.media_steps import WITH_PLAY, can_search
from helen_brain.skills.house.player_places import MEDIA
from helen_brain.skills.house.request import Act, Request
from helen_brain.skills.house.steps import Cannot
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import say

# Said alone, these are more often meant for a persona, unless a player in the room is ready for them.
EVERYDAY_ACTS = {Act.STOP, Act.NEXT, Act.PREVIOUS, Act.RESUME}
_STATE_BEFORE = {Act.RESUME: "paused", Act.ON: "off", Act.PLAY: None}
_FOR_ALL_NEARBY = {Act.PAUSE, Act.STOP, Act.MUTE, Act.UNMUTE, Act.ASK}


def choose_player(
    request: Request, pool: list[Entity], nearby: list[Entity], house: House, room: Place | None
) -> Choice:
    act, target = Act.PLAY if request.change.detail == WITH_PLAY else request.change.act, request.target
    wanted = _STATE_BEFORE.get(act, "playing")
    located = target.places or target.here
    place = target.places[0].name if target.places else ""
    if act is Act.PLAY:
        pool, nearby = ([one for one in players if can_search(house.state(one))] for players in (pool, nearby))
        if not (nearby if located else pool):
            return Nothing(say("no_searching_player", place=place, here=target.here))
    if MEDIA.match(target.noun, "no_television"):
        pool, nearby = ([one for one in players if one.device_class != "tv"] or players for players in (pool, nearby))
    ready = [player for player in nearby if house.state(player).value == wanted]
    if target.is_blank and act in EVERYDAY_ACTS and not ready:
        return None
    if ready and act in _FOR_ALL_NEARBY:
        return all_of(ready)
    if nearby:
        return all_of(ready or nearby) if target.plural else one_of(_likeliest(request, ready or nearby, house))
    if located:
        return Nothing(say("no_player", place=place))

    active = [player for player in pool if house.state(player).value == wanted]
    if not active and not (act in (Act.ON, Act.OFF, Act.PLAY) or target.noun):
        return Nothing(say("nothing_paused" if wanted == "paused" else "nothing_playing"))
    players = active or pool
    if act is Act.ASK:
        return all_of(players[:3])
    # A player in another room may be somebody else's, unless it is the only thing that goes by the word used.
    elsewhere = room and house.area_of(players[0]) and not (target.noun and len(pool) == 1)
    return which_of(players) if elsewhere else one_of(players)


def _likeliest(request: Request, players: list[Entity], house: House) -> list[Entity]:
    """Those that can do it. For "the music", a speaker comes before a television."""

    def is_able(player: Entity) -> bool:
        try:
            step_for(request.change, player, house.state(player))
        except Cannot:
            return False
        return True

    players = list(filter(is_able, players)) or players
    is_music = request.target.kind is kinds.PLAYER and not request.target.noun
    return [one for one in players if is_music and one.device_class != "tv"] or players
