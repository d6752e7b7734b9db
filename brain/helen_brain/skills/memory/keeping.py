"""Plans for "remember that…", and offers to remember what was merely said."""

from dataclasses import dataclass, replace

from helen_brain.core.plan import Ending, Plan, Topic, free_speech_ending, propose
from helen_brain.core.scope import note_scopes
from helen_brain.language.controls import find_control
from helen_brain.language.delay import split_when
from helen_brain.language.follow_ups import withdraws
from helen_brain.language.sentence import Sentence, read
from helen_brain.language.yes_no import answer
from helen_brain.skills.memory.actions import Keep
from helen_brain.skills.memory.entries import Entry, one_line
from helen_brain.skills.memory.shelf import Shelf
from helen_brain.skills.memory.wording import as_said
from helen_brain.skills.memory.words import BRANCH, GRAMMAR, is_statement, spelling_of, words_of

LONGEST_NOTE = 500  # characters


@dataclass(frozen=True)
class WhatToNote(Topic):
    for_everyone: bool = False


def plan_keeping(sentence: Sentence, shelf: Shelf) -> Plan | None:
    situation = shelf.situation
    if sentence.is_question:
        return None
    if found := GRAMMAR.match(sentence.words, "keep_what"):
        before = read(situation.last.words) if situation.last and not situation.last.plan.is_by_skill else None
        if before and _is_a_remark(before):
            return _offer(before, shelf, bool(found["everyone"]))
        return _asking(bool(found["everyone"]))
    if found := GRAMMAR.match(sentence.words, "keep"):
        note, for_everyone = sentence.part(found, "note"), bool(found["everyone"])
        is_set_off = (start := found.spans["note"].start) > 0 and sentence.tokens[start - 1].mark in (":", "—", " - ")
        is_stated = is_statement(words_of(note))
        if not (is_set_off or (is_stated and found["that"])) and _is_for_another(note, found["how"], shelf):
            return None
        is_announced = found["that"] and len(note) > 2 and not GRAMMAR.match(note.words, "reminiscence")
        if is_stated or is_set_off or is_announced or found["how"] == "noting":
            return _keeping(note, shelf, for_everyone)
    elif isinstance(asked := situation.context.question, WhatToNote) and _may_be_dictated(sentence, shelf):
        return _keeping(sentence, shelf, asked.for_everyone)
    return None


def as_a_reminder(sentence: Sentence) -> str | None:
    """The timers' words for "remember to buy milk at five"."""
    found = GRAMMAR.match(sentence.words, "keep")
    if found and GRAMMAR.at_start((task := sentence.part(found, "note")).words, "task"):
        return GRAMMAR.say("reminder", task=task.free_text)
    return None


def offer_keeping(sentence: Sentence, shelf: Shelf) -> Plan | None:
    """For words that no grammar took."""
    meaning = shelf.situation.meaning
    if meaning is None or (sentence.has_question_mark and not sentence.is_polite):
        return None
    if found := GRAMMAR.match(sentence.words, "keep", "keep_loosely"):
        note = sentence.part(found, "note")
        has_a_figure = any(word.role == "number" for word in words_of(note))
        is_likely = meaning.subject == "keeping" or (not meaning.subject and has_a_figure)
        is_ours = len(note) > 1 and not _is_for_another(note, found["how"], shelf)
        return _offer(note, shelf, bool(found["everyone"])) if is_ours and is_likely else None
    if not _is_a_remark(sentence) or GRAMMAR.find(words := spelling_of(words_of(sentence)), "wish"):
        return None
    is_personal = meaning.subject == "own_records" or not (meaning.subject or meaning.kind == "talk")
    if GRAMMAR.match(words, "stowing") or (is_personal and GRAMMAR.match(words, "particular")):
        return _offer(sentence, shelf, for_everyone=False)
    return None


def _is_a_remark(sentence: Sentence) -> bool:
    return not (sentence.has_question_mark or sentence.is_polite) and is_statement(words_of(sentence))


def _is_for_another(note: Sentence, how: str, shelf: Shelf) -> bool:
    """A reminder, a question, talk in a council, or something for a list or a calendar."""
    if GRAMMAR.at_start(note.words, f"no_{how}") or GRAMMAR.find(note.words, "elsewhere"):
        return True
    is_a_task = GRAMMAR.at_start(note.words, "task") and split_when(note, shelf.situation.context.now.date())
    return bool(is_a_task or (how == "remembering" and shelf.situation.workspace.council))


def _may_be_dictated(sentence: Sentence, shelf: Shelf) -> bool:
    here = shelf.situation
    if (
        sentence.has_question_word
        or withdraws(sentence)
        or find_control(sentence)
        or answer(sentence.source) is not None
    ):
        return False
    other = here.afresh(sentence, here.context.room)
    return other is None or other.falls_short


def _asking(for_everyone: bool) -> Plan:
    reply, asked = GRAMMAR.say("what_to_note"), WhatToNote(for_everyone)
    return Plan(branch=BRANCH, why="a note with no words yet", reply=reply, question=asked, ending=Ending.UNFINISHED)


def _keeping(note: Sentence, shelf: Shelf, for_everyone: bool) -> Plan:
    text, name = _text_of(note), shelf.shared_slice if for_everyone else shelf.own_slice
    plan = Plan(branch=BRANCH, why="something to remember", ending=free_speech_ending(note.source), runs_on=True)
    if name is None:
        who = shelf.situation.cast[shelf.situation.floor].name
        return replace(plan, reply=GRAMMAR.say("not_shared" if for_everyone else "no_slice", name=who), refused=True)
    if len(text) > LONGEST_NOTE:
        return replace(plan, reply=GRAMMAR.say("too_long", most=LONGEST_NOTE), refused=True)
    if GRAMMAR.at_end(read(text).whole.words, "unfinished"):
        return _asking(for_everyone)
    reply = GRAMMAR.say(
        "noted", words=as_said(text), is_shared=for_everyone, is_a_task=GRAMMAR.find(note.words, "duty")
    )
    targets, scopes = (Entry(name, text).target,), note_scopes(name)
    return replace(plan, action=Keep(name, text), reply=reply, reply_needs_success=True, targets=targets, scopes=scopes)


def _offer(note: Sentence, shelf: Shelf, for_everyone: bool) -> Plan | None:
    plan = _keeping(note, shelf, for_everyone)
    if not isinstance(plan.action, Keep) or not plan.needs.issubset(shelf.situation.workspace.employee.may):
        return None
    return propose(plan, GRAMMAR.say("offer", words=as_said(plan.action.text)))


def _text_of(note: Sentence) -> str:
    """After "is", what would be a courtesy is the note's last word: "the password is cheers"."""
    if note.after and GRAMMAR.at_end(note.words, "unfinished"):
        note = Sentence(note.source, note.tokens + note.after)
    return one_line(note.free_text)
