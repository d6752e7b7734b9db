"""Has Home Assistant run one of the owner's own sentences."""

import json
from collections.abc import Mapping
from typing import Any

from helen_brain.core.plan import Outcome
from helen_brain.language.catalog import ENGLISH, language
from helen_brain.skills.house.io.link import HouseError, Link
from helen_brain.skills.house.own_sentences import CustomIntent, Trigger
from helen_brain.skills.house.wording import reason, say

_ASSIST = "conversation.home_assistant"


async def run_own_sentence(link: Link, action: Trigger | CustomIntent) -> Outcome:
    if isinstance(action, CustomIntent):
        return await _handle(link, action)
    # Were the trigger gone, Assist would act on the words itself, with no confirmation.
    trial = await link.command("conversation/agent/homeassistant/debug", sentences=[action.text])
    if (trial["results"][0] or {}).get("source") != "trigger":
        raise HouseError(reason("no_trigger"))
    reply = await link.command("conversation/process", text=action.text, agent_id=_ASSIST, language=ENGLISH)
    speech, ok = _speech(reply["response"]), reply["response"]["response_type"] != "error"
    # A trigger fires in any language. In English the stock reply is "Done", said whether or not the actions worked.
    return Outcome(say("automation_started") if speech in ("", "Done") else speech, ok=ok)


async def _handle(link: Link, intent: CustomIntent) -> Outcome:
    slots = dict(intent.slots)
    body = {"name": intent.name, "data": slots, "language": language(), "assistant": "conversation"}
    response = json.loads(await link.post("/api/intent/handle", body))
    speech, ok = _speech(response), response["response_type"] != "error"
    if ok and not speech and intent.response:
        speech = await link.post("/api/template", {"template": intent.response, "variables": {"slots": slots}})
    return Outcome(speech.strip() or say("automation_started" if ok else "intent_failed"), ok=ok)


def _speech(response: Mapping[str, Any]) -> str:
    return str(response["speech"].get("plain", {}).get("speech") or "")
