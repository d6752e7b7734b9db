"""A real Home Assistant for tests and benchmarks, installed once per user and started afresh for each run.

Home Assistant searches whatever network it is on, so it runs in a network namespace of its own. The listening socket
is made outside and inherited, which lets this file, run as a script inside, relay a loopback port to it. For the
other direction the script makes a listening socket inside, and hands it out.
"""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

import aiohttp
import pytest
import yaml
from filelock import FileLock
from platformdirs import user_cache_path

VERSION = "2026.11.0"
INSTALL = user_cache_path("helen") / f"home-assistant-{VERSION}"
PYTHON = INSTALL / "bin/python"
FFMPEG = user_cache_path("helen") / "ffmpeg/bin/ffmpeg"
INNER_PORT = 8123
COMPONENTS = (
    "frontend demo conversation assist_pipeline recorder camera stream image infrared radio_frequency hassio "
    "local_calendar shopping_list wyoming"
)
TRIAL_DEVICES = Path(__file__).parents[1] / "brain/skills/house/io/trial_devices.py"
ATTENTIVE_SATELLITES = Path(__file__).parents[1] / "brain/surfaces/assist/attentive_satellites.py"

DEMO_ROOMS = {
    "Kitchen": ["light.kitchen_lights", "cover.kitchen_window"],
    "Bedroom": ["light.bed_light"],
    "Office": ["light.office_rgbw_lights", "light.ceiling_lights"],
    "Living Room": ["light.living_room_rgbww_lights", "cover.living_room_window", "climate.ecobee"],
}
DEMO_NAMES = {
    "light.ceiling_lights": "Standing Light",
    "media_player.lounge_room": "TV",
    "sensor.outside_humidity": "Outdoor Humidity",
    "weather.demo_weather_north": "New York",
}
TRIAL_ROOMS = {
    "Hall": ["light.hall_ceiling", "light.hall_sconce", "light.hall_spot"],
    "Study": ["light.desk_lamp", "media_player.jukebox"],
}
TRIAL_EXPOSED = ["lock.back_door", "lock.side_door", "script.welcome", "calendar.family", "todo.shopping_list"]


def act(action, entity_id):
    return [{"action": action, "target": {"entity_id": entity_id}}]


def on_sentence(sentence, actions):
    return {"alias": sentence, "triggers": [{"trigger": "conversation", "command": sentence}], "actions": actions}


def _configuration(trial, voice):
    config = {
        "homeassistant": {
            "time_zone": "Europe/London",
            "customize": {entity: {"friendly_name": name} for entity, name in DEMO_NAMES.items()},
        },
        "http": {"server_host": "127.0.0.1", "server_port": INNER_PORT},
        "demo": None,
        "conversation": None,
        "scene": [{"name": "Mood Lighting", "entities": {"light.bed_light": "on"}}],
        "script": {"party_time": {"alias": "Party Time", "sequence": act("light.turn_on", "light.bed_light")}},
    }
    if trial:
        lamp_on, unlock = act("light.turn_on", "light.desk_lamp"), act("lock.unlock", "lock.side_door")
        config |= {"trial_devices": None, "logbook": None, "recorder": {"commit_interval": 0}}
        config["script"]["welcome"] = {"alias": "Welcome", "sequence": unlock}
        config["automation"] = [
            on_sentence("time to (read|study)", [*lamp_on, {"set_conversation_response": "Enjoy your book."}]),
            on_sentence("let the dog out", unlock),
        ]
        config["intent_script"] = {"FeedPet": {"action": lamp_on, "speech": {"text": "Feeding the {{ pet }}."}}}
    if voice:
        config["homeassistant"]["internal_url"] = f"http://127.0.0.1:{INNER_PORT}"
        config |= {"assist_pipeline": None, "ffmpeg": {"ffmpeg_bin": _ffmpeg()}, "attentive_satellites": None}
    return config


def _ffmpeg():
    """Home Assistant plays announcements through it."""
    with FileLock(f"{INSTALL}.lock"):
        if not shutil.which("ffmpeg") and not FFMPEG.exists():
            create = ["micromamba", "create", "-qy", "-p", FFMPEG.parents[1], "-c", "conda-forge", "ffmpeg"]
            subprocess.run(create, check=True)
    return shutil.which("ffmpeg") or str(FFMPEG)


def install():
    INSTALL.parent.mkdir(parents=True, exist_ok=True)
    stamp = INSTALL / "installed-components.txt"
    with FileLock(f"{INSTALL}.lock"):
        if stamp.exists() and stamp.read_text() == COMPONENTS:
            return
        if not PYTHON.exists():  # one that exists may be running, so it is only added to
            shutil.rmtree(INSTALL, ignore_errors=True)
            conda = ["micromamba", "create", "-qy", "-p", INSTALL, "-c", "conda-forge", "python=3.14"]
            venv = ["uv", "venv", "-q", "--python", "3.14", INSTALL]
            subprocess.run(conda if shutil.which("micromamba") else venv, check=True)
        pip = ["uv", "pip", "install", "-q", "--no-config", "--python", PYTHON]
        subprocess.run([*pip, f"homeassistant=={VERSION}"], check=True)
        package = INSTALL / "lib/python3.14/site-packages/homeassistant"
        manifests, wanted = {}, set(COMPONENTS.split())
        while missing := wanted - manifests.keys():
            for name in missing:
                manifests[name] = json.loads((package / "components" / name / "manifest.json").read_text())
                wanted.update(manifests[name].get("dependencies", []))
        needs = {need for manifest in manifests.values() for need in manifest.get("requirements", [])}
        subprocess.run([*pip, "-c", package / "package_constraints.txt", *sorted(needs)], check=True)
        stamp.write_text(COMPONENTS)


class RunningHouse:
    """The owner's side of a running Home Assistant. Methods block, and work inside an event loop too."""

    def __init__(self, folder):
        self.folder = folder
        self.token_file = folder / "token"
        self.token = ""
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def start(self):
        descriptor = self._listener.fileno()
        isolated = ["unshare", "-rn" if os.geteuid() else "-n", sys.executable, "-P", __file__]
        self._control, inner_end = socket.socketpair()
        with inner_end:
            command = [*isolated, self.folder, str(descriptor)]
            self._process = subprocess.Popen(command, pass_fds=[descriptor], stdin=inner_end)

    def let_reach(self, port):
        """Gives a port on Home Assistant's own loopback that leads to this one on ours, until it is stopped."""
        self._control.send(b"?")
        listener = socket.socket(fileno=socket.recv_fds(self._control, 1, 1)[1][0])
        inner_port = listener.getsockname()[1]
        threading.Thread(target=asyncio.run, args=[_relay_while(self._process, listener, port)], daemon=True).start()
        return inner_port

    def add_wyoming(self, port):
        """Add the service or satellite at this port of ours. Gives its entities' registry entries."""
        flow = self.add_integration("wyoming", host="127.0.0.1", port=self.let_reach(port))
        assert flow["type"] == "create_entry", flow
        entries = self.command("config/entity_registry/list")
        return [entry for entry in entries if entry["config_entry_id"] == flow["result"]["entry_id"]]

    def stop(self):
        self._control.close()
        self._process.wait(60)

    def close(self):
        self.stop()
        self._listener.close()

    def rest(self, path, body=None, *, form=None, method=None):
        async def request(http):
            verb = method or ("GET" if body is None and form is None else "POST")
            async with http.request(verb, self.url + path, json=body, data=form, raise_for_status=True) as reply:
                return await reply.json()

        return self._block_on(request)

    def command(self, kind, **fields):
        """One WebSocket command, and its result."""

        async def request(http):
            async with http.ws_connect(f"{self.url}/api/websocket", max_msg_size=0) as link:
                for message in ({"type": "auth", "access_token": self.token}, {"id": 1, "type": kind, **fields}):
                    await link.receive_json()
                    await link.send_json(message)
                return await link.receive_json()

        reply = self._block_on(request)
        assert reply["success"], f"{kind}: {reply['error']}"
        return reply["result"]

    def state(self, entity_id):
        return self.rest(f"/api/states/{entity_id}")["state"]

    def attributes(self, entity_id):
        return self.rest(f"/api/states/{entity_id}")["attributes"]

    def set_state(self, entity_id, state, **attributes):
        """Overwrite what Home Assistant shows. To change a device, use `call`."""
        self.rest(f"/api/states/{entity_id}", {"state": state, "attributes": attributes})

    def call(self, service, entity_id, **data):
        self.rest(f"/api/services/{service.replace('.', '/')}", {"entity_id": entity_id, **data})

    def expose(self, *entity_ids, exposed=True):
        self.command(
            "homeassistant/expose_entity", assistants=["conversation"], entity_ids=entity_ids, should_expose=exposed
        )

    @contextmanager
    def configured(self, **more):
        """With more scripts, scenes or automations in its configuration, to the end of the block."""
        path = self.folder / "configuration.yaml"
        before = yaml.safe_load(path.read_text())

        def load(config):
            path.write_text(yaml.safe_dump(config))
            for domain in more:
                self.rest(f"/api/services/{domain}/reload", {})

        added = {key: before[key] | new if isinstance(new, dict) else before[key] + new for key, new in more.items()}
        try:
            load(before | added)
            yield
        finally:
            load(before)

    def wait_until(self, condition, seconds=120):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and self._process.poll() is None:
            with suppress(aiohttp.ClientError, TimeoutError):
                if result := condition():
                    return result
            time.sleep(0.1)
        raise TimeoutError(f"Home Assistant did not get there; see {self.folder}/output.log")

    def wait_until_running(self):
        self.wait_until(lambda: self.rest("/api/config")["state"] == "RUNNING")

    def _block_on(self, request):
        async def with_session():
            headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
            async with aiohttp.ClientSession(headers=headers, timeout=aiohttp.ClientTimeout(30)) as http:
                return await request(http)

        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, with_session()).result()

    def sign_up(self):
        owner = {"name": "Owner", "username": "owner", "password": os.urandom(12).hex(), "language": "en"}
        code = self.wait_until(lambda: self.rest("/api/onboarding/users", owner | {"client_id": self.url}))["auth_code"]
        grant = {"grant_type": "authorization_code", "code": code, "client_id": self.url}
        self.token = self.rest("/auth/token", form=grant)["access_token"]
        self.command("http/config/promote")
        self.wait_until_running()
        self.token = self.command("auth/long_lived_access_token", client_name="helen", lifespan=30)
        self.token_file.write_text(self.token)
        self.token_file.chmod(0o600)

    def furnish(self, trial):
        areas = {area["name"]: area for area in self.command("config/area_registry/list")}
        devices = {entry["entity_id"]: entry["device_id"] for entry in self.command("config/entity_registry/list")}
        for room, entity_ids in (DEMO_ROOMS | (TRIAL_ROOMS if trial else {})).items():
            area_id = (areas.get(room) or self.command("config/area_registry/create", name=room))["area_id"]
            for entity_id in entity_ids:
                if devices[entity_id]:
                    self.command("config/device_registry/update", device_id=devices[entity_id], area_id=area_id)
                else:
                    self.command("config/entity_registry/update", entity_id=entity_id, area_id=area_id)
        for entity_id in DEMO_NAMES.keys() & devices.keys():
            self.command("config/entity_registry/update", entity_id=entity_id, aliases=[None, DEMO_NAMES[entity_id]])
        self.expose(*DEMO_NAMES, "lock.front_door", "script.party_time")
        if trial:
            self.add_integration("local_calendar", calendar_name="Family")
            if "todo.shopping_list" not in devices:
                self.add_integration("shopping_list")
            self.wait_until(lambda: self.state("calendar.family") and self.state("todo.shopping_list"))
            self.expose(*TRIAL_EXPOSED)

    def add_integration(self, name, **answers):
        flow = self.rest("/api/config/config_entries/flow", {"handler": name})
        if flow["type"] == "form":
            return self.rest(f"/api/config/config_entries/flow/{flow['flow_id']}", answers)
        return flow

    def remove_integration(self, entry_id):
        self.rest(f"/api/config/config_entries/entry/{entry_id}", method="DELETE")


def _add_component(folder, source, dependencies):
    component = folder / "custom_components" / source.stem
    component.mkdir(parents=True)
    shutil.copy(source, component / "__init__.py")
    manifest = {"domain": source.stem, "name": source.stem, "version": "1.0", "dependencies": dependencies}
    (component / "manifest.json").write_text(json.dumps(manifest))


@contextmanager
def running_house(folder, *, trial=True, voice=False):
    """Home Assistant's demo house, given rooms. `trial` adds slow and broken devices, a list, a calendar, triggers.

    `voice` adds what a pipeline and its satellites need.
    """
    install()
    (folder / "configuration.yaml").write_text(yaml.safe_dump(_configuration(trial, voice)))
    if trial:
        _add_component(folder, TRIAL_DEVICES, ["light", "lock", "media_player", "notify", "switch"])
    if voice:
        _add_component(folder, ATTENTIVE_SATELLITES, ["wyoming"])
    house = RunningHouse(folder)
    house.start()
    try:
        house.sign_up()
        house.furnish(trial)
        yield house
    finally:
        house.close()


@pytest.fixture(scope="session")
def home_assistant(tmp_path_factory):
    with running_house(tmp_path_factory.mktemp("home-assistant")) as house:
        yield house


async def _relay(port, reader, writer):
    async def copy(source, sink):
        with closing(sink):
            while data := await source.read(1 << 16):
                sink.write(data)
                await sink.drain()

    with closing(writer), suppress(OSError, asyncio.CancelledError):
        inner_reader, inner_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(copy(reader, inner_writer), copy(inner_reader, writer), return_exceptions=True)


async def _relay_while(process, listener, port):
    server = await asyncio.start_server(partial(_relay, port), sock=listener)
    with closing(server):
        while process.poll() is None:
            await asyncio.sleep(0.2)


def _hand_out_listeners():
    with socket.socket(fileno=sys.stdin.fileno()) as control:
        while control.recv(1):
            with socket.create_server(("127.0.0.1", 0)) as listener:
                socket.send_fds(control, [b"!"], [listener.fileno()])


async def _serve_inside_namespace(folder, descriptor):
    subprocess.run([shutil.which("ip") or "/usr/sbin/ip", "link", "set", "lo", "up"], check=True)
    with (folder / "output.log").open("a") as log:
        hass = subprocess.Popen([PYTHON, "-m", "homeassistant", "-c", folder, "--skip-pip"], stdout=log, stderr=log)
    try:
        await asyncio.start_server(partial(_relay, INNER_PORT), sock=socket.socket(fileno=descriptor))
        await asyncio.to_thread(_hand_out_listeners)  # ends when the tests do, even if they are killed
    finally:
        hass.terminate()
        await asyncio.to_thread(hass.wait)


if __name__ == "__main__":
    asyncio.run(_serve_inside_namespace(Path(sys.argv[1]), int(sys.argv[2])))
