"""`helen satellites`: through the running brain, or on the roster itself when there is none."""

import asyncio
import json
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import grpc

from helen_brain.adapters.credentials_roster import RosterInUseError, fleet_address, open_roster
from helen_brain.cli.admin_display import print_table, shown
from helen_brain.cli.changes import report_revoked
from helen_brain.cli.client import explained
from helen_brain.errors import HelenError
from helen_brain.home import Home, write_private
from helen_brain.surfaces.pairing.roster_admin import RosterAdmin
from helen_proto.fleet_pb2 import Approval, Everyone, Placement, SatelliteChange, SatelliteName, SatelliteRow
from helen_proto.fleet_pb2_grpc import FleetStub

_ANSWER_SECONDS = 30
_HEADINGS = ["Name", "Room", "Kind", "Health", "Level", "Volume", "Version", "Address"]


def call_roster_admin(home: Home, call: str, request: Any) -> Any:
    """`call` is one of fleet.proto's."""
    deadline = time.monotonic() + _ANSWER_SECONDS
    while time.monotonic() < deadline:
        with suppress(RosterInUseError), open_roster(home, wait_seconds=0) as roster:
            return asyncio.run(getattr(RosterAdmin(roster), call)(request))
        try:
            address = json.loads(fleet_address(home).read_bytes())
        except FileNotFoundError:  # the brain is starting, or another command has the roster
            time.sleep(0.05)
            continue
        options, token = [("grpc.enable_http_proxy", 0)], [("token", address["token"])]
        with grpc.insecure_channel(f"127.0.0.1:{address['port']}", options) as channel, explained():
            return getattr(FleetStub(channel), call)(request, metadata=token, timeout=_ANSWER_SECONDS)
    raise HelenError("Another Helen is holding the list of satellites, and does not answer. Restart it.")


def issue_credential(home: Home, name: str, room: str | None) -> bytes:
    """The contents of a new satellite's credential file."""
    return bytes(call_roster_admin(home, "Issue", _placement(name, room)).credential)


def run_list(as_json: bool) -> None:
    rows = call_roster_admin(Home.find(), "List", Everyone()).rows
    if as_json:
        for row in rows:
            print(json.dumps(_fields(row)))
        return
    print_table("Satellites", _HEADINGS, map(_cells, rows))
    if any(row.kind == "waiting" for row in rows):
        print("To let one in, run `helen satellites approve CODE` with the code that it printed.")
    elif not rows:
        print('For a satellite on another machine, set listen = "0.0.0.0" under [network] in helen.toml.')


def run_approve(code: str, name: str | None, room: str | None, as_json: bool) -> None:
    _order("Approve", Approval(code=shown(code), placement=_placement(name, room)), "Approved {}.", as_json)


def run_issue(name: str, room: str | None, file: Path, as_json: bool) -> None:
    try:
        file.touch(mode=0o600, exist_ok=False)  # first, so that a bad path leaves no satellite on the roster
    except OSError as error:
        raise HelenError(f"{file}: {error.strerror}. Name a new file in a folder that you can write to.") from error
    try:
        write_private(file, issue_credential(Home.find(), name, room).decode())
    except BaseException:
        file.unlink()
        raise
    done = shown(f"Wrote {file}. Whoever holds it is {name}, so move it to the satellite and keep no copy.")
    print(json.dumps({"name": name, "room": room, "file": str(file)}) if as_json else done)


def run_rename(name: str, new_name: str | None, room: str | None, as_json: bool) -> None:
    if new_name is None and room is None:
        raise HelenError("There is nothing to change. Give a new name, --room NAME, or both.")
    _order("Change", SatelliteChange(name=shown(name), placement=_placement(new_name, room)), "It is now {}.", as_json)


def run_revoke(name: str, as_json: bool) -> None:
    _order("Revoke", SatelliteName(name=shown(name)), "Revoked {}.", as_json)
    report_revoked(Home.find(), f"the satellite {shown(name)}", sys.stderr if as_json else None)


def run_mute(name: str, muted: bool, as_json: bool) -> None:
    _order("Change", SatelliteChange(name=shown(name), muted=muted), "Muted {}." if muted else "Unmuted {}.", as_json)


def run_volume(name: str, percent: int, as_json: bool) -> None:
    _order("Change", SatelliteChange(name=shown(name), volume=percent), f"Set {{}} to {percent}%.", as_json)


def run_identify(name: str, as_json: bool) -> None:
    _order("Identify", SatelliteName(name=shown(name)), "Listen for {}.", as_json)


def _order(call: str, request: Any, done: str, as_json: bool) -> None:
    row = call_roster_admin(Home.find(), call, request)
    who = f"{row.name} ({row.room or 'no room'})"
    print(json.dumps(_fields(row)) if as_json else shown(done.format(who)))


def _placement(name: str | None, room: str | None) -> Placement:
    return Placement(name=name and shown(name), room=room and shown(room))


def _fields(row: SatelliteRow) -> dict[str, Any]:
    return dict.fromkeys(row.DESCRIPTOR.fields_by_name) | {field.name: value for field, value in row.ListFields()}


def _cells(row: SatelliteRow) -> list[str]:
    level = f"{row.level_db} dB" if row.HasField("level_db") else ""
    volume = f"{row.volume}%" if row.HasField("volume") else ""
    return [row.name, row.room, row.kind, row.health + ", muted" * row.muted, level, volume, row.version, row.address]
