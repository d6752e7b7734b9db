import asyncio
import ssl

import grpc
import pytest
from wyoming.audio import AudioChunk
from wyoming.event import Event

from helen_brain.adapters.credentials_roster import open_roster
from helen_brain.home import Home, write_private
from helen_proto import control_pb2 as control
from helen_proto import control_pb2_grpc
from helen_proto.framing import encode_frame, read_frame
from helen_proto.link import FULL_VOLUME, PING_SECONDS, SERVER_OPTIONS, SPEAKER_RATE


class ScriptedBrain:
    """The brain's two sockets on loopback. It greets and pings; the test says everything else."""

    def __init__(self, folder):
        self.credential = folder / "credential.pem"
        with open_roster(Home(folder)) as roster:
            write_private(self.credential, roster.issue("pi", None).pem.decode())
            self._own, self._tls = roster.authority.for_brain(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            self._tls.load_cert_chain(roster.authority.brain_file)
        self.audio_port = self.control_port = 0
        self.events, self.controls = asyncio.Queue(), asyncio.Queue()
        self.pinging = True
        self._writers = []

    async def start(self):
        self._audio = await asyncio.start_server(self._serve_audio, "127.0.0.1", self.audio_port, ssl=self._tls)
        self.audio_port = self._audio.sockets[0].getsockname()[1]
        self._control = grpc.aio.server(options=SERVER_OPTIONS)
        control_pb2_grpc.add_SatellitesServicer_to_server(self, self._control)
        mutual = grpc.ssl_server_credentials([(self._own.key, self._own.certificate)], self._own.authority, True)
        self.control_port = self._control.add_secure_port(f"127.0.0.1:{self.control_port}", mutual)
        await self._control.start()

    @property
    def options(self):
        """For `helen-satellite`."""
        ports = ["--audio-port", str(self.audio_port), "--control-port", str(self.control_port)]
        return ["--brain", "127.0.0.1", "--credential", str(self.credential), *ports]

    async def stop(self):
        self._audio.close()
        self.close_audio()
        await self.close_control()

    def close_audio(self):
        for writer in self._writers:
            writer.close()

    async def close_control(self):
        await self._control.stop(None)

    def write(self, raw):
        self._writers[-1].write(raw)

    def send(self, kind, **data):
        self.write(encode_frame(Event(kind, data)))

    def send_audio(self, turn, samples):
        event = AudioChunk(SPEAKER_RATE, 2, 1, samples.tobytes()).event()
        event.data["turn"] = turn
        self.write(encode_frame(event))

    async def tell(self, **message):
        await self._stream.write(control.ToSatellite(**message))

    async def next_event(self, *kinds):
        async with asyncio.timeout(30):
            while (event := await self.events.get()).type not in kinds:
                pass
        return event

    async def next_control(self, kind):
        async with asyncio.timeout(30):
            while not (message := await self.controls.get()).HasField(kind):
                pass
        return getattr(message, kind)

    async def Attend(self, messages, context):
        self._stream = context
        async for message in messages:
            if message.HasField("hello"):
                await self.tell(rules=control.RoomRules(interrupt_by_speech=True, volume=FULL_VOLUME))
            self.controls.put_nowait(message)

    async def _serve_audio(self, reader, writer):
        self._writers.append(writer)
        pings = asyncio.create_task(self._ping(writer))
        try:
            while event := await read_frame(reader):
                self.events.put_nowait(event)
        except OSError:
            pass
        finally:
            pings.cancel()
            writer.close()

    async def _ping(self, writer):
        while self.pinging:
            writer.write(encode_frame(Event("ping", {})))
            await asyncio.sleep(PING_SECONDS)


@pytest.fixture
async def brain(tmp_path):
    brain = ScriptedBrain(tmp_path)
    await brain.start()
    yield brain
    await brain.stop()
