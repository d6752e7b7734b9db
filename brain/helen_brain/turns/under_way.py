"""The turns that are being written or played."""

from collections.abc import Callable

from helen_brain.core.record import Record
from helen_brain.turns.engine import Engine
from helen_brain.turns.memory import Recent
from helen_brain.turns.turn import Turn


class UnderWay:
    def __init__(self, engine: Engine, on_end: Callable[[Record], None]) -> None:
        """`on_end` is told once of each turn, when its status can no longer change."""
        self._engine, self._on_end = engine, on_end
        self._open: dict[str, Turn] = {}
        self._seen: Recent[None] = Recent()
        engine.scribe.watchers.add(self._note)

    def turns(self) -> list[Turn]:
        """Those that a cancel would stop, oldest first."""
        return [turn for turn in self._open.values() if _is_live(turn)]

    def _note(self, record: Record) -> None:
        if record.turn not in self._seen and (turn := self._engine.find(record.turn)):
            self._seen[turn.id] = None
            self._open[turn.id] = turn
        for turn in list(self._open.values()):
            is_over = "finished" in turn.record.timings and not _is_live(turn)
            if is_over or self._engine.find(turn.id) is None:
                self._on_end(self._open.pop(turn.id).record)


def _is_live(turn: Turn) -> bool:
    return not turn.is_cancelled and (turn.record.status == "running" or (turn.is_aloud and not turn.is_played))
