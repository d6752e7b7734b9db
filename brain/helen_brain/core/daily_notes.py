"""Questions about what was written on one day, and how that day's words are read out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby

from helen_brain.core.facts import Fact
from helen_brain.core.note_days import NoteDay, day_of_entry, day_of_section, is_a_date
from helen_brain.core.note_questions import NOTES, NoteQuestion
from helen_brain.core.notes import Passage, keywords
from helen_brain.core.quotes import MOST_SAID
from helen_brain.core.statements import Statement, statements
from helen_brain.language.days import find_days
from helen_brain.language.time_wording import say_date

_MOST_OTHERS = 3


@dataclass(frozen=True)
class DayQuestion:
    day: date
    in_any_year: bool  # "3 March" is the last one that has a note
    is_of_notes: bool  # it asks what was written, and not what was done
    subject: NoteQuestion  # which has no words, if all of the day is wanted
    detail: str = ""  # the question without its day, if it asks for one thing

    @property
    def key(self) -> str:
        return NoteDay(self.day.month, self.day.day, None).key

    @property
    def is_settled_by_the_day(self) -> bool:
        """ "What did I write about the party on Friday?" may mean the day of the party."""
        return self.is_of_notes and not self.subject.words

    @property
    def lack(self) -> str:
        return NOTES.say("no_day" if self.is_settled_by_the_day else "not_in_day", day=say_date(self.day))


def day_question(words: str, today: date) -> DayQuestion | None:
    """`words` are spelled."""
    if not NOTES.find(words, "of_own_past"):
        return None
    for day, in_any_year, rest in _days_in(words, today):
        if match := NOTES.match(rest, "WrittenThatDay", "DoneThatDay", "DetailOfThatDay"):
            subject = NoteQuestion(text=rest, words=tuple(keywords(match["subject"] or "")))
            detail = NOTES.without_trailing(rest, "before_a_day") if match.name == "DetailOfThatDay" else ""
            return DayQuestion(day, in_any_year, match.name == "WrittenThatDay", subject, detail)
    return None


def another_day(asked: DayQuestion, words: str, today: date) -> DayQuestion | None:
    """For "and on Friday?" after it."""
    for day, in_any_year, rest in _days_in(words, today):
        if asked.is_of_notes and (not rest or NOTES.match(rest, "another_day")):
            return replace(asked, day=day, in_any_year=in_any_year)
    return None


def keys_of(path: str, passage: str) -> set[str]:
    """For the index: the days that the passage has words of."""
    return {day.key for day, _ in _dated([Passage(path, passage)])}


def of_the_day(asked: DayQuestion, passages: Iterable[Passage]) -> list[tuple[NoteDay, Statement]]:
    """In the order of the passages. Words dated with no year count only where none have one."""
    same = [(day, each) for day, each in _dated(passages) if day.key == asked.key]
    years = {day.year for day, _ in same if day.year}
    meant = (year for year in years if year == asked.day.year or (asked.in_any_year and year < asked.day.year))
    year = max(meant, default=None)
    return [(day, each) for day, each in same if day.year == year]


def reading(asked: DayQuestion, dated: Sequence[tuple[NoteDay, Statement]]) -> list[Fact]:
    """The longest note is read, and the others are counted."""
    subject = asked.subject
    fit = [
        each
        for _, each in dated
        if subject.allows(each.in_full, each.in_full) and len(subject.found_in(each.in_full)) == len(subject.words)
    ]
    if not fit:
        return []
    notes = [list(group) for _, group in groupby(fit, lambda each: each.source)]
    note, year = max(notes, key=len), dated[0][0].year
    parts = []
    for headings, section in groupby(note[:MOST_SAID], lambda each: each.headings):
        named = [heading for heading in headings[1:] if not (year and is_a_date(heading))]
        parts.append("".join(f"{heading}: " for heading in named[-1:]) + " ".join(each.sentence for each in section))
    title = note[0].headings[0]
    text = NOTES.say(
        "day",
        day=say_date(asked.day.replace(year=year)) if year else "",
        title="" if year and is_a_date(title) else title,
        words=" ".join(parts),
        is_cut=len(note) > MOST_SAID,
        others=len(notes) - 1,
    )
    return [Fact(text, note[0].source)]


def _days_in(words: str, today: date) -> Iterator[tuple[date, bool, str]]:
    """Each reading of a day that has come, whether its year went unsaid, and the words that are left."""
    for phrase, day_of_it in (NOTES.data("parts_of_days") or {}).items():
        words = words.replace(phrase, day_of_it)
    each = words.split()
    for day in find_days(words, today, past=True):
        if day.date and day.date <= today:
            lacks_year = day.form == "date" and not NOTES.find(words, "year_said") and str(day.date.year) not in each
            rest = " ".join([*each[: day.start], *each[day.end :]])
            yield day.date, lacks_year, NOTES.without_leading(rest, "before_a_day")


def _dated(passages: Iterable[Passage]) -> Iterator[tuple[NoteDay, Statement]]:
    for passage in passages:
        for headings, section in groupby(statements(passage), lambda each: each.headings):
            of_section = day_of_section(passage.source, headings)
            for _, group in groupby(section, lambda each: each.line):
                line = list(group)
                if day := of_section or day_of_entry(line[0].text):
                    yield from ((day, each) for each in line)
