"""`helen backup` and `helen restore`."""

import json
import signal
import sys
from pathlib import Path

import typer

from helen_brain.adapters.archive import Manifest, back_up
from helen_brain.adapters.archive_restore import restore
from helen_brain.chores.wording import size
from helen_brain.cli.admin_display import shown
from helen_brain.errors import HelenError
from helen_brain.home import Home


def run_backup(to: Path | None, as_json: bool) -> None:
    _unwind_when_stopped()
    archive, manifest = back_up(Home.find(), to)
    length = archive.stat().st_size
    if as_json:
        print(json.dumps({"archive": str(archive), "bytes": length, "outside": manifest.outside}))
        return
    print(shown(f"Wrote {archive}, {size(length)}. It holds your history and credentials, so keep it private."))
    _print_outside(manifest)


def run_restore(archive: Path, is_agreed: bool, as_json: bool) -> None:
    _unwind_when_stopped()
    home = Home.find()

    def agree(manifest: Manifest) -> None:
        if is_agreed:
            return
        if not sys.stdin.isatty():
            raise HelenError("Restoring needs a yes. Run this in a terminal, or add --yes.")
        typer.confirm(f"Replace the files in {home.root} with those of {_when(manifest)}?", abort=True, err=True)

    restored = restore(home, archive, agree)
    manifest, kept = restored.manifest, list(map(str, restored.kept))
    for warning in restored.warnings:
        print(shown(f"warning: {warning}"), file=sys.stderr)
    if as_json:
        outcome = {"home": str(home.root), "created": manifest.created.isoformat(), "kept": next(iter(kept), None)}
        print(json.dumps(outcome | {"outside": manifest.outside, "revoked": restored.revoked}))
        return
    print(f"Restored {home.root} as it was on {_when(manifest)}.")
    if kept:
        print(f"What it replaced is in {' and '.join(kept)}.")
    if restored.revoked:
        print("Revoked since then, and kept so:", *map(shown, restored.revoked), sep="\n  ")
    _print_outside(manifest)


def _when(manifest: Manifest) -> str:
    return f"{manifest.created.astimezone():%Y-%m-%d at %H:%M %Z}"


def _print_outside(manifest: Manifest) -> None:
    if manifest.outside:
        print("Not in the archive:", *map(shown, manifest.outside), sep="\n  ")


def _unwind_when_stopped() -> None:
    """Unwinding removes a draft, and undoes half a restore."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, lambda *_: sys.exit("error: It was stopped before the end."))
