"""The share of Home Assistant's own test sentences in another language that get the right intent and slots.

    python benchmarks/other_languages.py FOLDER [--show all|even]

FOLDER holds one language's tests of OHF-Voice/intents (CC BY 4.0), a folder per intent. A sentence is right if the
router gives it to the right skill, and what that skill recognised has the test's intent and slots and no others.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

import yaml
from house_sentences import ROOM, house_of

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from helen_brain.core.plan import Context
from helen_brain.language.assist import recognise
from helen_brain.language.catalog import use_language
from helen_brain.language.sentence import read
from helen_brain.skills.house.devices import Place
from helen_brain.skills.house.other_languages import recognise_house
from helen_brain.skills.timers.other_languages import INTENTS as TIMER_INTENTS
from helen_brain.skills.timers.other_languages import recognise_timer
from helen_brain.turns.actions import Stop
from support.routing import NOON, routed

CLOCK_INTENTS = frozenset({"HassGetCurrentTime", "HassGetCurrentDate"})
NOT_SERVED = {"HassBroadcast", "HassRespond"}  # announcements and small talk


def comparable(value):
    if isinstance(value, tuple):
        value = value[0].name
    value = value.name if isinstance(value, Place) else value
    return value.lower() if isinstance(value, str) else value


def fault(intent, text, expected, house):
    """None if the sentence is right. Also how long routing took."""
    began = time.process_time()
    plan = routed(text, house=house, context=Context(now=NOON, room=ROOM)).plan
    seconds, sentence = time.process_time() - began, read(text)
    if intent == "HassNevermind":
        return None if plan.action == Stop() else plan.branch, seconds
    if intent in CLOCK_INTENTS:
        branch, found = "clock", recognise(sentence, CLOCK_INTENTS)
    elif intent in TIMER_INTENTS and "conversation_command" not in expected:
        branch, found = "timer", recognise_timer(sentence, [place.name for place in house.places.values()])
    else:
        branch, found = "house", recognise_house(sentence, house)
    if not found or (plan.branch, found.intent) != (branch, intent):
        return f"{plan.branch}, {found and found.intent}", seconds
    ours = {slot: comparable(value) for slot, value in found.slots.items()}
    wanted = {slot: [*map(comparable, row if isinstance(row, list) else [row])] for slot, row in expected.items()}
    is_right = ours.keys() - {"domain"} == wanted.keys() - {"domain"} and all(
        ours[slot] in wanted[slot] for slot in ours.keys() & wanted.keys()
    )
    return None if is_right else str(ours), seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", choices=["all", "even"], default="even", help="whose misses to print, by file")
    arguments = parser.parse_args()
    right, total, times = Counter(), Counter(), []
    for number, path in enumerate(sorted(arguments.folder.glob("Hass*/*.yaml"))):
        intent, document = path.parent.name, yaml.safe_load(path.read_text(encoding="utf-8-sig"))
        half = "odd" if number % 2 else "even"
        with use_language(document["language"]):
            house = house_of(document, paused=intent == "HassMediaUnpause")
            for test, text in [(one, said) for one in document["tests"] for said in one["sentences"]]:
                missed, seconds = fault(intent, text, test.get("slots") or {}, house)
                times.append(seconds * 1000)
                for key in ("all", f"{half} files", "not served" if intent in NOT_SERVED else "served"):
                    total[key] += 1
                    right[key] += not missed
                if missed and intent not in NOT_SERVED and arguments.show in ("all", half):
                    print(f"missed: [{intent}/{path.stem}] {text} {test.get('slots')}: {missed}")
    for key, count in sorted(total.items()):
        print(f"{key:12} {right[key]:5} of {count:5}  {right[key] / count:6.1%}")
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"Routing: median {median:.1f} ms, 95th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()
