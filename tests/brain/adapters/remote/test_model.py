import asyncio
import subprocess
import sys
import traceback
from contextlib import aclosing

import pytest
from structlog.testing import capture_logs

from helen_brain.adapters.backend import BackendError
from helen_brain.adapters.remote.gaps import Gap
from helen_brain.core.prompt import Message
from helen_brain.errors import HelenError
from support.brains import free_port

PROMPT = (
    Message("system", "Be brief."),
    Message("user", "Hi"),
    Message("assistant", "Hello."),
    Message("user", "Why?"),
)


async def answer(backend):
    return "".join([chunk async for chunk in backend.stream(PROMPT, "helen")])


async def gap_of(backend):
    with pytest.raises(BackendError) as caught:
        await answer(backend)
    return next(gap for gap in Gap if str(gap.error("far")) == str(caught.value))


def openai_error(message, error_type="invalid_request_error", code=None):
    return {"error": {"message": message, "type": error_type, "param": None, "code": code}}


def anthropic_error(error_type, message):
    return {"type": "error", "error": {"type": error_type, "message": message}, "request_id": "req_1"}


async def test_the_prompt_goes_out_and_the_answer_comes_back(remote, stand_in, kind):
    backend = remote(kind, answer_tokens=99)
    await backend.ready()
    assert await answer(backend) == "Blue light scatters most."
    (question,) = stand_in.questions
    messages = [{"role": message.role, "content": message.content} for message in PROMPT]
    no_thinking = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
    particular = {
        "openai-compatible": {"messages": messages, "max_tokens": 99} | no_thinking,
        "openai": {"messages": messages, "max_completion_tokens": 99, "store": False},
        "anthropic": {"system": "Be brief.", "messages": messages[1:], "max_tokens": 99},
    }
    assert question.body == {"model": "large", "stream": True} | particular[kind]
    assert question.headers["authorization"] == f"Bearer {stand_in.key}"


async def test_nothing_is_sent_but_one_look_up_and_the_questions(remote, stand_in, kind):
    backend = remote(kind)
    await backend.warm(PROMPT, "helen")
    assert not stand_in.requests and not backend.is_ready and not backend.is_local
    await backend.ready()
    await backend.ready()
    assert len(stand_in.requests) == 1 and backend.is_ready


async def test_reasoning_is_a_heartbeat(remote, stand_in, kind):
    stand_in.script = [("think", "Hmm. ")] * 20 + ["Yes."]
    chunks = [chunk async for chunk in remote(kind).stream(PROMPT, "helen")]
    assert "".join(chunks) == "Yes." and chunks.index("Yes.") >= 20


DOCUMENTED_ERRORS = {
    "openai": [
        (401, openai_error("Incorrect API key provided: sk-te***Xv2.", code="invalid_api_key"), Gap.KEY_REFUSED),
        (404, openai_error("The model `large` does not exist.", code="model_not_found"), Gap.NO_MODEL),
        (403, openai_error("Project does not have access to model `large`", code="model_not_found"), Gap.NO_MODEL),
        (429, openai_error("Rate limit reached for large.", "requests", "rate_limit_exceeded"), Gap.RATE_LIMIT),
        (429, openai_error("You exceeded your current quota.", "insufficient_quota", "insufficient_quota"), Gap.QUOTA),
        (400, openai_error("Your messages resulted in 9000 tokens.", code="context_length_exceeded"), Gap.TOO_LONG),
        (400, openai_error("Your prompt was flagged.", code="invalid_prompt"), Gap.DECLINED),
        (400, openai_error("Unsupported parameter: store", code="unsupported_parameter"), Gap.REJECTED),
        (500, openai_error("The server had an error.", "server_error"), Gap.FAILED),
        (503, openai_error("The engine is currently overloaded.", "server_error"), Gap.OVERLOADED),
    ],
    "anthropic": [
        (401, anthropic_error("authentication_error", "invalid key"), Gap.KEY_REFUSED),
        (402, anthropic_error("billing_error", "There is a problem with your payment."), Gap.QUOTA),
        (403, anthropic_error("permission_error", "Your API key does not have permission."), Gap.KEY_REFUSED),
        (404, anthropic_error("not_found_error", "model: large"), Gap.NO_MODEL),
        (413, anthropic_error("request_too_large", "Request exceeds the maximum size."), Gap.TOO_LONG),
        (400, anthropic_error("invalid_request_error", "prompt is too long: 9 tokens > 8 maximum"), Gap.TOO_LONG),
        (400, anthropic_error("invalid_request_error", "Your credit balance is too low."), Gap.QUOTA),
        (400, anthropic_error("invalid_request_error", "Output blocked by content filtering policy"), Gap.DECLINED),
        (429, anthropic_error("rate_limit_error", "This request would exceed your limit."), Gap.RATE_LIMIT),
        (500, anthropic_error("api_error", "Internal server error"), Gap.FAILED),
        (529, anthropic_error("overloaded_error", "Overloaded"), Gap.OVERLOADED),
    ],
    "openai-compatible": [
        (404, openai_error('model "large" not found, try pulling it first', "api_error"), Gap.NO_MODEL),
        (400, openai_error("model 'large' not found", code=400), Gap.NO_MODEL),
        (400, openai_error("the request exceeds the available context size", code=400), Gap.TOO_LONG),
        (503, openai_error("Loading model", "unavailable_error", 503), Gap.OVERLOADED),
        (404, "404 page not found", Gap.WRONG_URL),
        (307, "Moved", Gap.WRONG_URL),
        (502, "<html>Bad gateway</html>", Gap.UNREACHABLE),
    ],
}


@pytest.mark.parametrize(
    ("kind", "status", "body", "gap"), [(kind, *row) for kind, rows in DOCUMENTED_ERRORS.items() for row in rows]
)
async def test_an_error_is_named_after_one_attempt(remote, stand_in, kind, status, body, gap):
    stand_in.failure = status, body
    assert await gap_of(remote(kind)) is gap
    assert len(stand_in.requests) == 1


@pytest.mark.parametrize(
    ("kind", "step", "gap"),
    [
        ("openai", ("end", "content_filter"), Gap.DECLINED),
        ("openai", ("refuse", "I can't help with that."), Gap.DECLINED),
        ("openai", ("error", openai_error("The server had an error.", "server_error")), Gap.FAILED),
        ("openai", ("raw", b"data: {not json\n\n"), Gap.FAILED),
        ("openai", ("raw", b'data: {"choices": [{"delta": {"content": 7}}]}\n\n'), Gap.FAILED),
        ("openai", ("drop", None), Gap.CUT),
        ("openai", " and", Gap.CUT),
        ("anthropic", ("end", "refusal"), Gap.DECLINED),
        ("anthropic", ("end", "model_context_window_exceeded"), Gap.TOO_LONG),
        ("anthropic", ("error", anthropic_error("overloaded_error", "Overloaded")), Gap.OVERLOADED),
        ("anthropic", ("error", anthropic_error("api_error", "Internal server error")), Gap.FAILED),
        ("anthropic", ("drop", None), Gap.CUT),
        ("anthropic", " and", Gap.CUT),
    ],
)
async def test_half_an_answer_is_not_passed_off_as_whole(remote, stand_in, kind, step, gap):
    stand_in.script, stand_in.ending = ["It begins", step], None
    assert await gap_of(remote(kind)) is gap


async def test_the_length_limit_is_a_gap_only_if_it_left_no_answer(remote, stand_in, kind):
    backend, stand_in.ending = remote(kind), {"openai": "length", "anthropic": "max_tokens"}
    assert await answer(backend) == "Blue light scatters most."
    stand_in.script = [("think", "Hmm.")]
    assert await gap_of(backend) is Gap.OUT_OF_ROOM


async def test_a_server_that_is_down(remote, kind):
    backend = remote(kind, url=f"http://127.0.0.1:{free_port()}")
    with pytest.raises(HelenError, match="can't reach the far backend"):
        await backend.ready()
    assert await gap_of(backend) is Gap.UNREACHABLE


@pytest.mark.parametrize("url", [None, "http://127.0.0.1:port/v1"])
async def test_a_server_without_an_address_is_not_taken_for_a_vendor(remote, stand_in, monkeypatch, url):
    monkeypatch.setenv("OPENAI_BASE_URL", stand_in.url)
    assert await gap_of(remote("openai-compatible", url=url)) is Gap.NO_URL
    assert not stand_in.requests


async def test_ready_names_a_wrong_key_or_model_but_bears_a_key_that_may_not_look_up(remote, stand_in):
    backend = remote("openai")
    for status, body, gap in DOCUMENTED_ERRORS["openai"][:2]:
        stand_in.look_up_failure = status, body
        with pytest.raises(HelenError, match=str(gap.error("far"))):
            await backend.ready()
    stand_in.look_up_failure = 403, openai_error("Missing scopes: api.model.read.")
    await backend.ready()
    assert backend.is_ready


async def test_closing_the_stream_closes_the_request(remote, stand_in, kind):
    stand_in.script = ["One. ", ("stall", None)]
    async with aclosing(remote(kind).stream(PROMPT, "helen")) as chunks:
        while not await anext(chunks):
            pass
        assert not stand_in.hung_up.is_set()
    await asyncio.wait_for(stand_in.hung_up.wait(), 10)


async def test_a_missing_key_is_named_and_mended_without_a_restart(remote, stand_in, home, kind, monkeypatch):
    for variable in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.setenv(variable, "another-account")
    backend = remote(kind, key_file="later.key")
    with pytest.raises(HelenError, match=r"no key for the far backend.*key_file"):
        await backend.ready()
    with pytest.raises(BackendError, match="no key"):
        await answer(backend)
    assert not stand_in.requests
    for key in ("first-key", "renewed-key"):
        (home.root / "later.key").write_text(key)
        await answer(backend)
        assert stand_in.requests[-1].headers["authorization"] == f"Bearer {key}"


@pytest.mark.parametrize(
    ("kind", "key_env", "sent"),
    [
        ("openai-compatible", None, None),
        ("openai", None, "Bearer openai-key"),
        ("anthropic", None, "Bearer anthropic-key"),
        *((kind, "FAR_KEY", "Bearer far-key") for kind in DOCUMENTED_ERRORS),
    ],
)
async def test_the_environment_adds_nothing_that_was_not_named(remote, stand_in, monkeypatch, kind, key_env, sent):
    nowhere = f"http://127.0.0.1:{free_port()}"
    headers = "Authorization: Bearer stray\nX-Api-Key: stray\nX-Team: stray\nHost: stray"
    for variable, value in {
        "FAR_KEY": "far-key",
        "OPENAI_API_KEY": "openai-key",
        "ANTHROPIC_API_KEY": "anthropic-key",
        "NO_PROXY": "",
        "no_proxy": "",
        **dict.fromkeys(["OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY", "ANTHROPIC_AUTH_TOKEN"], "stray"),
        **dict.fromkeys(["OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"], headers),
        **dict.fromkeys(["OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "HTTP_PROXY", "ALL_PROXY"], nowhere),
    }.items():
        monkeypatch.setenv(variable, value)
    backend = remote(kind, key_file=None, key_env=key_env)
    await backend.ready()
    await answer(backend)
    for request in stand_in.requests:
        others = {name.lower(): value for name, value in request.headers.items()}
        assert others.pop("authorization", None) == sent
        assert "stray" not in str(others) and "-key" not in str(others)


async def test_an_auth_token_is_not_taken_for_the_missing_key(remote, stand_in, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "another-account")
    with pytest.raises(HelenError, match="set ANTHROPIC_API_KEY"):
        await remote("anthropic", key_file=None).ready()
    assert not stand_in.requests


async def test_a_key_that_is_echoed_or_pasted_into_a_setting_is_not_repeated(remote, stand_in, kind):
    stand_in.failure = 401, openai_error(f"Incorrect API key provided: {stand_in.key}", code=stand_in.key)
    for backend in (
        remote(kind),
        remote(kind, key_file=stand_in.key),
        remote(kind, key_file=None, key_env=stand_in.key),
    ):
        with capture_logs() as logs, pytest.raises(BackendError) as caught:
            await answer(backend)
        assert stand_in.key not in f"{traceback.format_exception(caught.value)} {logs}"


def test_no_sdk_is_imported_until_it_is_needed():
    program = "import sys, helen_brain.turns.models; print({'openai', 'anthropic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
