"""The requests of docs/api.md. The page uses the same ones as a script."""

import asyncio
import json
from functools import partial

from aiohttp import web

from helen_brain.adapters.history import turns_after
from helen_brain.adapters.tokens import Tokens
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Plan
from helen_brain.core.skill import Situation
from helen_brain.errors import HelenError
from helen_brain.language.words import plain
from helen_brain.skills.commands import plan_entry
from helen_brain.skills.timers.controls import cancel_plan
from helen_brain.skills.timers.wording import say, title
from helen_brain.skills.workspace import controls
from helen_brain.skills.workspace.forms import WorkspaceForm
from helen_brain.surfaces.metrics import CONTENT_TYPE, render_metrics
from helen_brain.surfaces.page.bodies import Announcement, Ask, BackendChoice, Question, RunCommand, Search
from helen_brain.surfaces.page.controls import carry_out, owner_origin, propose_on_page
from helen_brain.surfaces.page.feed import Feed
from helen_brain.surfaces.page.guard import Guard
from helen_brain.surfaces.page.limits import RefusedError, check_at_once
from helen_brain.surfaces.page.overview import Overview
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.turns.request import Request

_EXPORT_BATCH = 200


class Api:
    def __init__(self, hub: Hub, guard: Guard, feed: Feed, overview: Overview) -> None:
        self._hub, self._guard, self._feed, self._overview = hub, guard, feed, overview
        self._conversation, self._status = hub.conversation, hub.status

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/api/ask", self._ask),
            web.post("/api/announce", self._announce),
            web.post("/api/question", self._question),
            web.get("/api/rooms", self._rooms),
            web.get("/api/metrics", self._metrics),
            web.get("/api/turns/{turn}", self._turn),
            web.post("/api/turns/{turn}/cancel", self._cancel),
            web.get("/api/turns", self._history),
            web.delete("/api/turns", self._erase),
            web.get("/api/export", self._export),
            web.get("/api/overview", self._show_overview),
            web.delete("/api/timers/{timer}", self._stop_timer),
            web.put("/api/backend", self._use_backend),
            web.delete("/api/session", self._sign_out),
        ]

    async def _ask(self, request: web.Request) -> web.Response:
        self._guard.admit(request)
        ask = Ask.model_validate_json(await request.read())
        if ask.answers:
            self._guard.admit(request, owner_only=True)
        if ask.text and not plain(ask.text):
            raise HelenError("There are no words in that. Say what you would like.")
        origin = self._guard.origin(request, ask.tab, ask.room)
        if self._status.find(ask.turn) is None:
            senders = [turn.origin.caller for turn in self._status.live_turns()]
            check_at_once(senders.count(origin.caller), "turns")
        form = partial(self._read, ask.action) if ask.action else None
        turn = await self._conversation.submit(
            Request(turn=ask.turn, origin=origin, text=ask.text, form=form, answers=ask.answers, verdict=ask.verdict)
        )
        if ask.wait:
            await turn.finished.wait()
        return web.json_response(turn.record.as_json())

    def _read(self, action: WorkspaceForm | RunCommand, situation: Situation) -> tuple[str, Plan]:
        if isinstance(action, RunCommand):
            return plan_entry(action.command, self._status.catalogue)
        return action.read(situation)

    async def _announce(self, request: web.Request) -> web.Response:
        self._guard.admit(request)
        announcement = Announcement.model_validate_json(await request.read())
        return web.json_response({"rooms": await self._hub.say(announcement.text, announcement.room)})

    async def _question(self, request: web.Request) -> web.Response:
        self._guard.admit(request)
        question = Question.model_validate_json(await request.read())
        return web.json_response({"answer": await self._hub.put_question(question.text, question.room)})

    async def _rooms(self, request: web.Request) -> web.Response:
        self._guard.admit(request)
        return web.json_response({"rooms": self._overview.rooms()})

    async def _metrics(self, request: web.Request) -> web.Response:
        self._guard.admit(request)
        return web.Response(body=render_metrics(self._hub), headers={"Content-Type": CONTENT_TYPE})

    async def _turn(self, request: web.Request) -> web.Response:
        grant = self._guard.admit(request)
        record = await self._status.record(request.match_info["turn"])
        if record is None or not (grant.is_owner or Origin(record.origin).caller == self._guard.origin(request).id):
            raise RefusedError(404, "This token has no turn with that id. Check the id.")
        return web.json_response(record.as_json())

    async def _cancel(self, request: web.Request) -> web.Response:
        grant, turn_id = self._guard.admit(request), request.match_info["turn"]
        by = None
        if not grant.is_owner:
            own, turn = self._guard.origin(request).id, self._status.find(turn_id)
            by = turn.origin.id if turn and turn.origin.caller == own else own
        return web.json_response({"cancelled": self._conversation.cancel(turn_id, by=by)})

    async def _history(self, request: web.Request) -> web.Response:
        self._guard.admit(request, owner_only=True)
        return web.json_response(await self._feed.page(Search.model_validate(dict(request.query))))

    async def _erase(self, request: web.Request) -> web.Response:
        self._guard.admit(request, owner_only=True)
        if request.query.keys() - {"tab"} or await request.read():
            raise HelenError("This deletes every turn, and takes no filter. Send it with no parameters.")
        outcome = await carry_out(self._conversation, controls.erase_history(), owner_origin(self._guard, request))
        return web.json_response({"deleted": outcome.count})

    async def _export(self, request: web.Request) -> web.StreamResponse:
        self._guard.admit(request, owner_only=True)
        response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson; charset=utf-8"})
        await response.prepare(request)
        reached = 0
        while records := await asyncio.to_thread(turns_after, self._status.home.journal, reached, _EXPORT_BATCH):
            lines = (json.dumps(record.as_json(), ensure_ascii=False) + "\n" for record in records)
            await self._conversation.flush()
            await response.write("".join(lines).encode())
            reached = records[-1].number
        return response

    async def _show_overview(self, request: web.Request) -> web.Response:
        self._guard.admit(request, owner_only=True)
        return web.json_response(self._overview.now(self._guard.origin(request)))

    async def _stop_timer(self, request: web.Request) -> web.Response:
        origin, key = owner_origin(self._guard, request), request.match_info["timer"]
        if self._hub.controls.stop_ringing(key):
            (timer,) = (timer for timer in self._status.timers if timer.id == key)
            return web.json_response({"written": say("stopped", title=title(timer), count=1, status="")})
        outcome = await carry_out(self._conversation, cancel_plan(key), origin)
        return web.json_response({"written": outcome.text})

    async def _use_backend(self, request: web.Request) -> web.Response:
        origin = owner_origin(self._guard, request)
        choice = BackendChoice.model_validate_json(await request.read())
        plan = controls.choose_backend(choice.name, self._status.view(origin))
        if proposal := await propose_on_page(self._conversation, plan, origin):
            return proposal
        await carry_out(self._conversation, plan, origin)
        return web.json_response({"name": choice.name})

    async def _sign_out(self, request: web.Request) -> web.Response:
        name, origin = self._guard.admit(request).name, self._guard.origin(request)
        Tokens(self._status.home).revoke(name)
        plan = controls.end_revoked(f"the token {name}")
        outcome = await carry_out(self._conversation, plan, Origin(origin.id))  # without the credential, which is gone
        return web.json_response({"written": outcome.text})
