"""Plans that tell what was remembered."""

from collections.abc import Sequence
from dataclasses import replace

from helen_brain.core.plan import Ending, Plan
from helen_brain.language.days import find_day
from helen_brain.language.sentence import Sentence, read
from helen_brain.skills.memory.entries import Entry
from helen_brain.skills.memory.matching import answering
from helen_brain.skills.memory.questions import ABOUT, asked_again, question_in
from helen_brain.skills.memory.shelf import Shelf, scopes_of, targets_of
from helen_brain.skills.memory.wording import told
from helen_brain.skills.memory.words import BRANCH, GRAMMAR

_MOST_TOLD = 5


def plan_listing(sentence: Sentence, shelf: Shelf) -> Plan | None:
    asked, today = sentence.enquiry() or sentence, shelf.situation.context.now.date()
    if not (found := GRAMMAR.match(asked.words, "list") or GRAMMAR.match(sentence.words, "list")):
        return None
    day = find_day(found["day"], today, past=True) if found["day"] else None
    if found["day"] and not (day and day.end == len(found["day"].split())):
        return None
    entries = [entry for entry in reversed(shelf.kept) if not day or (entry.at and entry.at.date() == day.date)]
    if entries:
        return _telling(entries[:1] if found["last"] else entries, shelf)
    reply = shelf.fault or GRAMMAR.say("nothing_kept", has_day=bool(day))
    return None if found["or_notes"] else Plan(branch=BRANCH, why="nothing is remembered", reply=reply)


def plan_answer(sentence: Sentence, shelf: Shelf) -> Plan | None:
    """Only where no other skill can see the thing as it is now."""
    here = shelf.situation
    again = asked_again(sentence, read(here.last.words)) if here.last and here.last.plan.branch == BRANCH else None
    if not (question := again or question_in(sentence)) or not (entries := answering(question, shelf.known)):
        return None
    plan = _telling(entries, shelf)
    if question.kind == ABOUT:
        return plan
    if here.meaning is None:  # a grammar's "I can't find that" would otherwise be the answer
        other = here.afresh(sentence, here.context.room)
        return plan if other and not (other.action or other.targets) and other.falls_short else None
    return None if is_seen_now(sentence, shelf) else plan


def is_seen_now(sentence: Sentence, shelf: Shelf) -> bool:
    here = shelf.situation
    return any(not fact.falls_short for skill in here.skills for fact in skill.facts(sentence, here))


def _telling(entries: Sequence[Entry], shelf: Shelf) -> Plan:
    reply, shown = told(entries, shelf.situation.context.now, _MOST_TOLD), entries[:_MOST_TOLD]
    plan = Plan(branch=BRANCH, why="it asks for something remembered", reply=reply, ending=Ending.OPEN, informs=True)
    return replace(plan, scopes=scopes_of(shown), targets=targets_of(shown))
