"""How many public requests reach the skill that covers them, and whether any other request acts.

    python benchmarks/skill_coverage.py requests.tsv intents.tsv [--training] [--show]

It scores the held-out quarter. Each sentence is routed alone, in the office of Home Assistant's demo house with a
calendar and a list, which this starts. Nothing is performed, and a reply is not judged.
"""

import argparse
import asyncio
import logging
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

import yaml
from public_requests import read_all_rows

from helen_brain.adapters.telemetry import start_logging
from helen_brain.core.origin import Origin
from helen_brain.skills.house import House
from helen_brain.turns.actions import Consult, TurnAction
from helen_brain.turns.router import route
from support.brains import make_home
from support.home_assistant import running_house
from support.scripted import eventually, scripted_brain

GROUPS = yaml.safe_load(Path(__file__).with_name("covered_labels.yaml").read_text())
GROUP_OF = {label: group for group, labels in GROUPS.items() for label in labels}
TARGET = 0.9


def branches_of(plan):
    """A skill whose facts answer a question has been reached too."""
    return {plan.branch, *(fact.branch for fact in (plan.action.facts if isinstance(plan.action, Consult) else ()))}


def acts(plan):
    return plan.action is not None and not isinstance(plan.action, TurnAction) and not plan.action.only_reads


async def plans_for(home, rows):
    async with scripted_brain(home) as brain:
        await eventually(lambda: isinstance(brain.house(), House), 60)
        situation = brain.engine.routes.situation(Origin("benchmark", "office"))
        return await asyncio.to_thread(lambda: [route(row.sentence, situation).plan for row in rows])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", nargs="+", type=Path)
    parser.add_argument("--training", action="store_true", help="score the other three quarters")
    parser.add_argument("--show", action="store_true", help="print each miss")
    options = parser.parse_args()
    start_logging(logging.ERROR)
    rows = [row for table in options.tables for row in read_all_rows(table) if row.is_held_out != options.training]
    with tempfile.TemporaryDirectory() as folder, running_house(Path(folder)) as house:
        home = make_home(Path(folder) / "home", f'[house]\nurl = "{house.url}"\ntoken_file = "{house.token_file}"')
        plans = asyncio.run(plans_for(home, rows))
    reached, covered, strays = Counter(), Counter(), 0
    for row, plan in zip(rows, plans, strict=True):
        if group := GROUP_OF.get(row.label):
            covered[group] += 1
            reached[group] += (is_reached := not branches_of(plan).isdisjoint(group.split()))
            if options.show and not is_reached:
                print(f"missed: {row.label}: {row.sentence} -> {plan.branch}")
        elif acts(plan):
            strays += 1
            print(f"acts: {row.label}: {row.sentence} -> {plan.branch}: {plan.deed or plan.why}")
    for group, count in covered.items():
        print(f"{group}: {reached[group]} of {count}")
    share = reached.total() / covered.total()
    print(f"reached: {reached.total()} of {covered.total()} ({share:.1%}; target {TARGET:.0%})")
    print(f"other rows that act: {strays} of {len(rows) - covered.total()} (target 0)")
    return share < TARGET or strays > 0


if __name__ == "__main__":
    sys.exit(main())
