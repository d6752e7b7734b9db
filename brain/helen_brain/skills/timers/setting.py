"""Reading a request to set timers or alarms."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from helen_brain.language.days import find_day
from helen_brain.language.grammar import Grammar, Match
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import HOUR, MINUTE, spelled
from helen_brain.language.when import LONGEST_PHRASE, When, parse_when
from helen_brain.skills.timers.requests import Amount, NewTimer

SETTING = Grammar("timers/setting")
_MOST_IN_A_SENTENCE = 4
_LONGEST_NAME = 5  # words
_FIGURES = re.compile(r"(\d{1,12}(?:\.\d+)?)(?::([0-5]\d))?(?::([0-5]\d))?")


def read_new(sentence: Sentence, today: date) -> list[NewTimer]:
    """One for each clause of "set an alarm for 6 and another for 7". None at all unless every clause is clear."""
    if whole := _read_one(sentence, today):
        return [whole]
    first, *others = sentence.clauses(lambda rest: rest.words[0].isdigit() or SETTING.at_start(rest.words, "another"))
    if not (0 < len(others) < _MOST_IN_A_SENTENCE and (head := _read_one(first, today))):
        return []
    timers = [head, *filter(None, (_read_one(clause, today) or _read_like(head, clause, today) for clause in others))]
    if len(timers) <= len(others):
        return []
    # In "for 6 and 6:30 tomorrow", the day that is said once holds for both.
    dated = [new.when for new in timers if new.when.day or new.when.repeat]
    if len(dated) == 1 and all(with_time(NewTimer("alarm"), clause.words, today) for clause in others):
        return [replace(new, when=on_days_of(dated[0], new.when)) if new.when.readings else new for new in timers]
    return timers


def _read_like(first: NewTimer, clause: Sentence, today: date) -> NewTimer | None:
    """A clause that leaves out its noun, and perhaps its unit: "and another for 10"."""
    blank = NewTimer(first.kind, is_waking=first.is_waking)
    for match in SETTING.matches(clause.words, "Another"):
        for new in with_time_and_name(blank, clause.part(match, "after"), today):
            if new.amount and first.when.delay and (length := new.amount.in_unit_of(first.when.delay)):
                return NewTimer(new.kind, new.name, length)
            if checked := _checked(new, match, today):
                return checked
    return None


def with_time(new: NewTimer, words: str, today: date) -> NewTimer | None:
    """`new` with all that `words` say about when. None if they say anything else, or clash with it."""
    if not (words := SETTING.without(words, "rings")):
        return new
    when = parse_when(SETTING.without_leading(words, "link"), today, new.when)
    if new.kind == "timer" and (length := next(filter(None, map(_length, SETTING.matches(words, "Length"))), None)):
        if new.when != When() or new.amount:
            return None
        if isinstance(length, Amount):  # as the time of a change, it may be an alarm's
            return replace(new, when=when or When(), amount=length)
        when = length
    return replace(new, when=when) if when else None


def is_name(words: str) -> bool:
    tokens = words.split()
    ends = " ".join(tokens[:1] + tokens[-1:])
    is_odd = SETTING.find(words, "never_in_a_name") or SETTING.find(ends, "only_inside_a_name")
    return len(tokens) <= _LONGEST_NAME and not is_odd and not words[:1].isdigit()


def read_name(said: Sentence) -> str | None:
    """Of "called gym", "for the rice" or "to take my pills". No words make the empty name."""
    for match in SETTING.matches(said.words, "Name"):
        if match["name"] and is_name(match["name"]):
            return said.part(match, "name").text
        if match["purpose"] and not (SETTING.at_start(match["purpose"], "no_purpose") or re.search(r"\d", said.words)):
            return as_subject(said[match.spans["purpose"].start - 1 :])
    return None if said else ""


def as_subject(said: Sentence, unsaid_opener: str = "") -> str:
    """ "to take my pills" as "to take your pills"."""
    is_run_on = said and not said.tokens[-1].mark and SETTING.at_end(said.words, "awaits_words")
    if is_run_on and (thanks := SETTING.at_start(" ".join(token.word for token in said.after), "thanks")):
        said = replace(said, tokens=said.tokens + said.after[: thanks.end], after=said.after[thanks.end :])
    opener, facing = SETTING.at_start(said.words, "opener"), SETTING.data("facing")
    text = said.free_text.rstrip("?! ")
    text = text.partition(" ")[2] if opener else text
    text = re.sub(rf"(?i)\b(?:{'|'.join(facing)})\b", lambda word: facing.get(word[0].lower(), word[0]), text)
    unsaid = SETTING.data(
        unsaid_opener or ("opener_of_a_chore" if SETTING.at_start(said.words, "chore") else "default_opener")
    )
    return text and f"{opener['opener'] if opener else unsaid} {text}"


def _length(match: Match) -> When | Amount | None:
    if match["duration"] is not None:
        return When(delay=match["duration"])
    more = "" if match["more_figures"] is None else f":{match['more_figures']:02}"
    said = match["figures"] if match["unit"] else re.sub(r"\.(?=[0-5]\d$)", ":", match["figures"])  # "1.30"
    if not (figures := _FIGURES.fullmatch(said + more)):
        return None
    whole, sixtieths = float(figures[1]), int(figures[2] or 0)
    size = whole + sixtieths / 60 + int(figures[3] or 0) / 3600
    if unit := HOUR if figures[3] else match["unit"]:
        return When(delay=round(size * unit))
    is_split = (figures[2] and whole) or not whole.is_integer()
    return Amount(size, (HOUR, MINUTE)) if is_split else Amount(whole or sixtieths, (MINUTE, 1))


def _read_one(sentence: Sentence, today: date) -> NewTimer | None:
    sentence = sentence[: len(SETTING.without_trailing(sentence.words, "unfinished").split())]
    readings = (new for match in SETTING.matches(sentence.words, "Set") for new in _readings(sentence, match, today))
    return next(readings, None)


def _readings(sentence: Sentence, match: Match, today: date) -> Iterator[NewTimer]:
    lead, before, after = (sentence.part(match, slot) for slot in ("lead", "before", "after"))
    is_waking = bool(SETTING.find(sentence.words, "waking"))
    blank = NewTimer(match["kind"], when=When(delay=match["duration"]), is_waking=is_waking)
    if not (led := with_time(blank, lead.request().words, today)):
        return
    for cut in range(min(len(before), LONGEST_PHRASE), -1, -1):  # "a 6:30 gym alarm"
        if is_name(before[cut:].words) and (timed := with_time(led, before[:cut].words, today)):
            name = before[cut:].text
            if sentence.source.startswith(name) and name.capitalize() == name:  # the capital is the sentence's
                name = name.lower()
            for new in with_time_and_name(replace(timed, name=name), after, today):
                if checked := _checked(new, match, today):
                    yield checked


def with_time_and_name(new: NewTimer, said: Sentence, today: date) -> Iterator[NewTimer]:
    """In either order: "for 7 called gym", "for the gym at 7"."""
    for size in range(min(len(said), LONGEST_PHRASE), -1, -1):
        for time, naming in ((said[:size], said[size:]), (said[len(said) - size :], said[: len(said) - size])):
            if (name := read_name(naming)) is not None and (timed := with_time(new, time.words, today)):
                yield replace(timed, name=name or new.name)


def _checked(new: NewTimer, match: Match, today: date) -> NewTimer | None:
    has_time, name = new.when.has_a_time or new.amount, spelled(new.name)
    if not (has_time or match["may_lack_its_time"]) or (match["is_once_only"] and new.when.repeat):
        return None
    is_a_purpose = SETTING.at_start(name, "opener")
    if new.kind == "alarm":
        # A day in the name is a time that was not understood.
        is_odd = SETTING.find(match["before"] or "", "security") or find_day(name, today) or re.search(r"\d", name)
        return None if is_odd or (is_a_purpose and not has_time and name.count(" ") < 2) else new
    if (new.when.clock is not None or new.when.sun) and not new.amount:
        return replace(new, kind="alarm")
    if is_a_purpose:
        return replace(new, kind="reminder") if new.when.delay else None
    return new if has_time or new.when == When() else None


def on_days_of(dated: When, when: When) -> When:
    return replace(dated, clock=when.clock, certain=when.certain, part=when.part, sun=when.sun, from_sun=when.from_sun)
