"""From a stream of audio to the words of one request.

The recogniser starts at the first pause. If speech goes on its work is thrown away; if not, the words are there by
the time that the pause is long enough to end the request.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from helen_brain.core.plan import Plan
from helen_brain.errors import HelenError
from helen_brain.language.controls import is_backchannel
from helen_brain.language.wake_phrase import strip_detected_wake, strip_wake
from helen_brain.language.words import plain
from helen_brain.speech.protocols import Recognizer
from helen_brain.speech.silero import Silero
from helen_brain.speech.transcript import LEAST_VOICED_SECONDS, Transcript, believed
from helen_brain.speech.utterance import FRAME_BYTES, FRAME_SECONDS, LONGEST_SECONDS, Span, Utterance
from helen_brain.turns.endpoint import SHORT_ANSWER_PAUSE, is_command, leading_command, pause_needed
from helen_brain.turns.replies import REPLIES

_FIRST_PAUSE = FRAME_SECONDS
_STALLED_STREAM_SECONDS = 5
_TALK_BEHIND_COMMAND, _TALK_BEHIND_QUESTION = 1.0, 2.5
_ENDLESS_TALK_SECONDS = 4
_SURELY_WORDS_SECONDS = 0.5  # of voice: more than a cough or a clipped syllable has
_LEAST_LOG_PROBABILITY_OF_A_COMMAND = -1.3
_LOG_PROBABILITY_OF_NOISE = -2.0
_MARGINS = (b"", bytes(32 * FRAME_BYTES), bytes(8 * FRAME_BYTES))
_MOST_BYTES = round((LONGEST_SECONDS + 10) / FRAME_SECONDS) * FRAME_BYTES


class TooLongError(HelenError):
    def __init__(self) -> None:
        super().__init__(REPLIES.say("too_long", seconds=LONGEST_SECONDS))


class Planner(Protocol):
    """The listener's view of the engine. None of it acts."""

    hears_on: bool  # whether speech that resumes after the ending still arrives

    def plan_for(self, text: str) -> Plan: ...
    def prepare(self, text: str) -> None: ...
    def discard(self) -> None: ...


@dataclass(frozen=True)
class Heard:
    text: str
    began: float  # the event loop's time at the first speech
    ended: float  # and at the last
    level_db: float


class Listener:
    def __init__(
        self, whisper: Recognizer, silero: Silero, hints: Sequence[str], *, wake_word: str = "", wake_seconds: float = 0
    ) -> None:
        self.utterance = Utterance(wake_seconds)
        self._whisper, self._silero, self._hints, self._wake_word = whisper, silero, hints, wake_word
        self._unread = bytearray()
        self._closed = False
        self._news = asyncio.Event()
        self._windows: dict[Span, asyncio.Task[str]] = {}
        self._texts: dict[Span, str] = {}
        self._probe: Span | None = None
        self._prepared: tuple[Span, str, float] | None = None
        self._plan_for: Callable[[str], Plan] | None = None
        self.is_unclear = False  # the latest speech held words, but the recogniser was too unsure of them

    def feed(self, pcm: bytes) -> None:
        self._unread += pcm[: max(_MOST_BYTES - len(self._unread), 0)]
        if len(self._unread) >= FRAME_BYTES:
            self._news.set()

    def close(self) -> None:
        """No more audio will come, so whatever has been said is the request."""
        self._closed = True
        self._news.set()

    async def hear_recording(self, pcm: bytes, plan_for: Callable[[str], Plan]) -> str:
        self._plan_for = plan_for
        self.feed(pcm + bytes(FRAME_BYTES))
        self.close()
        await self._read()
        if (speech := self.utterance.speech()) is None:
            return ""
        try:
            while (text := self._text(speech)) is None:
                await asyncio.wait(self._windows.values())
            return text
        finally:
            self._keep_only()

    async def listen(self, planner: Planner, patience: float, is_wanted: Callable[[], bool]) -> Heard | None:
        """None if no words begin within `patience` seconds, or once `is_wanted`, asked at each pause, says no."""
        self._plan_for = planner.plan_for
        try:
            while True:
                # Words that are still being made out may show that the audio so far was a whole request.
                needs_audio = not self._closed and all(task.done() for task in self._windows.values())
                try:
                    await asyncio.wait_for(self._news.wait(), _STALLED_STREAM_SECONDS if needs_audio else None)
                except TimeoutError:
                    return None  # half a request must not be acted on
                self._news.clear()
                await self._read()
                speech = self.utterance.speech()
                pause = self.utterance.seconds_after(speech) if speech else 0
                if speech and pause >= _FIRST_PAUSE and not self._is_begun(speech) and not is_wanted():
                    return None
                if speech and (heard := self._conclude(speech, planner)):
                    return heard
                wordless = speech is None or (self._texts.get(speech) == "" and (pause > 0.3 or self._closed))
                if wordless and (self.utterance.seconds >= patience or self._closed):
                    return None
        finally:
            self._keep_only()

    async def _read(self) -> None:
        while whole := len(self._unread) // FRAME_BYTES * FRAME_BYTES:
            frames, self._unread = bytes(self._unread[:whole]), self._unread[whole:]
            for index, probability in enumerate(await self._silero.probabilities(frames)):
                self.utterance.add(frames[index * FRAME_BYTES : (index + 1) * FRAME_BYTES], probability)
            if self.utterance.seconds > LONGEST_SECONDS + 1:
                raise TooLongError

    def _conclude(self, speech: Span, planner: Planner) -> Heard | None:
        utterance = self.utterance
        pause = utterance.seconds_after(speech)
        paused = pause >= _FIRST_PAUSE or self._closed
        near = utterance.foreground(speech)
        talk_behind = (speech.end - near.end) * FRAME_SECONDS
        if self._probe is None and not paused and (speech.end - speech.start) * FRAME_SECONDS > _ENDLESS_TALK_SECONDS:
            self._probe = speech
        wanted = [self._probe, near if talk_behind >= _TALK_BEHIND_COMMAND else None, speech if paused else None]
        self._keep_only(*filter(None, wanted), sealed_of=speech)

        text = self._text(near) if talk_behind >= _TALK_BEHIND_COMMAND else None
        if text and (talk_behind >= _TALK_BEHIND_QUESTION or is_command(planner.plan_for(text))):
            return self._heard(text, near)
        text = self._text(self._probe) if self._probe and self._probe not in self._texts else None
        if text and self._probe and (command := leading_command(text, planner.plan_for)):
            return self._heard(command, self._probe)

        if self._prepared and self._prepared[0] != speech:
            self._prepared = None
            planner.discard()
        if not paused or not (text := self._text(speech)):
            return None
        if self._prepared is None:
            text = leading_command(text, planner.plan_for) or text
            needed = pause_needed(planner.plan_for(text), utterance.voiced_seconds(speech), hears_on=planner.hears_on)
            self._prepared = speech, text, min(needed, SHORT_ANSWER_PAUSE) if is_backchannel(text) else needed
            if pause < self._prepared[2]:
                planner.prepare(text)
        _, text, needed = self._prepared
        return self._heard(text, speech) if pause >= needed or self._closed else None

    def _heard(self, text: str, span: Span) -> Heard:
        ended = asyncio.get_running_loop().time() - self.utterance.seconds_after(span)
        return Heard(text, ended - (span.end - span.start) * FRAME_SECONDS, ended, self.utterance.level(span))

    def _is_begun(self, span: Span) -> bool:
        return span in self._texts or self.utterance.windows(span)[-1] in self._windows

    def _text(self, span: Span) -> str | None:
        """The words of `span`, or None while the recogniser, which this sets going, is at work on them."""
        if span not in self._texts:
            windows = self.utterance.windows(span)
            tasks = [self._transcription(window) for window in windows]
            if not all(task.done() for task in tasks):
                return None
            text = " ".join(filter(None, (task.result() for task in tasks)))
            if self.utterance.holds_wake_word(span):
                text = strip_detected_wake(text, self._wake_word)
            self._texts[span] = text if plain(strip_wake(text)) else ""
        return self._texts[span]

    def _transcription(self, window: Span) -> asyncio.Task[str]:
        if window not in self._windows:
            self._windows[window] = asyncio.create_task(self._transcribe(window))
            self._windows[window].add_done_callback(lambda _: self._news.set())
        return self._windows[window]

    async def _transcribe(self, window: Span) -> str:
        pcm, voiced = self.utterance.audio(window), self.utterance.voiced_seconds(window)
        self.is_unclear = False
        if voiced < LEAST_VOICED_SECONDS:
            return ""
        doubted: list[Transcript] = []
        # Audio that opens on a knock or a breath can throw Whisper, which reads it well once it is set in silence.
        for margin in _MARGINS:
            reading = await self._whisper.transcribe(margin + pcm + margin, self._hints)
            words = believed(Transcript(reading.text), voiced)  # if the recogniser's doubt is left aside
            if believed(reading, voiced) or self._is_likely_command(words, reading):
                return words
            if not doubted and (not words or voiced < _SURELY_WORDS_SECONDS):
                return ""
            doubted.append(reading)
        self.is_unclear = doubted[0].mean_log_probability > _LOG_PROBABILITY_OF_NOISE
        return ""

    def _is_likely_command(self, words: str, reading: Transcript) -> bool:
        """What is invented for a noise seldom makes a whole command, so a command needs less confidence."""
        if not words or not self._plan_for or reading.mean_log_probability < _LEAST_LOG_PROBABILITY_OF_A_COMMAND:
            return False
        return is_command(self._plan_for(words))

    def _keep_only(self, *spans: Span, sealed_of: Span | None = None) -> None:
        """Stop all other transcription. The full windows of a long request are begun now and kept, pause or not."""
        keep = {window for span in spans for window in self.utterance.windows(span)}
        for window in self.utterance.windows(sealed_of)[:-1] if sealed_of else ():
            keep.add(window)
            self._transcription(window)
        for window in self._windows.keys() - keep:
            self._windows.pop(window).cancel()
