"""Servers that each take their own part of a request, and refuse the rest in their own words."""

import pytest

from helen_brain.adapters.backend import BackendError
from helen_brain.core.prompt import Message

PROMPT = (Message("system", "Be brief."), Message("user", "Why?"))
EFFORT, TEMPLATE = "reasoning_effort", "chat_template_kwargs"
ANSWER = "Blue light scatters most."


async def answer(backend):
    return "".join([chunk async for chunk in backend.stream(PROMPT, "helen")])


def error(status, message):
    return status, {"error": {"message": message, "code": status}}


@pytest.mark.parametrize(
    ("refused", "failure"),
    [
        pytest.param({EFFORT}, error(400, 'invalid reasoning value: "none"'), id="an older Ollama"),
        pytest.param({EFFORT}, error(400, "Input should be 'low', 'medium' or 'high'"), id="an older vLLM"),
        pytest.param({EFFORT}, error(500, "Jinja Exception: Unexpected reasoning effort"), id="llama-server"),
        pytest.param({TEMPLATE}, error(400, "property is unsupported"), id="a gateway"),
        pytest.param({EFFORT, TEMPLATE}, (422, {"detail": "Extra inputs are not permitted"}), id="a strict server"),
    ],
)
async def test_thinking_is_turned_off_by_whatever_the_server_takes(remote, stand_in, refused, failure):
    stand_in.refusal = lambda body: failure if refused & body.keys() else None
    backend = remote("openai-compatible")
    assert await answer(backend) == ANSWER
    stand_in.requests.clear()
    assert await answer(backend) == ANSWER
    (question,) = stand_in.questions
    assert question.body.keys() & {EFFORT, TEMPLATE} == {EFFORT, TEMPLATE} - refused


async def test_a_request_that_is_refused_in_every_form_teaches_nothing(remote, stand_in):
    backend, stand_in.failure = remote("openai-compatible"), error(400, "max_tokens is too large")
    with pytest.raises(BackendError, match="rejected my request"):
        await answer(backend)
    stand_in.failure = None
    await answer(backend)
    assert stand_in.questions[-1].body.keys() >= {EFFORT, TEMPLATE}


@pytest.mark.parametrize(("kind", "status"), [("openai-compatible", 500), ("openai", 400)])
async def test_a_failure_that_no_form_would_mend_is_not_tried_again(remote, stand_in, kind, status):
    stand_in.failure = error(status, "Something went wrong")
    with pytest.raises(BackendError):
        await answer(remote(kind))
    assert len(stand_in.requests) == 1


@pytest.mark.parametrize(
    "failure", [error(400, "System role not supported"), error(500, "Conversation roles must alternate user/assistant")]
)
async def test_a_template_without_a_system_role_gets_the_instructions_from_the_user(remote, stand_in, failure):
    stand_in.refusal = lambda body: failure if body["messages"][0]["role"] == "system" else None
    assert await answer(remote("openai-compatible")) == ANSWER
    assert stand_in.questions[-1].body["messages"] == [{"role": "user", "content": "Be brief.\n\nWhy?"}]
    assert EFFORT in stand_in.questions[-1].body


async def test_a_thought_that_the_server_leaves_in_the_text_is_no_answer(remote, stand_in):
    stand_in.script, stand_in.ending = ["<thi", "nk>", "Hmm. "], {"openai": "length"}
    with pytest.raises(BackendError, match="ran out of room"):
        await answer(remote("openai-compatible"))
