"""The workspace's requests, and what a tab is shown of it. Its orders that make a turn go to `ask`."""

import asyncio
import math
from typing import Any

from aiohttp import web

from helen_brain.adapters.history import audit_rows
from helen_brain.app.status import Status
from helen_brain.core.origin import Origin
from helen_brain.core.things import PERMISSIONS, Council
from helen_brain.skills.workspace import controls
from helen_brain.skills.workspace.menu import workspace_menu
from helen_brain.surfaces.page.bodies import EmployeeChange, Latest, Listening, Move
from helen_brain.surfaces.page.controls import carry_out, owner_origin, propose_on_page
from helen_brain.surfaces.page.guard import Guard
from helen_brain.surfaces.page.limits import RefusedError
from helen_brain.surfaces.rooms.hub import Hub

_MOST_ENDED_JOBS = 3  # the rest are found by their threads


class WorkspaceApi:
    def __init__(self, hub: Hub, guard: Guard) -> None:
        self._conversation, self._status, self._guard = hub.conversation, hub.status, guard

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/workspace", self._list),
            web.put("/api/location", self._move),
            web.put("/api/councils/{council}/sound", self._hear),
            web.get("/api/audit", self._audit),
            web.put("/api/employees/{name}", self._set_employee),
            web.delete("/api/employees/{name}", self._remove_employee),
        ]

    async def _list(self, request: web.Request) -> web.Response:
        self._guard.admit(request, owner_only=True)
        return web.json_response(self._status.workspace())

    async def _move(self, request: web.Request) -> web.Response:
        self._guard.admit(request)
        move = Move.model_validate_json(await request.read())
        origin = self._guard.origin(request, move.tab, move.room)
        await carry_out(self._conversation, controls.move(move.location, self._status.view(origin)), origin)
        return web.json_response(self._status.view(origin).here.model_dump())

    async def _hear(self, request: web.Request) -> web.Response:
        self._guard.admit(request, owner_only=True)
        listening, key = Listening.model_validate_json(await request.read()), request.match_info["council"]
        if key not in self._status.things.councils:
            raise RefusedError(404, "There is no council with that id. Check the id.")
        plan = controls.hear_council(key, listening.is_aloud)
        await carry_out(self._conversation, plan, self._guard.origin(request, listening.tab))
        return web.json_response({})

    async def _audit(self, request: web.Request) -> web.Response:
        self._guard.admit(request, owner_only=True)
        most = Latest.model_validate(dict(request.query)).limit
        return web.json_response({"rows": await asyncio.to_thread(audit_rows, self._status.home.journal, most)})

    async def _set_employee(self, request: web.Request) -> web.Response:
        origin, name = owner_origin(self._guard, request), request.match_info["name"]
        changes = EmployeeChange.model_validate_json(await request.read()).model_dump(exclude_unset=True)
        plan = controls.set_employee(name, changes, self._status.view(origin))
        if proposal := await propose_on_page(self._conversation, plan, origin):
            return proposal
        await carry_out(self._conversation, plan, origin)
        return web.json_response(self._status.things.employees[name.lower()].model_dump())

    async def _remove_employee(self, request: web.Request) -> web.Response:
        origin = owner_origin(self._guard, request)
        plan = controls.remove_employee(request.match_info["name"], self._status.view(origin))
        if proposal := await propose_on_page(self._conversation, plan, origin):
            return proposal
        return web.json_response({"written": (await carry_out(self._conversation, plan, origin)).text})


def seen_from(origin: Origin, status: Status) -> dict[str, Any]:
    things, whole = status.things, status.workspace()
    here = things.location_of(origin.id).id
    ended = [key for key, job in things.jobs.items() if not job.is_open and key != here]
    left_out, council = set(ended[:-_MOST_ENDED_JOBS]), things.councils.get(here)
    return {name: whole[name] for name in ("locations", "seats", "employees")} | {
        "here": here,
        "employee": things.employee_of(origin.id).id,
        "council": council and _council(council, origin),
        "jobs": [job for job in whole["jobs"] if job["id"] not in left_out],
        "permissions": PERMISSIONS,
        "menu": [row._asdict() for row in workspace_menu(things)],
    }


def _council(council: Council, origin: Origin) -> dict[str, Any]:
    size = len(council.seats)
    return council.model_dump(include={"id", "topic", "seats", "state"}) | {
        "round": max(math.ceil(council.taken / size), 1),
        "rounds": math.ceil(council.turns / size),
        "is_aloud": council.origin.id == origin.id and council.is_aloud,
    }
