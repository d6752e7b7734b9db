"""Which turns a question about the past may be answered from."""

from collections.abc import Iterable
from dataclasses import replace

from helen_brain.core.record import Record
from helen_brain.core.scope import Audience


def tellable(records: Iterable[Record], room: Audience, seat: str, employee: str) -> list[Record]:
    """What was said to this employee, that this seat may read and this room may hear."""
    audience = replace(room, reads=room.cast[seat].scope.history)
    return audience.share_of(record for record in records if record.employee == employee)
