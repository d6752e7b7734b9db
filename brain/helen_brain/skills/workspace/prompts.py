"""What a seat is shown in a council or a job. Notes reach these only from a search of the seat's own slices."""

from collections.abc import Sequence
from typing import Any

from helen_brain.core.persona import Cast, Persona
from helen_brain.core.prompt import Message, Prompt, instructions
from helen_brain.core.record import Record
from helen_brain.core.things import Council
from helen_brain.skills.workspace.sentences import BRANCH, Wording, name_of

_LONGEST_POST = 1200
PROMPTS = Wording("prompts")


def shared(council: Council, records: Sequence[Record]) -> list[Record]:
    """The operator's posts and the seats' turns. What a seat answered alone in the same thread is its own."""
    return [record for record in records if record.turn in council.posts or is_a_seats(record)]


def is_a_seats(record: Record) -> bool:
    """A turn that failed holds its backend's error, and one with no backend holds only what code said."""
    return record.branch == BRANCH and bool(record.backend and record.body.strip()) and record.status != "failed"


def thread_of(records: Sequence[Record], cast: Cast, budget: int) -> str:
    """As many of the latest as fit in `budget` characters."""
    lines: list[str] = []
    for record in reversed(records):
        key, words = ("seat_said", record.body.strip()) if record.backend else ("user_said", record.heard)
        lines.append(PROMPTS.say(key, name=name_of(record.seat, cast), words=words)[: min(_LONGEST_POST, budget)])
        if (budget := budget - len(lines[-1])) <= 0:
            break
    return "\n".join(reversed(lines))


def council_turn(
    persona: Persona, cast: Cast, council: Council, thread: str, notes: str, facts: Sequence[str], only_facts: bool
) -> Prompt:
    others = [name_of(seat, cast) for seat in council.seats if seat != persona.key]
    known = {"notes": notes, "facts": facts, "thread": thread}
    return _prompt("council_turn", persona, cast, others=others, topic=council.topic, only_facts=only_facts, **known)


def council_summary(persona: Persona, cast: Cast, council: Council, thread: str) -> Prompt:
    return _prompt("council_summary", persona, cast, topic=council.topic, thread=thread)


def job_note(persona: Persona, cast: Cast, task: str, note: str) -> Prompt:
    return _prompt("job_note", persona, cast, task=task, note=note)


def job_report(
    persona: Persona, cast: Cast, task: str, findings: Sequence[str], budget: int, only_facts: bool
) -> Prompt:
    shortened = [" ".join(finding.split())[: budget // len(findings)] for finding in findings]
    return _prompt("job_report", persona, cast, task=task, findings=shortened, only_facts=only_facts)


def _prompt(key: str, persona: Persona, cast: Cast, **values: Any) -> Prompt:
    return Message("system", instructions(persona, cast)), Message("user", PROMPTS.say(key, **values))
