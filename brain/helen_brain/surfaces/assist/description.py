"""What Helen tells Home Assistant that she offers."""

from typing import Any

from wyoming.event import Event
from wyoming.info import AsrModel, AsrProgram, Attribution, HandleModel, HandleProgram, Info, TtsProgram, TtsVoice

from helen_brain.core.persona import Cast
from helen_brain.language.catalog import language


def describe(cast: Cast) -> Event:
    def named(name: str = "Helen", description: str = "Helen") -> dict[str, Any]:
        common = {"attribution": Attribution("Helen", ""), "installed": True, "version": None}
        return {"name": name, "description": description, **common}

    hearing = AsrProgram(
        **named(),
        models=[AsrModel(**named(), languages=[language()])],
        requires_external_vad=True,  # only Home Assistant's own end of speech closes an ESPHome device's microphone
        prefers_auto_gain_enabled=False,  # the listener tells the speaker from a television by loudness
        prefers_noise_reduction_enabled=False,
    )
    handling = HandleProgram(
        **named(), models=[HandleModel(**named(), languages=[language()])], supports_home_control=True
    )
    voices = [TtsVoice(**named(key, persona.name), languages=[language()]) for key, persona in cast.items()]
    speaking = TtsProgram(**named(), voices=voices, supports_synthesize_streaming=True)
    return Info(asr=[hearing], handle=[handling], tts=[speaking]).event()
