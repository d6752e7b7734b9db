"""`helen.toml`. Every key has a default, so the file may be missing."""

import re
from dataclasses import replace
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

import tomlkit
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, field_validator, model_validator
from tzlocal import get_localzone

from helen_brain.core.persona import Key, Text
from helen_brain.core.rooms import RoomSettings
from helen_brain.errors import HelenError
from helen_brain.home import Home, write_private
from helen_brain.language.catalog import ENGLISH
from helen_brain.models.fetch import is_path
from helen_brain.models.profiles import PROFILES, Device, Profile
from helen_brain.owner_files import read_toml
from helen_brain.presence import is_present
from helen_proto.link import AUDIO_PORT, CONTROL_PORT

LOCAL_BACKEND = "local"
Port = Annotated[int, Field(ge=0, le=65535)]
Host = Annotated[str, StringConstraints(to_lower=True, max_length=253, pattern=r"^[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*$")]
Seconds = Annotated[float, Field(gt=0, le=24 * 3600)]
_MOST_TOKENS = 10_000_000


def check_path(path: Path) -> Path:
    if "\0" in str(path):
        raise ValueError("a path cannot hold a null character; take it out")
    try:
        path.expanduser()
    except RuntimeError:
        raise ValueError(f"{path} starts in the home of no user; write ~/ for your own") from None
    return path


def _check_model(name: str) -> str:
    check_path(Path(name))
    return name


def _check_address(text: str) -> str:
    split_address(text)
    return text


def _check_entity_id(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9_]+\.[a-z0-9_]+", text):
        raise ValueError(f"'{text}' is not an entity id; write one like switch.side_gate")
    return text


EntityId = Annotated[str, AfterValidator(_check_entity_id)]
FilePath = Annotated[Path, AfterValidator(check_path)]
ModelName = Annotated[Text, AfterValidator(_check_model)]
Address = Annotated[str, AfterValidator(_check_address)]
ServiceAddress = Annotated[str, Field(pattern=r"^tcp://\S+:\d{1,5}$"), AfterValidator(_check_address)]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class ModelChoices(Table):
    """Each replaces that part of the profile."""

    whisper: ModelName | None = None
    heavy: ModelName | None = None
    light: ModelName | None = None
    embedding: ModelName | None = None
    device: Device | None = None
    context_tokens: int | None = Field(default=None, ge=2048, le=_MOST_TOKENS)
    answer_tokens: int | None = Field(default=None, ge=16, le=_MOST_TOKENS)


class HouseSettings(Table):
    url: str = Field(pattern=r"^https?://\S+$")
    token_file: FilePath
    protected: tuple[EntityId, ...] = ()
    trusted: tuple[Text, ...] = ()  # entity ids, names of intents, and trigger sentences
    frontier: bool = False  # whether what Helen knows of the house may be shown to a frontier backend

    @model_validator(mode="after")
    def _marks_agree(self) -> Self:
        if both := set(self.protected) & set(self.trusted):
            raise ValueError(f"{min(both)} is both protected and trusted; take it out of one list")
        return self

    def token_path(self, home: Home) -> Path:
        return resolve(home, self.token_file)


class BackendSettings(Table):
    """A language model on another machine."""

    kind: Literal["openai-compatible", "anthropic", "openai"]
    model: Text
    url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    key_file: FilePath | None = None
    key_env: Text | None = None
    frontier: bool | None = None  # for an OpenAI-compatible server that is not the owner's own
    context_tokens: int = Field(default=8192, ge=2048, le=_MOST_TOKENS)
    answer_tokens: int = Field(default=1024, ge=16, le=_MOST_TOKENS)


class Speech(Table):
    """Wyoming services that take the place of the local Whisper or Piper."""

    recognizer: ServiceAddress | None = None
    synthesizer: ServiceAddress | None = None


class Assist(Table):
    """Offers hearing, conversation and speech to one Home Assistant, for its own voice devices."""

    host: Text
    port: Port = 10723


class Network(Table):
    page_port: Port = 10722
    audio_port: Port = AUDIO_PORT
    control_port: Port = CONTROL_PORT
    listen: IPv4Address = IPv4Address("127.0.0.1")  # any other opens the satellites' ports, and advertises them
    stock_satellites: tuple[Address, ...] = ()
    page_hosts: tuple[Host, ...] = ()  # the names and addresses under which the page is also served, over HTTPS
    page_https_port: Port = 10724


def split_address(text: str) -> tuple[str, int]:
    host, _, port = text.removeprefix("tcp://").rpartition(":")
    if not host or not port.isdecimal() or not 0 < int(port) < 65536:
        raise ValueError(f"{text} is not an address; give HOST:PORT, such as kitchen.local:10700")
    return host.strip("[]"), int(port)


class Settings(Table):
    timezone: ZoneInfo = Field(default_factory=get_localzone)
    emergency_number: str | None = Field(default=None, pattern=r"^\+?\d[\d -]{1,19}$")
    language: str = ENGLISH
    models: str = "tiny"
    backend: str = LOCAL_BACKEND
    keep_history_days: int | None = Field(default=None, ge=1, le=36_500)
    opener: Literal["model", "code", "none"] = "model"
    speculate: bool = True
    stall_seconds: Seconds = 20
    ring_seconds: Seconds = 120
    model: ModelChoices = ModelChoices()
    backends: dict[str, BackendSettings] = {}
    speech: Speech = Speech()
    house: HouseSettings | None = None
    assist: Assist | None = None
    corpus: dict[Key, list[FilePath]] = {}
    rooms: dict[str, RoomSettings] = {}
    network: Network = Network()

    @field_validator("corpus", mode="before")
    @classmethod
    def _one_folder_is_a_list(cls, mapped: object) -> object:
        if not isinstance(mapped, dict):
            return mapped
        return {name: folders if isinstance(folders, list) else [folders] for name, folders in mapped.items()}

    @field_validator("language")
    @classmethod
    def _is_one_of_assists(cls, code: str) -> str:
        from home_assistant_intents import get_languages

        known = {one.lower(): one for one in get_languages()}
        wanted = code.strip().lower().replace("_", "-")
        if not (found := known.get(wanted) or known.get(wanted.partition("-")[0])):
            raise ValueError(f"Assist has no language '{code}'; choose one of {', '.join(known.values())}")
        return found

    @field_validator("models")
    @classmethod
    def _is_a_profile(cls, name: str) -> str:
        if name not in PROFILES:
            raise ValueError(f"there is no profile '{name}'; choose {', '.join(PROFILES)}")
        return name

    @model_validator(mode="after")
    def _backend_is_described(self) -> Self:
        if LOCAL_BACKEND in self.backends:
            raise ValueError(f"the backend name '{LOCAL_BACKEND}' is taken by the model profile; choose another")
        if self.backend not in self.backend_names:
            raise ValueError(f"there is no backend '{self.backend}'; choose {', '.join(self.backend_names)}")
        return self

    @property
    def backend_names(self) -> list[str]:
        return [LOCAL_BACKEND, *self.backends]

    def profile(self, home: Home) -> Profile:
        choices = self.model.model_dump(exclude_none=True)
        choices |= {key: str(resolve(home, Path(name))) for key, name in choices.items() if is_path(str(name))}
        return replace(PROFILES[self.models], **choices)

    def note_folders(self, home: Home, slice_name: str) -> list[Path]:
        folders = self.corpus.get(slice_name, [])
        return [home.root / "corpus" / slice_name, *(resolve(home, folder) for folder in folders)]


def resolve(home: Home, path: Path) -> Path:
    """A relative path in an owner's file starts at HELEN_HOME."""
    return home.root / path.expanduser()


def load_settings(home: Home, models: str | None = None) -> Settings:
    """`models` is a profile named on the command line, which wins over the file's."""
    settings = read_toml(home.settings, Settings) if is_present(home.settings) else Settings()
    if models is not None and models not in PROFILES:
        raise HelenError(f"There is no model profile '{models}'. Choose {', '.join(PROFILES)}.")
    return settings.model_copy(update={"models": models or settings.models})


def choose_backend(home: Home, name: str) -> Settings:
    """The file is read afresh, so that a backend that the owner has just described can be chosen."""
    home.check_in_place()
    settings = load_settings(home)
    if name not in settings.backend_names:
        choices = ", ".join(settings.backend_names)
        raise HelenError(f"There is no backend '{name}'. Choose {choices}, or add [backends.{name}] to helen.toml.")
    save_setting(home, "backend", name)
    return settings.model_copy(update={"backend": name})


def save_setting(home: Home, key: str, value: object) -> None:
    """Change one top-level key, or some keys of its table, and keep the owner's comments and order."""
    home.check_in_place()
    load_settings(home)  # a broken file is named, not overwritten
    document = tomlkit.parse(home.settings.read_text(encoding="utf-8-sig") if is_present(home.settings) else "")
    if isinstance(value, dict) and isinstance(table := document.get(key), dict):
        table.update(value)
    else:
        document[key] = value
    write_private(home.settings.resolve(), document.as_string())
