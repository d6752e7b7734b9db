"""A program's figures and timestamps, as a person would say them."""

import re
from datetime import datetime

from helen_brain.language.time_wording import say_moment
from helen_brain.skills.commands.vocabulary import GRAMMAR

# Fewer places may be meant, as in a version or a coordinate.
_LONG_FRACTION = re.compile(r"(?<![\w.:])\d+\.\d{8,}(?!\d|\.\w)")
# One with no zone, or inside a file's name, is left as it is.
_TIMESTAMP = r"(?<![\w/@-])(\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d))(?![\w/-]|\.\w)"


def rounded(value: float) -> str:
    """Two places stay only where there are no more, as in a price."""
    places = 2 if value == round(value, 2) else 1
    return f"{value:.{places}f}".rstrip("0").rstrip(".") if abs(value) >= 1 else f"{value:.2g}"


def as_said(text: str, now: datetime) -> str:
    def local(stamp: re.Match[str]) -> str:
        try:
            return say_moment(datetime.fromisoformat(stamp[1]), now)
        except (ValueError, OverflowError):
            return stamp[0]

    lead = "|".join(GRAMMAR.table("before_a_moment"))  # the moment brings its own
    text = re.sub(rf"(?:\b(?:{lead}) )?{_TIMESTAMP}" if lead else _TIMESTAMP, local, text)
    return _LONG_FRACTION.sub(lambda figure: rounded(float(figure[0])), text)
