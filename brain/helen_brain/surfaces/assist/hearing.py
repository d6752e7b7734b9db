"""The speech-to-text stage. The request ends when Helen's listener or Home Assistant says so.

An ESPHome device streams its microphone until Home Assistant's own end of speech, or else until the reply. A transcript
that comes sooner forestalls that end, so it is sent early only when the reply follows at once.
"""

from wyoming.asr import Transcript
from wyoming.event import Event

from helen_brain.core.origin import Origin
from helen_brain.surfaces.assist.connection import Connection, while_reading
from helen_brain.surfaces.assist.devices import Devices
from helen_brain.surfaces.rooms.events import Microphone
from helen_brain.turns.conversation import Conversation
from helen_brain.turns.listening import Listening

# Home Assistant runs a sentence that it knows before Helen is asked, and with no confirmation. It does not know one
# that begins like this.
NEEDS_A_YES = "Ask first: "
_UNKNOWN = Origin("assist:unknown")
_LONGEST_PAUSE_SECONDS = 1.6  # Home Assistant's most patient is 1.25 s, but with a television on it hears no pause


async def hear(conversation: Conversation, devices: Devices, connection: Connection) -> None:
    with conversation.sessions.hearing():
        while (first := await connection.receive()).type not in ("audio-chunk", "audio-stop"):
            pass
        device = devices.listening()
        origin = devices.origin(device) if device else _UNKNOWN
        listening = conversation.listen(origin)
        hearing = listening.hear(hold_seconds=_LONGEST_PAUSE_SECONDS)
        heard = await while_reading(hearing, _feed(listening, first, connection))
        if device is None:  # the words will be submitted from some other origin
            listening.discard()
        text = heard.text if heard else ""
        prefix = NEEDS_A_YES if _may_need_a_yes(conversation, text, origin) else ""
        await connection.send(Transcript(prefix + text).event())


async def _feed(listening: Listening, event: Event, connection: Connection) -> None:
    microphone = Microphone()
    while event.type != "audio-stop":
        if event.type == "audio-chunk":
            listening.feed(microphone.pcm(event))
        event = await connection.receive()
    listening.close()
    await connection.hang_up()


def _may_need_a_yes(conversation: Conversation, text: str, origin: Origin) -> bool:
    # The device is only a guess, so the words are also tried as if from nowhere.
    plans = [conversation.plan_for(text, place) for place in (origin, _UNKNOWN)]
    return any(plan.refused or (plan.awaits_answer and "house" in plan.needs) for plan in plans)
