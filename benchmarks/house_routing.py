"""How long a sentence takes to be routed, through every skill, in a large house.

python benchmarks/house_routing.py [--entities 2000]
"""

import argparse
import itertools
import random
import statistics
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from helen_brain.core.plan import Context
from helen_brain.core.skill import Situation
from helen_brain.language.grammar import Grammar
from helen_brain.skills.house import House, hearing_hints
from helen_brain.skills.house.assist import warm_up
from helen_brain.skills.house.devices import Entity, Place, State
from helen_brain.skills.house.guards.nature import guard_by_nature
from helen_brain.skills.house.own_sentences import OwnSentences
from helen_brain.turns.router import route
from support.routing import shipped_cast, skills_with

WINGS = ["North", "South", "East", "West", "Guest"]
ROOMS = ["Kitchen", "Bedroom", "Office", "Lounge", "Hall", "Bathroom", "Workshop", "Library"]
SPOTS = ["Ceiling", "Corner", "Window", "Desk", "Shelf", "Wall", "Table", "Reading", "Alcove", "Bench", "Mirror"]
THINGS = {
    "light": "Light",
    "switch": "Plug",
    "sensor": "Power",
    "cover": "Blind",
    "fan": "Fan",
    "media_player": "Speaker",
}
SENTENCES = {
    "by name": [
        "Turn on the {light}.",
        "Set the {light} to 40%.",
        "Is the {light} on?",
        "Turn off the {light} in 10 minutes.",
    ],
    "by room": [
        "Turn off the lights.",
        "Dim the lights in the {area}.",
        "It's too dark in here.",
        "Close the {area} blinds.",
    ],
    "whole house": ["Turn off all the lights.", "Which lights are on?", "Make all the lights blue."],
    "two commands": ["Turn off the {light} and close the blinds.", "Turn on the {area} lights, then pause the music."],
    "Assist's wording": ["Go back to the previous song in the {area}.", "Set the speed of the fans in the {area} 40."],
    "misheard or unknown": ["Turn on the {misheard}.", "Turn on the pantry lights.", "Is the {misheard} on?"],
    "not the house": [
        "What do you think about moving the backups to the other server next week?",
        "Tell me a joke.",
        "How do I set up a reverse proxy, and is it worth the trouble?",
        "Who was the first person to sail round the world?",
        "Play devil's advocate for me.",
    ],
}


def large_house(size):
    places = [Place(name, name) for name in map(" ".join, itertools.product(WINGS, ROOMS))]
    kinds = itertools.product(range(1, 100), SPOTS, THINGS.items(), places)
    entities = [
        Entity(f"{domain}.number_{index}", f"{place.name} {spot} {noun}{f' {copy}' * (copy > 1)}", area_id=place.id)
        for index, (copy, spot, (domain, noun), place) in enumerate(itertools.islice(kinds, size))
    ]
    entities = [entity.surveyed(guard_by_nature(entity)) for entity in entities]  # as a connected house is
    states = {entity.id: State("playing" if entity.domain == "media_player" else "on") for entity in entities}
    triggers = [f"(start|begin) [the] {spot.lower()} {room.lower()} routine" for spot in SPOTS[:5] for room in ROOMS]
    return House(entities, places, states, own_sentences=OwnSentences(triggers))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--entities", type=int, default=2000)
    size = parser.parse_args().entities
    started = time.perf_counter()
    house = large_house(size)
    print(
        f"Indexing {len(house.entities)} entities, off the event loop: {(time.perf_counter() - started) * 1e3:.0f} ms"
    )
    skills, cast = skills_with(house=house), shipped_cast()
    for prepare in (warm_up, Grammar.compile_all, *(skill.warm_up for skill in skills)):
        prepare()
    chance, everything = random.Random(1), []
    lights, areas = house.of_domains(["light"]), list(house.places)
    for group, templates in SENTENCES.items():
        times, taken = [], 0
        for template in templates * 50:
            light = chance.choice(lights).name
            text = template.format(light=light, misheard=light.replace("i", "y", 1), area=chance.choice(areas))
            context = Context(now=datetime.now(UTC), room=chance.choice(areas))
            situation = Situation(context=context, cast=cast, skills=skills)
            started = time.perf_counter()
            taken += route(text, situation).plan.branch == "house"
            times.append((time.perf_counter() - started) * 1e3)
        everything += times
        print(f"{group:20} {summary(times)}; {taken} of {len(times)} taken by the house")
    print(f"{'all':20} {summary(everything)}")
    started = time.perf_counter()
    hearing_hints(house, areas[0])
    print(f"Hearing hints: {(time.perf_counter() - started) * 1e3:.1f} ms")


def summary(times):
    return f"median {statistics.median(times):5.2f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1]:5.2f} ms"


if __name__ == "__main__":
    main()
