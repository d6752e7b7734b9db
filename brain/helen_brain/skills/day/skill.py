"""The day in brief, as a skill. It knows nothing itself: each part is another skill's own read."""

from dataclasses import dataclass, replace
from datetime import date

from helen_brain.core.permissions import permitted
from helen_brain.core.persona import DUTY_OFFICER
from helen_brain.core.plan import Action, Ending, Plan, Together, Topic
from helen_brain.core.scope import Audience
from helen_brain.core.skill import Situation, Skill, told_by
from helen_brain.language.follow_ups import as_follow_up
from helen_brain.language.grammar import Grammar
from helen_brain.language.periods import split_period
from helen_brain.language.sentence import Sentence, read
from helen_brain.language.time_wording import say_date, say_day

_DAY = Grammar("day")
_LONGEST = 16  # words


@dataclass(frozen=True)
class Briefed(Topic):
    """It lets "and tomorrow?" ask the same again."""


class DaySkill(Skill[Action]):
    name, summary = "day", "the day in brief"

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        if not _DAY.has_sentences or len(sentence) > _LONGEST:
            return None
        now, others = (
            situation.context.now,
            replace(situation, skills=situation.skills.only(lambda one: one is not self)),
        )
        is_greeting = _DAY.match(sentence.words, "Greeting") is not None
        # "Morning" may answer a question, and a greeting for another persona is that persona's to return.
        if is_greeting and (situation.context.question or situation.floor != DUTY_OFFICER):
            return None
        day = now.date() if is_greeting else _day_asked_about(sentence, situation)
        if day is None or _sets_something_off(others.afresh(sentence, situation.context.room)):
            return None
        parts = _parts(day, others)
        if is_greeting:
            greeting = _DAY.say("greeting", hour=now.hour, date=say_date(day, year=False))
            parts.insert(0, Plan(branch=self.name, why="a greeting", reply=greeting))
        reads = any(part.action for part in parts)
        said = " ".join(part.reply for part in parts) or _DAY.say("nothing", day=say_day(day, now.date()))
        return Plan(
            branch=self.name,
            why="it asks about the whole day",
            action=Together(tuple(parts)) if reads else None,
            reply="" if reads else said,
            reply_needs=frozenset().union(*(part.needs for part in parts)),
            scopes=frozenset().union(*(part.scopes for part in parts)),
            ending=Ending.OPEN if is_greeting else Ending.NARROWABLE,
            topic=Briefed(),
            informs=True,
        )


def _day_asked_about(sentence: Sentence, situation: Situation) -> date | None:
    said, today, last = as_follow_up(sentence), situation.context.now.date(), situation.last
    follows = last and isinstance(last.plan.topic, Briefed) and (said.adds or said.wonders)
    if not (follows or _DAY.find(sentence.words, "keyword")):
        return None
    if (match := _DAY.match(sentence.words, "Briefing")) and not match["needs_a_day"]:
        return today if _DAY.find(sentence.words, "about_a_day") else None
    rest, period = split_period(said.gist if follows else sentence, today)
    # A week, or an evening, is for the calendar alone.
    if period is None or period.first != period.last or period.part or period.first < today:
        return None
    wordings = rest, sentence[: len(rest) + 1]  # the "on" of "what is on tomorrow" goes with the day
    is_asked = (follows and not rest) or any(_DAY.match(one.words, "Briefing") for one in wordings)
    return period.first if is_asked else None


def _sets_something_off(plan: Plan | None) -> bool:
    """A scene or a command that the owner has called "Good morning" keeps its name."""
    return bool(plan and (plan.on_yes or (plan.action and not plan.action.only_reads)))


def _parts(day: date, situation: Situation) -> list[Plan]:
    """What is not set up is left out, and so is what the speaker or the room may not be told."""
    context, room = situation.context, Audience(situation.cast, situation.rules)
    asked = (read(question.format(day=say_day(day, context.now.date()))) for question in _DAY.data("questions"))
    answers = (situation.afresh(question, context.room) for question in asked)
    parts = [plan for plan in answers if plan and plan.action and plan.action.only_reads and not plan.awaits_answer]
    parts += [told_by(skill, plan) for skill in situation.skills for plan in skill.notices(day, situation)]
    return [plan for plan in parts if not permitted(plan, situation.workspace.employee, room).refused]
