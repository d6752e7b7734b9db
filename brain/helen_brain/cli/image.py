"""`helen image build` and `helen image bundle`."""

import os
import re
import shutil
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import platformdirs
import typer

from helen_brain.adapters.image import base, payload
from helen_brain.adapters.image.boot_partition import BootPartition
from helen_brain.adapters.image.first_boot import BUNDLE, FirstBoot, Wifi, host_name, read_ssh_keys
from helen_brain.adapters.image.tools import appearing_whole
from helen_brain.cli.satellites import call_roster_admin, issue_credential
from helen_brain.cli.service import fill_in
from helen_brain.errors import HelenError
from helen_brain.home import Home, write_private
from helen_brain.owner_files import shipped, toml_files
from helen_brain.settings import load_settings
from helen_proto.fleet_pb2 import SatelliteName
from helen_proto.link import AUDIO_PORT, CONTROL_PORT

_BUILT_IN_WORDS = ("alexa", "hey_jarvis", "hey_mycroft", "hey_rhasspy", "okay_nabu")
# A mistyped one would leave a Pi with no screen restarting for ever.
PASSED_ON = (
    "--hardware", "--microphone", "--speaker", "--channel", "--echo", "--wake-threshold", "--speaker-wake-ms",
    "--audio-port", "--control-port",
)  # fmt: skip


@dataclass(frozen=True)
class Satellite:
    room: str | None
    name: str | None
    wake_word: str | None
    brain: str | None
    options: list[str]
    mirror: str | None


@contextmanager
def file_faults_explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        raise HelenError(f"{where}{error.strerror}. Check the path, the disk and its free space.") from error


def ask_first_boot(name: str, wifi: str | None, country: str, ssh_key: Path | None, hardware: str | None) -> FirstBoot:
    profiles = {path.stem: path for path in toml_files(shipped("hardware"))}
    if hardware and hardware not in profiles:
        raise HelenError(f"There is no profile {hardware!r}. Choose from {', '.join(profiles)}.")
    lines = tomllib.loads(profiles[hardware].read_text(encoding="utf-8")).get("boot", []) if hardware else []
    keys = read_ssh_keys(ssh_key) if ssh_key else ()
    if wifi is None:
        return FirstBoot(host_name(name), None, keys, tuple(lines))
    password = os.environ.get("HELEN_WIFI_PASSWORD")
    if password is None:
        password = typer.prompt("Wi-Fi password", "", hide_input=True, confirmation_prompt=True, show_default=False)
    return FirstBoot(host_name(name), Wifi(wifi, password, country.upper()), keys, tuple(lines))


def run_build(satellite: Satellite, first_boot: FirstBoot, source: str | None, output: Path | None) -> None:
    output = _new(output or Path(f"{first_boot.host}.img"))
    source = source or base.OFFICIAL
    cache = platformdirs.user_cache_path("helen") / "images"
    original = base.download(source, cache) if source.startswith(("https://", "http://")) else Path(source)
    with ExitStack() as undo, tempfile.TemporaryDirectory() as scratch:
        with appearing_whole(output) as image:
            base.unpack(original, image)
            boot = BootPartition(image)
            first_boot.write(Path(scratch), boot)
            _write_bundle(satellite, Path(scratch, BUNDLE), undo)
            boot.add(Path(scratch))
        undo.pop_all()
    print(f"Wrote {output}. It holds secrets, so keep it to yourself. Next: helen image flash {output} DEVICE")
    print('The brain needs listen = "0.0.0.0" under [network] in helen.toml.')


def run_bundle(satellite: Satellite, folder: Path) -> None:
    with ExitStack() as undo, tempfile.TemporaryDirectory(dir=_new(folder).parent, prefix=".") as scratch:
        _write_bundle(satellite, Path(scratch, BUNDLE), undo)
        Path(scratch, BUNDLE).rename(folder)
        undo.pop_all()
    print(f"Wrote {folder}. Move it to the Pi, and there run: sudo sh {folder.name}/install.sh")


def _new(path: Path) -> Path:
    if path.exists():
        raise HelenError(f"{path} already exists. Delete it, or choose another name.")
    return path


def _write_bundle(satellite: Satellite, folder: Path, undo: ExitStack) -> None:
    folder.mkdir(mode=0o700)
    for file in (*shipped("satellite").iterdir(), *shipped("systemd").glob("helen-satellite.*")):
        shutil.copyfile(file, folder / file.name)
    home = Home.find()
    if options := _options(satellite, folder, home):  # without any, an update keeps those that the Pi has
        start = fill_in("ExecStart=/opt/helen/.venv/bin/helen-satellite\n", Path("/usr/local/bin"), options)
        (folder / "options.conf").write_text(f"[Service]\nExecStart=\n{start}", encoding="utf-8")
    payload.pack(folder / "satellite.tar.gz", satellite.mirror)
    if satellite.name is not None:  # last, so that a build that is killed seldom leaves a name taken
        credential = issue_credential(home, satellite.name, satellite.room)
        undo.callback(call_roster_admin, home, "Revoke", SatelliteName(name=satellite.name.strip()))
        write_private(folder / "credential.pem", credential.decode())


def _options(satellite: Satellite, folder: Path, home: Home) -> list[str]:
    word = satellite.wake_word
    if word and word not in _BUILT_IN_WORDS:
        model = Path(word)
        if model.suffix != ".tflite" or not model.is_file() or model.read_bytes()[4:8] != b"TFL3":
            raise HelenError(f"{word!r} is no wake word. Give a .tflite model, or one of {', '.join(_BUILT_IN_WORDS)}.")
        (folder / "wake").mkdir()
        name = f"{host_name(model.stem).removeprefix('helen-').replace('-', '_')}.tflite"  # FAT keeps this unchanged
        shutil.copyfile(model, folder / "wake" / name)
        word = f"/etc/helen-satellite/wake/{name}"
    if satellite.brain and not re.fullmatch(r"[\w.-]+", satellite.brain):
        raise HelenError(f"--brain {satellite.brain} is not a host. Give only the brain's name or address.")
    for option in (word.partition("=")[0] for word in satellite.options if word.startswith("--")):
        if option not in PASSED_ON:
            raise HelenError(f"{option} cannot be passed on to the satellite. Choose from {', '.join(PASSED_ON)}.")
    values: dict[str, object] = {"--room": satellite.room, "--wake-word": word, "--brain": satellite.brain}
    if satellite.brain:  # zeroconf would have told it the ports
        network = load_settings(home).network
        values |= {
            "--audio-port": network.audio_port or AUDIO_PORT,
            "--control-port": network.control_port or CONTROL_PORT,
        }
    return [f"{option}={value}" for option, value in values.items() if value] + satellite.options
