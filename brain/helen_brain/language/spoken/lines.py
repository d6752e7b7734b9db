"""What kind of Markdown line this is, judged from its start, since a stream cannot look ahead."""

import re

from helen_brain.language.spoken.dates import months
from helen_brain.language.spoken.lexicon import entry
from helen_brain.language.spoken.piece import Kind

_QUOTE_MARKS = re.compile(r"(?:>(?: +|$|(?=[^\d=])))*")
_FENCE = re.compile(r"(?:[-*+] +|\d+\. +)?(`{3,}(?=[^`]*$)|~{3,}|\$\$$)")
_HEADING = re.compile(r"#{1,6}(?:\s+|$)|#{2,6}")
_BOLD_LINE = re.compile(r"\*\*[^*]*[^*.!?]\*\*:?")
_BULLET = re.compile(r"[-*+•‣◦–](?:\s+(?:\[[ xX]\]\s+)?|$)")
_NUMBERED = re.compile(r"(?:\*\*)?(\d{1,3})[.)](?:\*\*)?\s+")
_RULE = re.compile(r"[-*_= ]{3,}")
_CODE_SPAN = re.compile(r"`[^`]*`?")
_CODE_INDENT = 4


def opens_item(written: str) -> bool:
    """Whether a piece of a list starts an item, rather than carrying one on."""
    line = written.strip().lstrip("> ")
    return bool(_BULLET.match(line) or _NUMBERED.match(line))


def _is_a_date(after_number: str) -> bool:
    """ "1. Mai" starts no list."""
    return bool(entry("ordinals_have_a_stop")) and after_number.startswith(tuple(months()))


class Lines:
    """Remembers the block (fence, list or table) that the lines so far have left open."""

    def __init__(self) -> None:
        self._fence = ""
        self._previous: Kind = "prose"
        self._counting = False

    def is_verbatim(self, gap: str, line: str) -> bool:
        """Whether the line is code or a table's row, and so has no sentences."""
        return bool(self._fence or _FENCE.match(line)) or line.startswith("|") or self._is_indented_code(gap)

    def is_list_number(self, text: str) -> bool:
        """ "1." starts a list, but an answer that starts "42." states a number."""
        numbered = _NUMBERED.fullmatch(f"{text.lstrip('#> ')} ")
        return numbered is not None and (self._counting or text.startswith("#") or int(numbered[1]) == 1)

    def read(self, gap: str, line: str) -> tuple[Kind, str]:
        """The kind of a line that follows the whitespace `gap`, and its text without the marker."""
        self._previous, text = self._classify(gap, line)
        return self._previous, text

    def _classify(self, gap: str, line: str) -> tuple[Kind, str]:
        line = _QUOTE_MARKS.sub("", line, count=1)
        if self._fence:
            if line.endswith(self._fence):
                self._fence = ""
            return "code", ""
        if fence := _FENCE.match(line):
            self._fence = fence[1]
            return "code", ""
        if _RULE.fullmatch(line):
            return "prose", ""
        if bullet := _BULLET.match(line):
            return "item", line[bullet.end() :]
        numbered = _NUMBERED.match(line)
        if numbered and self.is_list_number(numbered[0].rstrip()) and not _is_a_date(line[numbered.end() :]):
            self._counting = True
            return "item", line[numbered.end() :]
        if self._is_indented_code(gap):
            return "code", ""
        if self._is_table_row(line):
            return "table", ""
        if heading := _HEADING.match(line):
            return "heading", line[heading.end() :].rstrip("# ")
        if self._previous == "item" and gap.endswith((" ", "\t")):
            return "item", line
        return ("heading" if _BOLD_LINE.fullmatch(line) else "prose"), line

    def _is_indented_code(self, gap: str) -> bool:
        indent = gap.rpartition("\n")[2].expandtabs(_CODE_INDENT)
        may_start = self._previous == "code" or (self._previous != "item" and gap.count("\n") > 1)
        return may_start and len(indent) >= _CODE_INDENT

    def _is_table_row(self, line: str) -> bool:
        if line.startswith("|"):
            return True
        if "|" in line and (self._previous == "table" or not line.strip("|-: ")):
            return True
        return " | " in _CODE_SPAN.sub("", line) and not line.endswith((".", "!", "?", ":"))
