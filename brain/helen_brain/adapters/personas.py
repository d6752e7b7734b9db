"""Loads the shipped personas and the owner's. An owner's file replaces the shipped persona of that name."""

from pathlib import Path

from helen_brain.core.persona import HOME, Cast, Persona
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.language.catalog import ENGLISH, load
from helen_brain.models.fetch import is_path
from helen_brain.owner_files import one_line, read_toml, shipped, toml_files
from helen_brain.settings import Settings, check_path, resolve


def load_cast(home: Home, settings: Settings) -> Cast:
    stock = _read_folder(shipped("personas"), home)
    found = stock | _read_folder(home.root / "personas", home)
    english = {*Persona.model_fields["openers"].default, *(one for _, own in stock.values() for one in own.openers)}
    cast = {key: _in_language(persona, settings.language, english) for key, (_, persona) in found.items()}
    known = ", ".join(cast)
    answers_to: dict[str, Persona] = {}
    for path, persona in found.values():
        if strangers := set(persona.scope.history) - cast.keys():
            raise HelenError(f"{path}: scope.history names '{min(strangers)}', who is no persona. Choose from {known}.")
        for spelling in persona.spellings:
            if (other := answers_to.setdefault(spelling, persona)) is not persona:
                raise HelenError(f"{path}: {other.name} also answers to '{spelling}'. Take it out of one heard_as.")
    for room, rules in settings.rooms.items():
        if strangers := set(rules.personas or ()) - cast.keys():
            raise HelenError(f"{home.settings}: rooms.{one_line(room)} names '{min(strangers)}'. Choose from {known}.")
    if unread := settings.corpus.keys() - set(slices(cast)):
        raise HelenError(
            f"{home.settings}: no persona reads the slice '{min(unread)}'. "
            f"Add it to a persona's scope.slices, or choose from {', '.join(slices(cast))}."
        )
    return cast


def _in_language(persona: Persona, code: str, english_openers: set[str]) -> Persona:
    """The language's voice and openers take the place of English ones. Any others are the owner's choice."""
    if code == ENGLISH:
        return persona
    own, changes = load(code, "language"), {}
    if is_english_voice(persona.voice):
        changes["voice"] = own.get("voices", {}).get(persona.key) or own.get("voice", persona.voice)
    if english_openers.issuperset(persona.openers) and persona.openers:
        changes["openers"] = tuple(own.get("openers", ()))
    return persona.model_copy(update=changes)


def is_english_voice(voice: str) -> bool:
    return voice.startswith(f"{ENGLISH}_")


def slices(cast: Cast) -> list[str]:
    return sorted({HOME, *(name for persona in cast.values() for name in persona.scope.slices)})


def _read_folder(folder: Path, home: Home) -> dict[str, tuple[Path, Persona]]:
    found: dict[str, tuple[Path, Persona]] = {}
    for path in toml_files(folder):
        persona = read_toml(path, Persona)
        if "" in persona.spellings:
            raise HelenError(f"{path}: its name, or one in heard_as, has nothing to say aloud. Give it some letters.")
        if persona.key in found:
            raise HelenError(f"{path}: {found[persona.key][0].name} is also named {persona.name}. Change one name.")
        if is_path(persona.voice):
            try:
                persona = persona.model_copy(update={"voice": str(resolve(home, check_path(Path(persona.voice))))})
            except ValueError as error:
                raise HelenError(f"{path}: 'voice': {one_line(str(error))}.") from error
        found[persona.key] = path, persona
    return found
