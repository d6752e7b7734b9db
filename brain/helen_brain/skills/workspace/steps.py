"""The steps that code makes of a task, and what it must leave out. No model has a say in them."""

import re

from helen_brain.core.persona import LAB
from helen_brain.core.plan import Plan
from helen_brain.core.things import Step
from helen_brain.language.delay import peel_when
from helen_brain.language.replies import listed
from helen_brain.language.words import JOINT, plain
from helen_brain.skills.commands import RunEntry
from helen_brain.skills.commands.readings import relevant_reads
from helen_brain.skills.workspace.asking import Asked
from helen_brain.skills.workspace.orders import Delegate

_LONGEST_COMMAND = 10  # words
_ALL_NOTES = re.compile(r"\b(?:through|over|all|every|each|review|read|summari[sz]e)\b.*\bnotes?\b", re.IGNORECASE)
_WHOSE_NOTES = re.compile(r"([\w']+) notes\b")
_SWITCHING = r"(?:on|off|up|down|open|close|lock|unlock|start|stop|run)"
_A_NAME = re.compile(rf"(?!.*\b{_SWITCHING}\b)(?:(?:the|my|our|a|an) .+|\S+(?: \S+)?)")
_CONDITION = re.compile(r",? ?\b(?:(?:but )?only )?(?:if|unless|when|once|as long as|provided)\b ?", re.IGNORECASE)
_NEGATION = re.compile(r"\b(?:don't|not|never)\b", re.IGNORECASE)
_HYPOTHETICAL = re.compile(r"\b(?:if|whether|unless|when|how to|don't|not|never)\b", re.IGNORECASE)
# After these verbs a time says when to work. In "plan dinner on Friday" it is part of the subject.
_LOOKING = re.compile(r"(?:check|go (?:through|over)|look|read|scan|audit|inspect|verify|run)\b")
# "Have Hank and Mike met?" asks about them, and "tell Mike to call me" is for some other Mike.
WORK = re.compile(
    r"(?:(?:please|also|just|quickly|carefully) )?"
    r"(?:go (?:through|over|and)|look|check|list|find|read|review|summari[sz]e|sum up|write|draft|plan|work|figure"
    r"|think|compare|research|investigate|make|prepare|put together|come up|draw up|build|create|design|search|scan"
    r"|audit|analy[sz]e|assess|evaluate|examine|inspect|study|count|calculate|estimate|collect|gather|compile"
    r"|organi[sz]e|sort|outline|suggest|recommend|propose|report|describe|explain|identify|verify|confirm|see|dig"
    r"|track|rank|pick|choose|decide|brainstorm|rewrite|translate|proofread|document|note|tell (?:me|us)"
    r"|give me|take a look|run|do)\b"
)


def job_of(task: str, seat: str, asked: Asked) -> Delegate:
    """Readings and notes, a report on them, and then each change that the operator's own words ask for."""
    reads, changes, for_the_model, left_out = [], [], [], []
    for place, clause in enumerate(_clauses(task, asked)):
        found = None if _HYPOTHETICAL.search(clause) else asked.by_code(clause, asked.context.room)
        if found and isinstance(found.action, RunEntry):
            reads.append(found.action.entry.key)
        elif place and _A_NAME.fullmatch(plain(clause)):  # "look into the kettle and the TV" switches no TV
            for_the_model.append(clause)
        elif change_in(found):
            changes.append(clause)
        elif _is_a_command(clause, found, asked):  # left to a model, it might be reported as done
            left_out.append(f'"{clause}"')
        else:
            for_the_model.append(clause)
            changes += _conditional_change(clause, asked)
    if for_the_model and LAB in asked.cast[seat].scope.slices and "reads" in asked.view.employee.may:
        reads += [entry.key for entry in relevant_reads(task, asked.catalogue)]
    thinking = [Step(kind="survey" if _ALL_NOTES.search(task) else "search"), Step(kind="report")]
    steps = (
        *(Step(kind="read", subject=key) for key in dict.fromkeys(reads)),
        *(thinking if for_the_model else ()),
        *(Step(kind="change", subject=words) for words in changes),
    )
    caveats = [f"A job can't {listed(left_out, 'or')}. Ask me that directly."] if left_out else []
    if steps and any(_is_for_later(clause, asked) for clause in JOINT.split(task)):
        caveats.append("A job starts now, and runs only once.")
    return Delegate(seat, task, steps, " ".join(caveats))


def closed_notes(task: str, seat: str, asked: Asked) -> str | None:
    """Why not, if the task names notes that the seat may not read. It would report on its own in their place."""
    persona = asked.cast[seat]
    for word in _WHOSE_NOTES.findall(plain(task)):
        owner = asked.seat(word)
        wanted = set(asked.cast[owner].scope.slices if owner else [word])
        readers = [other.name for other in asked.cast.values() if wanted <= set(other.scope.slices)]
        if readers and persona.name not in readers:
            notes = f"{asked.cast[owner].name}'s notes" if owner else f"the {word} notes"
            return f"{persona.name} can't read {notes}, so I started no job. {listed(readers)} can."
    return None


def change_in(found: Plan | None) -> Plan | None:
    """The plan that would change something, if these words surely ask for one."""
    change = found and (found.on_yes or found)
    if change is None or change.action is None or change.on_yes:
        return None
    if isinstance(change.action, RunEntry):
        return change if change.action.entry.tier == "change" else None
    return change if change.branch == "house" else None


def _clauses(task: str, asked: Asked) -> list[str]:
    """The task's parts, of which "turn off the kettle and the TV" is one."""
    first, *others = JOINT.split(task)
    clauses = [first]
    for clause in others:
        joined = f"{clauses[-1]} and {clause}"
        if _A_NAME.fullmatch(plain(clause)) and change_in(asked.by_code(joined, asked.context.room)):
            clauses[-1] = joined
        else:
            clauses.append(clause)
    return clauses


def _is_a_command(clause: str, found: Plan | None, asked: Asked) -> bool:
    """A timer, a device that can't be used now, or a change at a later time."""
    if found and found.branch in ("house", "timer"):
        return not WORK.match(plain(clause))
    rest, when = peel_when(clause, asked.context.now.date())
    return bool(when and not _HYPOTHETICAL.search(rest) and change_in(asked.by_code(rest, asked.context.room)))


def _conditional_change(clause: str, asked: Asked) -> list[str]:
    """The X of "X if…" or "if… X". The operator judges the condition, when the job asks for their yes."""
    before, *conditions = _CONDITION.split(clause, maxsplit=1)
    if not conditions:
        return []
    words = conditions[0].split()
    starts = range(max(1, len(words) - _LONGEST_COMMAND), len(words))
    endings = [" ".join(words[at:]) for at in reversed(starts)]
    sure = (text for text in ([before] if before else endings) if not _NEGATION.search(text))
    found = [text for text in sure if change_in(asked.by_code(text, asked.context.room))]
    is_forbidden = found and re.search(rf"\b(?:don't|do not|never)\b[^,]*{re.escape(found[0])}", clause, re.IGNORECASE)
    return [] if is_forbidden else found[-1:]


def _is_for_later(clause: str, asked: Asked) -> bool:
    rest, when = peel_when(clause, asked.context.now.date())
    return bool(when and (_LOOKING.match(plain(rest)) or re.match(r"every|each|daily", when)))
