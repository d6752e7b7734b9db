"""Word and HTML, by markitdown's converters. `MarkItDown` itself is not used: it guesses kinds, and can fetch."""

import io
import re
from typing import Any

from bs4 import BeautifulSoup
from markitdown import ResourceLimitExceeded, StreamInfo
from markitdown.converters import DocxConverter, HtmlConverter

from helen_brain.adapters.corpus.formats.headings import may_be_heading
from helen_brain.adapters.corpus.formats.limits import SPLIT_IT, UnreadableError
from helen_brain.adapters.corpus.formats.tables import names_its_columns, table_as_markdown
from helen_brain.adapters.corpus.formats.text import decode

# A quote is the owner's own words, with no marks added.
_PLAINLY: dict[str, Any] = {
    "escape_asterisks": False,
    "escape_underscores": False,
    "strip": ["a", "em", "i", "img", "u"],
}
_PLAINLY |= {"wrap": True, "wrap_width": None}  # a paragraph is one line, however its source was wrapped
_WORD_STYLES = "p[style-name='Title'] => h1:fresh"
_STRUCK_OUT = re.compile(r"~~[^~\n]+~~ ?")
_BOLD_LINE = re.compile(r"^\*\*([^*\n]+)\*\* *$", re.MULTILINE)
_TABLE = re.compile(r"^\|.*\|\n\|(?: --- \|)+(?:\n\|.*\|)*$", re.MULTILINE)
_CELL_BORDER = re.compile(r"(?<!\\)\|(?= )")


def word_as_markdown(content: bytes) -> str:
    try:
        result = DocxConverter().convert(io.BytesIO(content), StreamInfo(), style_map=_WORD_STYLES, **_PLAINLY)
    except ResourceLimitExceeded as error:
        raise UnreadableError("it unpacks to too much", SPLIT_IT) from error
    return _tidied(result.markdown)


def html_as_markdown(content: bytes) -> str:
    page = BeautifulSoup(decode(content), "lxml")  # which closes the tags that may be left open, as browsers do
    for aside in page.select("nav, template, [hidden]"):
        aside.extract()
    return _tidied(HtmlConverter().convert_string(str(page), url=None, **_PLAINLY).markdown)


def _tidied(markdown: str) -> str:
    markdown = _TABLE.sub(_table, _STRUCK_OUT.sub("", markdown))
    markdown = _BOLD_LINE.sub(lambda line: f"##### {line[1]}" if may_be_heading(line[1]) else line[1], markdown)
    return re.sub(r"\*\*(.+?)\*\*", r"\1", markdown)


def _table(table: re.Match[str]) -> str:
    """The converter gives an empty header to a table that marks none, as most of Word's do not."""
    header, _, *rows = (
        [cell.strip().replace(r"\|", "|") for cell in _CELL_BORDER.split(line[:-1])[1:]]
        for line in table[0].split("\n")
    )
    is_bold = bool(rows) and all(cell.startswith("**") for cell in rows[0] if cell)
    plain = [[cell.replace("**", "") for cell in row] for row in (header, *rows)]
    has_header = any(header) or names_its_columns(rows, is_first_row_bold=is_bold)
    return table_as_markdown(plain, has_header=has_header, may_span_rows=True)
