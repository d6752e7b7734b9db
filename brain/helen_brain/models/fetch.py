"""Gets a model's files: from a folder, from the user's cache, or else from the hub."""

import hashlib
import os
import shutil
import threading
from collections.abc import Callable
from fnmatch import fnmatch
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from helen_brain.errors import HelenError

# Models load side by side, but a terminal shows only one progress bar at a time.
_SHOWING_PROGRESS = threading.Lock()


def cache_folder() -> Path:
    return user_cache_path("helen") / "models"


def is_path(name: str) -> bool:
    return name.startswith(("/", "~", "."))


def fetch(name: str, patterns: list[str]) -> Path:
    """The folder that holds `name`'s files. Once they are cached, the network is not touched."""
    if is_path(name):
        if not (folder := Path(name).expanduser()).exists():
            raise HelenError(f"The model {name} does not exist. Correct its path, or name a hub repository.")
        return folder
    # The hub's cache cannot tell a cut-off download from a whole one while offline, so a receipt does.
    receipt = _receipt(name, patterns)
    if not is_fetched(name, patterns):
        folder = _download(name, patterns)
        receipt.parent.mkdir(parents=True, exist_ok=True)
        receipt.write_text("\n".join(map(str, [folder, *matching(folder, patterns)])))
    return Path(receipt.read_text().splitlines()[0])


def matching(folder: Path, patterns: list[str]) -> list[Path]:
    """As the hub matches, where a star also spans folders."""
    paths = sorted(folder.rglob("*"))
    return [path for path in paths if any(fnmatch(str(path.relative_to(folder)), pattern) for pattern in patterns)]


def is_fetched(name: str, patterns: list[str]) -> bool:
    if is_path(name):
        return Path(name).expanduser().exists()
    receipt = _receipt(name, patterns)
    paths = receipt.read_text().splitlines() if receipt.exists() else []
    return bool(paths) and all(Path(path).exists() for path in paths)


def converted_path(name: str, suffix: str) -> Path:
    """Where the conversion of a checkpoint is kept. A folder whose files change is converted again."""
    folder = Path(name).expanduser()
    stamps = sorted((path.name, path.stat().st_mtime_ns) for path in folder.glob("*")) if is_path(name) else []
    return cache_folder() / f"{folder.name}-{_digest(name, stamps)}{suffix}"


def build_once(target: Path, build: Callable[[Path], None]) -> Path:
    """Run `build` into a scratch path and rename it, so that a cut-off build leaves nothing that looks finished."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with _SHOWING_PROGRESS, FileLock(f"{target}.lock"):
        if not target.exists():
            scratch = target.with_name(f"{target.name}.partial")
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir()
            build(scratch / target.name)
            (scratch / target.name).rename(target)
            scratch.rmdir()
    return target


def _receipt(name: str, patterns: list[str]) -> Path:
    return cache_folder() / "receipts" / _digest(name, patterns)


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def _download(name: str, patterns: list[str]) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import snapshot_download

    try:
        with _SHOWING_PROGRESS:
            return Path(snapshot_download(name, allow_patterns=patterns))
    except Exception as error:  # the hub's client raises several unrelated families
        raise HelenError(
            f"The model {name} could not be downloaded ({type(error).__name__}). "
            "Check its name and the network, or name a folder that holds it."
        ) from error
