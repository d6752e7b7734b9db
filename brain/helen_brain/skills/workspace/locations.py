"""Moving between channels and threads."""

from helen_brain.core.plan import Ending, Plan
from helen_brain.core.skill import Situation
from helen_brain.core.things import FIRST_CHANNEL, Location, View
from helen_brain.language.names import NameIndex
from helen_brain.language.sentence import Sentence
from helen_brain.language.words import plain
from helen_brain.skills.workspace.orders import Move
from helen_brain.skills.workspace.sentences import Handlers, Said, Wording, may_hear

LONGEST_LOCATION_NAME, MOST_CHANNELS = 60, 100
_MOST_NAMED = 8
LOCATIONS = Wording("locations")


def move(to: Location, view: View) -> Plan:
    return LOCATIONS.plan("move", Move(to), scopes=view.things.scopes_of(to), title=to.title)


def start(kind: str, name: str, situation: Situation, ending: Ending = Ending.OPEN) -> Plan:
    """Or go to the one that has that name."""
    channel, siblings = _siblings(kind, situation)
    if same := next((found for found in siblings if found.is_called(name)), None):
        return move(same, situation.workspace)
    if len(name) > LONGEST_LOCATION_NAME:
        return LOCATIONS.plan("name_too_long", most=LONGEST_LOCATION_NAME)
    if channel is None and len(siblings) >= MOST_CHANNELS:
        return LOCATIONS.plan("too_many_channels", most=MOST_CHANNELS)
    to = Location(id="", name=name, channel=channel, scopes=(situation.floor,) if channel else ())
    return LOCATIONS.plan("new_location", Move(to), ending=ending, title=to.title)


def _heard_of(situation: Situation) -> list[Location]:
    """Those whose names this room may hear. The others are not listed, and no name finds them."""
    things = situation.workspace.things
    return [found for found in things.locations.values() if may_hear(things.scopes_of(found), situation)]


def _siblings(kind: str, situation: Situation) -> tuple[str | None, list[Location]]:
    """The channels, or this channel and its threads."""
    channel = situation.workspace.here.channel_id if kind == "thread" else None
    return channel, [found for found in _heard_of(situation) if found.channel == channel]


def _named(said: Said) -> Location | None:
    """Of those with that name, one in this channel, and then the newest."""
    of_kind = (found for found in _heard_of(said.situation) if (found.channel is None) == (said["kind"] == "channel"))
    index = NameIndex((found.name, found) for found in of_kind)
    named = index.closest(said.name) or index.closest(plain(said.name))
    return max(reversed(named), key=lambda found: found.channel == said.view.here.channel_id, default=None)


def _go(said: Said) -> Plan | None:
    if found := _named(said):
        return move(found, said.view)
    if said["kind"] != "channel":  # there is no kind if "thread" was misheard
        return LOCATIONS.plan("no_such_thread", name=said.name) if said["kind"] else None
    if LOCATIONS.match(said["name"], "first_channel"):
        return move(FIRST_CHANNEL, said.view)
    if said["is_switch"] or LOCATIONS.find(said["name"], "television"):
        return None
    return start("channel", said.name, said.situation, Ending.NARROWABLE)


def _go_by_name(said: Said) -> Plan | None:
    name, channels = said.name, _siblings("channel", said.situation)[1]
    channel = next((found for found in channels if found.is_called(name)), None)
    return move(channel, said.view) if channel and not LOCATIONS.match(said["name"], "no_place") else None


def _go_to_council(said: Said) -> Plan | None:
    councils = said.view.councils
    return move(said.view.things.locations[councils[-1].id], said.view) if councils else None


def _leave(said: Said) -> Plan:
    return move(said.view.things.locations[said.view.here.channel or FIRST_CHANNEL.id], said.view)


def _start(said: Said) -> Plan | None:
    if not said["name"]:
        return LOCATIONS.plan("name_missing", ending=Ending.UNFINISHED, kind=said["kind"])
    if said["may_be_television"] and LOCATIONS.find(said["name"], "television"):
        return None
    return start(said["kind"], said.name, said.situation, said.ending)


def _tidy(said: Said) -> Plan | None:
    """Left to a model, it might be reported as done."""
    is_there = _named(said) if said["name"] else said.view.here != FIRST_CHANNEL
    return LOCATIONS.plan("location_stays", kind=said["kind"]) if is_there else None


def _where(said: Said) -> Plan | None:
    here, things = said.view.here, said.view.things
    if said["may_be_television"] and len(things.locations) == 1:
        return None
    channel = things.locations.get(here.channel or "")
    return LOCATIONS.plan("where", ending=Ending.COMPLETE, scopes=things.scopes_of(here), here=here, channel=channel)


def _list(said: Said) -> Plan:
    return _listing(said["kind"], said.situation)


def facts(question: Sentence, situation: Situation) -> list[Plan]:
    kind = LOCATIONS.find(question.words, "locations")
    is_meant = situation.meaning and situation.meaning.subject == "channel_list"
    return [_listing(kind["kind"], situation)] if kind and is_meant else []


def _listing(kind: str, situation: Situation) -> Plan:
    if not (shown := _siblings(kind, situation)[1]):
        return LOCATIONS.plan("no_threads")
    latest = shown[-_MOST_NAMED:]
    names, scopes = (
        [found.name for found in latest],
        frozenset().union(*map(situation.workspace.things.scopes_of, latest)),
    )
    return LOCATIONS.plan("list_locations", scopes=scopes, kind=kind, names=names, older=len(shown) - len(names))


HANDLERS: Handlers = {
    "Leave": _leave,
    "Start": _start,
    "GoToCouncil": _go_to_council,
    "Go": _go,
    "GoByName": _go_by_name,
    "Tidy": _tidy,
    "Where": _where,
    "ListLocations": _list,
}
