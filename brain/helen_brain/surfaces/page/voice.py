"""A browser tab as a satellite: the events of docs/protocol.md as JSON, and their audio as binary messages."""

from contextlib import suppress

import structlog
from aiohttp import WSCloseCode, WSMsgType, web
from wyoming.event import Event

from helen_brain.core.origin import Origin
from helen_brain.surfaces.page import limits
from helen_brain.surfaces.page.bodies import Cut, VoiceEvent
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.turns.tasks import Tasks

log = structlog.get_logger()


async def serve_voice(hub: Hub, socket: web.WebSocketResponse, origin: Origin) -> None:
    tasks = Tasks()

    async def send(event: Event) -> None:
        with suppress(ConnectionError):  # the reading side notices, and closes the room
            if event.type == "audio-chunk":
                await socket.send_bytes(event.payload or b"")
            else:
                await socket.send_json({"type": event.type, "data": event.data})

    def silence(turn: str) -> None:
        tasks.start(send(Event("silence", {"turn": turn})))

    hub.silencers[origin.id] = silence
    stream: dict[str, object] = {}  # the turn and format of the audio that is coming in
    events = limits.Allowance(limits.REQUEST_BURST, limits.REQUESTS_A_SECOND)
    audio = limits.Allowance(limits.AUDIO_BURST, limits.AUDIO_A_SECOND)
    try:
        async with hub.attach(origin, send) as room:
            await send(Event("attached", {}))
            async for message in socket:
                if hub.rooms.get(origin.id) is not room or message.type is WSMsgType.ERROR:
                    break
                if message.type is WSMsgType.BINARY:
                    await audio.spend()
                    room.handle(Event("audio-chunk", stream, message.data))
                    continue
                await events.spend()
                event = VoiceEvent.model_validate_json(message.data)
                if event.type == "cancel":
                    cut = Cut.model_validate(event.data)
                    hub.cancel(origin.id, cut.turn, cut.heard_ms)
                    continue
                if event.type == "hush":
                    hub.conversation.announcements.hush(origin)
                elif event.type == "run-pipeline":
                    stream = {"turn": event.data.get("turn"), "rate": event.data.get("rate"), "width": 2, "channels": 1}
                room.handle(Event(event.type, event.data))
    except ValueError:
        log.warning("page_sent_malformed_event", origin=origin.id)
        await socket.close(code=WSCloseCode.INVALID_TEXT)
    finally:
        if hub.silencers.get(origin.id) is silence:
            del hub.silencers[origin.id]
        await tasks.close()
