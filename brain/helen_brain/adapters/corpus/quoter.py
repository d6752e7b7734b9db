"""Chooses the sentence of a note that answers a question, if one does."""

import re
from collections.abc import Sequence

from helen_brain.adapters.corpus.embedder import Embedder
from helen_brain.adapters.corpus.reader import read
from helen_brain.core.facts import Fact
from helen_brain.core.notes import Passage
from helen_brain.language.grammar import Grammar

_NOTES = Grammar("notes")


class Quoter:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    def quote(self, question: str, passages: Sequence[Passage]) -> list[Fact]:
        for passage in passages:
            span = read(question, passage.text)
            for sentence in re.finditer(r".+?(?:[.!?](?= )|$)", passage.text, re.MULTILINE):
                if span.margin > 0 and sentence.end() >= span.end:
                    title = passage.text.partition("\n")[0].replace(" >", ",")
                    return [Fact(_NOTES.say("quote", title=title, words=sentence[0].strip()), passage.source)]
        return []
