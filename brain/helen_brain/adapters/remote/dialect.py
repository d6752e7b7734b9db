"""The form in which one OpenAI-compatible server takes a request, as learnt from its refusals."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from helen_brain.adapters.remote.gaps import Gap, gap_in
from helen_brain.core.chat_template import without_system_role
from helen_brain.core.prompt import Prompt

# Thinking is a long silence before a spoken answer. Ollama turns it off by the first; llama-server and vLLM hand the
# second to the chat template. Any of them may refuse the other's, depending on its version and the model.
_BY_EFFORT = {"reasoning_effort": "none"}
_BY_TEMPLATE = {"chat_template_kwargs": {"enable_thinking": False}}
_ABOUT_THINKING = re.compile(r"reasoning|thinking|chat_template_kwargs")
_ABOUT_SYSTEM_ROLE = re.compile(r"system (?:role|message|prompt)s? (?:is |are )?not supported|roles must alternate")


@dataclass(frozen=True)
class Dialect:
    switches: tuple[Mapping[str, object], ...] = (_BY_EFFORT | _BY_TEMPLATE, _BY_TEMPLATE, _BY_EFFORT)  # yet to try
    has_system_role: bool = True

    @property
    def fields(self) -> Mapping[str, object]:
        return self.switches[0] if self.switches else {}

    def worded(self, prompt: Prompt) -> Prompt:
        return prompt if self.has_system_role else without_system_role(prompt)

    def after_refusal(self, status: int, body: object) -> "Dialect | None":
        """The next to try, or None if the form was not at fault. llama-server gives a template's refusal as a 500."""
        gap, words = gap_in(status, body), str(body).lower()
        if gap not in (Gap.REJECTED, Gap.FAILED):
            return None
        if self.has_system_role and _ABOUT_SYSTEM_ROLE.search(words):
            return replace(self, has_system_role=False)
        if self.switches and (gap is Gap.REJECTED or _ABOUT_THINKING.search(words)):
            return replace(self, switches=self.switches[1:])
        return None
