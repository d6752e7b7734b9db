"""The gRPC service behind the `helen` command."""

import asyncio
import hmac
import io
import json
import wave
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import grpc

from helen_brain.core.origin import Origin, cli_origin
from helen_brain.core.plan import Plan
from helen_brain.core.things import View
from helen_brain.errors import HelenError
from helen_brain.language.words import plain
from helen_brain.skills.workspace import controls
from helen_brain.surfaces.listeners import subscribed
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.turns.announcements import Announcement
from helen_brain.turns.request import Request
from helen_brain.turns.results import no_turn
from helen_brain.turns.turn import Turn
from helen_proto.link import SPEAKER_RATE
from helen_proto.operator_pb2 import (
    AskRequest,
    AskUpdate,
    ChangeReply,
    ChangeRequest,
    SayReply,
    SayRequest,
    TurnResult,
)
from helen_proto.operator_pb2_grpc import OperatorServicer

Context = grpc.aio.ServicerContext[Any, Any]
_WAV_CHUNK = 1024 * 1024


class Operator(OperatorServicer):
    def __init__(self, hub: Hub, token: str) -> None:
        self._hub, self._conversation, self._status, self._token = hub, hub.conversation, hub.status, token

    async def Ask(self, request: AskRequest, context: Context) -> AsyncIterator[AskUpdate]:
        async with admitted(context, self._token):
            origin, is_recorded = _origin(request), request.HasField("audio")
            text = await self._conversation.transcribe(request.audio, origin) if is_recorded else request.text
            if not plain(text):
                yield AskUpdate(result=_result(no_turn(self._status.floor(origin))))
                return
            turn = await self._conversation.submit(Request(turn=request.turn, origin=origin, text=text))
            try:
                async for written in turn.written():
                    await self._conversation.flush()
                    yield AskUpdate(written=written)
            finally:
                self._conversation.cancel(turn.id)  # does nothing unless the caller left before the end
            yield AskUpdate(result=_result(turn.record.as_json()))
            if request.speak:
                speech = await self._wav(turn)
                for at in range(0, len(speech), _WAV_CHUNK):
                    yield AskUpdate(speech=speech[at : at + _WAV_CHUNK])

    async def Say(self, request: SayRequest, context: Context) -> SayReply:
        async with admitted(context, self._token):
            return SayReply(rooms=await self._hub.say(request.text, request.room or None))

    async def Change(self, request: ChangeRequest, context: Context) -> ChangeReply:
        """The command names exactly what is to change, and so is its own yes."""
        async with admitted(context, self._token):
            origin = cli_origin(request.origin, "")
            plan = _plan_of(request, self._status.view(origin))
            outcome = await self._conversation.order(plan, origin)
            if outcome.refused:
                name = self._status.view(origin).employee.id.title()
                raise HelenError(f'{outcome.text} To act as yourself, run: helen ask "stop working as {name}"')
            if not outcome.ok:
                raise HelenError(outcome.text)
            return ChangeReply(text=outcome.text)

    async def Notices(self, request: AskRequest, context: Context) -> AsyncIterator[TurnResult]:
        notices: asyncio.Queue[Announcement] = asyncio.Queue(64)
        conversation, origin = self._conversation, _origin(request)

        def announced(notice: Announcement) -> None:
            if notice.origin.id == origin.id and conversation.announcements.may_hear(origin, notice.turn):
                with suppress(asyncio.QueueFull):
                    notices.put_nowait(notice)

        def posted(turn: Turn) -> None:
            if turn.record.written and turn.record.conversation == self._status.view(origin).here.id:
                announced(Announcement(turn=turn, origin=origin))

        async with admitted(context, self._token):
            self._hub.controls.start_work()  # whoever listens for notices stays, even with an embedded brain
            with subscribed(conversation.on_post, posted), subscribed(conversation.announcements.listeners, announced):
                while True:
                    notice = await notices.get()
                    await conversation.flush()
                    yield _result(notice.turn.record.as_json())
                    if not origin.room:  # a terminal is all that such a timer has
                        notice.silence()

    async def _wav(self, turn: Turn) -> bytes:
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setparams((1, 2, SPEAKER_RATE, 0, "NONE", ""))
            speech = self._conversation.speech
            async for words in turn.spoken():
                wav.writeframes(await speech.speak(turn.voice, words, speech.manner_at(turn.origin)))
        return file.getvalue()


@asynccontextmanager
async def admitted(context: Context, token: str) -> AsyncIterator[None]:
    """Refuses a call without the token, and hands a HelenError to the caller."""
    offered = str(dict(tuple(context.invocation_metadata() or ())).get("token", ""))
    if not hmac.compare_digest(offered.encode(), token.encode()):
        await context.abort(grpc.StatusCode.UNAUTHENTICATED, "This brain belongs to another HELEN_HOME.")
    try:
        yield
    except HelenError as error:
        await context.abort(grpc.StatusCode.FAILED_PRECONDITION, str(error))


def _plan_of(request: ChangeRequest, view: View) -> Plan:
    match request.WhichOneof("change"):
        case "set_employee":
            return controls.set_employee(request.set_employee.name, json.loads(request.set_employee.json), view)
        case "remove_employee":
            return controls.remove_employee(request.remove_employee, view)
        case "use_backend":
            return controls.choose_backend(request.use_backend, view)
        case "erase_history":
            return controls.erase_history()
    return controls.end_revoked(request.revoked)


def _origin(request: AskRequest) -> Origin:
    return cli_origin(request.origin, request.room)


def _result(fields: dict[str, Any]) -> TurnResult:
    return TurnResult(json=json.dumps(fields, ensure_ascii=False))
