"""What a bare number means as a volume."""

_TOP_OF_DIAL = 10
_LARGEST_STEP = 4  # "up by 5" and "up by 10" are how people ask for a few points


def as_percent(number: float, *, is_step: bool = False) -> float:
    """ "Volume 4" is 40%, and "up by 2" adds 20 points."""
    is_in_tenths = abs(number) <= (_LARGEST_STEP if is_step else _TOP_OF_DIAL)
    return number * 100 / _TOP_OF_DIAL if is_in_tenths else number
