"""What a sentence that no grammar knows is after, as learnt from examples."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Protocol

from helen_brain.language.catalog import ENGLISH, load
from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# A "question" is about something live or personal. A "follow_up" means nothing without the turn before it.
Kind = Literal["order", "question", "follow_up", "talk"]
LONGEST_FOLLOW_UP = 10  # words


@dataclass(frozen=True)
class Examples:
    """English sentences of one kind, on one subject."""

    subject: str
    kind: Kind
    sentences: tuple[str, ...]
    reply: str = ""  # for such an order that cannot be done, or such a question with no fact


@dataclass(frozen=True)
class Meaning:
    kind: Kind
    subject: str = ""  # of the examples that it is plainly like, if there are any
    reply: str = ""  # theirs
    is_sure: bool = True  # of the kind
    purpose: str = ""  # the everyday request that it is, as `purposes.yaml` names it


class Sorter(Protocol):
    """Its results depend on the words alone. It raises HelenError if the sentence model cannot be had."""

    model: str

    def load(self) -> None: ...

    def sort(self, sentence: Sentence) -> Meaning: ...

    def embed(self, text: str) -> "NDArray[np.float32]":
        """A vector of length one."""


def shipped_examples(name: str) -> list[Examples]:
    """From `examples/NAME.yaml`, whose `responses` are named by subject and are in the language in use."""
    file, replies = load(ENGLISH, f"examples/{name}"), Grammar(f"examples/{name}")
    return [
        Examples(subject, kind, tuple(sentences), replies.say(subject) if subject in file.get("responses", ()) else "")
        for subject, group in file.get("examples", {}).items()
        for kind, sentences in group.items()
    ]
