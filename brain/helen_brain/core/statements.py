"""Takes a passage apart into the smallest pieces that can be quoted: sentences, list items and table rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from helen_brain.core.notes import LABEL_JOINT, Passage

_ITEM = re.compile(r"\s*(?:[-*+•]|(?P<step>\d{1,2})[.)])\s+")
_FIELD = re.compile(r"[^.:]{1,30}: ")
_RULER = re.compile(r"[\s|:=-]*|\s*(?:```|~~~).*")
_MARKUP = re.compile(r"\*\*|`|\[\[|\]\]|^\s*>\s|!?\[([^\]]*)\]\([^)]*\)")
# Not after an initial or a short title, as in "Dr. Shah", nor before a small letter.
_SENTENCE_END = re.compile(r"(?<!\b[A-Z]\.)(?<!\b[A-Z][rst]\.)(?<!\b[A-Z]rs\.)(?<!\b[Nn]o\.)(?<=[.!?])\s+(?![a-z])")
_WRAPPED_FROM = 60  # a line this long that stops in mid-sentence goes on in the next


@dataclass(frozen=True)
class Statement:
    source: str
    headings: tuple[str, ...]  # the note's title first
    text: str
    line: int  # the sentences of one paragraph share it
    is_item: bool = False  # it has its line to itself
    step: int = 0  # its number in a numbered list

    @property
    def sentence(self) -> str:
        return self.text if self.text.rstrip("\"')”").endswith((".", "!", "?")) else f"{self.text}."

    @property
    def in_full(self) -> str:
        return f"{', '.join(self.headings)}: {self.sentence}"


def statements(passage: Passage) -> list[Statement]:
    label, *lines = passage.text.split("\n")
    section = headings = tuple(label.split(LABEL_JOINT))
    found: list[Statement] = []
    columns: list[str] = []
    for number, line in enumerate(_unwrapped(lines)):
        item = _ITEM.match(line)
        text = _MARKUP.sub(r"\1", line[item.end() :] if item else line).strip()
        if _RULER.fullmatch(line) or not text:
            continue
        if not line.startswith("|"):
            columns = []
        if line.startswith(section[0] + LABEL_JOINT):
            section = headings = tuple(line.split(LABEL_JOINT))
        elif text.endswith(":"):
            headings = (*section, text.removesuffix(":"))
        elif line.startswith("|"):
            cells = [cell.strip() for cell in text.strip("|").split("|")]
            if columns and any(cells):
                named = zip_longest(columns[: len(cells)], cells)
                row = ", ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)
                found.append(Statement(passage.source, headings, row, number, is_item=True))
            columns = columns or cells
        else:
            sentences = [text] if item else _SENTENCE_END.split(text)
            is_item, step = bool(item) or len(sentences) == 1, int(item["step"] or 0) if item else 0
            found += [Statement(passage.source, headings, each, number, is_item, step) for each in sentences]
    return found


def _unwrapped(lines: list[str]) -> Iterator[str]:
    before = ""
    for line in lines:
        is_cut_short = len(before) >= _WRAPPED_FROM and (before[-1].isalnum() or before[-1] == ",")
        if is_cut_short and line.lstrip()[:1].isalpha() and not _FIELD.match(line) and LABEL_JOINT not in before + line:
            before = f"{before} {line.strip()}"
        else:
            yield before
            before = line
    yield before
