"""A table as a list whose items name their columns, so that each row can be found and quoted alone."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from helen_brain.adapters.corpus.formats.limits import LARGEST_NOTE_BYTES, UnreadableError, too_large

Rows = Sequence[Sequence[str]]

_DELIMITERS = "\t;,|"  # of two that fit, the first: decimal commas fit as well as the semicolons between them
_DELIMITER_HINT = re.compile(r'\A"?sep=(.)"?\r?\n', re.IGNORECASE)  # Excel's
_SAMPLE_CHARACTERS = 20_000
# No column is named by a price, a date or an address, though it may be by a year.
_VALUE = re.compile(r"[£$€+(-]?(?!(?:19|20)\d\d$)\d+\b|.*\w@\w")
_MOST_TITLE_ROWS = 5


def table_as_markdown(rows: Rows, *, has_header: bool, may_span_rows: bool = False) -> str:
    """`has_header` is overruled by a first row that holds values.

    Where cells `may_span_rows`, there is no telling which ones a short row lacks, so it gets no names.
    """
    rows = [cells for row in rows if any(cells := [" ".join(cell.split()) for cell in row])]
    titles = _title_rows(rows)
    lines, rows = [_joined(row).lstrip("#` ") + "\n" for row in rows[:titles]], rows[titles:]
    header = rows[0] if has_header and len(rows) > 1 and not _holds_values(rows[0]) else []
    size = 0
    for row in rows:
        if row != header:  # which may come again on each page
            named = (f"{name.rstrip(':')}: {cell}" if name else cell for name, cell in zip_longest(header, row) if cell)
            line = ", ".join(named) if header and not (may_span_rows and len(row) < len(header)) else _joined(row)
            lines.append(f"- {line}" if line.endswith((".", "!", "?")) else f"- {line}.")
            if (size := size + len(line)) > 4 * LARGEST_NOTE_BYTES:
                raise too_large(4 * LARGEST_NOTE_BYTES, "its table, with the names of its columns in each row,")
    return "\n".join(lines)


def names_its_columns(rows: Rows, *, is_first_row_bold: bool) -> bool:
    """For a table that does not say. Two plain columns are as often labels and their values."""
    return is_first_row_bold or max(map(_filled, rows), default=0) > 2


def csv_as_markdown(text: str) -> str:
    hint = _DELIMITER_HINT.match(text)
    text = text[hint.end() :] if hint else text
    try:
        delimiter = hint[1] if hint else max(_DELIMITERS, key=lambda one: _rows_alike(text[:_SAMPLE_CHARACTERS], one))
        rows = _rows(text, delimiter)
        if any(cell.count("\n") > 1 and cell.count(delimiter) > 1 for row in rows for cell in row):
            _rows(text, delimiter, strict=True)  # a quote that is never closed takes the later rows into its cell
    except (csv.Error, ValueError) as error:
        raise UnreadableError(f"this is not a sound table ({error})", "Check its quotation marks") from error
    return table_as_markdown(rows, has_header=max(map(_filled, rows), default=0) > 1)


def _rows(text: str, delimiter: str, *, strict: bool = False) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict))


def _rows_alike(text: str, delimiter: str) -> int:
    """How many rows have the commonest number of cells. `csv.Sniffer` gives up at a title or a short row."""
    return max(Counter(len(row) for row in _rows(text, delimiter) if len(row) > 1).values(), default=0)


def _title_rows(rows: Rows) -> int:
    """How many stand above the table itself: a title, or "Exported:, 3 March"."""
    widths = Counter(map(_filled, rows))
    usual = max(widths, key=lambda width: (widths[width], width), default=0)
    for at, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        is_short = _filled(row) + (not row[0]) < usual  # a header may lack its corner
        if not (is_short and (_filled(row) <= max(usual // 2, 1) or row[0].endswith(":") or _holds_values(row))):
            return at
    return 0


def _holds_values(row: Sequence[str]) -> bool:
    return any(map(_VALUE.match, row))


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell and cell.strip()) for cell in row)


def _joined(row: Sequence[str]) -> str:
    first, *rest = filter(None, row)
    return f"{first.rstrip(':')}: {', '.join(rest)}" if rest else first
