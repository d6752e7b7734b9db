"""Who may use the page and the HTTP API. Only hashes are stored, and the file is read afresh for every check."""

import hashlib
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock

from helen_brain.adapters.revocations import write_list
from helen_brain.adapters.state_files import read_state
from helen_brain.errors import HelenError
from helen_brain.home import Home

_NAME = re.compile(r"[a-z0-9][a-z0-9._-]{0,39}")


@dataclass(frozen=True)
class Grant:
    name: str
    is_owner: bool  # may also read and delete history, answer any proposal and change the backend
    created: str = ""


def page_address(home: Home) -> Path:
    """The running page's URL, and the key with which `helen page` asks it for links."""
    return home.state / "page.json"


class Tokens:
    def __init__(self, home: Home) -> None:
        self._home, self._path = home, tokens_file(home)

    def grants(self) -> list[Grant]:
        return list(self._read().values())

    def named(self, name: str) -> Grant | None:
        return next((grant for grant in self.grants() if grant.name == name), None)

    def find(self, token: str) -> Grant | None:
        return self._read().get(_digest(token))

    def create(self, name: str, *, is_owner: bool) -> str:
        if not _NAME.fullmatch(name):
            raise HelenError("A token's name is up to 40 lower-case letters, digits, dots and dashes. Choose another.")
        token = f"helen_{secrets.token_urlsafe()}"
        with self._changing() as grants:
            if any(grant.name == name for grant in grants.values()):
                raise HelenError(f"There is already a token named '{name}'. Revoke it, or choose another name.")
            grants[_digest(token)] = Grant(name, is_owner, datetime.now(UTC).isoformat(timespec="milliseconds"))
        return token

    def revoke(self, name: str) -> None:
        with self._changing() as grants:
            digest = next((digest for digest, grant in grants.items() if grant.name == name), None)
            if digest is None:
                raise HelenError(f"There is no token named '{name}'. See `helen token list`.")
            del grants[digest]

    @contextmanager
    def _changing(self) -> Iterator[dict[str, Grant]]:
        self._home.check_in_place()  # the lock would make its folder anew
        try:
            with FileLock(self._path.with_suffix(".lock")):
                before = self._read()
                yield (after := dict(before))
                write_list(self._path, grants_as_json(after), before, after)
        except OSError as error:
            raise HelenError(f"{self._path}: {error.strerror}. Check the disk's space and permissions.") from error

    def _read(self) -> dict[str, Grant]:
        if not (grants := read_grants(self._home)):
            self._home.check_in_place()  # or every browser would be signed out for good
        return grants


def tokens_file(home: Home) -> Path:
    return home.state / "tokens.json"


def read_grants(home: Home) -> dict[str, Grant]:
    """By the token's digest."""
    remedy = "Delete it, then make the tokens again."
    return read_state(tokens_file(home), lambda rows: {key: Grant(**row) for key, row in rows.items()}, remedy) or {}


def grants_as_json(grants: dict[str, Grant]) -> Any:
    return {digest: asdict(grant) for digest, grant in grants.items()}


def _digest(token: str) -> str:
    """A token is 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
