"""The service calls that play something by name, move within it, and group players."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from helen_brain.language.names import name_key
from helen_brain.language.spelling import spelled
from helen_brain.language.time_wording import say_length
from helen_brain.skills.house.devices import State
from helen_brain.skills.house.request import Act, Change
from helen_brain.skills.house.search_results import best_result
from helen_brain.skills.house.steps import Cannot, Query, Step, differs, near
from helen_brain.skills.house.wording import deed

# A change's `detail`. That of PLAY is a class of media, perhaps with "/next" or "/add" for the queue.
RADIO, BOOK = "radio", "book"
SOURCE = "source"  # the value is one of the player's own sources
WITH_PLAY = "with_play"  # it is for the player that the same sentence has play something
ANYTHING = "anything"  # "play some music"
BARE = "bare"  # a level or a step said without "percent"

GROUPING, SELECT_SOURCE = 524288, 2048
_SEARCH_MEDIA, _PLAY_MEDIA, _ENQUEUE, _SEEK, _REPEAT_SET = 4194304, 512, 2097152, 2, 262144
_NEAR_SECONDS = 5


def can_search(player: State) -> bool:
    return player.supports(_SEARCH_MEDIA) and player.supports(_PLAY_MEDIA)


def members_of(player: State) -> list[str]:
    """Of its group, with the leader first."""
    return list(player.attributes.get("group_members") or ())


def source_called(name: str, player: State) -> str | None:
    """A name with a number in it may lack its first word: "Radio 2" is "BBC Radio 2"."""
    sources = [str(source) for source in player.attributes.get("source_list") or ()]
    found = [source for source in sources if name_key(source) == name_key(name)]
    if not found and sources and " " in name and any(map(str.isdigit, spelled(name))):
        found = [source for source in sources if spelled(source).endswith(f" {spelled(name)}")]
    return found[0] if len(found) == 1 and player.supports(SELECT_SOURCE) else None


def search_for(change: Change) -> Query | None:
    media_class = change.detail.partition("/")[0]
    if media_class == SOURCE:
        return None
    # Home Assistant has no class for a station or a book.
    classes = {"media_filter_classes": [media_class]} if media_class not in ("", RADIO, BOOK) else {}
    return Query("search_media", {"search_query": change.value, **classes})


def media_step(change: Change, state: State, found: Mapping[str, Any] | None) -> Step | None:
    """None for an act that is not made here. Until `found` is known, a search's step only checks and words it."""
    match change.act:
        case Act.PLAY if change.detail == SOURCE:
            data = {"source": change.value}
            return Step("select_source", deed("select", title=change.value), _shows(data), data, always_shows=False)
        case Act.PLAY:
            return _play(change, state, found)
        case Act.SEEK:
            return _seek(change, state)
        case Act.REPEAT if change.value == "all":
            _needs(state, _REPEAT_SET, "repeat_all")
            return Step("repeat_set", deed("repeat_all"), _shows({"repeat": "all"}), {"repeat": "all"})
        case Act.JOIN:
            return _join(change, state)
        case Act.LEAVE:
            _needs(state, GROUPING, "leave")
            return Step("unjoin", deed("leave"), lambda now: len(members_of(now)) < 2)
    return None


def _needs(state: State, feature: int, to_do: str) -> None:
    if not state.supports(feature):
        raise Cannot("no_action", deed=deed(to_do))


def _shows(data: Mapping[str, Any]) -> Callable[[State], bool]:
    return lambda now: data.items() <= now.attributes.items()


def _play(change: Change, state: State, found: Mapping[str, Any] | None) -> Step:
    query, (media_class, _, queue) = str(change.value), change.detail.partition("/")
    queue = queue if state.value == "playing" else ""
    if not can_search(state):
        raise Cannot("no_search")
    if queue and not state.supports(_ENQUEUE):
        raise Cannot("no_queue")
    if found is None:
        return Step("play_media", deed("enqueue" if queue else "play", title=query))
    if not (best := best_result(query, found["result"], media_class)):
        raise Cannot("no_music", title=query)
    title, data = str(best["title"]), {key: best[key] for key in ("media_content_id", "media_content_type")}
    if queue:
        return Step("play_media", deed("enqueue", title=title), data=data | {"enqueue": queue}, always_shows=False)
    changed = differs(state, "media_title", "media_content_id")
    return Step(
        "play_media",
        deed("play", title=title),
        lambda now: now.value == "playing" and (state.value != "playing" or changed(now)),
        data,
        always_shows=state.value != "playing",
    )


def _seek(change: Change, state: State) -> Step:
    """`detail` is when it was asked for, since a player tells only where it was at some earlier moment."""
    _needs(state, _SEEK, "seek")
    to_do, wanted = deed("seek_start"), 0.0
    if amount := float(change.value or 0):
        if (position := state.number("media_position")) is None:
            raise Cannot("no_position")
        if state.value == "playing" and (then := state.attributes.get("media_position_updated_at")):
            position += max((datetime.fromisoformat(change.detail) - datetime.fromisoformat(then)).total_seconds(), 0)
        wanted = max(min(position + amount, state.number("media_duration") or position + amount), 0)
        if wanted:
            to_do = deed("seek_ahead" if amount > 0 else "seek_back", length=say_length(round(abs(amount))))
    moved, is_there = (
        differs(state, "media_position", "media_position_updated_at"),
        near("media_position", wanted, _NEAR_SECONDS),
    )
    return Step(
        "media_seek",
        to_do,
        lambda now: moved(now) and is_there(now),
        {"seek_position": round(wanted)},
        always_shows=False,
    )


def _join(change: Change, leader: State) -> Step:
    """The value is the ids of the players that join, and `detail` their names."""
    joining = str(change.value).split()
    # Some players add to their group, and some replace it.
    members = list(dict.fromkeys([*members_of(leader)[1:], *joining]))
    to_do = deed("join", others=change.detail)
    return Step("join", to_do, lambda now: set(joining) <= set(members_of(now)), {"group_members": members})
