"""A PDF's headings, paragraphs and tables, from where its words stand.

It is read by pdfplumber, as in markitdown, whose own text has no headings and parts a table's names from its figures.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import groupby
from typing import Any

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.page import Page
from pdfplumber.utils.clustering import cluster_objects
from pdfplumber.utils.exceptions import PdfminerException

from helen_brain.adapters.corpus.formats.headings import may_be_heading
from helen_brain.adapters.corpus.formats.limits import MOST_PAGES, SPLIT_IT, UnreadableError
from helen_brain.adapters.corpus.formats.tables import names_its_columns, table_as_markdown

_Word = dict[str, Any]

# In heights of the type.
_WORD_GAP, _CELL_GAP, _LINE_PITCH, _HEADING_SIZE = 0.15, 1.2, 1.6, 1.15
_SAME_LINE, _INDENT = 3, 60  # points
_PROSE_WORDS, _PROSE_LINES = 5, 3  # that stand side by side in a page of columns
_STAMP_CHARACTERS = 100  # a scanner's program may sign each page
_BULLET = re.compile(r"^(?:[•◦▪●○■‣–\uf000-\uf0ff]|\(cid:\d+\))\s*")
_MARKER = re.compile(r"[^\w\s]|\(cid:\d+\)|\d{1,2}[.)]")
_BEGINS_ANEW = re.compile(r"- |\d{1,2}[.)] |[A-Z][^.:]{0,30}: ")
_PAGE_NUMBER = re.compile(r"(?i)(?:page )?\d{1,3}(?: ?(?:of|/) ?\d{1,3})?")


@dataclass(frozen=True)
class _Line:
    """Or a row of a table."""

    cells: tuple[str, ...]
    top: float
    left: float
    right: float
    size: float
    is_bold: bool
    order: int  # in which it was written
    first_word_width: float
    is_ruled: bool = False
    room_left: float = 0  # before the margin

    @property
    def text(self) -> str:
        return " ".join(self.cells)


def pdf_as_markdown(file: BytesIO) -> str:
    try:
        document = pdfplumber.open(file)
    except PdfminerException as error:
        if isinstance(error.args[0], PDFEncryptionError):
            raise UnreadableError("it has a password", "Save a copy with no password") from error
        raise
    with document:
        if len(document.pages) > MOST_PAGES:
            raise UnreadableError(f"it has over {MOST_PAGES} pages", SPLIT_IT)
        lines, scans = [], 0
        for page in document.pages:
            scans += _is_scan(page)
            lines += _lines(page)
            page.close()
        if scans > len(document.pages) / 2:
            raise UnreadableError("its pages are pictures, as from a scanner", "Run it through OCR, such as ocrmypdf")
    if sum("(cid:" in line.text for line in lines) > len(lines) / 2:
        raise UnreadableError("its fonts do not say which letters they draw", "Run it through OCR, such as ocrmypdf")
    return "\n\n".join(_blocks(lines))


def _is_scan(page: Page) -> bool:
    pictured = sum(image["width"] * image["height"] for image in page.images)
    return len(page.chars) < _STAMP_CHARACTERS and pictured > page.width * page.height / 2


def _lines(page: Page) -> list[_Line]:
    """From top to bottom, but a page with columns of prose in the order in which it was written."""
    words = page.extract_words(use_text_flow=True, x_tolerance_ratio=_WORD_GAP, return_chars=True)
    rows, words = _ruled_rows(page, [word | {"order": order} for order, word in enumerate(words)])
    lines = _across(words)
    beside = [line for line in lines if sum(len(cell.split()) >= _PROSE_WORDS for cell in line.cells) > 1]
    columns: list[_Line] = []
    if len(beside) >= _PROSE_LINES:
        reach = _PROSE_LINES * _LINE_PITCH * beside[0].size
        band = (0, beside[0].top - reach, page.width, beside[-1].top + reach)
        inside = [word for word in words if _is_in(word, band)]
        columns = [_line(line) for line in cluster_objects(inside, _middle, _SAME_LINE, preserve_order=True)]
        lines = _across([word for word in words if not _is_in(word, band)])
    # In a page of short lines, even the longest did not wrap.
    lines = [*_with_room(lines, least_margin=page.width * 2 / 3), *_with_room(columns, least_margin=0), *rows]
    lines.sort(key=lambda line: line.order if columns else line.top)
    return [line for line in lines if not (_is_at_edge(line, page) and _PAGE_NUMBER.fullmatch(line.text))]


def _ruled_rows(page: Page, words: list[_Word]) -> tuple[list[_Line], list[_Word]]:
    """And the words outside the tables."""
    rows: list[_Line] = []
    for table in page.find_tables():
        if len(table.rows) > 1 and len(table.columns) > 1:
            first = ""  # a first cell may span several rows
            for row, cells in zip(table.rows, table.extract(x_tolerance_ratio=_WORD_GAP), strict=True):
                first = first if cells[0] is None else cells[0]
                if inside := [word for word in words if _is_in(word, row.bbox)]:
                    texts = (first, *(cell or "" for cell in cells[1:]))
                    rows.append(replace(_line(inside), cells=texts, top=row.bbox[1], is_ruled=True))
            words = [word for word in words if not _is_in(word, table.bbox)]
    return rows, words


def _across(words: list[_Word]) -> list[_Line]:
    return [_line(sorted(line, key=lambda word: word["x0"])) for line in cluster_objects(words, _middle, _SAME_LINE)]


def _with_room(lines: Sequence[_Line], least_margin: float) -> Iterator[_Line]:
    for line in lines:
        margin = max(other.right for other in lines if abs(other.left - line.left) < _INDENT)
        yield replace(line, room_left=max(margin, least_margin) - line.right)


def _middle(word: _Word) -> float:
    return float(word["top"] + word["bottom"]) / 2


def _is_in(word: _Word, box: Sequence[float]) -> bool:
    left, top, right, bottom = box
    return bool(left <= (word["x0"] + word["x1"]) / 2 <= right and top <= _middle(word) <= bottom)


def _is_at_edge(line: _Line, page: Page) -> bool:
    return not page.height / 10 < line.top < page.height * 9 / 10


def _line(words: Sequence[_Word]) -> _Line:
    letters = [letter for word in words for letter in word["chars"]]
    size = Counter(round(letter["size"]) for letter in letters).most_common(1)[0][0]
    cells, right = [words[0]["text"]], words[0]["x1"]
    for word in words[1:]:
        if word["x0"] - right > _CELL_GAP * size and not (len(cells) == 1 and _MARKER.fullmatch(cells[0])):
            cells.append(word["text"])
        else:
            cells[-1] += f" {word['text']}"
        right = word["x1"]
    cells[0] = _BULLET.sub("- " if len(cells) == 1 else "", cells[0])
    is_bold = all("bold" in str(letter["fontname"]).lower() for letter in letters)
    first = words[0]
    return _Line(
        tuple(cells), first["top"], first["x0"], right, size, is_bold, first["order"], first["x1"] - first["x0"]
    )


def _blocks(lines: Sequence[_Line]) -> Iterator[str]:
    sizes = Counter[float]()
    for line in lines:
        sizes[line.size] += len(line.text)
    usual = max(sizes, key=sizes.__getitem__, default=0)
    larger = sorted((size for size in sizes if size > _HEADING_SIZE * usual), reverse=True)[:4]
    for (is_table, _), group in groupby(lines, lambda line: (len(line.cells) > 1, line.is_ruled and len(line.cells))):
        if is_table:
            yield _table(list(group))
            continue
        for line in _unwrapped(list(group)):
            stands_out = line.size in larger or line.is_bold
            if stands_out and may_be_heading(line.text) and not line.text.startswith("- "):
                yield f"{'#' * [*larger, line.size].index(line.size)}# {line.text}"
            else:
                yield line.text


def _table(lines: Sequence[_Line]) -> str:
    """With no rules, an empty cell leaves no trace, and its neighbours would get each other's names."""
    rows = [line.cells for line in lines]
    is_regular = len(set(map(len, rows))) == 1
    is_bold = lines[0].is_bold and not lines[-1].is_bold
    return table_as_markdown(rows, has_header=is_regular and names_its_columns(rows, is_first_row_bold=is_bold))


def _unwrapped(lines: Sequence[_Line]) -> Iterator[_Line]:
    whole, *rest = lines
    for line in rest:
        if _goes_on(whole, line):
            joint = "" if re.search(r"\w-$", whole.text) else " "  # the hyphen may be a password's, so it stays
            whole = replace(line, cells=(f"{whole.text}{joint}{line.text}",), is_bold=whole.is_bold and line.is_bold)
        else:
            yield whole
            whole = line
    yield whole


def _goes_on(before: _Line, line: _Line) -> bool:
    if before.size != line.size or _BEGINS_ANEW.match(line.text):
        return False
    had_no_room = before.room_left < line.first_word_width + line.size
    is_close = 0 < line.top - before.top < _LINE_PITCH * line.size
    is_mid_sentence = line.text[0].islower() and not before.text.endswith((".", "!", "?", ":"))
    if had_no_room:
        return is_close or is_mid_sentence
    return is_close and is_mid_sentence and len(before.text.split()) >= _PROSE_WORDS
