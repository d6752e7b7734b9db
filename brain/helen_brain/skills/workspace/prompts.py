"""What a seat is shown in a council or a job. Notes reach these only from a search of the seat's own slices."""

from collections.abc import Sequence

from helen_brain.core.persona import Cast, Persona
from helen_brain.core.prompt import Message, Prompt, instructions
from helen_brain.core.record import Record
from helen_brain.core.things import Council
from helen_brain.language.replies import listed

_LONGEST_POST = 1200


def name_of(seat: str, cast: Cast) -> str:
    return cast[seat].name if seat in cast else seat.title()


def shared(council: Council, records: Sequence[Record]) -> list[Record]:
    """The operator's posts and the seats' turns. What a seat answered alone in the same thread is its own."""
    return [
        record
        for record in records
        if record.turn in council.posts
        or (record.branch == "workspace" and record.backend and record.body and record.status != "failed")
    ]


def thread_of(records: Sequence[Record], cast: Cast, budget: int) -> str:
    """As many of the latest as fit in `budget` characters."""
    lines: list[str] = []
    for record in reversed(records):
        said = f"{name_of(record.seat, cast)} said: {record.body.strip()}"
        line = said if record.backend else f"The user said: {record.heard}"
        lines.append(line[: min(_LONGEST_POST, budget)])
        if (budget := budget - len(lines[-1])) <= 0:
            break
    return "\n".join(reversed(lines))


def council_turn(persona: Persona, cast: Cast, council: Council, thread: str, notes: str) -> Prompt:
    others = listed([name_of(seat, cast) for seat in council.seats if seat != persona.key])
    return _prompt(
        persona,
        cast,
        f'You are in a discussion with {others}. The user\'s topic is "{council.topic}".',
        notes and f"Notes:\n{notes}",
        thread and f"So far:\n{thread}",
        "Give your own advice on it in two or three sentences. If the user has spoken, answer that first.",
    )


def council_summary(persona: Persona, cast: Cast, council: Council, thread: str) -> Prompt:
    opening = f'A discussion of "{council.topic}":\n{thread}'
    return _prompt(persona, cast, opening, "Sum up its advice in two or three sentences.")


def job_note(persona: Persona, cast: Cast, task: str, note: str) -> Prompt:
    wanted = "In one or two sentences, say what this note tells that matters for the task."
    return _prompt(persona, cast, f"Your task: {task}.", f"Notes:\n{note}", wanted)


def job_report(persona: Persona, cast: Cast, task: str, findings: Sequence[str], budget: int) -> Prompt:
    share = budget // max(len(findings), 1)
    found = "\n".join(f"- {' '.join(finding.split())[:share]}" for finding in findings)
    return _prompt(
        persona, cast, found and f"What you have found:\n{found}", f"Now give the result of this task: {task}."
    )


def _prompt(persona: Persona, cast: Cast, *blocks: str) -> Prompt:
    return Message("system", instructions(persona, cast)), Message("user", "\n\n".join(filter(None, blocks)))
