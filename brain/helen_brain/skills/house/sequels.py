"""Words that go on from a list, a calendar or the weather: "and bread?", "what about tomorrow?", "move it to four"."""

from dataclasses import replace
from datetime import datetime, timedelta

from helen_brain.language.follow_ups import FollowUp, as_follow_up, means_it
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import spelled
from helen_brain.language.when import When
from helen_brain.skills.house.agenda import CALENDAR, Window, as_window
from helen_brain.skills.house.calendars import new_time_in, split_new_time
from helen_brain.skills.house.event_spans import Span
from helen_brain.skills.house.event_times import Times, split_times
from helen_brain.skills.house.forecasts import WEATHER
from helen_brain.skills.house.lists import LISTS, items_in, named_items
from helen_brain.skills.house.recent import Recent
from helen_brain.skills.house.request import FREE_TEXT, Act, Change, Request, Target, offered
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import LEXICON
from helen_brain.skills.house.weather import about_in

_LONGEST_ITEM = 3  # words


def read_sequel(sentence: Sentence, recent: Recent, house: House, now: datetime) -> list[Request]:
    last, words, is_a_hint = recent.changes[-1], as_follow_up(sentence), False
    if last.act is Act.ADD_ITEM and not recent.due and CALENDAR.match(words.gist.words, "cancel_it"):
        return taken_back(recent, house, now) or []
    if last.act in (Act.AGENDA, Act.WEATHER):
        changes = _another_day(last, words.gist, now)
    elif last.act in (Act.ADD_EVENT, Act.FIND_EVENT):
        changes = _the_same_event(last, sentence, words, now) or _another_day(last, words.gist, now)
    elif last.act in (Act.READ_LIST, Act.ADD_ITEM, Act.REMOVE_ITEM, Act.COMPLETE_ITEM):
        changes = _other_items(last, sentence, words, recent, house)
        is_a_hint = LISTS.match(words.gist.words, "got_it") is not None
    else:
        return []
    return _for_the_same(changes, recent, house, doubtful=is_a_hint)


def taken_back(recent: Recent, house: House, now: datetime) -> list[Request] | None:
    """None if no list or calendar was changed, and nothing if the change cannot be taken back."""
    if not recent.changes or not all(change.act in FREE_TEXT - {Act.PLAY} for change in recent.changes):
        return None
    if (last := recent.changes[-1]).act is Act.ADD_EVENT:
        return _for_the_same(
            [Change(act=Act.CANCEL_EVENT, value=last.value, detail=_hour_of(last, now))], recent, house
        )
    # Any other change may have found the list as it was wanted, and done nothing.
    were_made = all(change.act is Act.ADD_ITEM and not change.form for change, _, _ in recent.before)
    return list(recent.undo) if were_made else offered(recent.undo)


def _hour_of(added: Change, now: datetime) -> str:
    start = Span.read(added.detail.partition("/")[0], "", now).start
    return as_window(Times(When(day=start.date(), clock=start.hour * 60 + start.minute, certain=True)))


def _for_the_same(changes: list[Change], recent: Recent, house: House, *, doubtful: bool = False) -> list[Request]:
    entities = tuple(house.entities[one.id] for one in recent.entities if one.id in house.entities)
    return [Request(change, Target(entities=entities, every=True), doubtful) for change in changes if entities]


def _another_day(last: Change, gist: Sentence, now: datetime) -> list[Change]:
    if last.act is Act.ADD_EVENT:
        return []
    before = Window.of(last, now)
    if CALENDAR.match(gist.words, "the_day_after"):
        rest, times = gist[:0], Times(When(day=before.last + timedelta(1)))
    else:
        rest, times = split_times(gist, now)
    if part := CALENDAR.match(rest.words, "a_part"):
        rest, times = rest[:0], replace(times, start=replace(times.start, part=part["part"]))
    about = about_in(rest) if last.act is Act.WEATHER else None
    others = WEATHER.without(rest.words, "of_a_sequel") if about else CALENDAR.without(rest.words, "of_a_sequel")
    if others or not (times or about) or ((times.start.day or now.date()) < now.date() and last.act is Act.WEATHER):
        return []
    if not times and last.detail:  # "and the wind?" keeps the time
        detail = last.detail
    elif times.start.day:
        detail = as_window(times)
    else:  # "and in the afternoon?" keeps the day
        first, final = (before.first, before.last) if last.detail else (now.date(), None)
        detail = as_window(replace(times, start=replace(times.start, day=first), end=replace(times.end, day=final)))
    value = about or (None if last.value == "next" else last.value)
    return [replace(last, value=value, detail=detail, form="" if about else last.form)]


def _the_same_event(last: Change, sentence: Sentence, words: FollowUp, now: datetime) -> list[Change]:
    """After it was added or found. Like any change to an event, this is only proposed."""
    detail = _hour_of(last, now) if last.act is Act.ADD_EVENT else last.detail
    if CALENDAR.match(words.gist.words, "cancel_it"):
        return [Change(act=Act.CANCEL_EVENT, value=last.value, detail=detail)]
    times = new_time_in(words.gist, now) if words.changes_it or (words.corrects and last.act is Act.ADD_EVENT) else None
    if not times and (match := CALENDAR.match(sentence.words, "MoveEvent")):
        it, times = split_new_time(sentence.part(match, "rest"), now)
        times = times if means_it(it.words) else None
    return [Change(act=Act.MOVE_EVENT, value=last.value, detail=detail, times=times)] if times else []


def _other_items(last: Change, sentence: Sentence, words: FollowUp, recent: Recent, house: House) -> list[Change]:
    gist = words.gist
    if last.act is Act.READ_LIST and last.value and LISTS.match(gist.words, "add_it"):
        return [Change(act=Act.ADD_ITEM, value=last.value, form="once")]
    if len(recent.entities) > 1 or any(house.names.starting(gist.words.split(), at) for at in range(len(gist))):
        return []
    if asked := LISTS.match(gist.words, "asks_again"):
        return [Change(act=Act.READ_LIST, value=item) for item in _plain_items(gist.part(asked, "item"), recent)]
    if done := LISTS.match(gist.words, "mark_done"):
        return [Change(act=Act.COMPLETE_ITEM, value=item) for item in named_items(gist.part(done, "item"), house)]
    if order := LISTS.match(gist.words, "WithoutItsList"):
        return [Change(act=Act(order["act"]), value=item) for item in _plain_items(gist.part(order, "item"), recent)]
    if (got := LISTS.match(gist.words, "got_it")) and not sentence.has_question_mark:
        return [Change(act=Act.COMPLETE_ITEM, value=item) for item in _plain_items(gist.part(got, "item"), recent)]
    goes_on = LISTS.at_start(sentence.whole.words, "and_also") or LISTS.at_end(sentence.words, "as_well")
    if last.act is Act.READ_LIST:
        return [Change(act=last.act, value=one) for one in _plain_items(gist, recent) if goes_on or words.wonders]
    if sentence.has_question_mark or words.wonders:
        return []
    if words.corrects:
        is_one = last.act is Act.ADD_ITEM and len(recent.changes) == 1 and not recent.due
        items = _plain_items(gist, recent) if is_one and LISTS.find(sentence.words, "meant") else []
        added = [Change(act=Act.ADD_ITEM, value=item) for item in items]
        return [Change(act=Act.REMOVE_ITEM, value=last.value), *added] if added else []
    return [replace(last, value=item) for item in _plain_items(gist, recent) if goes_on]


def _plain_items(said: Sentence, recent: Recent) -> list[str]:
    """None unless all are surely items, and not the start of some other talk."""
    items = items_in(said, recent.entities) if said else []
    for item in map(spelled, items):
        is_talk = (
            LISTS.at_start(item, "no_more_items") or LISTS.find(item, "signing_off") or LISTS.match(item, "no_purchase")
        )
        if is_talk or LEXICON.at(item.split(), verb=True) or len(item.split()) > _LONGEST_ITEM:
            return []
    return items
