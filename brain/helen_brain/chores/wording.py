"""Wording that the chores share."""

from helen_brain.language.replies import listed


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def size(count: float) -> str:
    """Bytes in the unit that `df -h` and `free -h` would choose."""
    for unit in ("byte", "kilobyte", "megabyte", "gigabyte", "terabyte"):
        if count < 1024 or unit == "terabyte":
            break
        count /= 1024
    figure = f"{count:.1f}".removesuffix(".0") if count < 10 else f"{count:.0f}"
    return f"{figure} {unit}{'' if figure == '1' else 's'}"


def some_of(names: list[str], most: int = 4) -> str:
    """A list short enough to hear."""
    return listed(names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} more"])
