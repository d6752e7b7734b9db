"""Sentences that open a council and steer it."""

import re
from dataclasses import replace
from datetime import timedelta
from typing import Literal

from helen_brain.core.plan import Ending, Plan, free_speech_ending
from helen_brain.core.things import MOST_ROUNDS, ROUNDS, Council
from helen_brain.language.controls import Control, find_control, is_backchannel
from helen_brain.language.replies import listed
from helen_brain.language.sentence import read
from helen_brain.language.words import plain
from helen_brain.skills.workspace.asking import NUMBER, Asked, Rule, listing, number, plan
from helen_brain.skills.workspace.orders import OpenCouncil, ReadResult, Steer, Steering
from helen_brain.skills.workspace.prompts import name_of

MOST_COUNCIL_SEATS, MOST_RUNNING_COUNCILS, LONGEST_TOPIC = 6, 4, 300
_MOST_NAMED = 5
_FORGOTTEN_AFTER = timedelta(hours=1)
COUNCIL = r"(?:council|counsel|counsil|console|consul)"  # as it is heard
_OPENING = (
    r"(?:open|opened|start|hold|call|convene|begin|have|set up|create|i want|i'd like|i need)"
    r"(?: up)? (?:an? |the )?(?:new )?"
    rf"(?:(?P<rounds>{NUMBER}) rounds? )?{COUNCIL}"
)
_WITH, _ABOUT = r"(?:with|of|between)", r"(?:about|on|regarding|to (?:discuss|talk about))"
_VERBS: dict[str, Literal["pause", "resume", "cancel"]] = {
    **dict.fromkeys(("pause", "paws", "pours", "pores", "paused", "pos"), "pause"),
    **dict.fromkeys(("resume", "resumed", "continue", "go on", "carry on", "keep going", "unpause"), "resume"),
    **dict.fromkeys(("cancel", "cancelled", "canceled", "end", "close", "stop", "dismiss"), "cancel"),
}
_ONLY_WITH_ITS_NAME = ("end", "close", "stop", "dismiss")
_MISHEARD_PAUSE = r"(?:paul's|paul is|all is|poor's)(?= the coun)"
_STEER = rf"(?P<verb>{'|'.join(_VERBS)}|{_MISHEARD_PAUSE})(?:(?P<named> (?:the |this )?{COUNCIL})| it| that| there)?"
_REPLIES = {"pause": "Paused.", "resume": "Going on.", "cancel": "The council is cancelled."}
_EVERYONE = re.compile(r"every(?:one|body)|all (?:of you|(?:the )?seats)")


def _open(match: re.Match[str], asked: Asked) -> Plan | None:
    seats, strangers = _seats_in(match["seats"] or "", asked)
    if not seats and (match["seats"] or not match[0].startswith("open a coun")):
        return None  # "call the council about the bins"
    if not 2 <= len(seats) <= MOST_COUNCIL_SEATS or strangers:
        names = listed([persona.name for persona in asked.cast.values()])
        reply = f"A council takes 2 to {MOST_COUNCIL_SEATS} seats, from {names}. Ask again with their names."
        return plan("a council's seats", reply, ending=Ending.UNFINISHED)
    if not 1 <= (rounds := number(match["rounds"]) if match["rounds"] else ROUNDS) <= MOST_ROUNDS:
        return plan("a council's rounds", f"A council has 1 to {MOST_ROUNDS} rounds.")
    return _opening(OpenCouncil(seats, match["topic"] or "", rounds), asked)


def _bring_together(match: re.Match[str], asked: Asked) -> Plan | None:
    """With no word of a council, every name must be a seat's."""
    seats, strangers = _seats_in(match["seats"], asked)
    is_fit = 2 <= len(seats) <= MOST_COUNCIL_SEATS and not strangers
    return _opening(OpenCouncil(seats, match["topic"], ROUNDS), asked) if is_fit else None


def _seats_in(names: str, asked: Asked) -> tuple[tuple[str, ...], set[str]]:
    """The seats in the order in which they are named, and the words that name none."""
    if _EVERYONE.fullmatch(names):
        return tuple(filter(asked.rules.admits, asked.cast)), set()
    spellings = {name: key for key, persona in asked.cast.items() for name in persona.spellings}
    name = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(spellings, key=len, reverse=True)))})\b")
    seats = tuple(dict.fromkeys(spellings[found] for found in name.findall(names)))
    return seats, set(name.sub("", names).split()) - {"and", "n", "in", "with", "me"}


def _opening(order: OpenCouncil, asked: Asked) -> Plan:
    if not order.topic:
        asking = plan("a council with no topic", "About what?", ending=Ending.UNFINISHED, scopes=order.seats)
        return replace(asking, question=order)
    if len(order.topic) > LONGEST_TOPIC:
        return plan("a topic that is too long", f"A topic can have {LONGEST_TOPIC} characters. Shorten it.")
    if sum(council.state == "running" for council in asked.view.things.councils.values()) >= MOST_RUNNING_COUNCILS:
        return plan("too many councils", f"{MOST_RUNNING_COUNCILS} councils are running. Wait for one, or cancel it.")
    names = listed([asked.cast[key].name for key in order.seats])
    reply = f"{names} are in council. What each says here is shared with the others."
    return plan(
        "a council", reply, order, free_speech_ending(asked.text), deed=f"Open a council of {names}", scopes=order.seats
    )


def _steer(match: re.Match[str], asked: Asked) -> Plan | None:
    """A bare word is only for the council of this thread. Anywhere else it keeps its usual meaning."""
    here, how = asked.view.council, _VERBS.get(match["verb"], "pause")
    if match["named"]:
        latest_first = [*filter(None, [here]), *reversed(asked.view.councils)]
        if (council := next((found for found in latest_first if found.is_open), None)) is None:
            return None if "console" in match["named"] else plan("no council", "No council is open.")
    elif here is None or match["verb"] in _ONLY_WITH_ITS_NAME:
        return None
    elif not (council := here).is_open:
        return None if how == "cancel" else plan("a council that is over", "This council has ended.")
    return _steering(council, how, _REPLIES[how], asked)


def _steering(council: Council, how: Steering, reply: str, asked: Asked) -> Plan:
    """Any room may quieten a council. Only one that may hear it can have it speak."""
    names = listed([name_of(seat, asked.cast) for seat in council.seats])
    deed = f"{'Post to' if how == 'post' else how.capitalize()} the council of {names}"
    scopes = () if how in ("pause", "stop", "cancel") else council.seats
    return plan(f"a request to {how} the council", reply, Steer(council.id, how), deed=deed, scopes=scopes)


def _meant(match: re.Match[str], asked: Asked) -> Council | None:
    """The council of this thread, or else the latest if the words name one."""
    latest = asked.view.councils[-1:] if re.search(COUNCIL, match[0]) else []
    return asked.view.council or next(iter(latest), None)


def _sum_up(match: re.Match[str], asked: Asked) -> Plan | None:
    if (council := _meant(match, asked)) is None or not council.is_open:
        return _outcome(match, asked)
    return _steering(council, "sum up", "The summary is next.", asked)


def _outcome(match: re.Match[str], asked: Asked) -> Plan | None:
    if (council := _meant(match, asked)) is None:
        return None
    if council.state == "done":
        return plan(
            "it asks for a council's summary",
            action=ReadResult(council.id),
            deed="Read a council's summary",
            scopes=council.seats,
        )
    remedy = 'It has not summed up yet. Say "sum up the council".' if council.is_open else "It has no summary."
    return plan("a council with no summary", f"{_describe(council)} {remedy}", scopes=council.seats)


def _members(match: re.Match[str], asked: Asked) -> Plan | None:
    if (council := _meant(match, asked)) is None or (match["seat"] and not asked.seat(match["seat"])):
        return None
    names = listed([name_of(seat, asked.cast) for seat in council.seats])
    fixed = " For other seats, open a new one." if match["seat"] else ""
    return plan("a council's members", f"The council is {names}.{fixed}", scopes=council.seats)


def _describe(council: Council) -> str:
    return f'The council on "{council.topic}" is {council.state}.'


def _list(_: re.Match[str], asked: Asked) -> Plan:
    councils = [council for council in asked.view.councils if council.is_open and asked.may_hear(council.seats)]
    named = councils[-_MOST_NAMED:]
    reply, scopes = " ".join(map(_describe, named)), (seat for council in named for seat in council.seats)
    return plan("it asks for the councils", reply or "No council is open.", scopes=scopes)


def hush(asked: Asked) -> Plan | None:
    """A "stop" must bring quiet, and not the next speaker."""
    council = asked.view.council
    if council and council.state == "running" and find_control(read(asked.text)) is Control.STOP:
        return _steering(council, "stop", "", asked)
    return None


def free_talk(asked: Asked) -> Plan | None:
    """For words that no code branch knows: the topic that was asked for, or a post in a council's thread."""
    if isinstance(order := asked.context.question, OpenCouncil):
        return _opening(replace(order, topic=plain(asked.text).removeprefix("about ")), asked)
    if (council := asked.view.council) is None or not council.takes_posts or not asked.may_hear(council.seats):
        return None
    # A room shows no thread, so whoever speaks there much later does not know that a council would answer.
    is_forgotten = council.last_steered and asked.context.now - council.last_steered > _FORGOTTEN_AFTER
    if asked.context.room and is_forgotten and council.state != "running":
        return None
    if is_backchannel(asked.text) or not asked.words or asked.words in ("thanks", "thank you"):
        return plan("a sign of attention, in a council", "All right.", ending=Ending.OPEN)
    return replace(_steering(council, "post", "", asked), ending=free_speech_ending(asked.text))


_THE_COUNCIL = rf"(?:the|this) {COUNCIL}"
_DISCUSS = r"(?:together )?(?:to )?(?:discuss|debate|talk (?:about|over|through))"
_SUM_UP = rf"(?:sum|wrap)(?: it| that| this| things)? up(?: {_THE_COUNCIL})?|summari[sz]e(?: {_THE_COUNCIL})?"
_OUTCOME = (
    rf"what did {_THE_COUNCIL} (?:decide|say|conclude|agree|recommend|come up with)"
    rf"|(?:what(?:'s| is| was)|(?:read|give|tell)(?: me)?) the (?:{COUNCIL}(?:'s|s)? (?:summary|result|conclusion)"
    rf"|(?:summary|result|conclusion) (?:of|from) {_THE_COUNCIL})"
)
_MEMBERS = (
    rf"(?:who(?:'s| is) (?:in|on)|(?:add|invite|bring|remove|drop) (?P<seat>\w+) (?:to|into|from)) {_THE_COUNCIL}"
)
RULES: list[Rule] = [
    (re.compile(rf"{_OPENING} {_ABOUT} (?P<topic>.+) with (?P<seats>.+)"), _open),
    (re.compile(rf"{_OPENING}(?: {_WITH} (?P<seats>.+?))?(?: {_ABOUT}(?: (?P<topic>.+))?)?"), _open),
    (re.compile(rf"{_STEER}(?: now| for now)?"), _steer),
    (re.compile(rf"(?:have|let|get|ask) (?P<seats>.+?) {_DISCUSS} (?P<topic>.+)"), _bring_together),
    (re.compile(rf"(?:{_SUM_UP})(?: now)?"), _sum_up),
    (re.compile(_OUTCOME), _outcome),
    (re.compile(_MEMBERS), _members),
    (re.compile(listing("(?:councils|counsels)")), _list),
]
