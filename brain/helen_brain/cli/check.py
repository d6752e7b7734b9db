"""`helen check`: every fault with its remedy, not only the first."""

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable, Iterable
from contextlib import aclosing, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from helen_brain.adapters.corpus import Skipped
from helen_brain.adapters.credentials_check import check_credentials
from helen_brain.adapters.journal import read_turns
from helen_brain.adapters.llama import LocalModel
from helen_brain.adapters.personas import is_english_voice, load_cast, slices
from helen_brain.adapters.telemetry import start_logging
from helen_brain.app.brain import open_corpus
from helen_brain.app.plugin_guard import Guard
from helen_brain.app.skills import make_skills
from helen_brain.chores.wording import some_of
from helen_brain.cli.check_house import guard_findings, pipeline_findings
from helen_brain.cli.check_rooms import room_findings, satellite_rooms
from helen_brain.cli.findings import FAULT, Finding, fault, note, ok
from helen_brain.core.meaning import Sorter
from helen_brain.core.persona import Cast, Persona, keepers_of_home
from helen_brain.core.prompt import Message
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.language.catalog import ENGLISH, base_language, use_language
from helen_brain.language.replies import listed
from helen_brain.language.yes_no import knows_a_yes
from helen_brain.presence import check_folder
from helen_brain.settings import LOCAL_BACKEND, Settings, load_settings
from helen_brain.skills.commands import Catalogue
from helen_brain.skills.commands.io.catalogue import load_catalogue
from helen_brain.skills.house.guards.survey import Marks
from helen_brain.skills.house.io import check_connection, load_custom_sentences
from helen_brain.skills.house.io.inspection import Inspection, inspect_house
from helen_brain.speech.protocols import Recognizer
from helen_brain.turns.models import Models

_TRIAL = (Message("user", "Say OK."),)


def run_check(models: str | None) -> bool:
    start_logging(logging.CRITICAL)
    return asyncio.run(Checkup(Home.find()).run(models))


class Checkup:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._settings = Settings()
        self._cast: Cast = {}
        self._inspection: Inspection | None = None
        self._is_sound = True

    async def run(self, profile: str | None) -> bool:
        has_settings = await self._report("settings", lambda: self._read_settings(profile))
        with use_language(self._settings.language):
            return await self._check_the_rest(has_settings)

    async def _check_the_rest(self, has_settings: bool) -> bool:
        home = self._home
        await self._report("personas", self._read_personas)
        self._check_language()
        await self._report("catalogue", lambda: f"{len(load_catalogue(home.root).menu())} commands")
        await self._check_skills()
        await self._report("journal", lambda: "opens" if list(read_turns(home.journal, 1)) else "no turns yet")
        await self._report("credentials", lambda: check_credentials(home))
        if not has_settings:  # the defaults are not what the owner chose
            return False
        if await self._report("notes", self._notes):
            self._warn_of_unread_notes()
        await self._report("house", self._house)
        self._check_ways_in()
        await self._check_rooms()
        models = Models(home, self._settings)
        try:
            await self._report("speech", lambda: _load(models.recognizer))
            if self._settings.backend == LOCAL_BACKEND:
                await self._report("heavy", lambda: _load(models.heavy))
            else:
                await self._report("backend", lambda: self._remote_backend(models))
            if self._settings.opener == "model":
                await self._report("light", lambda: _load(models.light))
            for persona in self._cast.values():
                await self._report("voice", partial(_load_voice, models, persona, self._settings))
        finally:
            await models.close()
        return self._is_sound

    async def _report(self, subject: str, check: Callable[[], str | Awaitable[str]]) -> bool:
        try:
            finding = check()
            self._tell([ok(subject, finding if isinstance(finding, str) else await finding)])
        except HelenError as error:
            self._tell([fault(subject, str(error))])
            return False
        return True

    def _tell(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            print(finding, flush=True)
            self._is_sound &= finding.verdict != FAULT

    def _read_settings(self, profile: str | None) -> str:
        self._home.create()
        self._settings = load_settings(self._home, profile)
        return f"{self._home.root}, {self._settings.timezone}, models {self._settings.models}"

    def _read_personas(self) -> str:
        self._cast = load_cast(self._home, self._settings)
        return ", ".join(persona.name for persona in self._cast.values())

    def _check_language(self) -> None:
        code = self._settings.language
        if not knows_a_yes():
            self._tell([note("language", f"Helen knows no yes in '{code}', so nothing that needs a yes can run.")])
        unfit = [persona.name for persona in self._cast.values() if is_english_voice(persona.voice)]
        if unfit and base_language() != ENGLISH:
            remedy = f"Set `voice` in each one's file to a Piper voice for '{code}'."
            self._tell([fault("language", f"An English voice would speak for {', '.join(unfit)}. {remedy}")])

    async def _check_skills(self) -> None:
        skills = make_skills(catalogue=Catalogue, report=lambda why: self._tell([fault("skills", why)]))
        if installed := [skill.name for skill in skills if isinstance(skill, Guard)]:
            self._tell([ok("skills", f"installed: {', '.join(installed)}")])
        await self._report("sorter", lambda: _load_sorter(skills.sorter))

    async def _notes(self) -> str:
        home, settings = self._home, self._settings
        check_folder(home.root / "corpus")
        for name in settings.corpus:
            if missing := [folder for folder in settings.note_folders(home, name)[1:] if not check_folder(folder)]:
                raise HelenError(f"{missing[0]} is not a folder. Correct corpus.{name} in helen.toml.")
        with closing(open_corpus(home, settings, slices(self._cast))) as corpus:
            await corpus.refresh()
            status = corpus.status()
        self._tell(left_out([*status.skipped, *status.other_files]))
        if status.failure:
            raise HelenError(status.failure)
        if not any(status.notes.values()):
            return f"the index is empty; put notes in {home.root / 'corpus'}/<slice>/"
        counts = ", ".join(f"{name} {count or 'empty'}" for name, count in status.notes.items())
        return f"{counts}; searched by {settings.profile(home).embedding} on cpu"

    def _warn_of_unread_notes(self) -> None:
        """Not a fault, since a slice may be kept for a persona to come. But it is usually a slip."""
        if self._cast and (unread := unread_notes(self._home, self._settings, known := slices(self._cast))):
            remedy = f"Move the notes into a slice ({', '.join(known)}), or add theirs to a persona's scope.slices."
            self._tell([note("notes", f"No persona reads {some_of(unread)}. {remedy}")])
        if self._cast and (keepers := [persona.name for persona in keepers_of_home(self._cast)]):
            remedy = "To share it with every persona, take it out of scope.slices."
            self._tell([note("notes", f"The home slice is read only by {listed(keepers)}. {remedy}")])

    async def _house(self) -> str:
        custom = load_custom_sentences(self._home.custom_sentences)
        if (house := self._settings.house) is None:
            return "not set up; `helen house connect` does that"
        path = house.token_path(self._home)
        try:
            token = path.read_text(encoding="utf-8-sig").strip()
        except (OSError, ValueError) as error:
            raise HelenError(f"The token file {path} cannot be read. Run `helen house connect`.") from error
        summary = await check_connection(house.url, token)
        self._inspection = await inspect_house(house.url, token, custom, Marks(house.protected, house.trusted))
        return summary

    def _check_ways_in(self) -> None:
        if self._inspection and self._settings.house:
            self._tell(guard_findings(self._inspection.house, self._settings.house))
            self._tell(pipeline_findings(self._inspection))
        elif self._settings.assist and not self._settings.house:
            why = "Helen cannot tell whether Home Assistant's pipelines act before her. Run `helen house connect`."
            self._tell([fault("assist", why)])

    async def _check_rooms(self) -> None:
        if not (tables := self._settings.rooms):
            return
        try:
            rooms, unasked = await satellite_rooms(self._home, self._settings)
        except HelenError:  # the report on credentials has named the file
            return
        places = self._inspection.house.places.values() if self._inspection else ()
        unasked += ["Home Assistant"] if self._settings.house and not self._inspection else []
        self._tell(room_findings(tables, places, rooms, unasked))

    async def _remote_backend(self, models: Models) -> str:
        """Only a real request shows an empty account, or a model that the server lacks. It holds nothing private."""
        backend, seconds = models.backend(self._settings), self._settings.stall_seconds
        await backend.ready()
        try:
            async with asyncio.timeout(seconds) as deadline, aclosing(backend.stream(_TRIAL, "")) as chunks:
                while await anext(chunks, None) == "":
                    deadline.reschedule(asyncio.get_running_loop().time() + seconds)
        except TimeoutError:
            raise HelenError(
                f"The {backend.name} backend sent nothing in {seconds:g} seconds. Check it, or raise stall_seconds."
            ) from None
        described = self._settings.backends[backend.name]
        finding = f"{backend.name} ({described.kind}: {described.model}) answers"
        if not backend.is_frontier:
            return finding
        barred = [persona.name for persona in self._cast.values() if not persona.scope.frontier]
        return f"{finding}; it is a frontier backend" + (f", which {listed(barred)} may not use" if barred else "")


def left_out(files: Iterable[Skipped]) -> list[Finding]:
    """A line for each cause."""
    sources: dict[Skipped, list[str]] = {}
    for file in files:
        sources.setdefault(replace(file, source=""), []).append(file.source)
    named = (replace(why, source=", ".join(names)) for why, names in sources.items())
    return [(fault if why.is_fault else note)("notes", str(why)) for why in named]


def unread_notes(home: Home, settings: Settings, known: list[str]) -> list[str]:
    """What lies in corpus/, or is mapped under [corpus], outside the slices that personas read."""
    read = [Path(os.path.realpath(folder)) for name in known for folder in settings.note_folders(home, name)]
    loose = [
        f"corpus/{path.name}"
        for path in sorted((home.root / "corpus").glob("[!.]*"))
        if not any(folder.is_relative_to(os.path.realpath(path)) for folder in read)
    ]
    return loose + [f"corpus.{name} in helen.toml" for name in settings.corpus if name not in known]


async def _load(model: Recognizer | LocalModel) -> str:
    await model.ready()
    return f"{model.name} on {model.device()}"


def _load_sorter(sorter: Sorter) -> str:
    sorter.load()
    return f"{sorter.model} on cpu"


async def _load_voice(models: Models, persona: Persona, settings: Settings) -> str:
    try:
        await models.synthesizer.ready(persona.voice)
    except HelenError as error:
        raise HelenError(f"{persona.name}: {error}") from error
    return f"{persona.name} is {persona.voice} on {settings.speech.synthesizer or 'cpu'}"
