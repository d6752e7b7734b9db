"""The speech-to-text stage. The request ends when Helen's listener or Home Assistant says so.

An ESPHome device streams its microphone until Home Assistant's own end of speech, or else until the reply. A transcript
that comes sooner forestalls that end, so it is sent early only when the reply follows at once.
"""

import asyncio
from contextlib import suppress

from wyoming.asr import Transcript
from wyoming.event import Event

from helen_brain.app.brain import Brain
from helen_brain.core.origin import Origin
from helen_brain.surfaces.assist.connection import Connection, while_reading
from helen_brain.surfaces.assist.devices import Devices
from helen_brain.surfaces.rooms.exchange import Exchange
from helen_brain.surfaces.rooms.requests import Microphone
from helen_brain.turns.listener import Heard, Listener

# Home Assistant runs a sentence that it knows before Helen is asked, and with no confirmation. It does not know one
# that begins like this.
NEEDS_A_YES = "Ask first: "
_PATIENCE_SECONDS = 5
_UNKNOWN = Origin("assist:unknown")
_ANSWERED_AT_ONCE = {"clock", "timer", "house", "refusal", "none"}
_LONGEST_PAUSE_SECONDS = 1.6  # Home Assistant's most patient is 1.25 s, but with a television on it hears no pause


class _Foresight(Exchange):
    """Asked again for the same words, it lets the answer that it has begun run on."""

    _prepared: str | None = None

    def prepare(self, text: str) -> None:
        if text != self._prepared:
            self._prepared = text
            super().prepare(text)

    def discard(self) -> None:
        self._prepared = None
        super().discard()


async def hear(brain: Brain, devices: Devices, connection: Connection) -> None:
    with brain.workspace.sessions.hearing():
        await _hear(brain, devices, connection)


async def _hear(brain: Brain, devices: Devices, connection: Connection) -> None:
    brain.engine.expect_request()
    while (first := await connection.receive()).type not in ("audio-chunk", "audio-stop"):
        pass
    device = devices.listening()
    origin = devices.origin(device) if device else _UNKNOWN
    listener, foresight, heard = brain.listener(origin.room), _Foresight(origin, brain, hears_on=False), None
    has_ended = asyncio.Event()
    try:
        async with brain.ducked(brain.rules(origin).duck):
            listening = _listen(listener, foresight, has_ended)
            heard = await while_reading(listening, _feed(listener, first, connection, has_ended))
    finally:
        if heard is None or device is None:
            foresight.discard()
    text = heard.text if heard else ""
    await connection.send(Transcript(NEEDS_A_YES + text if _may_need_a_yes(brain, text, origin) else text).event())


async def _listen(listener: Listener, foresight: _Foresight, has_ended: asyncio.Event) -> Heard | None:
    heard = await listener.listen(foresight, _PATIENCE_SECONDS, lambda: True)
    if heard and not has_ended.is_set() and foresight.plan_for(heard.text).branch not in _ANSWERED_AT_ONCE:
        foresight.prepare(heard.text)
        with suppress(TimeoutError):
            async with asyncio.timeout_at(heard.ended + _LONGEST_PAUSE_SECONDS):
                await has_ended.wait()
    return heard


async def _feed(listener: Listener, event: Event, connection: Connection, has_ended: asyncio.Event) -> None:
    microphone = Microphone()
    while event.type != "audio-stop":
        if event.type == "audio-chunk":
            listener.feed(microphone.pcm(event))
        event = await connection.receive()
    listener.close()
    has_ended.set()
    await connection.hang_up()


def _may_need_a_yes(brain: Brain, text: str, origin: Origin) -> bool:
    # The device is only a guess, so the words are also tried as if from nowhere.
    plans = [brain.engine.route(text, place).plan for place in {origin, _UNKNOWN}]
    return any(plan.refused or (plan.branch == "house" and (plan.on_yes or plan.question)) for plan in plans)
