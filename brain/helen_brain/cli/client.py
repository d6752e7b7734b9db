"""Reaches the running brain, or starts one inside this process for as long as the command runs."""

import getpass
import json
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import grpc

from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_proto.operator_pb2 import AskRequest
from helen_proto.operator_pb2_grpc import AdminStub, OperatorStub

_STARTING_SECONDS = 120


class Client:
    def __init__(self, address: dict[str, Any]) -> None:
        self._channel = grpc.insecure_channel(f"127.0.0.1:{address['port']}", [("grpc.enable_http_proxy", 0)])
        self.stub: Any = OperatorStub(self._channel)
        self.admin: Any = AdminStub(self._channel)
        self.metadata = [("token", address["token"])]
        self.is_embedded: bool = address["is_embedded"]

    def close(self) -> None:
        self._channel.close()


def request(room: str, **fields: Any) -> AskRequest:
    return AskRequest(turn=str(uuid.uuid4()), origin=getpass.getuser(), room=room, **fields)


def running_brain(home: Home) -> Client | None:
    """The address file outlives a brain that was killed, and its lock does not."""
    try:
        return Client(json.loads(home.address.read_bytes())) if home.is_in_use() else None
    except FileNotFoundError:
        return None
    except PermissionError as error:
        raise HelenError(f"{home.root} belongs to another user. Run this as that user, with sudo -u.") from error


@contextmanager
def any_brain(home: Home, *, stays: bool) -> Iterator[Client]:
    """`stays` is for a command that lasts, whose embedded brain should ring timers and follow the notes."""
    deadline = time.monotonic() + _STARTING_SECONDS
    with ExitStack() as stack:
        while (client := running_brain(home)) is None:
            home.create()
            if stack.enter_context(home.claim()):
                from helen_brain.cli.embedded import embedded_brain

                stack.enter_context(embedded_brain(home, stays=stays))
            elif time.monotonic() > deadline:
                raise HelenError("The brain is still starting. Try again once `helen up` has printed 'ready'.")
            else:
                time.sleep(0.1)
        stack.callback(client.close)
        yield client


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except grpc.RpcError as error:
        if error.code() in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED):
            raise HelenError("The brain stopped before it answered. See `helen history`, then try again.") from error
        if error.code() is grpc.StatusCode.DEADLINE_EXCEEDED:
            raise HelenError("The brain is running but does not answer. Restart it.") from error
        raise HelenError(str(error.details())) from error
