"""The commands that change something in the brain. They meet its gate, as whoever works at this command line."""

import getpass
from typing import Any, TextIO

from helen_brain.cli.client import any_brain, explained
from helen_brain.cli.lines import printable
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.presence import is_present
from helen_proto.operator_pb2 import ChangeReply, ChangeRequest


def send_change(home: Home, **change: Any) -> ChangeReply:
    """`change` is one of ChangeRequest's."""
    with any_brain(home, stays=False) as client, explained():
        reply: ChangeReply = client.stub.Change(
            ChangeRequest(origin=getpass.getuser(), **change), metadata=client.metadata
        )
        return reply


def report_revoked(home: Home, who: str, file: TextIO | None = None) -> None:
    """Has the brain end what `who` scheduled. The revocation itself comes first, and needs no brain."""
    try:
        ended = send_change(home, revoked=who).text if is_present(home.journal) else ""
    except HelenError as error:
        raise HelenError(
            f"It is revoked, and what it scheduled will not run. But that could not be listed: {error}"
        ) from error
    if ended:
        print(printable(ended), file=file)
