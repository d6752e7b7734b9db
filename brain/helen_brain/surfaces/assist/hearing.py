"""The speech-to-text stage. Helen's listener decides when the request has ended."""

from wyoming.asr import Transcript
from wyoming.event import Event

from helen_brain.core.plan import Origin
from helen_brain.engine.brain import Brain
from helen_brain.engine.listener import Listener
from helen_brain.surfaces.assist.connection import Connection, while_reading
from helen_brain.surfaces.assist.devices import Devices
from helen_brain.surfaces.rooms.exchange import Exchange
from helen_brain.surfaces.rooms.requests import Microphone

# Home Assistant runs a sentence that it knows before Helen is asked, and with no confirmation. It does not know one
# that begins like this.
NEEDS_A_YES = "Ask first: "
_PATIENCE_SECONDS = 5
_UNKNOWN = Origin("assist:unknown")


async def hear(brain: Brain, devices: Devices, connection: Connection) -> None:
    with brain.workspace.sessions.hearing():
        await _hear(brain, devices, connection)


async def _hear(brain: Brain, devices: Devices, connection: Connection) -> None:
    brain.engine.expect_request()
    while (first := await connection.receive()).type not in ("audio-chunk", "audio-stop"):
        pass
    device = devices.listening()
    origin = devices.origin(device) if device else _UNKNOWN
    listener, foresight, heard = brain.listener(origin.room), Exchange(origin, brain, hears_on=False), None
    try:
        async with brain.ducked(brain.rules(origin).duck):
            listening = listener.listen(foresight, _PATIENCE_SECONDS, lambda: True)
            heard = await while_reading(listening, _feed(listener, first, connection))
    finally:
        if heard is None or device is None:
            foresight.discard()
    text = heard.text if heard else ""
    await connection.send(Transcript(NEEDS_A_YES + text if _may_need_a_yes(brain, text, origin) else text).event())


async def _feed(listener: Listener, event: Event, connection: Connection) -> None:
    microphone = Microphone()
    while event.type != "audio-stop":
        if event.type == "audio-chunk":
            listener.feed(microphone.pcm(event))
        event = await connection.receive()
    listener.close()
    await connection.hang_up()


def _may_need_a_yes(brain: Brain, text: str, origin: Origin) -> bool:
    # A room that may not unlock makes no proposal, so the words are also tried as if from nowhere.
    plans = [brain.engine.route(text, place).plan for place in {origin, _UNKNOWN}]
    return any(plan.branch == "house" and (plan.on_yes or plan.question) for plan in plans)
