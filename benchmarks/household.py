"""A family's week: each sentence of a table is said in turn, in a furnished house, and the replies are printed.

    python benchmarks/household.py household.tsv [--only CATEGORY ...]

The table has the columns `category`, `sentence` and `wanted`. What is wanted is prose, so a reader judges the replies.
The house is Home Assistant's demo with family_home.yaml added. The kitchen speaks, and two more rooms have satellites.
"""

import argparse
import asyncio
import csv
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import yaml
from rig import timed_rooms

from support.brains import helen_json, make_home
from support.home_assistant import running_house

FAMILY = yaml.safe_load(Path(__file__).with_name("family_home.yaml").read_text())
ROOMS = ["Kitchen", "Office", "Living Room"]


def furnish(house):
    for entity_id, (state, attributes) in FAMILY["states"].items():
        house.set_state(entity_id, state, **attributes)
    helpers = [
        f"{domain}.{house.command(f'{domain}/create', **fields)['id']}"
        for domain, each in FAMILY["helpers"].items()
        for fields in each
    ]
    house.expose(*FAMILY["states"], *helpers, *FAMILY["exposed"])
    for days, hour, title in FAMILY["events"]:
        day = datetime.now(UTC).date() + timedelta(days)
        times = {"start_date_time": f"{day} {hour:02}:00", "end_date_time": f"{day} {hour:02}:45"}
        house.call("calendar.create_event", "calendar.family", summary=title, **times)
    house.add_integration("local_todo", todo_list_name="To-do")
    house.command("config/entity_registry/update", entity_id="media_player.jukebox", area_id="kitchen")
    floor = house.command("config/floor_registry/create", name="Upstairs")["floor_id"]
    house.command("config/area_registry/update", area_id="bedroom", floor_id=floor)


def family_home(folder, house):
    link = f'[house]\nurl = "{house.url}"\ntoken_file = "{house.token_file}"'
    home = make_home(folder, f"[model]\nanswer_tokens = 48\n{link}")
    (notes := home.root / "corpus" / "home").mkdir(parents=True, exist_ok=True)
    for name, text in FAMILY["notes"].items():
        (notes / name).write_text(text)
    # The shipped check would try the internet.
    shipped = (Path(__file__).parents[1] / "catalogue/internet.toml").read_text()
    local = shipped.replace('"1.1.1.1:443", "dns.quad9.net:443"', f'"{house.url.removeprefix("http://")}"')
    assert local != shipped
    (home.root / "catalogue").mkdir(exist_ok=True)
    (home.root / "catalogue/internet.toml").write_text(local)
    return home


async def say_all(home, rows):
    async with timed_rooms(home, ROOMS):
        for row in rows:
            for sentence in (*FAMILY["lead_ins"].get(row["sentence"], ()), row["sentence"]):
                *_, turn = await asyncio.to_thread(helen_json, home, "ask", "--room", ROOMS[0], sentence)
            reply = " ".join(turn["written"].split())
            print(row["sentence"], row["wanted"], turn["branch"], reply, sep="\t", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("table", type=Path)
    parser.add_argument("--only", nargs="+", metavar="CATEGORY")
    options = parser.parse_args()
    with options.table.open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    rows = [row for row in rows if not options.only or row["category"] in options.only]
    with (
        tempfile.TemporaryDirectory() as folder,
        running_house(Path(folder)) as house,
        house.configured(**FAMILY["configuration"]),
    ):
        furnish(house)
        asyncio.run(say_all(family_home(Path(folder, "home"), house), rows))


if __name__ == "__main__":
    sys.exit(main())
