"""Sentences that move between channels and threads."""

import re

from helen_brain.core.plan import Ending, Plan, free_speech_ending
from helen_brain.core.things import FIRST_CHANNEL, Location, View
from helen_brain.language.names import likeness
from helen_brain.language.replies import listed
from helen_brain.skills.workspace.asking import CALLED, Asked, Rule, listing, plan
from helen_brain.skills.workspace.councils import COUNCIL
from helen_brain.skills.workspace.orders import Move

LONGEST_LOCATION_NAME, MOST_CHANNELS = 60, 100
_MOST_NAMED = 8
_NO_PLACES = ("sleep", "bed", "work", "school")  # "go back to sleep" is not about a channel of that name
_SAME_NAME = 0.85
_KIND = r"(?P<kind>channel|thread|threat|tread|fred)"  # the last three are "thread" as it is heard
_GO = r"(?P<verb>(?:(?:go|move|switch|change|jump|take me|head)(?: back| over)?|return|back) (?:to|into)|open|join)"
_THE = r"(?:(?:the|my|our) )?"
_MAKE = r"(?:(?:start|create|make|open|add|begin)(?: up)? (?:(?:a|the|another) )?(?:new )?|new )"
_ABOUT = rf"(?:about|on|for|{CALLED})"
_OF_A_TELEVISION = re.compile(
    r".*\b(?:next|previous|last|other|another|different|same|first|that|this|a|\d+|one|two|three|four|five|tv|favou?rite"
    r"|second|third|fourth|fifth|left|right|cent(?:er|re)|wifi|wi fi"
    r"|news|weather|sports?|movies?|films?|music|radio|kids|cartoons?|comedy|history|discovery|disney|hallmark|shopping"
    r"|cooking|food|nature|science|travel|golf|youtube|netflix|bbc|itv|cnn|espn|hbo|fox|nbc|abc|cbs|pbs|mtv|english)\b.*"
)


def find_location(name: str, asked: Asked, *, is_thread: bool) -> Location | None:
    """The best match. Of equals, one in this channel, and then the newest."""
    channel, name = asked.view.here.channel or asked.view.here.id, name.removeprefix("the ")
    scored = [
        (score, found.channel == channel, place, found)
        for place, found in enumerate(asked.locations)
        if bool(found.channel) == is_thread and (score := _match(name, found.name.removeprefix("the "))) >= _SAME_NAME
    ]
    return max(scored)[3] if scored else None


def _match(heard: str, name: str) -> float:
    return likeness(heard, name) if re.findall(r"\d+", heard) == re.findall(r"\d+", name) else 0


def move(to: Location, view: View) -> Plan:
    reply, scopes = f"You're in {to.title}.", view.things.scopes_of(to)
    return plan(
        f"a move to a {'thread' if to.channel else 'channel'}", reply, Move(to), deed=f"Go to {to.title}", scopes=scopes
    )


def _go(match: re.Match[str], asked: Asked) -> Plan | None:
    name, is_thread = match["name"], match["kind"] != "channel"
    if found := find_location(name, asked, is_thread=is_thread):
        return move(found, asked.view)
    if is_thread:
        missing = plan("a thread that is not there", f'There is no thread "{name}". Say "list the threads".')
        return missing if match["kind"] == "thread" else None
    if name in ("main", "default"):
        return move(FIRST_CHANNEL, asked.view)
    # One changes a television's channel, and goes to one of Helen's.
    if _OF_A_TELEVISION.fullmatch(name) or match["verb"].startswith(("change", "switch")):
        return None
    return _start(name, None, asked, Ending.NARROWABLE)


def _go_by_name_alone(match: re.Match[str], asked: Asked) -> Plan | None:
    found = (found for found in asked.view.things.locations.values() if found.is_called(match["name"]))
    channel = next((location for location in found if not location.channel), None)
    return move(channel, asked.view) if channel and match["name"] not in _NO_PLACES else None


def _tidy(match: re.Match[str], asked: Asked) -> Plan | None:
    """Left to a model, it might be reported as done."""
    is_thread, here = match["kind"] == "thread", asked.view.here
    if match["name"]:
        is_there = find_location(match["name"], asked, is_thread=is_thread) is not None
    else:
        is_there = here != FIRST_CHANNEL
    reply = f"A {match['kind']} can't be renamed, closed or deleted, so I changed nothing. You can leave it."
    return plan("a change to a location", reply) if is_there else None


def _make(match: re.Match[str], asked: Asked) -> Plan | None:
    here, is_thread = asked.view.here, match["kind"] != "channel"
    if match["name"] == "new":
        return _nameless(match, asked)
    name = match["name"] if is_thread else match["name"].removeprefix("the ")
    return _start(name, (here.channel or here.id) if is_thread else None, asked, free_speech_ending(asked.text))


def _make_by_name_first(match: re.Match[str], asked: Asked) -> Plan | None:
    return None if _OF_A_TELEVISION.fullmatch(match["name"]) else _make(match, asked)


def _start(name: str, channel: str | None, asked: Asked, ending: Ending) -> Plan:
    siblings = [found for found in asked.locations if found.channel == channel]
    if same := next((found for found in siblings if found.is_called(name)), None):
        return move(same, asked.view)
    if len(name) > LONGEST_LOCATION_NAME:
        return plan("a name that is too long", f"A name can have {LONGEST_LOCATION_NAME} characters. Shorten it.")
    if channel is None and len(siblings) >= MOST_CHANNELS:
        return plan("too many channels", f"There are {MOST_CHANNELS} channels already. Start a thread instead.")
    to = Location(id="", name=name, channel=channel, scopes=(asked.floor,) if channel else ())
    return plan("a new location", f"You're in {to.title}, which is new.", Move(to), ending, deed=f"Start {to.title}")


def _nameless(match: re.Match[str], _: Asked) -> Plan:
    reply = f'It needs a name, as in "start a {match["kind"]} about backups".'
    return plan("a location with no name", reply, ending=Ending.UNFINISHED)


def _where(_: re.Match[str], asked: Asked) -> Plan:
    here, locations = asked.view.here, asked.view.things.locations
    within = f", in {locations[here.channel].title}" if here.channel else ""
    return plan(
        "it asks for the location",
        f"You're in {here.title}{within}.",
        ending=Ending.COMPLETE,
        scopes=asked.view.things.scopes_of(here),
    )


def _where_if_several(match: re.Match[str], asked: Asked) -> Plan | None:
    return _where(match, asked) if len(asked.view.things.locations) > 1 else None


def _leave(_: re.Match[str], asked: Asked) -> Plan:
    return move(asked.view.things.locations[asked.view.here.channel or FIRST_CHANNEL.id], asked.view)


def _to_the_council(_: re.Match[str], asked: Asked) -> Plan | None:
    councils = asked.view.councils
    return move(asked.view.things.locations[councils[-1].id], asked.view) if councils else None


def _list(match: re.Match[str], asked: Asked) -> Plan:
    here, kind = asked.view.here, "threads" if "threads" in match[0] else "channels"
    parent = (here.channel or here.id) if kind == "threads" else None
    shown = [found for found in asked.locations if found.channel == parent]
    names, scopes = [found.name for found in shown], map(asked.view.things.scopes_of, shown[-_MOST_NAMED:])
    if len(names) > _MOST_NAMED:
        names = [*names[-_MOST_NAMED:], f"{len(names) - _MOST_NAMED} older ones"]
    reply = f"{kind.title()}: {listed(names)}." if names else "This channel has no threads."
    return plan(f"it asks for the {kind}", reply, scopes=frozenset().union(*scopes))


_WHERE = (
    r"where (?:am i|are we)(?: now| right now)?|(?:what|which) (?:(?:channel|thread) (?:am i|are we) in|thread is this)"
)
_LEAVE = rf"(?:leave|exit) (?:the |this )?(?:thread|channel|{COUNCIL})|(?:go )?back to the channel"
_TIDY = r"(?:delete|remove|close|archive|rename) (?:the|this|my) (?:(?P<name>.+?) )?(?P<kind>channel|thread)"
RULES: list[Rule] = [
    (re.compile(_LEAVE), _leave),
    (re.compile(rf"{_MAKE}{_KIND} {_ABOUT} (?P<name>.+)"), _make),
    (re.compile(rf"{_MAKE}(?P<kind>channel|thread)(?: {_ABOUT})?"), _nameless),
    (re.compile(r"(?:start|create|open) an? (?:new )?(?P<name>.+) (?P<kind>channel|thread)"), _make_by_name_first),
    (re.compile(rf"{_GO} {_THE}{COUNCIL}(?: thread)?"), _to_the_council),
    (re.compile(rf"{_GO} {_THE}{_KIND} (?:{_ABOUT} )?(?P<name>.+)"), _go),
    (re.compile(rf"{_GO} {_THE}(?P<name>.+) {_KIND}"), _go),
    (re.compile(r"(?:(?:go|take me)(?: back)?|return|back) to (?P<name>.+)"), _go_by_name_alone),
    (re.compile(rf"{_TIDY}(?: (?:to|as) .+)?"), _tidy),
    (re.compile(_WHERE), _where),
    (re.compile(r"(?:what|which) channel is this"), _where_if_several),
    (re.compile(listing("(?:channels|threads)")), _list),
]
