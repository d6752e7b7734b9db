"""`helen workspace`, `helen audit` and `helen employee`."""

import json
from typing import Any

from helen_brain.adapters.history import audit_rows, latest_turns, read_things
from helen_brain.adapters.personas import load_cast
from helen_brain.cli.changes import send_change
from helen_brain.cli.history import print_turns
from helen_brain.cli.lines import printable
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.language.replies import listed
from helen_brain.settings import load_settings
from helen_brain.skills.workspace.jobs import describe
from helen_proto.operator_pb2 import EmployeeChange


def run_workspace(as_json: bool) -> None:
    home = Home.find()
    things, settings = read_things(home.journal), load_settings(home)
    shown = things.as_json(things.seated(load_cast(home, settings)))
    if as_json:
        return print(json.dumps(shown, ensure_ascii=False))
    locations = things.locations.values()
    sections = {
        "Channels": [
            line
            for channel in locations
            if not channel.channel
            for line in (channel.name, *(f"  {thread.name}" for thread in locations if thread.channel == channel.id))
        ],
        "Seats": [
            f"{seat['id']}: {seat['persona']} on {seat['backend'] or settings.backend}" for seat in shown["seats"]
        ],
        "Councils": [f'{listed(found.seats)} on "{found.topic}": {found.state}' for found in things.councils.values()],
        "Jobs": [describe(job) for job in things.jobs.values()],
        "Employees": [f"{found['id']} may: {', '.join(found['may']) or 'only talk'}" for found in shown["employees"]],
    }
    blocks = ("\n  ".join([heading, *lines]) for heading, lines in sections.items() if lines)
    return print(printable("\n".join(blocks)))


def run_location(name: str, as_json: bool) -> None:
    home = Home.find()
    named = [found for found in read_things(home.journal).locations.values() if found.is_called(name)]
    if not named:
        raise HelenError(f"There is no channel or thread '{name}'. `helen workspace` lists them.")
    print_turns(home, latest_turns(home.journal, None, location=named[-1].id), as_json)


def run_audit(last: int | None, as_json: bool) -> None:
    for row in audit_rows(Home.find().journal, last):
        who = " ".join(f"{name}={row[name] or '-'}" for name in ("operator", "employee", "seat", "voice_session"))
        line = f"{row['at']} {row['kind']:6} {row['turn'][:8]} {who} {row['what']}: {row['outcome']}"
        line += f". {row['result']}" if row["result"] and row["outcome"] != "done" else ""
        print(json.dumps(row, ensure_ascii=False) if as_json else printable(line))


def run_set_employee(name: str, may: str | None, **fields: str | None) -> None:
    changes: dict[str, Any] = {field: value or None for field, value in fields.items() if value is not None}
    if may is not None:
        changes["may"] = may.replace(",", " ").split()
    send_change(Home.find(), set_employee=EmployeeChange(name=name, json=json.dumps(changes)))
    print(f'Saved. Say "work as {name.title()}" wherever it should act.')


def run_remove_employee(name: str) -> None:
    print(printable(send_change(Home.find(), remove_employee=name).text))
