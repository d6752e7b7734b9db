"""Lays a prompt out by a model's chat template, which may move the system text, drop it or refuse it."""

import re
from collections.abc import Callable

from helen_brain.core.prompt import Message, Prompt
from helen_brain.errors import HelenError

_MARK = re.compile(r"@@(\d+)@@")
_OPEN_THOUGHT = re.compile(r"<think>\s*$")


def without_system_role(prompt: Prompt) -> Prompt:
    """The system text opens the user's first message instead."""
    match prompt:
        case (Message("system", system), Message("user", first), *rest):
            return (Message("user", f"{system}\n\n{first}"), *rest)
    return prompt


def lay_out(prompt: Prompt, render: Callable[[Prompt], str]) -> list[str]:
    """The template's own text and the messages' by turns, beginning and ending with the template's.

    The template is shown only numbered marks, so that nothing in a message can pass for its text.
    """
    for messages in (prompt, without_system_role(prompt)):
        try:
            pieces = _MARK.split(render(tuple(Message(said.role, f"@@{at}@@") for at, said in enumerate(messages))))
        except Exception as error:  # a template is a program, and may raise anything
            fault = str(error).rstrip(". ")
            continue
        shown = [int(number) for number in pieces[1::2]]
        if set(shown) == set(range(len(messages))):
            pieces[1::2] = [messages[at].content for at in shown]
            if _OPEN_THOUGHT.search(pieces[-1]):  # otherwise the model's reasoning would be said aloud
                pieces[-1] += "\n</think>\n\n"
            return pieces
        fault = "it leaves messages out"
    raise HelenError(f"The model's chat template cannot hold a conversation ({fault}). Name another chat model.")
