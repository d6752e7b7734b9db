"""Reads a question about the past into a `Recall`."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal, cast

from helen_brain.core.plan import PERSONA, Action, Needs, Plan
from helen_brain.core.skill import Situation
from helen_brain.language.days import find_days
from helen_brain.language.delay import cut
from helen_brain.language.grammar import Match
from helen_brain.language.sentence import Sentence, read
from helen_brain.language.spelling import DAY
from helen_brain.language.when import on_the_wall
from helen_brain.skills.history.words import GRAMMAR, key_words

# The intents of history.yaml, and the subjects of its examples.
Asks = Literal["own_result", "own_deed", "own_last_deed", "own_reason", "own_certainty", "said_before"]
_WHOLE_DAY = 0, 24  # hours
_JUST_NOW = 60  # seconds


@dataclass(frozen=True)
class Recall(Action):
    asks: Asks
    conversation: str
    words: frozenset[str] = frozenset()  # the key words of what is asked about. With none, it is the latest thing
    targets: frozenset[str] = frozenset()  # the commands that those words name
    period: tuple[datetime, datetime] | None = None
    first: bool = False  # the earliest is wanted
    asks_when: bool = False  # so a yes is no answer
    turn: str = ""  # the very turn that is meant

    @property
    def needs(self) -> Needs:
        return frozenset()

    @property
    def only_reads(self) -> bool:
        return True

    @property
    def is_idempotent(self) -> bool:
        return True


def by_grammar(sentence: Sentence, situation: Situation) -> Recall | None:
    sentence = sentence.enquiry() or sentence
    if found := GRAMMAR.match(sentence.words, "doubt"):
        return _doubt(found["asks"], situation)
    asked, period = _split_period(sentence, situation.context.now)
    if not (found := _match(asked, *GRAMMAR.data("questions"))):
        return None
    thing = asked.part(found, "thing").words
    about = GRAMMAR.say("order", verb=found["verb"] or "", thing=thing, is_chore=found.name == "chore")
    recall = _recall(cast(Asks, found["asks"] or found.name), about, period, situation)
    # "Did the dishwasher run?" is for a sensor to answer.
    if found.name == "chore" and not recall.targets:
        return None
    return replace(recall, first=bool(found["first"]), asks_when=sentence.has_question_word)


def by_meaning(asks: Asks, sentence: Sentence, situation: Situation) -> Recall | None:
    """Its words must bear the sorter out, or "has the dryer finished?" would be told of the last command."""
    asked, period = _split_period(sentence.enquiry() or sentence, situation.context.now)
    if not (found := _match(asked, f"like_{asks}")):
        return None
    return _recall(asks, asked.part(found, "thing").words, period, situation)


def _match(asked: Sentence, *intents: str) -> Match | None:
    """Two deeds in one question may be in two turns, and "no record" would then be untrue."""
    return None if GRAMMAR.find(asked.words, "joint") else GRAMMAR.match(asked.words, *intents)


def _recall(asks: Asks, about: str, period: tuple[datetime, datetime] | None, situation: Situation) -> Recall:
    words = frozenset(key_words(about))
    if asks == "own_deed" and not words:
        asks = "own_result"
    targets = _commands_in(situation.afresh(read(about), situation.context.room)) if words else frozenset()
    return Recall(asks, situation.workspace.here.id, words, targets, period)


def _commands_in(plan: Plan | None) -> frozenset[str]:
    """Only a command's key says what was done. A door's id is the same for locking and for unlocking."""
    while plan and plan.on_yes:
        plan = plan.on_yes
    return frozenset(plan.targets if plan and "changes" in plan.needs else ())


def _doubt(asks: Asks, situation: Situation) -> Recall | None:
    """After a persona, or among a council, a bare "why?" is theirs."""
    last = situation.last
    record = last.record if last else situation.latest
    if record is None or record.branch == PERSONA or situation.workspace.council:
        return None
    if last and isinstance(earlier := last.plan.action, Recall) and earlier.asks != "said_before":
        return replace(earlier, asks=asks)
    return Recall(asks, situation.workspace.here.id, turn=record.turn)


def _split_period(sentence: Sentence, now: datetime) -> tuple[Sentence, tuple[datetime, datetime] | None]:
    if (ago := GRAMMAR.at_end(sentence.words, "ago")) and _JUST_NOW < (past := ago["duration"]) < DAY:
        return sentence[: ago.start], (now - timedelta(seconds=past * 1.5), now - timedelta(seconds=past / 2))
    day, hours = None, None
    if part := GRAMMAR.find(sentence.words, "part_of_day"):
        sentence, hours = cut(sentence, part.start, part.end), part["part_of_day"]
    # "The first thing" names no day.
    days = (day for day in find_days(sentence.words, now.date(), past=True) if day.form != "day_of_month")
    if (found := next(days, None)) and found.date:
        start = len(GRAMMAR.without_trailing(sentence[: found.start].words, "before_a_day").split())
        sentence, day = cut(sentence, start, found.end), found.date
    if not (day or hours):
        return sentence, None
    since, until = (on_the_wall(day or now.date(), 60 * hour, now) for hour in hours or _WHOLE_DAY)
    return sentence, (since, until)
