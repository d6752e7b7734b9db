"""What the house branch makes of things that people really ask, beside Assist on the same house.

    python benchmarks/house_requests.py REQUESTS.tsv [--rows all|even|odd] [--misses] [--show PREFIX]

REQUESTS.tsv holds a label, a tab and a sentence per line, with or without a heading (as SLURP: Bastianelli et al.,
2020, CC BY 4.0). Light rows are labelled iot_hue_light + on, off, up, dim or change. A row whose label does not start
with iot_, audio_, play_, music_, lists_ or calendar_ must neither act nor offer to.

Each is routed as if said in the office of Home Assistant's demo house, which this starts. Nothing is performed. The
rows carry no answers, so a light command is checked against its label and against the room that its words name.
"""

import argparse
import asyncio
import re
import sys
import tempfile
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from helen_brain.core.plan import Context, Later
from helen_brain.language.sentence import read
from helen_brain.skills.house import route_house
from helen_brain.skills.house.io import HomeAssistant
from helen_brain.skills.house.jobs import Job, step_for
from support.home_assistant import DEMO_ROOMS, running_house

MAY_ACT = ("iot_", "audio_", "play_", "music_", "lists_", "calendar_")
# Rooms and lamps that the demo house lacks.
ABSENT_PLACES = (
    r"bath|hall|porch|closet|garage|garden|dining|outdoor|patio|basement|toilet|wash|drawing|desk"
    r"|outside l|(?:lights?|lamps?|on|off) outside"
    r"|nursery|\bkid|\bsons?\b|daughter|guest|\bden\b|attic|stair|balcony|yard|corridor"
    r"|laundry|front room|pantry|bedside|\bthe study"
)
HEADINGS = ("label", "intent")
LOW_LIGHT = 30  # per cent


def job_of(plan):
    action = plan.on_yes.action if plan.on_yes else plan.action
    return Job.from_payload(action.payload) if isinstance(action, Later) else action


def fits_label(label, step, before):
    brightness, was = step.data.get("brightness_pct"), (before.number("brightness") or 0) / 2.55
    match label.removeprefix("iot_hue_light"):
        case "off":
            return step.service == "turn_off"
        case "on":
            return step.service == "turn_on"
        case "up":
            return step.service == "turn_on" and (not step.data or (brightness or 0) > was)
        case "dim":
            return brightness is not None and brightness < (was if before.value == "on" else LOW_LIGHT)
    return bool(step.data)


def lights_allowed(sentence, house):
    squashed = sentence.replace(" ", "")
    if rooms := [room for room in DEMO_ROOMS if room.lower().replace(" ", "") in squashed]:
        return {entity_id for room in rooms for entity_id in DEMO_ROOMS[room]}
    if re.search(ABSENT_PLACES, sentence):
        return set()
    everywhere = re.search(r"\b(all|every\w*|house|home|apartment|flat)\b", sentence)
    return set(house.entities) if everywhere else set(DEMO_ROOMS["Office"])


def judge_light(label, sentence, plan, house):
    sentence = sentence.lower()
    if plan is None:
        return "not understood"
    if not plan.targets:
        if plan.question:
            return "understood: asked back"
        truly_absent = plan.reply.startswith("I don't know") and re.search(ABSENT_PLACES, plan.reply)
        return "understood: no such room or device" if truly_absent else "not understood"
    for order in job_of(plan).orders:
        for entity in map(house.entities.get, order.entity_ids):
            state = house.state(entity)
            right = entity.domain == "light" and fits_label(label, step_for(order.change, entity, state), state)
            named_scene = entity.domain == "scene" and entity.name.lower() in sentence
            if not named_scene and not (right and entity.id in lights_allowed(sentence, house)):
                return "WRONG ACTION"
    return "understood: offered" if plan.on_yes else "understood: acted"


async def view_of(running, folder):
    adapter = HomeAssistant(running.url, running.token_file, sentences_folder=folder / "none", announce=print)
    task = asyncio.create_task(adapter.run())
    await adapter.settled()
    task.cancel()
    return adapter.view


def assist_matches(running, sentences):
    entries = running.command("config/entity_registry/list")
    office = next(entry["device_id"] for entry in entries if entry["entity_id"] == DEMO_ROOMS["Office"][0])
    results = running.command("conversation/agent/homeassistant/debug", sentences=sentences, device_id=office)[
        "results"
    ]
    # With one unmatched name or area, Assist says that there is no such thing.
    return Counter(
        "matched"
        if result and result["match"]
        else "missed a name"
        if result and result["unmatched_slots"]
        else "no match"
        for result in results
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("requests", type=Path)
    parser.add_argument("--rows", choices=["all", "even", "odd"], default="all", help="by line number in the file")
    parser.add_argument("--misses", action="store_true", help="print the light rows that were not understood")
    parser.add_argument("--show", help="print the plan for each row whose label starts so")
    arguments = parser.parse_args()
    lines = arguments.requests.read_text(encoding="utf-8-sig").splitlines()
    rows = [line.split("\t")[:2] for line in lines if "\t" in line]
    rows = rows[rows[0][0] in HEADINGS :]
    rows = {"all": rows, "even": rows[::2], "odd": rows[1::2]}[arguments.rows]
    with tempfile.TemporaryDirectory() as folder, running_house(Path(folder), trial=False) as running:
        house = asyncio.run(view_of(running, Path(folder)))
        assist = assist_matches(running, [sentence for label, sentence in rows if label.startswith("iot_hue")])

    lights, others = Counter(), Counter()
    for label, sentence in rows:
        plan = route_house(read(sentence), Context(now=datetime.now(UTC), room="office"), house)
        verdict = ""
        if label.startswith("iot_hue"):
            lights[verdict := judge_light(label, sentence, plan, house)] += 1
        elif not label.startswith(MAY_ACT):
            others[verdict := "WRONG ACTION" if plan and plan.targets else "answered" if plan else "left alone"] += 1
        shown = plan and arguments.show is not None and label.startswith(arguments.show)
        if verdict == "WRONG ACTION" or shown or (arguments.misses and verdict == "not understood"):
            orders = (
                [f"{order.change.act} {order.change.value or ''}" for order in job_of(plan).orders]
                if plan and job_of(plan)
                else ""
            )
            print(f"{verdict} [{label}] {sentence} -> {orders}", *((*plan.targets, plan.reply) if plan else ()))
    understood = sum(count for verdict, count in lights.items() if verdict.startswith("understood"))
    print(f"Rows that are not about the house: {dict(others)}")
    if not lights:
        return
    print(
        f"Light rows: {understood} of {lights.total()} understood ({understood / lights.total():.1%}): {dict(lights)}"
    )
    print(f"Assist on the light rows: {assist['matched'] / assist.total():.1%} matched: {dict(assist)}")


if __name__ == "__main__":
    main()
