"""Where things are in the owner's folder. Light enough for every command to import."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from os.path import samestat
from pathlib import Path
from typing import IO

from platformdirs import user_data_path

from helen_brain.errors import HelenError
from helen_brain.presence import check_folder, is_present


@dataclass(frozen=True)
class Home:
    root: Path
    _claims: list[os.stat_result] = field(default_factory=list, init=False, compare=False, repr=False)

    @classmethod
    def find(cls) -> "Home":
        return cls(Path(os.environ.get("HELEN_HOME") or user_data_path("helen")).expanduser().absolute())

    def create(self) -> None:
        """Make it if it is new, and see that Helen can write where she must."""
        check_folder(self.root)
        check_folder(self.state)
        has_journal = is_present(self.journal)  # SQLite would begin a new one at the end of a link to nothing
        try:
            self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.state.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise HelenError(f"{self.root}: {error.strerror}. Set HELEN_HOME to a folder you can write to.") from error
        journal = self.journal.resolve()
        for path in (journal.parent, self.state, *[journal] * has_journal):
            if not os.access(path, os.W_OK, effective_ids=True):
                raise HelenError(f"{path} is read-only. Make it writable, or run this as the user that owns it.")

    def check_in_place(self) -> None:
        """Once a home is moved or unmounted, its files only look absent."""
        is_claimed_one = not self._claims or (is_present(self._lock) and samestat(self._lock.stat(), self._claims[0]))
        if not (is_claimed_one and is_present(self.state)):
            raise HelenError(f"{self.root} has been moved, replaced or unmounted. Put it back, or restart Helen.")

    @property
    def settings(self) -> Path:
        return self.root / "helen.toml"

    @property
    def journal(self) -> Path:
        return self.root / "journal.db"

    @property
    def custom_sentences(self) -> Path:
        return self.root / "custom_sentences"

    @property
    def state(self) -> Path:
        """Helen's own working files, which only the owner may read."""
        return self.root / "state"

    @property
    def address(self) -> Path:
        """The running brain's port and token."""
        return self.state / "brain.json"

    @property
    def _lock(self) -> Path:
        return self.state / "brain.lock"

    @contextmanager
    def claim(self) -> Iterator[bool]:
        """Try to become this home's one brain. The claim ends with the block, or with the process."""
        with self._lock.open("a") as lock:
            if not _try_lock(lock, fcntl.LOCK_EX):
                lock.close()
                yield False
                return
            self.address.unlink(missing_ok=True)  # left by a brain that was killed
            self._claims.append(os.fstat(lock.fileno()))
            try:
                yield True
            finally:
                self._claims.clear()

    def is_in_use(self) -> bool:
        if not is_present(self._lock):
            return False
        with self._lock.open() as lock:
            return not _try_lock(lock, fcntl.LOCK_SH)


def _try_lock(file: IO[str], kind: int) -> bool:
    try:
        fcntl.flock(file, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def disk_fault(error: OSError) -> str:
    fault = ": ".join(filter(None, [error.filename and str(error.filename), error.strerror or str(error)]))
    return f"{fault}. Check the disk's free space and the permissions."


def write_private(path: Path, text: str) -> None:
    """Replace `path` in one step with a file that only the owner can read. A power cut leaves the old or the new."""
    scratch = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        scratch.touch(mode=0o600)
        with scratch.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file)
        scratch.replace(path)
    except OSError as error:
        with suppress(OSError):
            scratch.unlink()
        raise HelenError(
            f"{path}: {error.strerror}. It is unchanged. Check the disk's free space and the permissions."
        ) from error
