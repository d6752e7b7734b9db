"""People make a heading by setting a line large or bold, but they also do that to what matters most."""

import re

_LONGEST = 80
_STATEMENT = re.compile(r": \S|[£$€]|\d{5}|[.!,;]$")


def may_be_heading(line: str) -> bool:
    return len(line) <= _LONGEST and not _STATEMENT.search(line)
