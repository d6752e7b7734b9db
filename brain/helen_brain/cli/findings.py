"""A line of `helen check`."""

from functools import partial
from typing import NamedTuple

from helen_brain.cli.lines import printable

FAULT = "FAULT"


class Finding(NamedTuple):
    verdict: str
    subject: str
    text: str

    def __str__(self) -> str:
        return printable(f"{self.verdict:<6} {self.subject}: {self.text}")


ok, note, fault = partial(Finding, "ok"), partial(Finding, "note"), partial(Finding, FAULT)
