"""Parts a task into its clauses, and says what each asks for. No language model has a say in it."""

from dataclasses import dataclass
from enum import Enum, auto

from helen_brain.core.plan import Plan
from helen_brain.core.skill import Situation
from helen_brain.language.delay import split_when
from helen_brain.language.follow_ups import has_pronoun
from helen_brain.language.sentence import Sentence, read
from helen_brain.skills.workspace.facts import change_in, has_facts, is_reading, meaning_in, plan_of, seeks_advice
from helen_brain.skills.workspace.sentences import TASKS

_LONGEST_COMMAND = 10  # words
_OUT_OF_SIGHT = "unseen_records"  # names the examples, and the words, that need logs, mail, prices and the like


class Ask(Enum):
    ANSWER = auto()  # a live or personal question, which a skill or a note's own words settle
    REPORT = auto()  # writing that must keep to the notes and readings
    SURVEY = auto()  # going through the notes
    WRITING = auto()  # which needs no data
    CHANGE = auto()
    COMMAND = auto()  # Helen would take it up, but not in a job
    IMPOSSIBLE = auto()
    ASIDE = auto()  # "don't use jargon", "and let me know"


LIVE = (Ask.ANSWER, Ask.REPORT, Ask.SURVEY)


@dataclass(frozen=True)
class Clause:
    ask: Ask
    words: Sentence


def clauses_of(task: str, situation: Situation) -> list[Clause]:
    clauses: list[Clause] = []
    for words in _parted(read(task), situation):
        clauses.append(_clause(words, {clause.ask for clause in clauses}, situation))
    return clauses


def question_in(clause: Sentence) -> Sentence:
    """ "Is it locked", of "find out is it locked"."""
    found = TASKS.at_start(clause.words, "enquiring")
    rest = clause[found.end :] if found else clause
    return read(rest.text) if rest and TASKS.at_start(rest.words, "asking") else clause


def as_a_question(clause: Sentence) -> str:
    """For the notes, which are not searched by "find out whether"."""
    question = question_in(clause)
    opening = TASKS.at_start(question.words, "whether")
    return TASKS.say("is_it_so", words=question[opening.end :].text) if opening else question.text


def leans(clause: Sentence) -> bool:
    """Whether it is about what came before it: "sum it up", "write a report"."""
    return has_pronoun(clause) or bool(TASKS.match(clause.words, "leaning"))


def is_enquiry(clause: Sentence) -> bool:
    return bool(TASKS.at_start(clause.words, "enquiring", "asking"))


def is_work(clause: Sentence) -> bool:
    return bool(TASKS.at_start(clause.words, "work"))


def is_survey(clause: Sentence) -> bool:
    return bool(TASKS.find(clause.words, "all_notes"))


def _span(first: Sentence, last: Sentence) -> Sentence:
    """Two parts of one text, and what stands between them."""
    whole, start, end = read(first.source), first.tokens[0].start, last.tokens[-1].end
    places = [at for at, token in enumerate(whole.tokens) if start <= token.start < end]
    return whole[places[0] : places[-1] + 1]


def _parted(task: Sentence, situation: Situation) -> list[Sentence]:
    first, *others = task.clauses(at_commas=True)
    parts, verbs = [first], [""]  # a verb is the one that a part borrows from the part before it
    for part in others:
        last, joined = (_with_verb(verbs[-1], words) for words in (parts[-1], _span(parts[-1], part)))
        is_conditioned = any(_is_bare_condition(one, situation) for one in ([last] if part.before else [last, part]))
        if not is_conditioned and _stands_alone(part, situation):
            parts, verbs = [*parts, part], [*verbs, ""]
        elif not is_conditioned and _is_settled(last, joined, situation):
            verb = TASKS.at_start(last.words, "enquiring", "deed", "work")
            parts, verbs = [*parts, part], [*verbs, last[: verb.end if verb else 1].text]
        else:
            parts[-1] = _span(parts[-1], part)
    return list(map(_with_verb, verbs, parts))


def _with_verb(verb: str, part: Sentence) -> Sentence:
    return read(f"{verb} {part.text}") if verb else part


def _is_bare_condition(part: Sentence, situation: Situation) -> bool:
    """A comma does not part "if there is room" from what depends on it."""
    return bool(TASKS.at_start(part.words, "condition")) and not _main_part(part, situation)


def _stands_alone(part: Sentence, situation: Situation) -> bool:
    """ "Tuesday" and "the TV" only go on with a list."""
    if TASKS.at_start(part.words, "work", "deed", "asking", "forbidding", "relaying") or has_pronoun(part):
        return True
    if TASKS.match(part.words, "fragment") and not TASKS.find(part.words, "switching"):
        return False
    may_be_an_order = part.before or TASKS.at_start(part.words, "verb_and_object")  # not "a short, friendly note"
    return bool(plan_of(part, situation) or (may_be_an_order and meaning_in(part, situation).kind == "order"))


def _is_settled(last: Sentence, joined: Sentence, situation: Situation) -> bool:
    """In "check the disk and the logs", the reading that settles one thing must not pass for both."""
    if change_in(plan_of(last, situation)):
        return not change_in(plan_of(joined, situation))
    is_about_a_thing = not (TASKS.find(last.words, "asking") or TASKS.at_start(last.words, "composing"))
    return is_about_a_thing and (is_reading(plan_of(last, situation)) or has_facts(last, situation))


def _clause(words: Sentence, earlier: set[Ask], situation: Situation) -> Clause:
    main = _main_part(words, situation) or words
    if TASKS.at_start(main.words, "forbidding") or (earlier and TASKS.match(main.words, "relaying")):
        return Clause(Ask.ASIDE, words)
    found = _sure_plan(main, situation)
    if change_in(found):  # the operator judges its condition, when the job asks for their yes
        return Clause(Ask.CHANGE, main)
    if is_reading(found):
        return Clause(Ask.ANSWER, main)
    if earlier & {Ask.WRITING, Ask.REPORT} and TASKS.at_start(main.words, "styling"):
        return Clause(Ask.ASIDE, words)
    if _is_a_command(main, found, situation):
        return Clause(Ask.COMMAND, words)
    return Clause(_by_meaning(main, earlier, situation), words)


def _by_meaning(clause: Sentence, earlier: set[Ask], situation: Situation) -> Ask:
    """Work is asked for in the imperative, so the sorter's order counts only where the verb leaves room for one."""
    if TASKS.at_start(clause.words, "deed"):
        return Ask.IMPOSSIBLE
    if is_survey(clause):
        return Ask.SURVEY if TASKS.at_start(clause.words, "looking") else Ask.REPORT
    if earlier and leans(clause) and TASKS.at_start(clause.words, "reporting", "enquiring"):
        return Ask.REPORT if earlier.intersection(LIVE) else Ask.WRITING
    question = question_in(clause)
    meaning, is_asked = meaning_in(question, situation), is_enquiry(clause)
    has_a_verb = is_work(clause) or has_pronoun(clause) or TASKS.at_start(clause.words, "verb_and_object")
    is_an_order = meaning.kind == "order" and (meaning.is_sure or has_a_verb)  # "a calmer morning" is a subject
    if is_an_order and not (is_asked or TASKS.at_start(clause.words, "composing", "reporting")):
        return Ask.IMPOSSIBLE
    is_out_of_sight = meaning.subject == _OUT_OF_SIGHT or TASKS.find(clause.words, _OUT_OF_SIGHT)
    if (TASKS.at_start(clause.words, "composing") or seeks_advice(question)) and not is_out_of_sight:
        return Ask.WRITING
    if has_facts(question, situation) or (is_asked and has_facts(clause, situation)):
        return Ask.ANSWER
    if Ask.SURVEY in earlier:
        return Ask.REPORT
    # "Research blinds" and "review the budget" both sound like orders, but only one is about the owner's affairs.
    is_general = not TASKS.find(clause.words, "the") if meaning.kind == "order" else meaning.kind != "question"
    if is_general and not (is_out_of_sight or TASKS.at_start(clause.words, "checking")):
        return Ask.WRITING
    return Ask.ANSWER if is_asked or (is_out_of_sight and not TASKS.find(clause.words, "notes")) else Ask.REPORT


def _sure_plan(clause: Sentence, situation: Situation) -> Plan | None:
    is_unsure = clause.is_conditional or clause.is_negated or TASKS.find(clause.words, "hypothetical")
    return None if is_unsure else plan_of(clause, situation)


def _is_a_command(clause: Sentence, found: Plan | None, situation: Situation) -> bool:
    """A timer, a device that can't be used now, or a change at a later time."""
    if found and found.needs & {"house", "timers"}:
        return not (is_work(clause) or TASKS.at_start(clause.words, "asking"))
    timed = split_when(clause, situation.context.now.date())
    return bool(timed and change_in(_sure_plan(timed.rest, situation)))


def _main_part(clause: Sentence, situation: Situation) -> Sentence | None:
    """The X of "X if…" or "if… X". In "find out if…" there is no condition."""
    if not (condition := TASKS.find(clause.words, "condition")):
        return None
    if end := len(TASKS.without_trailing(clause[: condition.start].words, "only").split()):
        is_an_order = TASKS.at_start(clause.words, "deed") or change_in(_sure_plan(clause[:end], situation))
        return clause[:end] if is_an_order else None
    for start in range(condition.end + 1, len(clause)):
        rest, is_near_the_end = clause[start:], start >= len(clause) - _LONGEST_COMMAND
        if clause.tokens[start - 1].mark or TASKS.at_start(rest.words, "forbidding"):
            return rest
        if is_near_the_end and change_in(_sure_plan(rest, situation)):
            return rest
    starts = (found.start for found in TASKS.find_all(clause.words, "deed", "work") if found.start > condition.end + 1)
    return clause[first:] if (first := min(starts, default=0)) else None
