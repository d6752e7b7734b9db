"""Settles a request for a player by what the players are doing: which source, which group, and what is playing."""

from collections.abc import Sequence
from dataclasses import replace

from helen_brain.language.spelling import spelled
from helen_brain.skills.house import kinds
from helen_brain.skills.house.choices import Chosen, Nothing, Unclear, names_of
from helen_brain.skills.house.devices import Entity, Place
from helen_brain.skills.house.media_steps import (
    ANYTHING,
    GROUPING,
    RADIO,
    SOURCE,
    WITH_PLAY,
    can_search,
    members_of,
    source_called,
)
from helen_brain.skills.house.player_places import MEDIA
from helen_brain.skills.house.recent import Recent
from helen_brain.skills.house.request import Act, Change, Request, Target
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import say

Settled = Request | Unclear | Nothing | None


def as_listening(request: Request, house: House, room: Place | None, it: Chosen | None) -> Settled:
    """Any other request comes back as it is."""
    change = request.change
    if request.loose and change.act is Act.JOIN and not (it and it.entities[0].domain == "media_player"):
        return None  # "in the kitchen too", after something else
    if request.target.unknown:
        return request
    if change.detail == WITH_PLAY and change.act is not Act.JOIN and (chosen := _just_chosen(it)):
        return replace(request, target=_all(chosen))
    if change.act not in (Act.JOIN, Act.LEAVE) and _is_widespread(request.target):
        if not isinstance(narrowed := _to_those_ready(request, house), Request):
            return narrowed
        request = narrowed
    match change.act:
        case Act.PLAY:
            return _from_a_source(request, house, room) or request
        case Act.RESUME if change.detail == ANYTHING:
            return _anything(request, house, room)
        case Act.JOIN:
            return _joining(request, house, room, it)
        case Act.LEAVE:
            grouped = [one for one in _aimed_at(request.target, house, None) if len(members_of(house.state(one))) > 1]
            return replace(request, target=_all(grouped)) if grouped else Nothing(say("not_grouped"))
    return request


def _is_widespread(target: Target) -> bool:
    """ "The music everywhere" or "outside", but not "all the speakers"."""
    is_wide = target.everywhere or (target.every and target.entities)
    return bool(is_wide) and target.kind is kinds.PLAYER and not (target.noun or target.excepted)


def _to_those_ready(request: Request, house: House) -> Request | Nothing:
    players, act = _aimed_at(request.target, house, None), request.change.act
    if act is Act.PLAY or len(players) < 2:
        return replace(request, target=replace(request.target, every=False))
    wanted = "paused" if act is Act.RESUME else "playing"
    if ready := [one for one in players if house.state(one).value == wanted]:
        return replace(request, target=_all(ready))
    return Nothing(say("nothing_there", state=wanted))


def _just_chosen(it: Chosen | None) -> list[Entity]:
    """The players that an earlier part of the same sentence is for."""
    is_new = isinstance(it, Recent) and not it.changes
    return [one for one in it.entities if one.domain == "media_player"] if it and is_new else []


def _all(players: Sequence[Entity]) -> Target:
    return Target(entities=tuple(players), every=True)


def _aimed_at(target: Target, house: House, room: Place | None) -> list[Entity]:
    """The players that the target covers. With no name or place in it, those of `room`, if that is given."""
    if named := [one for one in target.entities if one.domain == "media_player"]:
        return named
    places, kind = target.places or ((room,) if room else ()), target.kind or kinds.PLAYER
    players = filter(kind.covers, house.of_domains(["media_player"]))
    return [one for one in players if all(house.is_in(one, place) for place in places)]


def _from_a_source(request: Request, house: House, room: Place | None) -> Request | None:
    """ "Put Netflix on", and a station among a player's favourites."""
    change, target = request.change, request.target

    def source_of(player: Entity) -> str | None:
        state = house.state(player)
        if change.value is not None:
            return source_called(str(change.value), state) if change.detail in ("", RADIO, "playlist") else None
        tuners = (one for one in state.attributes.get("source_list") or () if MEDIA.match(spelled(str(one)), "tuner"))
        return next(tuners, None) if change.detail == RADIO else None

    near = _aimed_at(target, house, room)
    having = list(filter(source_of, near))
    if not having and not (target.entities or target.places or target.here):
        # A television or a player with no room serves the house. A station is better searched for here.
        searches = change.detail and any(can_search(house.state(one)) for one in near)
        shared = (one for one in _aimed_at(target, house, None) if one.device_class == "tv" or not house.area_of(one))
        having = [] if searches else list(filter(source_of, shared))
    if not having:
        radios = [one for one in near if change.value is None and change.detail == RADIO and RADIO in one.words]
        return (
            replace(request, change=Change(act=Act.RESUME), target=Target(entities=tuple(radios))) if radios else None
        )
    source = source_of(having[0])
    alike = tuple(one for one in having if source_of(one) == source)
    return replace(request, change=Change(act=Act.PLAY, value=source, detail=SOURCE), target=Target(entities=alike))


def _anything(request: Request, house: House, room: Place | None) -> Request:
    """ "Play some music" goes on with what is loaded, and else needs a name."""
    states = [house.state(one) for one in _aimed_at(request.target, house, room)]
    is_loaded = any(state.value in ("playing", "paused") or state.attributes.get("media_title") for state in states)
    return request if is_loaded or not any(map(can_search, states)) else replace(request, change=Change(act=Act.PLAY))


def _joining(request: Request, house: House, room: Place | None, it: Chosen | None) -> Settled:
    """The order goes to the player whose music it is."""
    target = request.target
    if not isinstance(leader := _leader(request, house, room, it), Entity):
        return leader
    state = house.state(leader)
    if not state.supports(GROUPING):
        return Nothing(say("no_grouping", name=leader.label))
    there = _aimed_at(target, house, room if target.here else None)
    others = [one for one in there if one != leader and one.id not in members_of(state)]
    # The order names only the leader, so the guard of a protected player would not be asked.
    able = [one for one in others if _can_join(one, house) and not (target.everywhere and one.device_class == "tv")]
    if not able:
        is_there = len(others) < len(there) and (members_of(state)[1:] or not target.everywhere)
        key = "already_grouped" if is_there else "none_to_group"
        return Nothing(say(key, name=leader.label, there=not target.everywhere))
    change = Change(act=Act.JOIN, value=" ".join(one.id for one in able), detail=names_of(able))
    return Request(change, _all([leader]), doubtful=request.doubtful)


def _can_join(player: Entity, house: House) -> bool:
    state = house.state(player)
    return state.supports(GROUPING) and not state.is_silent and not player.guard


def _leader(request: Request, house: House, room: Place | None, it: Chosen | None) -> Entity | Nothing:
    if request.change.detail in (WITH_PLAY, ANYTHING):
        playing = _just_chosen(it)
    else:
        everywhere = [one for one in house.of_domains(["media_player"]) if house.state(one).value == "playing"]
        here = [one for one in everywhere if room and house.is_in(one, room)]
        playing = [one for one in everywhere if it and one in it.entities] or here or everywhere
        playing = [one for one in playing if house.state(one).supports(GROUPING)] or playing
    leaders = {house.entities.get(next(iter(members_of(house.state(one))), ""), one) for one in playing}
    if len(leaders) == 1:
        return leaders.pop()
    return Nothing(say("which_leader" if leaders else "nothing_playing"))
