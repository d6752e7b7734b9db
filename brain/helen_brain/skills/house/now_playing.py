"""Says what a player is playing."""

from helen_brain.skills.house.choices import Chosen, say_of
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import as_sentence, phrase, say


def say_playing(aspect: str, chosen: Chosen, house: House) -> str:
    """Empty if none of them is playing, or is paused on something."""
    states = {player: house.state(player) for player in chosen.entities}
    playing = [one for one, state in states.items() if state.value == "playing"]
    paused = [one for one, state in states.items() if state.value == "paused" and state.attributes.get("media_title")]
    told = (_about(aspect, player, states[player]) for player in playing or paused)
    return " ".join(dict.fromkeys(told))


def _about(aspect: str, player: Entity, state: State) -> str:
    title, artist, album, station = (
        str(state.attributes.get(f"media_{name}") or "") for name in ("title", "artist", "album_name", "channel")
    )
    if aspect == "next":
        return say("no_next")
    if aspect == "album" and title and album:
        return say("from_album", title=title, album=album)
    if station and (aspect == "station" or not title):
        title, artist, aspect = station, "", ""
    key = "paused_on" if state.value == "paused" else "playing"
    what = phrase(key, title=title, artist=artist) if title else phrase("no_title")
    said = as_sentence(say_of([player], what))
    return f"{say('no_such_fact')} {said}" if title and aspect in ("album", "unseen") else said
