"""Opening a council, and steering it."""

from dataclasses import replace
from datetime import timedelta

from helen_brain.core.meaning import Meaning
from helen_brain.core.plan import Ending, Plan, free_speech_ending
from helen_brain.core.skill import Situation
from helen_brain.core.things import MOST_ROUNDS, ROUNDS, Council
from helen_brain.language.controls import Control, find_control, is_backchannel
from helen_brain.language.names import NameIndex
from helen_brain.language.sentence import Sentence
from helen_brain.skills.workspace.orders import OpenCouncil, ReadResult, Steer, Steering
from helen_brain.skills.workspace.sentences import Handlers, Said, Wording, may_hear, name_of, seat_names, unquoted

MOST_COUNCIL_SEATS, MOST_RUNNING_COUNCILS, LONGEST_TOPIC = 6, 4, 300
_MOST_NAMED = 5
_FORGOTTEN_AFTER = timedelta(hours=1)
COUNCILS = Wording("councils")


def opening(order: OpenCouncil, situation: Situation, ending: Ending = Ending.OPEN) -> Plan:
    if not 2 <= len(order.seats) <= MOST_COUNCIL_SEATS:
        names = [persona.name for persona in situation.cast.values()]
        return COUNCILS.plan("council_seats", ending=Ending.UNFINISHED, most=MOST_COUNCIL_SEATS, names=names)
    if not 1 <= order.rounds <= MOST_ROUNDS:
        return COUNCILS.plan("council_rounds", most=MOST_ROUNDS)
    if not order.topic:
        return replace(COUNCILS.plan("council_topic", ending=Ending.UNFINISHED, scopes=order.seats), question=order)
    if len(order.topic) > LONGEST_TOPIC:
        return COUNCILS.plan("topic_too_long", most=LONGEST_TOPIC)
    if sum(one.state == "running" for one in situation.workspace.things.councils.values()) >= MOST_RUNNING_COUNCILS:
        return COUNCILS.plan("too_many_councils", most=MOST_RUNNING_COUNCILS)
    return COUNCILS.plan("new_council", order, ending=ending, scopes=order.seats, names=_names(order, situation))


def steering(council: Council, how: Steering, situation: Situation) -> Plan:
    """Any room may quieten a council. Only one that may hear it can have it speak."""
    if not council.is_open and how != "post":
        return COUNCILS.plan("council_ended")
    scopes = () if how in ("pause", "stop", "cancel") else council.seats
    return COUNCILS.plan(
        "steer_council", Steer(council.id, how), scopes=scopes, how=how, names=_names(council, situation)
    )


def hush(sentence: Sentence, situation: Situation) -> Plan | None:
    """A "stop" must bring quiet, and not the next speaker."""
    council = situation.workspace.council
    if council and council.state == "running" and find_control(sentence) is Control.STOP:
        return steering(council, "stop", situation)
    return None


def free_talk(sentence: Sentence, situation: Situation) -> Plan | None:
    """For words that no skill knows: the topic that was asked for, or a post in a council's thread."""
    context, council, ending = situation.context, situation.workspace.council, free_speech_ending(sentence.source)
    if isinstance(order := context.question, OpenCouncil):
        topic = sentence[1:] if COUNCILS.at_start(sentence.words, "topic_answer") else sentence.whole
        return opening(replace(order, topic=unquoted(topic.free_text)), situation, ending)
    if council is None or not council.takes_posts or not may_hear(council.seats, situation):
        return None
    # A room shows no thread, so whoever speaks there much later does not know that a council would answer.
    is_forgotten = council.last_steered and context.now - council.last_steered > _FORGOTTEN_AFTER
    if context.room and is_forgotten and council.state != "running":
        return None
    if _is_not_for_the_seats(sentence, situation.meaning):
        return None
    if is_backchannel(sentence.source) or COUNCILS.match(sentence.words, "thanks"):
        return COUNCILS.plan("attention", ending=Ending.OPEN)
    return replace(steering(council, "post", situation), ending=ending)


def _is_not_for_the_seats(sentence: Sentence, meaning: Meaning | None) -> bool:
    """No seat can send or announce anything, or say how the council stands. "Focus on Thursday" is for them."""
    if meaning is None:
        return False
    if meaning.subject in ("council_progress", "council_order"):
        return bool(COUNCILS.find(sentence.words, "council"))
    return meaning.kind == "order" and meaning.is_sure and bool(meaning.reply)


def facts(question: Sentence, situation: Situation) -> list[Plan]:
    councils = [council for council in situation.workspace.councils if may_hear(council.seats, situation)]
    if not (councils and situation.meaning and situation.meaning.subject == "council_progress"):
        return []
    council = situation.workspace.council or councils[-1]
    return [COUNCILS.plan("council_state", scopes=council.seats, council=council, names=_names(council, situation))]


def offers(order: Sentence, situation: Situation) -> list[str]:
    found = COUNCILS.find(order.words, "council") and COUNCILS.find(order.words, "loose_steering")
    is_open = any(council.is_open for council in situation.workspace.councils)
    return [COUNCILS.say("offer_steering", how=found["loose_steering"])] if found and is_open else []


def _names(council: Council | OpenCouncil, situation: Situation) -> list[str]:
    return [name_of(seat, situation.cast) for seat in council.seats]


def _seats_in(names: Sentence, situation: Situation) -> tuple[tuple[str, ...], bool]:
    """The seats in the order in which they are named, and whether somebody else is named too."""
    if COUNCILS.match(names.words, "everyone"):
        return tuple(filter(situation.rules.admits, situation.cast)), False
    index, words, seats, has_stranger = NameIndex(seat_names(situation.cast)), names.words.split(), [], False
    while words:
        size, named = next(iter(index.starting(words)), (1, None))
        seats += named.things[:1] if named else []
        has_stranger |= not (named or COUNCILS.match(words[0], "between_seats"))
        words = words[size:]
    return tuple(dict.fromkeys(seats)), has_stranger


def _open(said: Said) -> Plan | None:
    names, topic = said.part("seats"), said.part("topic")
    if not names and (joints := list(COUNCILS.find_all(topic.words, "with"))):  # the topic may have a "with" too
        names, topic = topic[joints[-1].end :], topic[: joints[-1].start]
    seats, has_stranger = _seats_in(names, said.situation)
    if not seats and (said["seats"] or not COUNCILS.at_start(said.sentence.words, "surely_opening")):
        return None
    rounds = ROUNDS if said["rounds"] is None else said["rounds"]
    order = OpenCouncil(() if has_stranger else seats, said.free_text(topic), rounds)
    return opening(order, said.situation, said.ending)


def _discuss(said: Said) -> Plan | None:
    """With no word of a council, every name must be a seat's."""
    seats, has_stranger = _seats_in(said.part("seats"), said.situation)
    return _open(said) if len(seats) > 1 and not has_stranger else None


def _steer(said: Said) -> Plan | None:
    """A bare word is only for the council of this thread. Anywhere else it keeps its usual meaning."""
    here, how = said.view.council, said["how"]
    if not said["council"]:
        return steering(here, how, said.situation) if here and (here.is_open or how != "cancel") else None
    if council := next((one for one in (here, *reversed(said.view.councils)) if one and one.is_open), None):
        return steering(council, how, said.situation)
    return COUNCILS.plan("no_open_council") if said["council"] == "surely" else None


def _meant(said: Said) -> Council | None:
    """The council of this thread, or else the latest if the words name one."""
    return said.view.council or (said.view.councils[-1] if said["council"] and said.view.councils else None)


def _sum_up(said: Said) -> Plan | None:
    council = _meant(said)
    return steering(council, "sum up", said.situation) if council and council.is_open else _summary(said)


def _summary(said: Said) -> Plan | None:
    if (council := _meant(said)) is None:
        return None
    if council.state == "done":
        return COUNCILS.plan("read_summary", ReadResult(council.id), scopes=council.seats)
    return COUNCILS.plan("no_summary", scopes=council.seats, council=council)


def _members(said: Said) -> Plan | None:
    if (council := _meant(said)) is None or (said["seat"] and not said.seat):
        return None
    names = _names(council, said.situation)
    return COUNCILS.plan("council_members", scopes=council.seats, names=names, is_change=said["seat"])


def _list(said: Said) -> Plan:
    named = [one for one in said.view.councils if one.is_open and may_hear(one.seats, said.situation)][-_MOST_NAMED:]
    scopes = (seat for council in named for seat in council.seats)
    return COUNCILS.plan("list_councils" if named else "no_open_council", scopes=scopes, councils=named)


HANDLERS: Handlers = {
    "OpenCouncil": _open,
    "Discuss": _discuss,
    "Steer": _steer,
    "SumUp": _sum_up,
    "Summary": _summary,
    "Members": _members,
    "ListCouncils": _list,
}
