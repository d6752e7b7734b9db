"""Says what a player is playing."""

from helen_brain.skills.house.choices import Chosen, say_of
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import as_sentence, phrase, say


def say_playing(aspect: str, chosen: Chosen, house: House) -> str:
    """Empty if none of them is playing."""
    states = {player: house.state(player) for player in chosen.entities}
    told = (_about(aspect, player, state) for player, state in states.items() if state.value == "playing")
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
    what = phrase("playing", title=title, artist=artist) if title else phrase("no_title")
    said = as_sentence(say_of([player], what))
    return f"{say('no_such_fact')} {said}" if title and aspect in ("album", "unseen") else said
