"""Reads a question about the calendar, or an event to add, move or cancel."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import product

from helen_brain.language.delay import cut
from helen_brain.language.grammar import Match
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import DAY
from helen_brain.language.when import When
from helen_brain.skills.house import kinds
from helen_brain.skills.house.agenda import CALENDAR, as_window, specific_words
from helen_brain.skills.house.event_spans import new_span
from helen_brain.skills.house.event_times import Times, split_times, still_says_when
from helen_brain.skills.house.placeholders import with_placeholder
from helen_brain.skills.house.request import Act, Change, Request, Target
from helen_brain.skills.house.view import House

_CREATES = 1
_EVENING_HOURS = range(7 * 60, 10 * 60)  # "dinner at seven"; earlier hours are taken for the afternoon anyway
_EARLY_OR_LATE = (7, 8)  # o'clock
_LONGEST_BARE_TITLE, _DAYS_AHEAD = 4, 6


def read_calendar(sentence: Sentence, house: House, now: datetime) -> list[Request]:
    if not CALENDAR.find(sentence.words, "topic"):
        return []
    if CALENDAR.find(sentence.words, "meeting_room") and not house.names.holding(["room", "meeting"]):
        return [_refused("no_rooms")]
    if CALENDAR.find(sentence.words, "how_to"):
        return [_refused("how_to")]
    request = _read_move(sentence, house, now)
    said = _Said.of(sentence, house, now)
    request = request or said.addition() or said.cancellation() or said.question() or said.order_within()
    return [request] if request else []


def _refused(reply: str) -> Request:
    return Request(Change(act=Act.ADD_EVENT), refusal=CALENDAR.say(reply))


def new_event(request: Request, title: str | None, times: Times, now: datetime) -> Request:
    """Its `detail` is empty while its time is still to be asked for."""
    words, start = (title or "").lower(), times.start
    if len(start.readings) > 1 and start.readings[0] in _EVENING_HOURS and CALENDAR.find(words, "of_the_evening"):
        times = replace(times, start=replace(start, part="evening"))
    if start.clock is None and CALENDAR.find(words, "of_a_whole_day") and not CALENDAR.find(words, "has_an_hour"):
        times = replace(times, all_day=True)
    span = new_span(times, now)
    if times.repeats:
        return _refused("no_repeats")
    if (span and span.has_passed(now)) or (start.day and start.day < now.date()):
        return _refused("time_has_passed")
    if span and not span.is_possible:
        return _refused("too_long")
    may_be_either = len(start.readings) > 1 and start.day and len(times.end.readings) != 1
    if span and may_be_either and span.start.hour in _EARLY_OR_LATE and not CALENDAR.find(words, "of_the_morning"):
        span = None
    is_usual = span and not (span.all_day or times.seconds or times.end != When())
    detail = "/".join(span.written[: 1 if is_usual else 2]) if span else ""
    change = Change(act=Act.ADD_EVENT, value=title, detail=detail, times=None if span and title else times)
    return replace(request, change=change, doubtful=request.doubtful or times.is_unsure)


def title_in(said: Sentence) -> Sentence:
    while found := CALENDAR.at_start(said.words, "before_a_title"):
        said = said[found.end :]
    while found := CALENDAR.at_end(said.words, "after_a_title"):
        said = said[: found.start]
    return said


def as_given(title: Sentence) -> str | None:
    """None if it names no event."""
    text = title.text.strip('"“”')
    text = text.strip("'‘’") if text.startswith(("'", "‘")) else text
    return text if title and not CALENDAR.match(title.words, "no_title") else None


def new_time_in(said: Sentence, now: datetime) -> Times | None:
    """Provided that every word is about when."""
    if shift := CALENDAR.match(said.words, "Shift"):
        return Times(When(delay=min(int(shift["duration"]), 366 * DAY) * shift["sign"]))
    rest, times = split_times(said, now)
    return times if times and not title_in(rest) else None


def split_new_time(said: Sentence, now: datetime) -> tuple[Sentence, Times | None]:
    if shift := CALENDAR.at_end(said.words, "Shift"):
        return said[: shift.start], new_time_in(said[shift.start :], now)
    for joint in CALENDAR.find_all(said.words, "moving_to"):
        if joint.start and (times := new_time_in(said[joint.end :], now)):
            return said[: joint.start], times
    return said, None


def _read_move(sentence: Sentence, house: House, now: datetime) -> Request | None:
    if not (match := CALENDAR.match(sentence.words, "MoveEvent")) or CALENDAR.at_start(sentence.words, "no_move"):
        return None
    old, times = split_new_time(sentence.part(match, "rest"), now)
    if times and times.start.delay and sentence[:2].words.endswith("forward"):
        times = Times(When(delay=-abs(times.start.delay)))
    said = _Said.of(old, house, now)
    if found := CALENDAR.find(said.rest.words, "from_it"):
        said = replace(said, rest=cut(said.rest, found.start, found.end))
    title = title_in(said.rest)
    is_bare = times and not (times.start.day or times.start.certain or said.times.start.day)
    if match["needs"] and not times and not CALENDAR.match(title.words, "event_word"):
        return None
    if not (found or said.is_an_event(title, "an_event" if is_bare else match["needs"] or "a_day", times)):
        return None
    return said.edit(Act.MOVE_EVENT, title, times)


@dataclass(frozen=True)
class _Said:
    whole: Sentence
    rest: Sentence  # without its times, and with a placeholder for its calendar
    times: Times
    calendar: Target | None  # if one was spoken of
    is_ours: bool
    house: House
    now: datetime

    @staticmethod
    def of(sentence: Sentence, house: House, now: datetime) -> "_Said":
        rest, times = split_times(sentence, now, past=bool(CALENDAR.find(sentence.words, "was")))
        *_, found = None, *CALENDAR.find_all(rest.words, "calendar")
        if not found and times and (noun := CALENDAR.find(rest[1:].words, "calendar_word")):  # "today's schedule"
            found = replace(noun, start=noun.start + 1, end=noun.end + 1)
        if not found:
            return _Said(sentence, rest, times, None, False, house, now)
        said = rest[found.start : found.end].words
        name = CALENDAR.without(found["name"] or "", "any_event", "of_a_time")
        named = tuple(entity for entity in house.names.holding(name.split()) if entity.domain == "calendar")
        noun_said = f"{name} {said.rpartition(' ')[2]}" if name else ""
        target = Target(said=noun_said, entities=named, kind=kinds.CALENDAR, unknown=bool(name and not named))
        rest = with_placeholder(rest, found.start, found.end, "thecalendar")
        return _Said(sentence, rest, times, target, bool(CALENDAR.find(said, "surely_ours")), house, now)

    @property
    def every_calendar(self) -> Target:
        return replace(self.calendar or Target(kind=kinds.CALENDAR), every=True)

    def is_an_event(self, title: Sentence, needs: str | None, times: Times | None = None) -> bool:
        """With no calendar spoken of, the other words must show that one is meant."""
        if not needs:
            return True
        if CALENDAR.find(self.whole.words, "by_its_hour") and not title_in(title):
            return True
        words, names = title.words.split(), self.house.names
        is_a_device = any(
            any(entity.domain != "calendar" and entity.domain != "person" for entity in named.entities)
            for at in range(len(words))
            for _, named in names.starting(words, at)
        )
        what = title[: company.start] if (company := CALENDAR.find(title.words, "with")) else title  # Bill may be a man
        if not title or is_a_device or CALENDAR.find(what.words, "no_event") or title.is_conditional:
            return False
        if needs == "no_other" or CALENDAR.find(
            title[:_LONGEST_BARE_TITLE].words, "a_meeting" if needs == "a_meeting" else "event_word"
        ):
            return True
        has_a_day = self.times.start.day or (times and (times.start.day or times.start.certain))
        is_a_title = len(title) <= _LONGEST_BARE_TITLE and as_given(title) and specific_words(title.words)
        return bool(needs == "a_day" and has_a_day and is_a_title and self.house.of_domains(["calendar"]))

    def addition(self) -> Request | None:
        if self.whole.is_question and not CALENDAR.at_start(self.rest.words, "add"):
            return None
        return next(filter(None, map(self._addition, CALENDAR.matches(self.rest.words, "AddEvent"))), None)

    def _addition(self, match: Match) -> Request | None:
        said = self.rest.part(match, "title")
        title, is_a_hint = title_in(said), bool(match["is_a_hint"])
        if "thecalendar" in title.words or not self.is_an_event(said, match["needs"]):
            return None
        if match["needs"] == "a_day" and not self.times.start.day:
            return None
        if match["head"]:  # "a birthday cake" is no birthday
            rest = CALENDAR.find(said.words, "after_the_head")
            is_named = CALENDAR.at_end(said[: rest.start if rest else None].words, match["head"])
            if not is_named or (match["is_a_booking"] and not self.times):
                return None
        if self.calendar is None and self.whole.is_negated:
            return None
        text = as_given(title)
        if match["whom"]:
            text = CALENDAR.say("meeting_with", title=text, whom=self.rest.part(match, "whom").text)
        target = self.calendar or Target(kind=kinds.CALENDAR)
        calendars = target.entities or self.house.of_domains(["calendar"])
        if not target.unknown and (
            open_ := tuple(one for one in calendars if self.house.state(one).supports(_CREATES))
        ):
            target = replace(target, entities=open_) if len(open_) < len(calendars) else target
        is_doubtful = is_a_hint or still_says_when(title) or self.whole.is_conditional
        return new_event(Request(Change(act=Act.ADD_EVENT), target, is_doubtful), text, self.times, self.now)

    def cancellation(self) -> Request | None:
        for match in CALENDAR.matches(self.rest.words, "CancelEvent"):
            said = self.rest.part(match, "title")
            if self.is_an_event(said, match["needs"]):
                request = self.edit(Act.CANCEL_EVENT, title_in(said))
                if not request.refusal and (match["everything"] or CALENDAR.find(said.words, "every_event")):
                    return replace(request, change=replace(request.change, form="all"))
                return request
        return None

    def order_within(self) -> Request | None:
        """Among other talk: "I nearly forgot, put the vet in my calendar on Friday, it's important"."""
        said = self.rest
        if not self.is_ours or said.is_negated or said.is_conditional or said.asks_about_deeds:
            return None
        end = said.words.split().index("thecalendar") + 1
        if CALENDAR.find(said[end:].words, "second_request"):
            return None
        for verb, stop in product(list(CALENDAR.find_all(said.words, "add", "remove")), (len(said), end)):
            order = replace(self, rest=said[verb.start : stop])
            if "thecalendar" in order.rest.words and (request := order.addition() or order.cancellation()):
                return replace(request, doubtful=request.change.act is Act.ADD_EVENT)
        return None

    def edit(self, act: Act, title: Sentence, to: Times | None = None) -> Request:
        if self.times.repeats or (to and to.repeats):
            return _refused("no_repeats")
        is_next = CALENDAR.at_start(title.words, "next")
        value = as_given(title[1:] if is_next else title)
        is_any = not specific_words(title.words) and not CALENDAR.match(title.words, "entries")
        change = Change(
            act=act,
            value=None if is_any else value,
            detail=as_window(self.times),
            form="1" if is_next else "",
            times=to,
        )
        return Request(change, self.every_calendar)

    def question(self) -> Request | None:
        enquiry = self.rest.enquiry()
        asked = enquiry or self.rest
        if self.calendar and self.calendar.unknown:
            return None
        if free := CALENDAR.match(asked.words, "Free"):
            return self._agenda(form=free["state"])
        for match in CALENDAR.matches(asked.words, "FindEvent"):
            said = asked.part(match, "title")
            is_ours = self.calendar or match["needs"] or CALENDAR.find(asked.words, "entries")
            # With no day, "when is the wedding?" is left to the facts, since a note may have it.
            is_placed = match["needs"] != "a_day" or (self.times.start.day and CALENDAR.find(said.words, "event_word"))
            is_placed = is_placed and not CALENDAR.at_start(said.words, "next")
            if (
                is_ours
                and is_placed
                and CALENDAR.without(said.words, "padding")
                and self.is_an_event(said, match["needs"])
            ):
                return self._search(title_in(said), match["form"] or "")
        asks_later = self.is_ours and CALENDAR.find(asked.words, "asks_later")
        is_asked = enquiry or asks_later or CALENDAR.at_start(asked.words, "asks")
        return self._loose_question(asked) if is_asked and not CALENDAR.find(asked.words, "changes") else None

    def _loose_question(self, asked: Sentence) -> Request | None:
        whom = CALENDAR.find(asked.words, "with_whom")
        whom = whom if whom and CALENDAR.without(whom["whom"], "padding") else None
        others = CALENDAR.without(asked[: whom.start if whom else None].words, "padding")
        has_a_day = bool(self.times.start.day or self.times.start.clock is not None)
        is_alone = not CALENDAR.find(asked.words, "second_request", "no_event", "advice")
        if self.calendar:
            is_meant = not others or (self.is_ours and has_a_day and is_alone)
        elif CALENDAR.find(asked.words, "entries"):
            # A day's events answer any question about one of them.
            is_plain = not others or (has_a_day and is_alone and CALENDAR.find(asked.words, "our_entries"))
            is_meant = bool(is_plain and (asked is not self.rest or CALENDAR.find(self.whole.words, "ours")))
        elif has_a_day:
            what_is_on = not others and CALENDAR.find(self.whole.words, "asks_what_is_on")
            is_meant = bool(what_is_on or CALENDAR.match(asked.words, "asks_of_the_day"))
            if CALENDAR.at_end(self.whole.words, "to_do_today"):
                return None  # that is for the to-do list
        else:
            is_meant = not others and CALENDAR.find(asked.words, "asks_what_is_planned") is not None
        if not is_meant:
            return None
        if whom:
            return self._search(title_in(asked.part(whom, "whom")))
        if CALENDAR.find(asked.words, "next") or (not has_a_day and CALENDAR.find(asked.words, "when_is_one")):
            return self._agenda(value="next")
        is_ahead = not has_a_day and CALENDAR.find(asked.words, "ahead")
        week = Times(When(day=self.now.date()), When(day=self.now.date() + timedelta(_DAYS_AHEAD)))
        said = replace(self, times=week) if is_ahead else self
        return said._agenda(form="count" if CALENDAR.find(asked.words, "how_many") else "")

    def _agenda(self, value: str | None = None, form: str = "") -> Request:
        return Request(
            Change(act=Act.AGENDA, value=value, detail=as_window(self.times), form=form), self.every_calendar
        )

    def _search(self, title: Sentence, form: str = "") -> Request:
        change = Change(act=Act.FIND_EVENT, value=as_given(title), detail=as_window(self.times), form=form)
        return Request(change, self.every_calendar)
