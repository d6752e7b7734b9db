"""The few fact-free words that a persona says while the answer is being written."""

from typing import Literal

from helen_brain.adapters.llama import LocalModel
from helen_brain.core.persona import Persona
from helen_brain.core.prompt import Message, Prompt

Chooser = Literal["model", "code", "none"]
_QUESTION_CHARACTERS = 160


class Openers:
    def __init__(self, light: LocalModel) -> None:
        self._light = light
        self._last: dict[str, str] = {}

    async def ready(self, chooser: Chooser) -> None:
        if chooser == "model":
            await self._light.ready()

    async def warm(self, chooser: Chooser, persona: Persona) -> None:
        if chooser == "model" and self._light.is_ready:
            await self._light.warm(_prompt(persona, ""), persona.key)

    async def choose(self, chooser: Chooser, persona: Persona, words: str) -> str:
        """Changes nothing, so it may be asked early. `said` takes note of one that was used."""
        phrases, last = list(persona.openers), self._last.get(persona.key)
        if last in phrases:
            at = phrases.index(last)
            phrases = phrases[at + 1 :] + phrases[:at]
        if chooser == "none" or not phrases:
            return ""
        if chooser == "code":
            return phrases[0]
        if not self._light.is_ready:
            return ""
        return await self._light.choose(_prompt(persona, words), persona.key, phrases)

    def said(self, persona: Persona, opener: str) -> None:
        self._last[persona.key] = opener


def _prompt(persona: Persona, words: str) -> Prompt:
    task = f"You are {persona.name}. Reply with the one phrase that best fits: {' | '.join(persona.openers)}"
    return Message("system", task), Message("user", words[:_QUESTION_CHARACTERS])
