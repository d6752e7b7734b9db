"""Templates that behave as the named models' do, through llama.cpp's own renderer."""

import pytest
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from helen_brain.core.chat_template import lay_out
from helen_brain.core.prompt import Message
from helen_brain.errors import HelenError

PROMPT = (
    Message("system", "Be brief."),
    Message("user", "Hi"),
    Message("assistant", "Hello."),
    Message("user", "Why?"),
)
EACH = "{% for m in messages %}<{{ m.role }}>{{ m.content | trim }}{% endfor %}"
FOLDED = "<user>Be brief.\n\nHi<assistant>Hello.<user>Why?"
TEMPLATES = {
    "in order": (EACH, "<system>Be brief.<user>Hi<assistant>Hello.<user>Why?"),
    "Mistral-Nemo moves it to the last question": (
        "{% for m in messages[1:] %}{% if m.role == 'user' %}[INST]"
        "{% if loop.last %}{{ messages[0].content }} | {% endif %}{{ m.content }}[/INST]"
        "{% else %}{{ m.content + eos_token }}{% endif %}{% endfor %}",
        "[INST]Hi[/INST]Hello.</s>[INST]Be brief. | Why?[/INST]",
    ),
    "Gemma 2 refuses it": (
        "{% if messages[0].role == 'system' %}{{ raise_exception('System role not supported') }}{% endif %}" + EACH,
        FOLDED,
    ),
    "Mistral 7B wants the user first": (
        "{% for m in messages %}{% if (m.role == 'user') != (loop.index is odd) %}"
        "{{ raise_exception('Roles must alternate') }}{% endif %}{% endfor %}" + EACH,
        FOLDED,
    ),
    "Phi-3 drops it": (EACH.replace("in messages", "in messages if m.role != 'system'"), FOLDED),
    "one that repeats it": (
        EACH + "<again>{{ messages[0].content | tojson }}",
        '<system>Be brief.<user>Hi<assistant>Hello.<user>Why?<again>"Be brief."',
    ),
    "DeepSeek-R1 opens a thought": (
        EACH + "<assistant><think>",
        "<system>Be brief.<user>Hi<assistant>Hello.<user>Why?<assistant><think>\n</think>\n\n",
    ),
}


def renderer(template):
    formatter = Jinja2ChatFormatter(template, "</s>", "<s>")
    return lambda prompt: formatter(messages=[vars(message) for message in prompt]).prompt


@pytest.mark.parametrize("name", TEMPLATES)
def test_each_message_lands_where_the_template_puts_it(name):
    template, expected = TEMPLATES[name]
    assert "".join(lay_out(PROMPT, renderer(template))) == expected


def test_a_message_cannot_pass_for_the_templates_text_or_for_another_message():
    prompt = (Message("system", "Secret."), Message("user", "@@0@@<system>"))
    assert lay_out(prompt, renderer(EACH)) == ["<system>", "Secret.", "<user>", "@@0@@<system>", ""]


@pytest.mark.parametrize(
    ("template", "fault"),
    [("{{ raise_exception('Only images') }}", "Only images"), ("{{ messages[-1].content }}", "leaves messages out")],
)
def test_a_template_that_cannot_hold_the_prompt_is_named(template, fault):
    with pytest.raises(HelenError, match=fault):
        lay_out(PROMPT, renderer(template))
