"""`helen history`."""

import json
import sys
from collections.abc import Iterable
from datetime import datetime

import typer

from helen_brain.adapters.history import latest_turns, read_things
from helen_brain.adapters.journal import read_turns
from helen_brain.cli.changes import send_change
from helen_brain.cli.lines import printable
from helen_brain.core.record import MAIN_CONVERSATION, Record
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.presence import is_present


def run_history(last: int | None, search: str, as_json: bool) -> None:
    home = Home.find()
    records = latest_turns(home.journal, last, words=search) if search else read_turns(home.journal, last)
    print_turns(home, records, as_json)


def print_turns(home: Home, records: Iterable[Record], as_json: bool) -> None:
    has_brain, locations = home.is_in_use(), read_things(home.journal).locations
    for record in records:
        if record.status == "running":
            if has_brain:
                continue
            record.status = "failed"  # its brain was killed
        if as_json:
            print(json.dumps(record.as_json(), ensure_ascii=False))
            continue
        when = datetime.fromisoformat(record.at).astimezone().strftime("%Y-%m-%d %H:%M %Z")
        status = "" if record.status == "done" else f"  [{record.status}]"
        if record.conversation != MAIN_CONVERSATION and (location := locations.get(record.conversation)):
            status = f"  in {location.title}{status}"
        asked = f"  You: {record.heard}\n" if record.heard else ""
        answer = record.written.replace("\n", "\n    ")
        print(printable(f"{when}  {record.room or record.origin}{status}\n{asked}  {record.seat.title()}: {answer}"))


def run_delete(is_agreed: bool) -> None:
    home = Home.find()
    if not is_agreed:
        if not sys.stdin.isatty():
            raise HelenError("Deleting the history needs a yes. Run this in a terminal, or add --yes.")
        typer.confirm(f"Delete every turn in {home.journal}? This cannot be undone.", abort=True)
    print(send_change(home, erase_history=True).text if is_present(home.journal) else "Deleted 0 turns.")
    if any((home.root / "backups").glob("*")):
        print(f"The backups in {home.root / 'backups'} still hold their copies.")
