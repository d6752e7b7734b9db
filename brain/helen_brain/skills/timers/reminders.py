"""Reading a request for a reminder."""

from dataclasses import replace
from datetime import date

from helen_brain.language.delay import cut, split_when
from helen_brain.language.sentence import Sentence
from helen_brain.language.when import When, parse_when
from helen_brain.skills.timers.requests import NewTimer
from helen_brain.skills.timers.setting import SETTING, as_subject, with_time
from helen_brain.skills.timers.wording import say

_LONGEST_CLOCK = 5  # words


def read_reminder(sentence: Sentence, today: date) -> NewTimer | None:
    return _for_someone(sentence, today) or _asked_first(sentence, today) or _asked_last(sentence, today)


def read_twice(sentence: Sentence, today: date) -> list[NewTimer]:
    """One for each time of "at 8 am and 8 pm"."""
    for joint in SETTING.find_all(sentence.words, "and"):
        leads = [at.end for at in SETTING.find_all(sentence[: joint.start].words, "at")]
        second = joint.end + bool(SETTING.at_start(sentence[joint.end :].words, "at"))
        ends = range(min(len(sentence), second + _LONGEST_CLOCK), second, -1)
        end = next((end for end in ends if _is_a_clock(sentence[second:end], today)), None)
        if leads and end and _is_a_clock(sentence[leads[-1] : joint.start], today):
            halves = cut(sentence, joint.start, end), cut(sentence, leads[-1], second)
            first, other = (read_reminder(half, today) for half in halves)
            if first and other and first.name == other.name and first.when != other.when:
                return [first, other]
    return []


def _is_a_clock(said: Sentence, today: date) -> bool:
    when = parse_when(said.words, today)
    return bool(when and when.clock is not None and not (when.day or when.repeat))


def _for_someone(sentence: Sentence, today: date) -> NewTimer | None:
    """ "Remind Sam to get the parcel". It rings where it is set, since Helen does not know where Sam is."""
    if not (match := SETTING.find(sentence.words, "someone_else")):
        return None
    person = match.spans["person"]
    new = _asked_first(cut(sentence, person.start, person.stop), today)
    return (
        replace(new, name=say("for_someone", person=sentence[person].text, name=new.name)) if new and new.name else None
    )


def _asked_last(sentence: Sentence, today: date) -> NewTimer | None:
    """ "I have to call the vet, remind me at 4"."""
    if not (match := SETTING.match(sentence.words, "RemindOfIt")):
        return None
    subject, lead = sentence.part(match, "subject"), " ".join(token.word for token in sentence.before)
    new = with_time(NewTimer("reminder"), match["time"] or "", today)
    if not new or subject.is_negated or not (SETTING.find(lead, "has_to") or SETTING.at_start(subject.words, "has_to")):
        return None
    is_a_clause = SETTING.at_start(subject.words, "has_to")
    return replace(new, name=as_subject(subject, "default_opener" if is_a_clause else "opener_of_a_chore"))


def _asked_first(sentence: Sentence, today: date) -> NewTimer | None:
    match = SETTING.match(sentence.words, "Remind")
    if not (match and (new := with_time(NewTimer("reminder"), sentence.part(match, "lead").request().words, today))):
        return None
    after = sentence.part(match, "after")
    if SETTING.match(after.words, "vague_subject"):
        return None if match["needs_an_opener"] else new
    vague = SETTING.at_start(after.words, "vague_time")
    if vague and SETTING.at_start(after[vague.end :].words, "gives_a_subject"):
        return NewTimer("reminder", as_subject(after[vague.end :]))
    when, subject = _split_leading(new.when, after, today)
    if when == When() and (early := SETTING.at_start(after.words, "before_an_event")):  # Helen asks when that is
        return NewTimer("reminder", as_subject(after[early.end :], "opener_of_an_event"))
    if (timed := split_when(subject, today)) and not timed.leads:
        is_ours = when != When() or not SETTING.find(timed.rest.words, "other_time")
        if is_ours and (fuller := parse_when(timed.words, today, when)):
            when, subject = fuller, replace(timed.rest, after=())
    if when == When() and SETTING.at_start(subject.words, "of_a_thing"):
        when, subject = _split_for(subject, today)
    if when == When() and SETTING.at_start(subject.words, "recalling"):
        return None
    if match["needs_an_opener"] and not SETTING.at_start(subject.words, "gives_a_subject"):
        return None
    if SETTING.at_start(subject.words, "opens_a_subject"):
        return NewTimer("reminder", as_subject(subject), when)
    # "Remind me how this works" sets nothing.
    return None if SETTING.without_trailing(subject.words, "unfinished") else replace(new, when=when)


def _split_for(subject: Sentence, today: date) -> tuple[When, Sentence]:
    """ "About the dentist for 3 pm". In "about the table for 4", the number is no time."""
    found = SETTING.find(subject[1:].words, "for_a_time")
    when = parse_when(found["time"], today) if found else None
    if found and when and when.clock is not None and (when.certain or when.part):
        return when, replace(subject[: found.start + 1], after=())
    return When(), subject


def _split_leading(earlier: When, said: Sentence, today: date) -> tuple[When, Sentence]:
    """At the last word that can open a subject and has only a time before it: "at ten to seven to leave"."""
    starts = [found.start for found in SETTING.find_all(said.words, "opens_a_subject")]
    for start in [] if SETTING.at_start(said.words, "gives_a_subject") else [len(said), *starts[::-1]]:
        if start - 1 not in starts and (when := parse_when(said[:start].words, today, earlier)):
            return when, said[start:]
    return earlier, said
