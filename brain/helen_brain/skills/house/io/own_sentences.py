"""Has Home Assistant run one of the owner's own sentences."""

import json
from collections.abc import Mapping
from typing import Any

from helen_brain.core.plan import Outcome
from helen_brain.language.catalog import ENGLISH, language
from helen_brain.language.grammar import Grammar
from helen_brain.skills.house.io.link import HouseError, Link
from helen_brain.skills.house.own_sentences import CustomIntent, Speaker, Trigger
from helen_brain.skills.house.wording import reason, say

_ASSIST = "conversation.home_assistant"
_BUILT_IN = "Hass"  # begins the name of an intent that no automation is behind
_REPLIES = Grammar("house/own_sentences")


async def run_own_sentence(link: Link, action: Trigger | CustomIntent) -> Outcome:
    if isinstance(action, CustomIntent):
        return await _handle(link, action)
    # Were the trigger gone, Assist would act on the words itself, with no confirmation.
    trial = await link.command("conversation/agent/homeassistant/debug", sentences=[action.text])
    if (trial["results"][0] or {}).get("source") != "trigger":
        raise HouseError(reason("no_trigger"))
    heard = {"text": action.text, "language": ENGLISH, **_devices_of(action.speaker)}
    reply = await link.command("conversation/process", agent_id=_ASSIST, **heard)
    speech, ok = _speech(reply["response"]), reply["response"]["response_type"] != "error"
    # A trigger fires in any language. In English the stock reply is "Done", said whether or not the actions worked.
    return Outcome(say("automation_started") if speech in ("", "Done") else speech, ok=ok)


async def _handle(link: Link, intent: CustomIntent) -> Outcome:
    slots, area = dict(intent.slots), intent.speaker.area
    if area:
        slots |= {"preferred_area_id": area.id} | ({"area": area.name} if intent.takes_area else {})
    elif intent.takes_area:
        return Outcome(_REPLIES.say("no_area"), ok=False)
    body = {"name": intent.name, "data": slots, "language": language(), "assistant": "conversation"}
    response = json.loads(await link.post("/api/intent/handle", body | _devices_of(intent.speaker)))
    speech, ok = _speech(response), response["response_type"] != "error"
    if ok and not speech and intent.response:
        speech = await link.post("/api/template", {"template": intent.response, "variables": {"slots": slots}})
    stock = "okay" if intent.name.startswith(_BUILT_IN) else "automation_started"
    return Outcome(speech.strip() or say(stock if ok else "intent_failed"), ok=ok)


def _devices_of(speaker: Speaker) -> dict[str, Any]:
    known = {"device_id": speaker.device_id, "satellite_id": speaker.satellite_id}
    return {key: value for key, value in known.items() if value}


def _speech(response: Mapping[str, Any]) -> str:
    return str(response["speech"].get("plain", {}).get("speech") or "")
