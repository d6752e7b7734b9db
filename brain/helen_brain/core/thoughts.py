"""Keeps a model's reasoning out of its answer, where nothing before has told the two apart."""

_OPENING, _CLOSING = "<think>", "</think>"


class ThoughtFilter:
    """Takes out the thought that streamed text opens with, however the chunks divide it."""

    def __init__(self) -> None:
        self._held, self._is_answering = "", False

    def feed(self, chunk: str) -> str:
        if self._is_answering:
            return chunk
        self._held += chunk
        text = self._held.lstrip()
        if text.startswith(_OPENING):
            answer = text.partition(_CLOSING)[2].lstrip()
        else:
            answer = "" if _OPENING.startswith(text) else self._held
        self._is_answering = bool(answer)
        return answer
