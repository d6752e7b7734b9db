"""Whole notes, for a job that goes through them. Only the slices that are named are opened."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from helen_brain.adapters.corpus.folders import Folders, NoteFile, read_note


@dataclass
class Notebook:
    home: Path
    folders: Callable[[], Mapping[str, Sequence[Path]]]

    async def sources(self, slices: Sequence[str]) -> list[str]:
        return sorted(await asyncio.to_thread(self._notes, slices))

    async def read(self, source: str, slices: Sequence[str]) -> tuple[str, str] | None:
        """Its slice and its text."""
        note = (await asyncio.to_thread(self._notes, slices)).get(source)
        text = await asyncio.to_thread(read_note, note) if note else None
        return (note.slice, text) if note and isinstance(text, str) else None

    def _notes(self, slices: Sequence[str]) -> dict[str, NoteFile]:
        # Every slice is mapped, since one may lie inside another's folder.
        mapped = {name: [folder.absolute() for folder in paths] for name, paths in self.folders().items()}
        found = Folders(mapped, self.home.absolute()).scan()
        return {note.source: note for note in found if isinstance(note, NoteFile) and note.slice in slices}
