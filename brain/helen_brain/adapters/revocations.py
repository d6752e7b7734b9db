"""What a home knows to have been revoked, so that a restore cannot bring it back.

A list of credentials, the tokens or the satellites, holds only the valid ones. Its ledger lies beside it.
"""

import hashlib
import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel

from helen_brain.adapters.state_files import read_state
from helen_brain.home import write_private
from helen_brain.presence import is_present


class Census(BaseModel, frozen=True):
    """Everything that one list held when it was last written."""

    at: float
    authority: str  # a digest of the home's, if it has one
    ids: frozenset[str]

    @classmethod
    def of(cls, listing: Path, ids: Collection[str]) -> Self:
        digest = ""
        with suppress(OSError):  # an authority that is not known only makes more count as revoked
            digest = hashlib.sha256(listing.with_name("authority.pem").read_bytes()).hexdigest()
        return cls(at=listing.stat().st_mtime, authority=digest, ids=frozenset(ids))

    def dropped_by(self, later: "Census") -> frozenset[str]:
        """Two lists are taken for one home's unless the authorities show otherwise."""
        is_other_home = len({self.authority, later.authority} - {""}) > 1 and self.ids.isdisjoint(later.ids)
        return self.ids - later.ids if later.at > self.at and not is_other_home else frozenset()


class Ledger(BaseModel):
    valid: set[str] = set()  # as the list was last seen
    revoked: set[str] = set()
    # Of lists from before there were ledgers. What was revoked then shows only by its absence.
    censuses: set[Census] = set()

    @classmethod
    def begun(cls, listing: Path, ids: Collection[str]) -> Self:
        return cls(censuses={Census.of(listing, ids)} if is_present(listing) else set())

    @classmethod
    def read(cls, listing: Path) -> Self | None:
        return read_state(ledger_file(listing), cls.model_validate, "Delete it. That makes nothing valid again.")

    @classmethod
    def load(cls, listing: Path, ids: Collection[str]) -> Self:
        """`ids` are those that the list holds now. A lost list revokes nothing until a new one replaces it."""
        ledger = cls.read(listing) or cls.begun(listing, ids)
        if is_present(listing):
            ledger.see(ids)
        return ledger

    def see(self, ids: Collection[str]) -> None:
        self.revoked |= self.valid.difference(ids)
        self.valid = set(ids)

    def save(self, listing: Path) -> None:
        write_private(ledger_file(listing), self.model_dump_json(indent=1))

    def revoked_among(self, earlier: Census) -> set[str]:
        return self.revoked.intersection(earlier.ids).union(*map(earlier.dropped_by, self.censuses))


def ledger_file(listing: Path) -> Path:
    return listing.with_suffix(".ledger")


def write_list(listing: Path, content: Any, before: Collection[str], after: Collection[str]) -> None:
    """The caller holds the list's lock. The ledger goes first, so that a revocation is never without its record."""
    ledger = Ledger.load(listing, before)
    ledger.see(after)
    ledger.save(listing)
    write_private(listing, json.dumps(content, indent=1))
