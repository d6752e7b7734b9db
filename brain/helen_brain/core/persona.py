"""Who can hold the floor, and what each of them may see."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from helen_brain.language.words import plain

DUTY_OFFICER = "helen"
LAB = "lab"
HOME = "home"  # the slice of the family's notes

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Key = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, pattern=r"^\w[\w -]*$")]


class Scope(BaseModel):
    """Nothing here has a default that grants anything."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    slices: tuple[Key, ...]
    history: tuple[Key, ...]
    frontier: bool = False


class Persona(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^\w[\w -]*$", max_length=40)]
    voice: Text
    domain: Text
    manner: Text = Field(alias="register")
    scope: Scope
    heard_as: tuple[Text, ...] = ()
    topics: tuple[Text, ...] = ()
    openers: tuple[Text, ...] = ("One moment.", "Let me think.", "Let me see.")

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def spellings(self) -> set[str]:
        return {plain(spelling) for spelling in (self.name, *self.heard_as)}


Cast = Mapping[str, Persona]


def keepers_of_home(cast: Cast) -> list[Persona]:
    """Those whose files name the slice. If any does, it is theirs alone, as it was before it was everyone's."""
    return [persona for persona in cast.values() if HOME in persona.scope.slices]


def slices_of(persona: Persona, cast: Cast) -> tuple[str, ...]:
    return persona.scope.slices if keepers_of_home(cast) else (*persona.scope.slices, HOME)
