"""Finds the exchanges that a `Recall` is about, and words them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from helen_brain.language.sentence import read
from helen_brain.language.time_wording import say_moment
from helen_brain.skills.history.exchanges import FELL_SHORT, SUCCEEDED, Exchange
from helen_brain.skills.history.questions import Recall
from helen_brain.skills.history.words import GRAMMAR, key_words

_JUST_NOW = timedelta(minutes=2)
_RECENT = timedelta(minutes=30)  # for "it" and "that"
_STILL_MEANT = timedelta(hours=12)  # "did you lock the door?" does not ask about last week
_MOST_TOLD = 4
_LONGEST_QUOTE = 30  # words


@dataclass(frozen=True)
class Answer:
    text: str
    told_of: Sequence[Exchange] = ()


def answer(recall: Recall, exchanges: Sequence[Exchange], origin: str, now: datetime) -> Answer:
    """`exchanges` are those of its period that may be told, oldest first."""
    if recall.turn:
        meant = [each for each in exchanges if any(turn.turn == recall.turn for turn in each.turns)]
        return _about_one(recall, meant, now)
    exchanges = [each for each in exchanges if not each.is_aside]
    if recall.asks == "said_before":
        return _said(recall, exchanges, now)
    orders = [each for each in exchanges if each.is_order]
    if recall.words:
        return _about_named(recall, orders, now)
    if recall.period:
        return _several([each for each in orders if each.changes], "no_deeds", now)
    recent = [each for each in exchanges if now - each.at <= _RECENT]
    here = [each for each in recent if each.turns[-1].origin == origin] or recent
    if here and not here[-1].is_order:
        # After "thanks" or the time, "it" may well be the order before.
        return _about_one(recall, [here[-1], *[each for each in here if each.is_order][-1:]], now)
    return _about_one(recall, here[-1:] or (orders[-1:] if recall.asks == "own_last_deed" else []), now)


def when(moment: datetime, now: datetime) -> str:
    return GRAMMAR.say("just_now") if abs(now - moment) <= _JUST_NOW else say_moment(moment, now)


def quoted(text: str) -> str:
    words = text.split()
    return GRAMMAR.say("quoted", words=" ".join(words[:_LONGEST_QUOTE]).rstrip("."), is_cut=len(words) > _LONGEST_QUOTE)


def _about_one(recall: Recall, meant: Sequence[Exchange], now: datetime) -> Answer:
    """The first is the answer, and any other came before it."""
    if not meant:
        return Answer(GRAMMAR.say("nothing_recent"))
    verdict = meant[0].verdict
    lead = GRAMMAR.say(recall.asks, yes=verdict in SUCCEEDED, no=verdict in FELL_SHORT, verdict=verdict)
    before = [_told(each, now, GRAMMAR.say("before_that")) for each in meant[1:]]
    return Answer(" ".join(filter(None, [lead, _told(meant[0], now), *before])), meant)


def _about_named(recall: Recall, orders: Sequence[Exchange], now: datetime) -> Answer:
    named = [each for each in orders if recall.targets & each.targets or recall.words <= each.words]
    # The words of a reminder are no deed of Helen's.
    if (scheduling := GRAMMAR.data("scheduling")) and recall.words.isdisjoint(key_words(scheduling)):
        named = [each for each in named if {action.scope for action in each.changes} != {"timers"}]
    if not named:
        return Answer(GRAMMAR.say("no_record"))
    # A later offer that got no yes does not undo the run before it.
    last, changed = named[-1], [each for each in named if each.changes]
    since = [each for each in orders if each.at > last.at and each.changes and each.targets & last.targets]
    others = since[-1:] or [each for each in changed[-1:] if each is not last]
    is_meant = recall.period or now - last.at <= _STILL_MEANT
    if recall.asks == "own_deed" and (others or recall.asks_when or not is_meant or not _is_plainly(recall, last)):
        return _several(sorted([last, *others], key=lambda each: each.at), "no_record", now)
    return _about_one(recall, [last], now)


def _is_plainly(recall: Recall, exchange: Exchange) -> bool:
    """A yes rests on the audit's words, since "turn off the light on the porch" has those of "turn on the light"."""
    if recall.targets & exchange.targets or not exchange.changes:
        return True
    deeds = (clause for action in exchange.changes for clause in read(action.what).clauses())
    return any(recall.words <= set(key_words(deed.words)) for deed in deeds)


def _several(exchanges: Sequence[Exchange], if_none: str, now: datetime) -> Answer:
    latest = exchanges[-_MOST_TOLD:]
    text = GRAMMAR.say("several", told=[_told(each, now) for each in latest], more=len(exchanges) - len(latest))
    return Answer(text if latest else GRAMMAR.say(if_none), latest)


def _said(recall: Recall, exchanges: Sequence[Exchange], now: datetime) -> Answer:
    found = [each for each in exchanges if not recall.words or recall.words <= each.words]
    if not found:
        return Answer(GRAMMAR.say("nothing_said"))
    is_list = recall.period and not recall.first
    chosen = found[:1] if recall.first else found[-(_MOST_TOLD if is_list else 1) :]
    told = [_request(each, now) for each in chosen]
    return Answer(GRAMMAR.say("several", told=told, more=len(found) - len(chosen) if is_list else 0), chosen)


def _request(exchange: Exchange, now: datetime, moment: str = "") -> str:
    return GRAMMAR.say("request", when=moment or when(exchange.at, now), words=quoted(exchange.request.heard))


def _told(exchange: Exchange, now: datetime, moment: str = "") -> str:
    return f"{_request(exchange, now, moment)} {GRAMMAR.say(f'came_{exchange.verdict}', result=exchange.result)}"
