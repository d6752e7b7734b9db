"""The audit's plain words for turns and actions."""

from helen_brain.core.record import Record

POST = "workspace"  # the branch under which the engine files the turns of councils and jobs


def is_post(record: Record) -> bool:
    return not record.heard and record.branch == POST


def request_in(record: Record) -> str:
    name = record.seat.title()
    if not record.heard:
        return f"{name} wrote in a council or job" if is_post(record) else f'Announced "{record.written}"'
    return f"Asked {name} a question" if record.backend else f'Asked "{record.heard}"'


def outcome_of(record: Record) -> str:
    """What came of an action stands even if the reply was then cut off."""
    if record.outcome == "answered" and (record.status != "done" or not record.heard):
        return record.status
    return "proposed" if record.asks else record.outcome
