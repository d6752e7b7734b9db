"""The handle of one turn: its reply as it is written, and how much of that has been heard."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from dataclasses import dataclass, replace
from typing import Any, Self

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Plan, shall_i
from helen_brain.core.record import Record
from helen_brain.core.things import Actor, Mandate
from helen_brain.language.spoken import Projection, speakable
from helen_brain.turns.snapshot import Snapshot
from helen_brain.turns.turn_state import Reply, Sound, TurnEvent, TurnState, step

_LAST_BREATH_MS = 250  # the quiet at the end of a sentence's audio


@dataclass(frozen=True)
class Part:
    """Already in the journal. Either half may be empty."""

    written: str
    spoken: str

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(text, speakable(text))


class Turn:
    def __init__(self, record: Record, origin: Origin, voice: str, snapshot: Snapshot) -> None:
        self.record, self.origin, self.voice, self.snapshot = record, origin, voice, snapshot
        self.plan: Plan | None = None  # only one that answers a request has one
        self.words = ""  # that its plan was made from
        self.state = TurnState(sound=Sound.PLAYING if self.is_aloud else Sound.NONE)
        self.began = asyncio.get_running_loop().time()
        self.projection = Projection()
        self.writing: asyncio.Task[bool] | None = None  # set while there is work that a cancel may stop
        self.finished = asyncio.Event()
        self._parts: list[Part] = []
        self._voiced: list[tuple[str, int]] = []
        self._news = asyncio.Event()

    @classmethod
    def ended(cls, record: Record, origin: Origin, voice: str, snapshot: Snapshot) -> Self:
        """One of which only the record is left."""
        turn = cls(record, origin, voice, snapshot)
        turn.state = TurnState(record.status, Reply.CLOSED)
        turn.publish(Part(record.written, record.spoken))
        turn.finished.set()
        return turn

    def reworded(self, text: str) -> Self:
        """A stand-in to play, which is not in the journal."""
        record = replace(self.record, written=text, spoken=speakable(text), timings={})
        return self.ended(record, self.origin, self.voice, self.snapshot)

    def apply(self, event: TurnEvent) -> None:
        self.state = step(self.state, event)
        self.record.status = self.state.status
        if self.state.reply is Reply.CLOSED:
            self.finished.set()
        self._wake_followers()

    def cancel(self, heard_ms: int | None) -> None:
        # A second task.cancel() would abort the cleanup that the first one started.
        if self.writing and not self.is_cancelled:
            self.writing.cancel()
        if heard_ms is not None and self.is_aloud:
            self.note_heard(heard_ms)
        self.apply(TurnEvent.CANCELLED if heard_ms is None else TurnEvent.CUT)

    async def write_with(self, model: Coroutine[Any, Any, bool]) -> bool:
        """Run work that a cancel stops. False if it gave no whole answer."""
        self.writing = writing = asyncio.create_task(model)
        try:
            await asyncio.wait([writing])
        finally:
            self.writing = None
            writing.cancel()
        return writing.cancelled() or writing.result()

    @property
    def id(self) -> str:
        return self.record.turn

    @property
    def mandate(self) -> Mandate:
        return Mandate(self.origin, Actor.of(self.record), self.id)

    @property
    def is_aloud(self) -> bool:
        return self.record.voice_session is not None

    @property
    def is_cancelled(self) -> bool:
        return self.state.status == "cancelled"

    @property
    def is_all_said(self) -> bool:
        return self.state.reply is not Reply.OPEN

    def publish(self, part: Part) -> None:
        self._parts.append(part)
        self._wake_followers()

    @property
    def published(self) -> Part:
        written = "".join(part.written for part in self._parts)
        return Part(written, " ".join(self.sentences))

    @property
    def sentences(self) -> list[str]:
        """All that was to be said, even if it was then cut off."""
        return [part.spoken for part in self._parts if part.spoken]

    async def written(self) -> AsyncIterator[str]:
        async for part in self._follow(until_finished=True):
            if part.written:
                yield part.written

    async def spoken(self) -> AsyncIterator[str]:
        async for part in self._follow(until_finished=False):
            if part.spoken and not self.is_cancelled:
                yield part.spoken

    def mark(self, stage: str) -> None:
        """Note when a stage was first reached."""
        self.record.timings.setdefault(stage, round((asyncio.get_running_loop().time() - self.began) * 1000))

    def voiced(self, words: str, milliseconds: int) -> None:
        """The surface has this much audio for these words, to be played next."""
        self._voiced.append((words, milliseconds))

    def forget_audio(self) -> None:
        """None of it was heard, and it will be voiced again."""
        self._voiced.clear()

    def note_heard(self, heard_ms: int) -> None:
        self.record.heard_ms, self.record.spoken = heard_ms, self.words_within(heard_ms)

    def words_within(self, heard_ms: int) -> str:
        heard: list[str] = []
        for sentence, length in self._voiced:
            words = sentence.split()
            share = max(heard_ms, 0) / max(length - _LAST_BREATH_MS, 1)
            heard += words[: int(len(words) * share)]
            heard_ms -= length
        return " ".join(heard)

    def is_heard_up_to_question(self, heard_ms: int) -> bool:
        """Whether a yes at this point answers the reply: all of it was heard, but perhaps for a closing "Shall I?"."""
        said = self.published.spoken
        needed = said.removesuffix(shall_i()).strip()
        return self.is_all_said and said.endswith("?") and self.words_within(heard_ms).startswith(needed)

    @property
    def is_cost_known(self) -> bool:
        if self.record.heard_ms is not None:
            return self.is_heard_up_to_question(self.record.heard_ms)
        return self.state.is_delivered

    async def _follow(self, *, until_finished: bool) -> AsyncIterator[Part]:
        given = 0
        while True:
            news = self._news
            if given < len(self._parts):
                given += 1
                yield self._parts[given - 1]
            elif self.finished.is_set() if until_finished else self.is_all_said:
                return
            else:
                await news.wait()

    def _wake_followers(self) -> None:
        self._news.set()
        self._news = asyncio.Event()
