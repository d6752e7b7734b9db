"""The conversation stage: words from a device or a chat become a turn."""

import asyncio
import uuid
from typing import Annotated

import structlog
from pydantic import BaseModel, StringConstraints
from wyoming.event import Event
from wyoming.handle import Handled

from helen_brain.core.origin import Origin
from helen_brain.errors import HelenError
from helen_brain.skills.house import House
from helen_brain.skills.house.io.link import HouseError
from helen_brain.skills.house.io.voice_devices import VoiceDevice
from helen_brain.surfaces.assist.connection import Connection, while_reading
from helen_brain.surfaces.assist.devices import Devices
from helen_brain.surfaces.assist.hearing import NEEDS_A_YES
from helen_brain.surfaces.assist.playing import Playing
from helen_brain.surfaces.assist.speech import TextToSpeech
from helen_brain.surfaces.replies import REPLIES
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.turns.request import Request
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.turn import Turn

log = structlog.get_logger()
Id = Annotated[str, StringConstraints(min_length=1, max_length=100)]
_RUN_END_SECONDS = 5


class _Context(BaseModel):
    conversation_id: Id | None = None
    device_id: Id | None = None
    satellite_id: Id | None = None


class _Words(BaseModel):
    text: str
    context: _Context = _Context()


class Handler:
    def __init__(self, hub: Hub, devices: Devices, speech: TextToSpeech, tasks: Tasks) -> None:
        self._conversation, self._status = hub.conversation, hub.status
        self._devices, self._speech, self._tasks = devices, speech, tasks
        self._session, self._playing = str(uuid.uuid4()), Playing(hub.conversation, devices)

    async def answer(self, connection: Connection, event: Event) -> None:
        words = _Words.model_validate(event.data)
        device = self._device(words.context)
        chat = words.context.conversation_id or uuid.uuid4()
        origin = self._devices.origin(device) if device else Origin(f"assist-chat:{chat}")
        satellite = device if device and device.satellite else None
        request = Request(
            turn=str(uuid.uuid4()),
            origin=origin,
            text=words.text.removeprefix(NEEDS_A_YES),
            voice_session=self._session if satellite else None,  # anything else has a screen that shows the reply
        )
        try:
            turn = await self._conversation.submit(request)
            sentences = await while_reading(self._sentences(turn), connection.hang_up())
        except (OSError, asyncio.CancelledError):  # the wake word was said again, or the chat was closed
            self._conversation.cancel(request.turn, heard_ms=0)
            raise
        text = " ".join(sentences) if satellite else turn.record.written
        text = self._speech.expect(text, turn.voice, sentences, origin)
        if satellite and text:
            text = self._set_playing(turn, satellite, text)
        elif satellite:
            self._conversation.played(turn)
        await connection.send(Handled(text).event())

    def _device(self, context: _Context) -> VoiceDevice | None:
        if not (named := context.satellite_id or context.device_id):
            return None
        if device := self._devices.house.find(context.device_id, context.satellite_id):
            return device
        if isinstance(self._status.house(), House):  # without its room, that room's rules could not be kept
            raise HelenError(REPLIES.say("unknown_device"))
        return VoiceDevice(context.device_id or named, satellite=context.satellite_id)

    async def _sentences(self, turn: Turn) -> list[str]:
        sentences = [words async for words in turn.spoken()]
        if not turn.is_aloud:
            await turn.finished.wait()
        elif turn.record.asks:
            # Made ahead, so that the time that the device spends responding is time spent playing.
            async for _ in self._conversation.speech.lines(turn):
                pass
        return sentences

    def _set_playing(self, turn: Turn, device: VoiceDevice, text: str) -> str:
        """Gives the pipeline's own reply. A question goes round the pipeline, which cannot listen for the answer."""
        asks = bool(turn.plan and turn.plan.awaits_answer) and self._devices.house.can_ask(device)
        self._tasks.start(self._playing.follow(device, turn))
        if asks:
            self._tasks.start(self._ask(device, text))
        return "" if asks else text

    async def _ask(self, device: VoiceDevice, text: str) -> None:
        try:
            async with asyncio.timeout(_RUN_END_SECONDS):
                await self._devices.until_idle(device)
            await self._devices.house.ask(device, text)
        except (HouseError, TimeoutError) as error:
            log.warning("question_not_asked", device=device.satellite, reason=str(error) or "the device stayed busy")
