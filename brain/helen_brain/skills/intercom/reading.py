"""Parts a sentence into its listeners and its message. The message is only ever text."""

from dataclasses import dataclass, replace
from datetime import date

from helen_brain.core.layout import Area, Layout
from helen_brain.language.delay import split_when
from helen_brain.language.grammar import Match
from helen_brain.language.sentence import Sentence
from helen_brain.skills.intercom.messages import GRAMMAR, Announce

_LONGEST_PHRASE = 12  # words


@dataclass(frozen=True)
class Reading:
    draft: Announce
    objection: str = ""  # the key of a reply that says why it cannot be done
    person: str = ""  # it is for somebody, in no known room
    wants_a_line: bool = False  # "drop in on the office"
    or_everywhere: Announce | None = None  # if the room at its end may be part of the message


@dataclass(frozen=True)
class _Listeners:
    end: int
    to: tuple[Area, ...] = ()
    but: tuple[Area, ...] = ()
    person: str = ""


@dataclass(frozen=True)
class Reader:
    sentence: Sentence
    layout: Layout
    room: str | None
    today: date
    guesses_names: bool = False  # a word with a capital is somebody, since no skill has taken it for a thing

    def read(self, opening: Match) -> Reading | None:
        reading = self._read(opening)
        return Reading(Announce(), wants_a_line=True) if not reading and opening["is_surely_a_call"] else reading

    def _read(self, opening: Match) -> Reading | None:
        form, start = opening["form"], opening.end
        if form in ("announce", "say"):
            return self._announcement(start, is_plain=form == "announce")
        if not (listeners := self._listeners(start)) or (listeners.person and form == "call"):
            return None
        end = listeners.end
        if opening["then"]:
            if not (then := self._at(end, opening["then"])):
                return None
            end += then.end
        draft = Announce(to=listeners.to, but=listeners.but)
        if form == "call" and self._at(end, "summons"):
            return Reading(replace(draft, words=GRAMMAR.say("come", words=self.sentence[end:].free_text)))
        if form == "call" and not self._at(end, "link"):
            return self._call(end, draft)
        reading = self.message(end, draft, is_asking=form == "ask")
        if reading and listeners.person:
            return replace(reading, person=listeners.person) if reading.draft.words or reading.objection else None
        return reading

    def message(self, start: int, draft: Announce, *, is_asking: bool = False) -> Reading | None:
        """From the words after the listeners. None if they ask for something other than passing on."""
        reading = self._message(start, draft, is_asking=is_asking)
        if reading and Sentence(self.sentence.source, self.sentence.before).is_polite:  # the "?" is the "could you"'s
            return replace(reading, draft=replace(reading.draft, words=reading.draft.words.rstrip("?")))
        return reading

    def _message(self, start: int, draft: Announce, *, is_asking: bool) -> Reading | None:
        rest = self.sentence[start:]
        if GRAMMAR.match(rest.words, "placeholder"):
            return Reading(draft)
        if not rest:
            return Reading(replace(draft, words=self._courtesy()))
        if forbidding := self._at(start, "forbidding"):
            return Reading(replace(draft, words=GRAMMAR.say("do_not", words=rest[forbidding.end :].free_text)))
        if (link := self._at(start, "link")) and not self._at(start, "no_link"):
            return Reading(replace(draft, words=rest[link.end :].free_text))
        if self._is_set_off(start):
            return Reading(replace(draft, words=rest.free_text))
        if rest.tokens[0].word == "and":
            return Reading(draft, "unclear_rooms")
        if is_asking:
            return Reading(replace(draft, words=rest.free_text.rstrip("?"), is_asking=True))
        if GRAMMAR.at_start(rest.words, "no_message"):
            return None
        if self._is_for_later(rest):
            return Reading(draft, "only_now")
        return Reading(replace(draft, words=rest.free_text))

    def _announcement(self, start: int, *, is_plain: bool) -> Reading | None:
        """Only a plain verb needs no listeners: "say hello" and "say hello to everyone" are talk."""
        at = self._at(start, "at")
        if (listeners := self._listeners(start + at.end) if at else self._adverb(start)) and not listeners.person:
            return self.message(listeners.end, Announce(to=listeners.to, but=listeners.but))
        rest = self.sentence[start:]
        if everyone := GRAMMAR.at_end(rest.words, "everyone_last" if is_plain else "everywhere"):
            return self._up_to(start + everyone.start).message(start, Announce())
        whole = self.message(start, Announce()) if is_plain else None
        if not (last := self.layout.areas_last(rest)):
            return whole
        areas, end = last
        there = self._up_to(start + end).message(start, Announce(to=areas))
        if not is_plain:
            return there
        if not whole or not there or whole.objection:
            return there and whole
        is_here = any(area.holds(self.room) for area in areas)
        if there.draft.words and (is_here or GRAMMAR.at_end(rest[:end].words, "needs_a_place")):
            return whole
        is_sure = not there.draft.words or rest.tokens[end - 1].mark or rest.tokens[end].word == "to"
        return there if is_sure else replace(there, or_everywhere=whole.draft)

    def _call(self, start: int, draft: Announce) -> Reading | None:
        if not (rest := self.sentence[start:]):
            return Reading(draft, wants_a_line=True)
        return Reading(replace(draft, words=rest.free_text)) if self._is_set_off(start) else None

    def _adverb(self, start: int) -> _Listeners | None:
        """ "Announce upstairs that…" names a floor, and "announce upstairs is clean" does not."""
        if everywhere := self._at(start, "everywhere"):
            return self._leaving_out(_Listeners(start + everywhere.end))
        listeners = self._listeners(start) if self._at(start, "storey") else None
        is_whole = listeners and (
            listeners.end == len(self.sentence) or self._is_set_off(listeners.end) or self._at(listeners.end, "link")
        )
        return listeners if is_whole else None

    def _listeners(self, start: int) -> _Listeners | None:
        occupants = self._at(start, "occupants")
        areas, end = self.layout.areas_at(self.sentence, start + (occupants.end if occupants else 0))
        group = self._at(start, "everyone")
        if areas and not (group and start + group.end > end):
            return _Listeners(end, areas)
        if not (size := group.end if group else self._name_length(start)):
            return None
        end = start + size
        at = self._at(end, "whereabouts")
        if not self._is_set_off(end) and (at or self._at(end, "storey")):
            areas, after = self.layout.areas_at(self.sentence, end + (at.end if at else 0))
            if areas:
                return _Listeners(after, areas)
        return self._leaving_out(_Listeners(end, person="" if group else self.sentence[start:end].text))

    def _leaving_out(self, listeners: _Listeners) -> _Listeners | None:
        if not (found := self._at(listeners.end, "leaving_out")):
            return listeners
        areas, end = self.layout.areas_at(self.sentence, listeners.end + found.end)
        return replace(listeners, but=areas, end=end) if areas and all(area.rooms for area in areas) else None

    def _name_length(self, start: int) -> int:
        if relative := self._at(start, "relative"):
            return relative.end
        word = self.sentence[start : start + 1]
        return int(self.guesses_names and word.text.istitle() and not GRAMMAR.match(word.words, "no_name"))

    def _is_for_later(self, rest: Sentence) -> bool:
        """ "In ten minutes that…" says when to announce, and "dinner is in ten minutes" is the message."""
        if GRAMMAR.at_start(rest.words, "later"):
            return True
        timed = split_when(rest[:_LONGEST_PHRASE], self.today)
        return bool(timed and timed.leads and GRAMMAR.at_start(timed.rest.words, "after_a_time"))

    def _courtesy(self) -> str:
        """In "tell them thank you", what was taken for a courtesy is the message."""
        last = Sentence(self.sentence.source, self.sentence.after)
        is_for_helen = not last or GRAMMAR.match(last.words, "only_courtesy")
        return "" if is_for_helen else last.free_text

    def _is_set_off(self, at: int) -> bool:
        return bool(self.sentence.tokens[at - 1].mark)

    def _up_to(self, end: int) -> "Reader":
        return replace(self, sentence=self.sentence[:end])

    def _at(self, start: int, rule: str) -> Match | None:
        return GRAMMAR.at_start(self.sentence[start : start + _LONGEST_PHRASE].words, rule)
