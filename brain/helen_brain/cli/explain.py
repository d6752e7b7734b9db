"""`helen route` and `helen menu`: what would happen, with nothing changed and only the sentence model loaded."""

import asyncio
import getpass
import json
import logging
import sys
from datetime import datetime

from helen_brain.adapters.backend_names import frontier_by_name
from helen_brain.adapters.history import read_things
from helen_brain.adapters.journal import read_state
from helen_brain.adapters.personas import load_cast
from helen_brain.adapters.telemetry import start_logging
from helen_brain.app.skills import make_skills
from helen_brain.cli.lines import input_lines, printable
from helen_brain.core.origin import cli_origin
from helen_brain.core.persona import DUTY_OFFICER
from helen_brain.core.plan import Context
from helen_brain.core.skill import Situation
from helen_brain.core.things import View
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.language.catalog import use_language
from helen_brain.settings import Settings, load_settings
from helen_brain.skills.commands.io.catalogue import load_catalogue
from helen_brain.skills.house import Absent, House
from helen_brain.skills.house.room_rules import rules_for
from helen_brain.skills.memory.io.pages import Pages
from helen_brain.skills.memory.skill import MemorySkill
from helen_brain.skills.timers import Timer
from helen_brain.skills.workspace.menu import workspace_menu
from helen_brain.turns.results import routed
from helen_brain.turns.router import route


def run_route(room: str, as_json: bool) -> None:
    start_logging(logging.ERROR)
    home = Home.find()
    settings = load_settings(home)
    with use_language(settings.language):
        _route_lines(home, settings, room, as_json)


def _route_lines(home: Home, settings: Settings, room: str, as_json: bool) -> None:
    things, origin = read_things(home.journal), cli_origin(getpass.getuser(), room)
    view = View(things, origin.id, things.employee_of(origin.id), frontier_by_name(settings))
    cast, catalogue = things.seated(load_cast(home, settings)), load_catalogue(home.root)
    floor, stored_timers = read_state(home.journal, view.here.id)
    timers = [Timer.model_validate_json(body) for body in stored_timers]
    house = asyncio.run(look_at_house(home, settings))
    rules = rules_for(origin, settings.rooms, house.places.values() if isinstance(house, House) else ())
    skills = make_skills(
        catalogue=lambda: catalogue,
        house=lambda: house,
        timers=lambda: timers,
        memory=MemorySkill(Pages(home).read),
        emergency_number=lambda: settings.emergency_number,
    )
    refused = False
    for line in input_lines("route> "):
        situation = Situation(
            context=Context(now=datetime.now(settings.timezone), room=room or None),
            cast=cast,
            skills=skills,
            rules=rules,
            floor=floor if floor in cast else DUTY_OFFICER,
            workspace=view,
        )
        try:
            result = routed(route(line, situation))
        except HelenError as error:
            print(f"error: {error}", file=sys.stderr)
            refused = True
            continue
        touches = f" [{', '.join(result['targets'])}]" if result["targets"] else ""
        summary = f"{result['branch']} ({result['persona']}){touches}: {result['why']}. {result['written']}"
        print(json.dumps(result, ensure_ascii=False) if as_json else printable(summary.strip()), flush=True)
    sys.exit(refused)


async def look_at_house(home: Home, settings: Settings) -> House | Absent:
    if settings.house is None:
        return Absent.NOT_SET_UP
    from helen_brain.skills.house.io.connection import link_to_house

    house = link_to_house(home, settings.house, lambda *_: None)
    running = asyncio.create_task(house.run())
    try:
        await house.settled()
        return house.view
    finally:
        running.cancel()


def run_menu(as_json: bool) -> None:
    home = Home.find()
    rows = [*load_catalogue(home.root).menu(), *workspace_menu(read_things(home.journal))]
    if as_json:
        print(*(json.dumps(row._asdict(), ensure_ascii=False) for row in rows), sep="\n")
        return
    from rich.console import Console
    from rich.table import Table

    table = Table("Command", "Tier", "Say", "Cost", show_lines=True)
    for row in rows:
        table.add_row(row.key, row.tier, "\n".join(row.phrasings), row.cost)
    console = Console(markup=False)
    console.print(table)
    console.print("Code also answers the time and date, timers, alarms, reminders, and the house.")
