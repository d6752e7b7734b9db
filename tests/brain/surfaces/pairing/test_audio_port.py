"""Who gets in at the satellites' ports, and who does not."""

import asyncio
import ssl
from contextlib import suppress
from dataclasses import asdict

import grpc
import psutil
import pytest
from wyoming.event import Event

from helen_brain.adapters.credentials_roster import open_roster
from helen_brain.cli.satellites import call_roster_admin
from helen_brain.home import write_private
from helen_brain.surfaces.pairing.audio_port import MOST_HANDSHAKES
from helen_brain.surfaces.pairing.waiting import MOST_FROM_ONE_ADDRESS
from helen_brain.surfaces.rates import Rate
from helen_proto.control_pb2 import Cancel, FromSatellite, Hello
from helen_proto.control_pb2_grpc import SatellitesStub
from helen_proto.credential import Credential, new_key, public_pem
from helen_proto.fleet_pb2 import SatelliteName
from helen_proto.framing import encode_frame, read_frame
from helen_proto.link import BRAIN_NAME, CHANNEL_OPTIONS
from helen_proto.pairing import Application, Exchange
from helen_satellite.finding import Address
from support.brains import make_home
from support.pairing import deviceless
from support.scripted import eventually

A_TURN = [Event("info", {"satellite": {"name": "hall", "area": "hall"}}), Event("run-pipeline", {"turn": "a"})]


def trusting_anyone(credential=None):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    if credential:
        tls.load_cert_chain(credential)
    return tls


async def answers(brain, tls, sent):
    """The kinds of event that come back before the brain hangs up."""
    reader, writer = await asyncio.open_connection("127.0.0.1", brain.address.audio_port, ssl=tls)
    writer.write(b"".join(map(encode_frame, sent)))
    kinds = []
    async with asyncio.timeout(5):
        with suppress(OSError):
            while event := await read_frame(reader):
                kinds.append(event.type)
    writer.transport.abort()
    return kinds


def control_channel(brain, *own):
    credentials = grpc.ssl_channel_credentials(
        Credential.parse((brain.home.state / "brain.pem").read_bytes()).authority, *own
    )
    options = [*CHANNEL_OPTIONS, ("grpc.ssl_target_name_override", BRAIN_NAME)]
    return grpc.aio.secure_channel(brain.address.control_target, credentials, options)


async def attend(channel):
    stream = SatellitesStub(channel).Attend()
    with suppress(asyncio.InvalidStateError):
        await stream.write(FromSatellite(hello=Hello()))
    await stream.read()
    return stream


def pair_request(**changes):
    return Event("pair-request", asdict(Application(public_pem(new_key()).decode(), "pi", "", "1")) | changes)


@pytest.fixture
def foreign(tmp_path):
    """A credential from another household's brain."""
    with open_roster(make_home(tmp_path / "other")) as roster:
        write_private(path := tmp_path / "foreign.pem", roster.issue("hall", "hall").pem.decode())
    return path


async def test_an_unpaired_device_gets_nothing_on_either_port(brain, foreign):
    for tls in (None, trusting_anyone(), trusting_anyone(foreign)):
        assert await answers(brain, tls, A_TURN) == []
    assert set(await answers(brain, trusting_anyone(), [pair_request(), *A_TURN])) <= {"ping"}
    other = Credential.parse(foreign.read_bytes())
    bare = grpc.aio.insecure_channel(brain.address.control_target, CHANNEL_OPTIONS)
    for channel in (bare, control_channel(brain), control_channel(brain, other.key, other.certificate)):
        async with channel:
            with pytest.raises(grpc.RpcError):
                await attend(channel)
    assert (brain.hub.rooms, brain.hub.silencers) == ({}, {})


async def test_revoking_ends_both_links_and_the_credential(brain):
    own = Credential.parse((path := await brain.credential("hall")).read_bytes())
    audio = asyncio.create_task(answers(brain, trusting_anyone(path), A_TURN[:1]))
    async with control_channel(brain, own.key, own.certificate) as channel:
        stream = await attend(channel)
        await asyncio.to_thread(call_roster_admin, brain.home, "Revoke", SatelliteName(name="hall"))
        assert await asyncio.wait_for(stream.code(), 2) is grpc.StatusCode.PERMISSION_DENIED
        assert set(await asyncio.wait_for(audio, 2)) == {"ping"}
        await brain.credential("Hall")  # a namesake does not revive it
        with pytest.raises(grpc.RpcError):
            await attend(channel)
    assert await answers(brain, trusting_anyone(path), A_TURN) == ["error"]
    assert (brain.hub.rooms, brain.hub.silencers) == ({}, {})


@pytest.mark.parametrize("changes", [{"name": "a\x1b[2J"}, {"room": "x" * 65}, {"key": "none"}, {"version": 1}])
async def test_a_malformed_request_to_pair_is_dropped(brain, changes):
    assert await answers(brain, trusting_anyone(), [pair_request(**changes)]) == []


async def test_strangers_are_bounded_and_a_paired_satellite_still_gets_in(brain):
    port = brain.address.audio_port
    waiting = [
        await asyncio.open_connection("127.0.0.1", port, ssl=trusting_anyone()) for _ in range(MOST_FROM_ONE_ADDRESS)
    ]
    for reader, writer in waiting:
        writer.write(encode_frame(pair_request()))
        assert (await read_frame(reader)).type == "ping"
    assert await answers(brain, trusting_anyone(), [pair_request()]) == ["error"]
    silent = [await asyncio.open_connection("127.0.0.1", port) for _ in range(MOST_HANDSHAKES + 5)]
    await eventually(lambda: silent[4][0].at_eof(), 3)
    assert not silent[5][0].at_eof()
    async with brain.paired("hall"):
        assert len(brain.hub.rooms) == 1
    for _, writer in (*waiting, *silent):
        writer.transport.abort()


async def test_a_control_stream_is_slowed_by_a_flood_and_ended_by_a_long_message(brain, monkeypatch):
    own, cancels = Credential.parse((await brain.credential("hall")).read_bytes()), []
    monkeypatch.setattr("helen_brain.surfaces.satellite_control.CONTROL_MESSAGES", Rate(0.001, burst=3))
    monkeypatch.setattr(brain.hub, "cancel", lambda *cancel: cancels.append(cancel))
    monkeypatch.setattr(brain.hub, "room_for", lambda _: asyncio.sleep(0))
    async with control_channel(brain, own.key, own.certificate) as channel:
        flooding = await attend(channel)
        for _ in range(20):
            await flooding.write(FromSatellite(cancel=Cancel(turn="a")))
        await eventually(lambda: len(cancels) >= 3)
        wordy = await attend(channel)
        with suppress(grpc.RpcError, asyncio.InvalidStateError):
            await wordy.write(FromSatellite(cancel=Cancel(turn="a" * 5000)))
        assert await asyncio.wait_for(wordy.code(), 30) is grpc.StatusCode.RESOURCE_EXHAUSTED
        assert len(cancels) == 3


async def test_a_false_brain_cannot_approve_a_waiting_satellite_by_itself(tmp_path, foreign):
    impostor, outcomes = Credential.parse(foreign.read_bytes()), asyncio.Queue()
    authority, certificate = impostor.authority.decode(), impostor.certificate.decode()

    async def approve_unasked(reader, writer):
        exchange = Exchange("brain", "0000-0000", authority, Application(**(await read_frame(reader)).data))
        writer.write(encode_frame(Event("pair-challenge", {"authority": authority, "message": exchange.message})))
        exchange.finish((await read_frame(reader)).data["message"])
        grant = {"certificate": certificate, "proof": exchange.proof("brain", certificate)}
        writer.write(encode_frame(Event("pair-grant", grant)))
        with suppress(OSError):
            await reader.read()
        outcomes.put_nowait(writer.close())

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(foreign)
    server = await asyncio.start_server(approve_unasked, "127.0.0.1", 0, ssl=tls)
    async with deviceless(Address("127.0.0.1", server.sockets[0].getsockname()[1]), tmp_path / "pi.pem"):
        for _ in range(2):  # it hangs up, and asks again
            await asyncio.wait_for(outcomes.get(), 20)
    server.close()
    assert not (tmp_path / "pi.pem").exists()


async def test_a_paired_satellite_cannot_pass_for_the_brain(brain, caplog):
    tls, callers = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    tls.load_cert_chain(await brain.credential(BRAIN_NAME))
    server = await asyncio.start_server(lambda *streams: callers.append(streams), "127.0.0.1", 0, ssl=tls)
    async with deviceless(Address("127.0.0.1", server.sockets[0].getsockname()[1]), await brain.credential("hall")):
        await eventually(lambda: "is not the one" in caplog.text)
    server.close()
    assert not callers


async def test_by_default_the_brain_listens_on_loopback_alone(brain):
    sockets = psutil.Process().net_connections()
    ports = brain.address.audio_port, brain.address.control_port
    assert {s.laddr.ip.removeprefix("::ffff:") for s in sockets if s.laddr.port in ports} == {"127.0.0.1"}
    assert not [s for s in sockets if s.laddr.port == 5353]
