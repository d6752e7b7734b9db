"""What TLS adds to a turn, from the request's first byte to the reply's first audio.

python benchmarks/encryption.py [--turns 200]

One brain with scripted models takes the same turn by its real, encrypted port and by a bare one that only this script
opens, in alternation. Both ends run here, so both ends' work counts. The request is sent all at once, so all of its
encryption counts too, though a real satellite has done nearly all of that before the speaker stops.
"""

import argparse
import asyncio
import json
import logging
import statistics
import sys
import tempfile
import time
import uuid
from pathlib import Path

from helen_brain.adapters.telemetry import start_logging
from helen_brain.cli.satellites import issue_credential
from helen_brain.core.origin import Origin
from helen_brain.home import write_private
from helen_brain.surfaces.rooms.wyoming_links import Link
from helen_proto.framing import encode_frame, read_frame
from helen_proto.link import BRAIN_NAME, DEAD_LINK_SECONDS, Trigger
from helen_satellite import wire
from helen_satellite.effects import OpenTurn, Played, RequestAudio
from helen_satellite.keyring import Keyring

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.brains import make_home
from support.pairing import CHUNK_BYTES, request_audio, served_brain

IDENTITY = wire.Identity("bench", None, "okay_nabu")
WARM_UP_TURNS = 5
REST_SECONDS = 0.05


async def turn_ms(reader, writer, pcm):
    turn, first_audio = uuid.uuid4().hex, None
    chunks = [RequestAudio(turn, pcm[at : at + CHUNK_BYTES]) for at in range(0, len(pcm), CHUNK_BYTES)]
    frames = [encode_frame(wire.encode(part, IDENTITY)) for part in (OpenTurn(turn, Trigger.WAKE, 0), *chunks)]
    began = time.perf_counter()
    for frame in frames:
        writer.write(frame)
    while (event := await read_frame(reader)).type != "audio-stop":
        assert event.type != "not-handled", event.data
        if event.type == "audio-chunk":
            first_audio = first_audio or time.perf_counter()
    writer.write(encode_frame(wire.encode(Played(turn), IDENTITY)))
    return (first_audio - began) * 1000


async def measure(turns, folder):
    home, pcm = make_home(folder), request_audio()
    write_private(
        credential := folder / "satellite.pem",
        (await asyncio.to_thread(issue_credential, home, "bench", None)).decode(),
    )
    async with served_brain(home) as brain:

        def serve_bare(reader, writer):
            brain.hub.brain.tasks.start(Link(reader, writer, DEAD_LINK_SECONDS).serve(brain.hub, Origin("bare")))

        bare = await asyncio.start_server(serve_bare, "127.0.0.1", 0)
        tls = {"ssl": Keyring(credential).tls(), "server_hostname": BRAIN_NAME}
        links = {
            "bare": await asyncio.open_connection(*bare.sockets[0].getsockname()),
            "tls": await asyncio.open_connection("127.0.0.1", brain.address.audio_port, **tls),
        }
        links["tls"][1].write(encode_frame(wire.introduce(IDENTITY)))
        times = {kind: [] for kind in links}
        for _ in range(WARM_UP_TURNS + turns):
            for kind, link in links.items():
                times[kind].append(await turn_ms(*link, pcm))
                await asyncio.sleep(REST_SECONDS)
        bare.close()
    medians = {f"{kind}_ms": statistics.median(taken[WARM_UP_TURNS:]) for kind, taken in times.items()}
    medians["added_ms"] = medians["tls_ms"] - medians["bare_ms"]
    return {"turns": turns} | {key: round(value, 1) for key, value in medians.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--turns", type=int, default=200, help="on each link")
    start_logging(logging.ERROR)
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(measure(parser.parse_args().turns, Path(folder)))))
