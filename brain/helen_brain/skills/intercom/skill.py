"""The intercom, as a skill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from helen_brain.core.layout import Area, Layout, say_rooms, say_where
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Ending, Outcome, Plan, free_speech_ending, propose
from helen_brain.core.skill import Performer, Situation, Skill, unperformed
from helen_brain.core.things import Mandate
from helen_brain.language.controls import Control, find_control
from helen_brain.language.delay import split_when
from helen_brain.language.follow_ups import withdraws
from helen_brain.language.grammar import Match
from helen_brain.language.sentence import Sentence
from helen_brain.language.time_wording import say_moment
from helen_brain.language.when import seconds_until
from helen_brain.skills.intercom.messages import BRANCH, GRAMMAR, Addressed, Announce, EitherWay, Message
from helen_brain.skills.intercom.reading import Reader, Reading

LONGEST_MESSAGE = 400  # characters
_REPLY_SECONDS, _REVIEW_SECONDS = 600, 12 * 3600
_MOST_REVIEWED = 3


@dataclass
class IntercomSkill(Skill[Announce]):
    name, summary = BRANCH, "a message for other rooms"
    actions = (Announce,)
    needs = frozenset({"house"})
    goes_first = True  # so that no other node finds an order in a message

    layout: Callable[[], Layout] = Layout
    sent: Callable[[], Sequence[Message]] = tuple  # oldest first
    performer: Performer[Announce] = unperformed

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        question = situation.context.question
        if isinstance(question, Addressed | EitherWay) and withdraws(sentence):
            return _telling("withdrawn")
        if isinstance(question, EitherWay) and (chosen := self._chosen(sentence, question)):
            return _sending(chosen, sentence)
        plan = self._by_grammar(sentence, situation)
        if isinstance(question, Addressed) and not (plan and plan.action):
            is_control = find_control(sentence) in (Control.STOP, Control.REPEAT)
            return None if is_control else _sending(replace(question.draft, words=sentence.whole.free_text), sentence)
        return plan

    def plan_leftover(self, sentence: Sentence, situation: Situation) -> Plan | None:
        if not GRAMMAR.find(sentence.words, "Opening"):
            return None
        timed = split_when(sentence, situation.context.now.date())
        if timed and timed.leads and self._opened(timed.rest.request(), situation):
            return _declining("only_now")
        return self._opened(sentence, situation, guesses_names=True)

    def offers(self, order: Sentence, situation: Situation) -> list[str]:
        is_like_one = situation.meaning and situation.meaning.subject == "announcements"
        return [GRAMMAR.say("offer")] if is_like_one else []

    async def perform(self, action: Announce, mandate: Mandate) -> Outcome:
        return await self.performer(action, mandate)

    def describe(self, action: Announce) -> str:
        return GRAMMAR.say("deed", where=say_where(area.name for area in action.to))

    def _by_grammar(self, sentence: Sentence, situation: Situation) -> Plan | None:
        if GRAMMAR.match(sentence.words, "Review"):
            return self._review(situation)
        if found := GRAMMAR.at_start(sentence.words, "Reply"):
            return self._reply(sentence, found, situation)
        return self._opened(sentence, situation)

    def _opened(self, sentence: Sentence, situation: Situation, *, guesses_names: bool = False) -> Plan | None:
        if not (opening := GRAMMAR.at_start(sentence.words, "Opening")):
            return None
        reading = replace(self._reader(sentence, situation), guesses_names=guesses_names).read(opening)
        # In a council's thread, "everyone" is its seats.
        is_for_seats = (
            reading and not reading.draft.to and situation.workspace.council and opening["form"] != "announce"
        )
        return _planned(reading, sentence) if reading and not is_for_seats else None

    def _reply(self, sentence: Sentence, found: Match, situation: Situation) -> Plan | None:
        reader, others = self._reader(sentence, situation), self._others(situation, is_answer=found["is_answer"])
        if found["is_answer"] and GRAMMAR.at_start(sentence[found.end :].words, "no_reply"):
            return None
        if not (reading := reader.message(found.end, others or Announce(), is_asking=bool(found["is_asking"]))):
            return None
        if others is None:
            if not reading.draft.words or situation.in_dialogue or situation.workspace.council:
                return None
            return _declining("nothing_to_answer" if found["is_answer"] else "nobody_named")
        return _planned(reading, sentence) if all(area.name for area in others.to) else _declining("no_way_back")

    def _others(self, situation: Situation, *, is_answer: bool) -> Announce | None:
        """For whoever last sent a message here, unless "them" is those whom this room has spoken to since."""
        topic, place, lately = situation.context.topic, _place(situation), self._since(situation, _REPLY_SECONDS)
        received = [one for one in lately if place in _places(one.said_in)]
        exchanged = [one for one in lately if one in received or one.sender.place == place]
        was_just_named = situation.last and situation.last.plan.topic is topic and not situation.last.plan.action
        is_own_turn = was_just_named or not received or exchanged[-1] is not received[-1]
        if isinstance(topic, Addressed) and is_own_turn and not is_answer:
            return topic.draft
        if not received:
            return None
        room = received[-1].sender.room or ""
        return Announce(to=(Area(room, (room,)),))

    def _review(self, situation: Situation) -> Plan:
        place, now = _place(situation), situation.context.now
        here = [one for one in self._since(situation, _REVIEW_SECONDS) if place in _places(one.said_in + one.kept_for)]
        told = (GRAMMAR.say("received", moment=say_moment(one.at, now), words=one.text) for one in here)
        reply = " ".join(list(told)[-_MOST_REVIEWED:]) or GRAMMAR.say("no_messages")
        return Plan(branch=BRANCH, why="it asks for this room's messages", reply=reply)

    def _chosen(self, answer: Sentence, question: EitherWay) -> Announce | None:
        start = found.end if (found := GRAMMAR.at_start(answer.words, "in_answer")) else 0
        if GRAMMAR.match(answer[start:].words, "everywhere", "everyone"):
            return question.everywhere
        areas, end = self.layout().areas_at(answer, start)
        return question.there if end == len(answer) and areas == question.there.to else None

    def _since(self, situation: Situation, seconds: int) -> list[Message]:
        return [message for message in self.sent() if seconds_until(situation.context.now, message.at) <= seconds]

    def _reader(self, sentence: Sentence, situation: Situation) -> Reader:
        return Reader(sentence, self.layout(), situation.context.room, situation.context.now.date())


def _planned(reading: Reading, sentence: Sentence) -> Plan:
    if reading.objection:
        return _declining(reading.objection)
    rooms, plan = say_rooms(area.name for area in reading.draft.to), _sending(reading.draft, sentence)
    if plan.refused:
        return plan
    if reading.or_everywhere:
        question = EitherWay(reading.draft, reading.or_everywhere)
        return replace(plan, action=None, reply=GRAMMAR.say("which_room", rooms=rooms), question=question, topic=None)
    if reading.wants_a_line:
        return replace(propose(plan, GRAMMAR.say("no_line", rooms=rooms)), topic=plan.topic)
    return propose(plan, GRAMMAR.say("no_room", name=reading.person)) if reading.person else plan


def _sending(draft: Announce, sentence: Sentence) -> Plan:
    if len(draft.words) > LONGEST_MESSAGE:
        return _declining("too_long", most=LONGEST_MESSAGE)
    addressed = Addressed(replace(draft, words="", is_asking=False))
    plan = Plan(branch=BRANCH, why="it gives a message for other rooms", runs_on=True, topic=addressed)
    if draft.words:
        return replace(plan, action=draft, ending=free_speech_ending(sentence.source))
    reply = GRAMMAR.say("which_words", rooms=say_rooms(area.name for area in draft.to))
    return replace(plan, why="it names no message", reply=reply, question=addressed, ending=Ending.UNFINISHED)


def _telling(key: str, **values: object) -> Plan:
    reply = GRAMMAR.say(key, **values)
    return Plan(branch=BRANCH, why="nothing is to be announced", reply=reply, ending=Ending.OPEN, runs_on=True)


def _declining(key: str, **values: object) -> Plan:
    return replace(_telling(key, **values), refused=True)


def _place(situation: Situation) -> str:
    return Origin(situation.workspace.origin, situation.context.room).place


def _places(origins: Sequence[Origin]) -> set[str]:
    return {origin.place for origin in origins}
