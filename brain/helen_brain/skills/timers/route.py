"""From a sentence to its plan, if it is about timers."""

from collections.abc import Sequence
from dataclasses import replace

from helen_brain.core.plan import Ending, Plan
from helen_brain.language.assist import Recognition
from helen_brain.language.follow_ups import without_second_thoughts
from helen_brain.language.sentence import Sentence
from helen_brain.skills.timers.cycles import CYCLES
from helen_brain.skills.timers.facts import reminders_asked_for
from helen_brain.skills.timers.follow_ups import follow_up
from helen_brain.skills.timers.managing import order_plan, tell
from helen_brain.skills.timers.orders import read_order, read_question
from helen_brain.skills.timers.other_languages import INTENTS, recognise_timer, request_of
from helen_brain.skills.timers.reading import read_settings, repeats_otherwise
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.requests import NewTimer
from helen_brain.skills.timers.scene import Scene
from helen_brain.skills.timers.setting import SETTING
from helen_brain.skills.timers.starting import ask_for_time, start_plan
from helen_brain.skills.timers.wording import say

LONGEST_REQUEST = 400  # characters; longer text is dictation or a pasted document


def route_timer(sentence: Sentence, context: Scene, timers: Sequence[Timer]) -> Plan | None:
    if len(sentence.text) > LONGEST_REQUEST:
        too_long = tell("the reminder is too long", say("long_reminder", count=LONGEST_REQUEST))
        return too_long if SETTING.at_start(sentence.words, "long_reminder") else None
    afresh = _own_sentence if SETTING.has_sentences else _assist_sentence
    plan = follow_up(sentence, context, timers) or afresh(sentence, context, timers)
    # "What time is my alarm set for" ends on such a word too, and is whole.
    if plan and (plan.action or plan.question) and SETTING.at_end(sentence.words, "unfinished"):
        return replace(plan, ending=Ending.UNFINISHED)
    return plan


def _own_sentence(sentence: Sentence, context: Scene, timers: Sequence[Timer]) -> Plan | None:
    gist = without_second_thoughts(sentence)
    if gist is not sentence and (plan := _own_sentence(gist, replace(context, is_second_thought=True), timers)):
        return plan
    whole, size = sentence.words, len(sentence) - len(SETTING.without_leading(sentence.words, "must").split())
    sentence = replace(sentence[size:], before=sentence.before + sentence.tokens[:size]).request()
    words, today = sentence.words, context.now.date()
    if (order := read_order(words, today) or (read_order(whole, today) if size else None)) and (
        plan := order_plan(order, context, timers)
    ):
        return plan
    if SETTING.find(words, "keyword") and (plan := _setting(sentence, context, timers)):
        return plan
    question = None if order else read_question(sentence)
    plan = order_plan(question, context, timers) if question else None
    return plan or (None if order else reminders_asked_for(sentence, context, timers))


def _setting(sentence: Sentence, context: Scene, timers: Sequence[Timer]) -> Plan | None:
    if asked := read_settings(sentence, context):
        if any(map(repeats_otherwise, asked)):
            return _cannot_repeat()
        has_text = asked[0].kind == "reminder" and (bool(asked[0].name) or sentence.ends_in_a_comma)
        return replace(start_plan(asked, timers, context), runs_on=has_text)
    if SETTING.at_start(sentence.words, "asks_to_be_told") and CYCLES.find(sentence.words, "other_repeat"):
        return _cannot_repeat()
    if how := SETTING.match(sentence.words, "HowTo"):
        return tell("it asks how", say("how_to", kind=how["kind"]))
    # Left to a persona, this might be answered as if it had been done.
    if (attempt := SETTING.at_start(sentence.words, "Attempt")) and any(map(str.isdigit, sentence.words)):
        asking = ask_for_time(NewTimer(attempt["kind"]), preface="unclear")
        return replace(asking, why="it is unclear", ending=Ending.OPEN)
    return None


def _cannot_repeat() -> Plan:
    return replace(tell("it repeats otherwise", say("other_repeat")), refused=True, ending=Ending.OPEN)


def _assist_sentence(sentence: Sentence, context: Scene, timers: Sequence[Timer]) -> Plan | None:
    found = recognise_timer(sentence, {timer.room for timer in timers if timer.room})
    return route_intent(found, context, timers) if found else None


def route_intent(found: Recognition, context: Scene, timers: Sequence[Timer]) -> Plan | None:
    request = request_of(found) if found.intent in INTENTS else None
    if request and SETTING.has_sentences:  # Helen's own replies say more than Assist's
        request = replace(request, recognition=None)
    if isinstance(request, NewTimer):
        return start_plan([request], timers, context)
    return order_plan(request, context, timers) if request else None
