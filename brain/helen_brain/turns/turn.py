"""The handle of one turn: its reply as it is written, and how much of that has been heard."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Plan, shall_i
from helen_brain.core.record import Record
from helen_brain.core.things import Actor, Mandate
from helen_brain.language.spoken import Projection

_LAST_BREATH_MS = 250  # the quiet at the end of a sentence's audio


@dataclass(frozen=True)
class Part:
    """Already in the journal. Either half may be empty."""

    written: str
    spoken: str


class Turn:
    def __init__(self, record: Record, origin: Origin, voice: str, plan: Plan | None = None) -> None:
        self.record, self.origin, self.voice, self.plan = record, origin, voice, plan
        self.began = asyncio.get_running_loop().time()
        self.projection = Projection()
        self.writing: asyncio.Task[bool] | None = None  # set while there is work that a cancel may stop
        self.finished = asyncio.Event()
        self.answer: asyncio.Future[str | None] | None = None  # for the words heard after a script's question
        self.silenced = asyncio.Event()  # for a ringing: it has been stopped, or has rung out, wherever it was heard
        self.is_cancelled = False
        self.is_played = False
        self.is_mute = False  # its voice failed, so playing it proves nothing
        self._parts: list[Part] = []
        self._voiced: list[tuple[str, int]] = []
        self.is_all_said = False
        self._news = asyncio.Event()

    @property
    def id(self) -> str:
        return self.record.turn

    @property
    def mandate(self) -> Mandate:
        return Mandate(self.origin, Actor.of(self.record), self.id)

    @property
    def is_aloud(self) -> bool:
        return self.record.voice_session is not None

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

    def end_speech(self) -> None:
        """Nothing more will be said, though the writing may go on."""
        self.is_all_said = True
        self._wake_followers()

    def finish(self) -> None:
        self.finished.set()
        self.end_speech()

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
        return self.record.status == "done" and (not self.is_aloud or (self.is_played and not self.is_mute))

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
