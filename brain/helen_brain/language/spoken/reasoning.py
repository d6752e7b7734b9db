"""Drops a model's reasoning blocks from its token stream."""

import re
from collections.abc import Iterable

_NAMES = ("think", "thinking", "thought", "reasoning", "reflection", "scratchpad", "seed:think")
_CLOSERS = {f"<{name}>": f"</{name}>" for name in _NAMES} | {
    "[think]": "[/think]",
    "◁think▷": "◁/think▷",
    "<|begin_of_thought|>": "<|end_of_thought|>",
    "<|channel|>analysis": "<|channel|>final<|message|>",
}
# A tag that opens a code span is being talked about, and stays.
_QUOTED = [f"`{tag}" for tag in (*_CLOSERS, *_CLOSERS.values())]


class _Tags:
    """Finds any of some tags, whatever their case."""

    def __init__(self, tags: Iterable[str]) -> None:
        tags = list(tags)
        self.whole = re.compile("|".join(map(re.escape, tags)), re.IGNORECASE | re.ASCII)
        self._beginnings = {tag[:length] for tag in tags for length in range(1, len(tag))}
        self._longest = max(map(len, tags))

    def unfinished_from(self, text: str, start: int) -> int:
        """Where the end of the text may be the beginning of a tag."""
        candidates = range(max(start, len(text) - self._longest), len(text))
        return next((at for at in candidates if text[at:].lower() in self._beginnings), len(text))


_IN_ANSWER = _Tags([*_CLOSERS, *_CLOSERS.values(), *_QUOTED])


class ReasoningFilter:
    def __init__(self) -> None:
        self._awaited = _IN_ANSWER
        self._undecided = ""

    def feed(self, chunk: str) -> str:
        """The part of the stream that is now known to be answer."""
        text, at, kept = self._undecided + chunk, 0, []
        while tag := self._awaited.whole.search(text, at):
            if self._awaited is not _IN_ANSWER:
                self._awaited = _IN_ANSWER
            elif tag[0].startswith("`"):
                kept.append(text[at : tag.end()])
            else:
                kept.append(text[at : tag.start()])
                if closer := _CLOSERS.get(tag[0].lower()):
                    self._awaited = _Tags([closer])
            at = tag.end()
        unfinished = self._awaited.unfinished_from(text, at)
        if self._awaited is _IN_ANSWER:
            kept.append(text[at:unfinished])
        self._undecided = text[unfinished:]
        return "".join(kept)

    def finish(self) -> str:
        rest, self._undecided = self._undecided, ""
        return rest if self._awaited is _IN_ANSWER else ""
