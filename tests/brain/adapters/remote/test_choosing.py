import json

import pytest

from helen_brain.core.prompt import Message

PROMPT = (Message("system", "Choose."), Message("user", "sort the lamp out"))
OPTIONS = ["turn on the lamp", "none"]


async def test_the_api_is_held_to_the_options(remote, stand_in, kind):
    stand_in.script = ['{"choice": "turn on ', 'the lamp"}']
    assert await remote(kind).choose(PROMPT, "helen", OPTIONS) == OPTIONS[0]
    body = stand_in.questions[-1].body
    form = body["output_config"]["format"] if kind == "anthropic" else body["response_format"]["json_schema"]
    assert form["schema"]["properties"]["choice"]["enum"] == OPTIONS


@pytest.mark.parametrize(
    ("answer", "choice"),
    [
        ("<think>The lamp.</think>turn on the lamp\n", OPTIONS[0]),
        ("Done. I did turn on the lamp", ""),
        (json.dumps({"choice": "unlock the door"}), ""),
        (json.dumps(OPTIONS), ""),
        ("[" * 3000, ""),
        ("none " * 2000, ""),
    ],
    ids=range(6),
)
async def test_only_an_exact_option_counts_from_a_server_that_ignores_the_schema(remote, stand_in, answer, choice):
    stand_in.script = [answer]
    assert await remote("openai-compatible").choose(PROMPT, "helen", OPTIONS) == choice
