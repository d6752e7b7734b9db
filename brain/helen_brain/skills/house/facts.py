"""Answers a question that the house's grammar missed, but only from the very thing that it is about."""

from dataclasses import dataclass, replace

from helen_brain.core.meaning import Meaning
from helen_brain.core.plan import Context, Plan
from helen_brain.language.periods import Period
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house import kinds
from helen_brain.skills.house.choices import all_of
from helen_brain.skills.house.inquiry import FACTS, Inquiry, read_inquiry
from helen_brain.skills.house.lists import items_in, shopping_lists
from helen_brain.skills.house.planning import Planner
from helen_brain.skills.house.readings import find_readings, say_readings
from helen_brain.skills.house.recent import Recent
from helen_brain.skills.house.request import Act, Change, Request, Target
from helen_brain.skills.house.rounds import say_left_on, say_security, switched, ways_in
from helen_brain.skills.house.routing import LONGEST_REQUEST
from helen_brain.skills.house.troubles import say_all_troubles
from helen_brain.skills.house.understanding import Reading
from helen_brain.skills.house.view import Absent, House
from helen_brain.skills.house.vocabulary import Role
from helen_brain.skills.house.weather import as_detail, service_for
from helen_brain.skills.house.wording import say

# The subjects in `examples/house.yaml` that only Home Assistant could tell of.
_OF_THE_HOUSE = {"device_state", "left_on", "security", "way_in", "climate", "lists", "calendar", "weather", "people"}
_OF_THE_HOUSE |= {"energy", "house_history"}
_OF_A_ROUND = {"health", "finished", "open", "locked"}  # the measures


def find_fact(question: Sentence, meaning: Meaning | None, context: Context, house: House | Absent) -> Plan | None:
    """With no `meaning`, the words must have the form of a question."""
    kind, subject = (meaning.kind, meaning.subject) if meaning else ("", "")
    if isinstance(house, Absent):
        is_ours = kind == "question" and subject in _OF_THE_HOUSE
        return replace(_told(house.reply), falls_short=True) if is_ours else None
    if not FACTS.has_sentences:
        return None
    is_asked = (
        kind == "question" or question.is_question or question.enquiry() or FACTS.at_start(question.words, "asks")
    )
    if kind == "question" and (why := FACTS.at_start(question.words, "why")):
        fact = find_fact(question[why.end :], meaning, context, house)
        return replace(fact, reply=say("not_why", fact=fact.reply)) if fact and not fact.action else None
    if FACTS.match((question.enquiry() or question).words, "anything_wrong"):
        return _told(say_all_troubles(house, context.now))
    if not is_asked or len(question.text) > LONGEST_REQUEST or FACTS.find(question.words, "no_look_up"):
        return None
    finder = _Finder(read_inquiry(question, house, context.now.date()), subject, context, house)
    if (
        meaning and kind == "talk" and (meaning.is_sure or not finder.inquiry.has("security", "left_on"))
    ):  # the sorter may have erred, if the words name a thing of ours and nothing else
        return finder.readings() if finder.inquiry.has("ours") and finder.inquiry.terms else None
    if finder.inquiry.is_about_the_past or (finder.period and finder.period.last < context.now.date()):
        return finder.readings()
    ways = (finder.security, finder.left_on, finder.readings, finder.lists, finder.weather, finder.calendar)
    return next(filter(None, (find() for find in ways)), None)


def asks_of_a_room(question: Sentence, house: House | Absent) -> bool:
    """ "What's the CO2 level in the study" is about this house, however much it sounds like science."""
    match = FACTS.match(question.words, "in_a_room")
    return bool(match and isinstance(house, House) and (named := house.names.exactly(match["name"])) and named.place)


def _told(reply: str) -> Plan:
    return Plan(branch="house", why="a question about the house", reply=reply)


@dataclass
class _Finder:
    inquiry: Inquiry
    subject: str
    context: Context
    house: House

    @property
    def period(self) -> Period | None:
        return self.inquiry.period

    def _is_about(self, subject: str, own_words: str) -> bool:
        """By its words alone, or else by the sorter's word if it names nothing else."""
        inquiry = self.inquiry
        others = [term for term in inquiry.terms if not FACTS.match(term.text, own_words)]
        if self.subject == subject:
            return not any(term in inquiry.strangers for term in others)
        return not others and inquiry.has(subject)

    def _is_a_round(self, subject: str, own_words: str) -> bool:
        is_for_now = not self.period or self.period.last == self.context.now.date()
        return is_for_now and self.inquiry.measures.keys() <= _OF_A_ROUND and self._is_about(subject, own_words)

    def security(self) -> Plan | None:
        if not self._is_a_round("security", "of_security"):
            return None
        found = ways_in(self.inquiry, self.house)
        return _told(say_security(found, self.inquiry, self.house)) if found else None

    def left_on(self) -> Plan | None:
        found = switched(self.inquiry, self.house) if self._is_a_round("left_on", "of_left_on") else []
        return _told(say_left_on(found, self.house)) if found else None

    def readings(self) -> Plan | None:
        if not (found := find_readings(self.inquiry, self.house, self.context.now)):
            return None
        chosen = all_of([reading.entity for reading in found])
        topic = Recent(chosen.entities, chosen.label) if len(found) == 1 else None
        return replace(_told(say_readings(found, self.house, self.context.now)), topic=topic)

    def lists(self) -> Plan | None:
        inquiry, every = self.inquiry, self.house.of_domains(["todo"])
        if not every or not (self.subject == "lists" or inquiry.has("lists")):
            return None
        if inquiry.has("which_lists"):
            return _told(say("lists", entries=[entity.label for entity in every]))
        shopping = shopping_lists(self.house)
        chores = [entity for entity in every if entity not in shopping]
        named = [entity for term in inquiry.terms for entity in term.named.entities if entity in every]
        named = named or [one for one in every if any({term.text} <= one.words - {"list"} for term in inquiry.terms)]
        lists = named or (chores if inquiry.has("chores") else shopping if inquiry.has("shopping") else [])
        if match := FACTS.match(inquiry.sentence.words, "NeedsItem"):
            lists = lists or shopping
            items = items_in(inquiry.sentence.part(match, "item"), lists)
        elif all(term.role is Role.NAME or FACTS.match(term.text, "of_lists") for term in inquiry.terms) or named:
            items = [""]
        else:
            return None
        changes = [Change(act=Act.READ_LIST, value=item or None) for item in items]
        return self._planned(*(Request(change, Target(entities=(one,))) for one in lists for change in changes))

    def weather(self) -> Plan | None:
        inquiry = self.inquiry
        if not self._is_weather() or inquiry.has("beyond_a_forecast") or inquiry.places:
            return None
        target = service_for(town, self.house) if (town := self._town()) else Target(kind=kinds.WEATHER)
        today = self.context.now.date()
        period = self.period or (None if inquiry.has("weather_now") else Period(today, today))
        return self._planned(Request(Change(act=Act.WEATHER, detail=as_detail(period)), target))

    def _is_weather(self) -> bool:
        return self.subject == "weather" or (not self.subject and self.inquiry.has("weather"))

    def _town(self) -> str:
        """Any name that may be one, since the weather at home is no answer for it."""
        inquiry = self.inquiry
        spots = {word for spot in FACTS.find_all(inquiry.sentence.words, "town") for word in spot["name"].split()}
        likely = {word for term in inquiry.terms for word in term.text.split() if not FACTS.match(word, "no_town")}
        return " ".join(word for word in inquiry.sentence.words.split() if word in (spots & likely) | inquiry.capitals)

    def calendar(self) -> Plan | None:
        inquiry = self.inquiry
        if not (self.subject == "calendar" or inquiry.has("calendar")):
            return None
        if not (calendars := self.house.of_domains(["calendar"])):
            return None
        named = [entity for entity in calendars if any({term.text} <= entity.words for term in inquiry.terms)]
        sought = [
            term.text
            for term in inquiry.terms
            if not FACTS.match(term.text, "of_calendars") and not any(term.text in entity.words for entity in named)
        ]
        target = Target(entities=tuple(named or calendars), every=True)
        if sought and (not self.period or any(term.text in sought for term in inquiry.strangers)):
            change = Change(act=Act.FIND_EVENT, value=inquiry.as_said(sought), detail=as_detail(self.period))
            plan = self._planned(Request(change, target))
            return plan and replace(plan, falls_short=True)  # a note may have it
        is_next = not self.period and inquiry.has("next_time")
        change = Change(act=Act.AGENDA, value="next" if is_next else None, detail=as_detail(self.period, parts=True))
        return self._planned(Request(change, target))

    def _planned(self, *requests: Request) -> Plan | None:
        return Planner(self.house, self.context, Reading(requests), barred=True).plan() if requests else None
