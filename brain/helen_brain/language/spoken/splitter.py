"""Cuts a model's token stream into sentences, each as soon as it is sure to be one.

The text is read a character at a time, so how the stream was chunked cannot change the pieces.
"""

from helen_brain.language.spoken.lines import Lines
from helen_brain.language.spoken.piece import Kind, Piece
from helen_brain.language.spoken.reasoning import ReasoningFilter
from helen_brain.language.spoken.stops import ends_sentence
from helen_brain.language.spoken.wording import in_words

# A run-on is cut at the next comma, failing that at the next space, failing that anywhere.
CUT_AT_CLAUSE = 220
CUT_AT_SPACE = 320
CUT_ANYWHERE = 600


class Splitter:
    """One answer's pieces. Joined, they are the answer without its reasoning and its outer whitespace."""

    def __init__(self) -> None:
        self._reasoning = ReasoningFilter()
        self._lines = Lines()
        self._ready: list[Piece] = []
        self._begun = False
        self._gap: list[str] = []  # the whitespace before `_text`
        self._text = ""
        self._doubtful_stop = 0  # where in `_text` a sentence may have ended
        self._line_kind: Kind | None = None  # known once the line's first piece is cut
        self._mid_word = False

    def feed(self, chunk: str) -> list[Piece]:
        for character in self._reasoning.feed(chunk):
            self._take(character)
        ready, self._ready = self._ready, []
        return ready

    def finish(self) -> list[Piece]:
        for character in self._reasoning.finish():
            self._take(character)
        self._settle_stop(" ")
        self._cut(len(self._text.rstrip()))
        return self.feed("")

    def _take(self, character: str) -> None:
        if character in "\r\n":
            self._end_line(character)
        elif self._text or not character.isspace():
            self._text += character
            if self._doubtful_stop:
                self._settle_stop()
            if character.isspace() and not self._doubtful_stop:
                self._end_word()
            if len(self._text) >= CUT_ANYWHERE:
                self._cut(len(self._text.rstrip()))
                self._mid_word = not character.isspace()
        elif self._begun:
            self._gap.append(character)
            self._mid_word = False

    def _end_line(self, line_break: str) -> None:
        self._settle_stop(" ")
        self._cut(len(self._text.rstrip()), ends_line=True)
        self._line_kind, self._mid_word = None, False
        if self._begun:
            self._gap.append(line_break)

    def _end_word(self) -> None:
        text = self._text[:-1]
        if not text or text[-1].isspace():
            return
        word = text.rsplit(maxsplit=1)[-1]
        verdict = ends_sentence(word, "")
        runs_on = len(text) >= CUT_AT_CLAUSE and word.endswith((",", ";", ":"))
        # A figure keeps the unit that follows it.
        overlong = len(text) >= CUT_AT_SPACE and not word[-1].isdigit()
        if (verdict is False and not runs_on and not overlong) or self._is_verbatim():
            return
        if overlong or (self._may_stop(text) and verdict is not None):
            self._cut(len(text))
        elif self._may_stop(text):
            self._doubtful_stop = len(text)

    def _settle_stop(self, ending: str = "") -> None:
        if not (stop := self._doubtful_stop):
            return
        verdict = ends_sentence(self._text[:stop].rsplit(maxsplit=1)[-1], (self._text[stop:] + ending).lstrip())
        if verdict:
            self._cut(stop)
        elif verdict is not None:
            self._doubtful_stop = 0

    def _is_verbatim(self) -> bool:
        if self._line_kind:
            return self._line_kind in ("code", "table")
        return self._lines.is_verbatim("".join(self._gap[-CUT_ANYWHERE:]), self._text)

    def _may_stop(self, text: str) -> bool:
        inside_code_or_link = text.count("`") % 2 or text.count("[") > text.count("]")
        return not inside_code_or_link and not (self._line_kind is None and self._lines.is_list_number(text))

    def _cut(self, end: int, ends_line: bool = False) -> None:
        if not end:
            return
        gap, text, rest = "".join(self._gap), self._text[:end], self._text[end:]
        self._text = rest.lstrip()
        self._gap = list(rest.removesuffix(self._text))
        self._begun, self._doubtful_stop = True, 0

        words = text
        if self._line_kind is None:
            self._line_kind, words = self._lines.read(gap, text)
        if self._mid_word:  # the tail of something too long to be a word
            self._mid_word, words = False, words.partition(" ")[2]
        spoken = "" if self._line_kind in ("code", "table") else in_words(words)
        if spoken[-1:].isalnum() and (ends_line or self._line_kind != "prose"):
            spoken += "."
        self._ready.append(Piece(gap + text, spoken, self._line_kind))


def split(text: str) -> list[Piece]:
    splitter = Splitter()
    return splitter.feed(text) + splitter.finish()


def speakable(text: str) -> str:
    """All of a text that can be read aloud, as plain words and punctuation."""
    return " ".join(piece.spoken for piece in split(text) if piece.spoken)
