"""Written first: each change to a turn goes to the journal, and only then to those who show or say it."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import structlog

from helen_brain.adapters.journal import Journal, JournalError
from helen_brain.core.record import Record
from helen_brain.language.spoken import Piece, Projection, speakable, split
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.turn import Part, Turn
from helen_brain.turns.turn_state import TurnEvent

log = structlog.get_logger()


class Writer:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self.watchers: set[Callable[[Record], None]] = set()
        self._unsaved: dict[str, Record] = {}  # the journal has an earlier state of these

    async def begin(self, turn: Turn) -> None:
        await self._journal.begin(turn.record)
        tell(self.watchers, turn.record)
        with suppress(JournalError):
            for record in list(self._unsaved.values()):
                await self._save(record)

    async def save(self, turn: Turn) -> None:
        await self._save(turn.record)

    async def write(self, turn: Turn, *parts: Part) -> None:
        if turn.is_cancelled:  # an action's outcome is still recorded, but no longer said
            parts = tuple(Part(part.written, "") for part in parts)
        record = turn.record
        record.written += "".join(part.written for part in parts)
        record.spoken = " ".join(filter(None, [record.spoken, *(part.spoken for part in parts)]))
        if record.written:
            turn.mark("written")
        try:
            await self.save(turn)
        except JournalError:
            turn.apply(TurnEvent.FAILED)
            raise
        for part in parts:
            turn.publish(part)

    async def say(self, turn: Turn, text: str) -> None:
        """Sentences made by code, all of which are spoken."""
        gap = " " if turn.record.written and not turn.record.written[-1].isspace() else ""
        await self.write(turn, Part(gap + text, ""), *(Part("", piece.spoken) for piece in split(text)))

    async def read_out(self, turn: Turn, text: str) -> None:
        """A text that may be long, of which the beginning is spoken."""
        await self.write(turn, *projected(turn.projection, split(text)), *closing(turn.projection))

    async def _save(self, record: Record) -> None:
        try:
            await self._journal.save(record)
        except JournalError:
            self._unsaved[record.turn] = record
            raise
        self._unsaved.pop(record.turn, None)
        tell(self.watchers, record)


def tell(watchers: Iterable[Callable[[Record], None]], record: Record) -> None:
    """No fault of theirs may break a reply."""
    for watcher in list(watchers):
        try:
            watcher(record)
        except Exception:
            log.exception("watcher_failed")


def fail_unwritten(turn: Turn, error: JournalError) -> None:
    """The one reply that is said without being written first. It includes the outcome of an action that has run."""
    log.error("journal_failed", turn=turn.id, reason=str(error))
    record, before = turn.record, turn.published.written
    outcome = record.written[len(before) :] if "acted" in record.timings else ""
    text = f"{outcome} {REPLIES.say('no_journal')}".strip()
    turn.publish(Part(f" {text}" if before[-1:].strip() else text, speakable(text)))
    turn.apply(TurnEvent.FAILED)
    record.written, record.spoken, record.asks = turn.published.written, turn.published.spoken, False


def projected(projection: Projection, pieces: Iterable[Piece]) -> list[Part]:
    return [Part(piece.written, projection.offer(piece)) for piece in pieces]


def closing(projection: Projection) -> list[Part]:
    return [Part("", projection.flush()), Part("", projection.closing())]
