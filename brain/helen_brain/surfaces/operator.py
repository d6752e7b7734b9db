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
from helen_brain.language.controls import is_hesitation
from helen_brain.language.words import plain
from helen_brain.skills.workspace import controls
from helen_brain.surfaces.rooms.hub import Hub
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
        self._hub, self._brain, self._token = hub, hub.brain, token

    async def Ask(self, request: AskRequest, context: Context) -> AsyncIterator[AskUpdate]:
        async with admitted(context, self._token):
            engine, origin, text = self._brain.engine, _origin(request), request.text
            if request.HasField("audio"):
                listener = self._brain.listener(origin.room, origin=origin.id)
                text = await listener.hear_recording(request.audio, lambda words: engine.route(words, origin).plan)
                text = "" if is_hesitation(text) else text
            if not plain(text):
                yield AskUpdate(result=_result(no_turn(engine.floor_in(self._brain.workspace.location_of(origin).id))))
                return
            turn = await self._brain.engine.submit(Request(turn=request.turn, origin=origin, text=text))
            try:
                async for written in turn.written():
                    await self._brain.journal.flush()
                    yield AskUpdate(written=written)
            finally:
                self._brain.engine.cancel(turn.id)  # does nothing unless the caller left before the end
            yield AskUpdate(result=_result(turn.record.as_json()))
            if request.speak:
                speech = await self._wav(turn)
                for at in range(0, len(speech), _WAV_CHUNK):
                    yield AskUpdate(speech=speech[at : at + _WAV_CHUNK])

    async def Say(self, request: SayRequest, context: Context) -> SayReply:
        async with admitted(context, self._token):
            return SayReply(rooms=self._hub.say(request.text, request.room or None))

    async def Change(self, request: ChangeRequest, context: Context) -> ChangeReply:
        """The command names exactly what is to change, and so is its own yes."""
        async with admitted(context, self._token):
            engine, origin = self._brain.engine, cli_origin(request.origin, "")
            plan = _plan_of(request, engine.state.view(origin))
            outcome = await engine.order(plan, origin)
            if outcome.refused:
                name = engine.state.view(origin).employee.id.title()
                raise HelenError(f'{outcome.text} To act as yourself, run: helen ask "stop working as {name}"')
            if not outcome.ok:
                raise HelenError(outcome.text)
            return ChangeReply(text=outcome.text)

    async def Notices(self, request: AskRequest, context: Context) -> AsyncIterator[TurnResult]:
        notices: asyncio.Queue[Turn] = asyncio.Queue(64)
        workspace, origin = self._brain.workspace, _origin(request)

        def notice(turn: Turn, insistent: bool = False) -> None:
            if turn.origin.id == origin.id:
                offer(turn)

        def post(turn: Turn) -> None:
            if turn.record.written and turn.record.conversation == workspace.location_of(origin).id:
                offer(turn)

        def offer(turn: Turn) -> None:
            if self._brain.engine.world.room(origin).may_have(turn.record.scopes):
                with suppress(asyncio.QueueFull):
                    notices.put_nowait(turn)

        async with admitted(context, self._token):
            workspace.start()  # whoever listens for notices stays, even with an embedded brain
            self._brain.engine.on_post.add(post)
            self._brain.engine.on_announcement.add(notice)
            try:
                while True:
                    turn = await notices.get()
                    await self._brain.journal.flush()
                    yield _result(turn.record.as_json())
                    if not origin.room:  # a terminal is all that such a timer has
                        turn.silenced.set()
            finally:
                self._brain.engine.on_announcement.discard(notice)
                self._brain.engine.on_post.discard(post)

    async def _wav(self, turn: Turn) -> bytes:
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setparams((1, 2, SPEAKER_RATE, 0, "NONE", ""))
            async for words in turn.spoken():
                wav.writeframes(await self._brain.models.synthesizer.speak(turn.voice, words))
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
