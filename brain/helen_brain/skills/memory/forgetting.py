"""Plans for "forget that". Where it is not plain which entries are meant, they are read out and need a yes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from helen_brain.core.plan import Ending, Plan, propose
from helen_brain.core.record import Record
from helen_brain.language.follow_ups import as_follow_up
from helen_brain.language.sentence import Sentence
from helen_brain.skills.memory.actions import Forget, Unsay
from helen_brain.skills.memory.entries import Entry
from helen_brain.skills.memory.matching import by_thing, fits, mentioning, telling_of
from helen_brain.skills.memory.questions import ABOUT, about
from helen_brain.skills.memory.shelf import Shelf, scopes_of, targets_of
from helen_brain.skills.memory.wording import as_said
from helen_brain.skills.memory.words import BRANCH, GRAMMAR, clauses_of, words_in

_STILL_THAT = timedelta(minutes=5)
_MOST_READ_OUT = 3


def plan_forgetting(sentence: Sentence, shelf: Shelf) -> Plan | None:
    """Until the words have been sorted, it leaves to the other skills what may be theirs: "forget the timer"."""
    here = shelf.situation
    if sentence.is_question or not (found := GRAMMAR.match(sentence.words, *GRAMMAR.data("forgetting"))):
        return None
    is_ours = bool(found["is_plain"] or (here.meaning and found.name == "forget_that"))
    if found.name == "forget_that":
        plan = _that(shelf, only_if_just_kept=bool(found["may_mean_stop"]), or_the_turn=is_ours and found["said"])
    elif found.name == "forget_named":
        plan = _named(sentence.part(found, "thing"), shelf) if is_ours or _is_free(sentence, shelf) else None
    else:
        plan = _proposal(shelf.kept[-1:] if found.name == "forget_last" else shelf.kept)
    if plan or not is_ours or found["may_mean_stop"]:
        return plan
    reply = shelf.fault or GRAMMAR.say("which_note" if found.name == "forget_that" else "no_such_note")
    return Plan(branch=BRANCH, why="there is nothing to forget", reply=reply, refused=True, ending=Ending.OPEN)


def plan_standing(sentence: Sentence, shelf: Shelf) -> Plan | None:
    """ "No, in the garage" does not say which words of the note it replaces, so nothing is changed."""
    said = as_follow_up(sentence)
    if sentence.is_question or not (said.corrects and GRAMMAR.at_start(said.gist.words, "correction")):
        return None
    last = _last_turn(shelf)
    if not (meant := [entry for entry in shelf.kept if last and entry.target in last.targets][-1:]):
        return None
    reply, why = GRAMMAR.say("stands", words=as_said(meant[0].text)), "a correction of a note"
    plan = Plan(branch=BRANCH, why=why, reply=reply, targets=targets_of(meant), scopes=scopes_of(meant))
    return replace(plan, ending=Ending.OPEN) if _is_free(said.gist, shelf) else None


def _is_free(sentence: Sentence, shelf: Shelf) -> bool:
    other = shelf.situation.afresh(sentence, shelf.situation.context.room)
    return other is None or not (other.action or other.awaits_answer)


def _that(shelf: Shelf, *, only_if_just_kept: bool, or_the_turn: bool) -> Plan | None:
    if (last := _last_turn(shelf)) is None or (shelf.situation.proposal and not or_the_turn):
        return None
    meant = list({entry.target: entry for entry in shelf.known if entry.target in last.targets}.values())
    if len(meant) == 1 and last.outcome == "done":
        return _forgetting(meant)
    if or_the_turn:
        return Plan(branch=BRANCH, why="it takes back the last words", action=Unsay(last.turn))
    return None if only_if_just_kept else _proposal(meant)


def _last_turn(shelf: Shelf) -> Record | None:
    """At this origin, even if the brain has been started since."""
    here = shelf.situation
    last = here.last.record if here.last else here.latest
    if last is None or (not here.last and here.context.now - datetime.fromisoformat(last.at) > _STILL_THAT):
        return None
    return last if last.origin == here.workspace.origin else None


def _named(thing: Sentence, shelf: Shelf) -> Plan | None:
    if not (question := about(thing)):
        return None
    named = telling_of(question, shelf.known)
    if question.kind == ABOUT:
        meant = mentioning(question, shelf.known)
        is_plain = len(meant) == 1 and meant == named
    else:  # an earlier place goes too, or it would become the answer
        meant = [entry for entry in named if fits(question, entry)]
        is_plain = len(by_thing(question, meant)) == 1 and (len(meant) == 1 or question.kind == "where")
    says_more = any(len(clauses_of(words_in(entry.text))) > 1 for entry in meant)
    return _forgetting(meant) if is_plain and not says_more else _proposal(meant)


def _forgetting(entries: Sequence[Entry]) -> Plan:
    action = Forget(tuple(entries))
    return Plan(branch=BRANCH, why="something to forget", action=action, scopes=scopes_of(entries), ending=Ending.OPEN)


def _proposal(entries: Sequence[Entry]) -> Plan | None:
    if not entries:
        return None
    shown = entries[-_MOST_READ_OUT:]
    cost = GRAMMAR.say("erasing", count=len(entries), notes=[as_said(entry.text) for entry in shown])
    return replace(propose(_forgetting(entries), cost), targets=targets_of(shown))
