"""The satellites that are paired. A certificate holds only an id; its name, room and rights are here."""

import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePublicKey
from filelock import FileLock, Timeout

from helen_brain.adapters.credentials import PAIR_AGAIN, Authority
from helen_brain.adapters.revocations import write_list
from helen_brain.adapters.state_files import read_state
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_proto.credential import Credential, new_key, private_pem
from helen_proto.link import FULL_VOLUME, LONGEST_LABEL


@dataclass(frozen=True)
class Member:
    id: str  # never changes and is never used again, so its timers outlast a renaming
    name: str
    room: str | None = None
    muted: bool = False
    volume: int = FULL_VOLUME


class RosterInUseError(HelenError):
    """The running brain holds it."""


def fleet_address(home: Home) -> Path:
    """The port and token of the brain that holds the roster."""
    return home.state / "fleet.json"


def roster_file(home: Home) -> Path:
    return home.state / "satellites.json"


def read_members(home: Home) -> dict[str, Member]:
    """By id."""
    return read_state(roster_file(home), lambda rows: {row["id"]: Member(**row) for row in rows}, PAIR_AGAIN) or {}


def members_as_json(members: dict[str, Member]) -> Any:
    return [asdict(member) for member in members.values()]


@contextmanager
def open_roster(home: Home, wait_seconds: float = 5) -> Iterator["Roster"]:
    """One process at a time has it: `helen up` for as long as it runs, or else a command for a moment."""
    home.create()
    try:
        held = FileLock(roster_file(home).with_suffix(".lock"), mode=0o600).acquire(wait_seconds)
    except Timeout as error:
        raise RosterInUseError("Another Helen is using the list of satellites. Try again in a moment.") from error
    except OSError as error:
        raise HelenError(f"{home.state}: {error.strerror}. Run this as the user that owns it.") from error
    with held:
        fleet_address(home).unlink(missing_ok=True)  # left by a brain that was killed
        yield Roster(home)


class Roster:
    def __init__(self, home: Home) -> None:
        self.authority = Authority(home)
        self.on_change: set[Callable[[], None]] = set()
        self._path = roster_file(home)
        self.members = read_members(home)

    def named(self, name: str) -> Member:
        if member := self._find(name):
            return member
        raise HelenError(f"No paired satellite is named {name!r}. See `helen satellites`.")

    def admit(self, name: str, room: str | None, key: EllipticCurvePublicKey) -> tuple[Member, bytes]:
        """A new member, and its certificate."""
        stem = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:32] or "satellite"
        member = self._put(Member(f"{stem}-{secrets.token_hex(4)}", name, room))
        return member, self.authority.certify_satellite(member.id, key)

    def issue(self, name: str, room: str | None) -> Credential:
        """A whole credential, for a satellite that is not running yet. The brain keeps no copy of its key."""
        key = new_key()
        _, certificate = self.admit(name, room, key.public_key())
        return Credential(private_pem(key), certificate, self.authority.certificate)

    def change(self, current_name: str, **fields: Any) -> Member:
        return self._put(replace(self.named(current_name), **fields))

    def revoke(self, name: str) -> Member:
        member = self.named(name)
        self._save({key: other for key, other in self.members.items() if other is not member})
        return member

    def _find(self, name: str) -> Member | None:
        return next((member for member in self.members.values() if member.name.casefold() == name.casefold()), None)

    def _put(self, member: Member) -> Member:
        member = replace(member, name=member.name.strip(), room=(member.room or "").strip() or None)
        if not member.name or not is_label(member.name) or not is_label(member.room or ""):
            raise HelenError(f"A name or room is 1 to {LONGEST_LABEL} printable characters. Choose another.")
        if not 0 <= member.volume <= FULL_VOLUME:
            raise HelenError(f"The volume runs from 0 to {FULL_VOLUME}. Choose a number in that range.")
        if (namesake := self._find(member.name)) and namesake.id != member.id:
            raise HelenError(f"A satellite is already named {namesake.name!r}. Revoke it, or give this one a --name.")
        self._save(self.members | {member.id: member})
        return member

    def _save(self, members: dict[str, Member]) -> None:
        write_list(self._path, members_as_json(members), self.members, members)
        self.members = members
        for listener in list(self.on_change):
            listener()


def is_label(text: str) -> bool:
    return len(text) <= LONGEST_LABEL and text.isprintable()
