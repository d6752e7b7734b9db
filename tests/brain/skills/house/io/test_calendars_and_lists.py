"""Events and lists, changed through a whole brain on a real Home Assistant."""

from datetime import datetime, time, timedelta

import pytest

from helen_brain.skills.house import House
from support.brains import make_home
from support.scripted import ScriptedBackend, ask, eventually, scripted_brain

pytestmark = pytest.mark.timeout(60, func_only=True)
CALENDAR, SHOPPING = "calendar.family", "todo.shopping_list"


class Family:
    """Its days are a month ahead, clear of the other tests' events."""

    def __init__(self, brain, home_assistant):
        self.brain, self.house = brain, home_assistant
        self.first = datetime.now(brain.settings.timezone).date() + timedelta(30)

    def day(self, ahead=0):
        day = self.first + timedelta(ahead)
        return f"{day:%B} {day.day}"

    def at(self, ahead, hour):
        return datetime.combine(self.first + timedelta(ahead), time(hour))

    def book(self, title, ahead, hour, **more):
        span = {"dtstart": self.at(ahead, hour).isoformat(), "dtend": self.at(ahead, hour + 1).isoformat()}
        self.house.command("calendar/event/create", entity_id=CALENDAR, event={"summary": title, **span, **more})

    def entries(self):
        return self.house.rest(f"/api/calendars/{CALENDAR}?start={self.at(0, 0):%FT%T}&end={self.at(40, 0):%FT%T}")

    def events(self):
        """Each title, its day, and its hours."""
        spans = ((one["summary"], *(self._moment(one[key]) for key in ("start", "end"))) for one in self.entries())
        return [(title, (start.date() - self.first).days, start.hour, end.hour) for title, start, end in spans]

    def _moment(self, given):
        return datetime.fromisoformat(given.get("dateTime") or given["date"])

    async def say(self, text):
        return (await ask(self.brain, text)).written


@pytest.fixture
async def family(home_assistant, tmp_path):
    house = f'[house]\nurl = "{home_assistant.url}"\ntoken_file = "{home_assistant.token_file}"'
    async with scripted_brain(make_home(tmp_path / "home", house), ScriptedBackend("Done.")) as brain:
        await eventually(lambda: isinstance(brain.house(), House))
        family = Family(brain, home_assistant)
        yield family
        for uid in {entry["uid"] for entry in family.entries()}:
            home_assistant.command("calendar/event/delete", entity_id=CALENDAR, uid=uid)


async def test_event_is_added_moved_and_cancelled_each_change_after_a_yes(family):
    said = await family.say(f"Put football on the calendar on {family.day()} ten till twelve")
    assert said.endswith("from 10:00 am to 12:00 pm.") and family.events() == [("football", 0, 10, 12)]
    assert (await family.say(f"Am I free on {family.day()} at 11?")).startswith("No, you have football from 10:00 am")
    assert (await family.say("What about at 3?")).startswith("Yes, there's nothing")

    asked = await ask(family.brain, f"Move football to {family.day(1)} at 3")
    assert (asked.asks, asked.targets, family.events()) == (True, [CALENDAR], [("football", 0, 10, 12)])
    assert "move football on " in asked.written and f"{family.day(1)}" in asked.written
    assert (await family.say("yes")).startswith("Moved football to ")
    assert family.events() == [("football", 1, 15, 17)]

    for verdict, left in (("no", 1), ("yes", 0)):
        assert (await family.say("Cancel football")).endswith("at 3:00 pm. Shall I?")
        await family.say(verdict)
        assert len(family.events()) == left


async def test_only_one_of_a_series_is_changed_and_it_keeps_its_notes(family):
    family.book("Swimming lesson", 0, 16, rrule="FREQ=WEEKLY;COUNT=4", description="Bring goggles", location="Lido")
    assert "The rest of the series stays" in await family.say(f"Cancel swimming on {family.day(7)}")
    await family.say("yes")
    await family.say("Push the swimming lesson back an hour")
    await family.say("yes")
    assert sorted(event[1:3] for event in family.events()) == [(0, 17), (14, 16), (21, 16)]
    assert {(entry["description"], entry["location"]) for entry in family.entries()} == {("Bring goggles", "Lido")}


async def test_yes_covers_only_the_event_as_it_was_read_out(family):
    family.book("Vet", 0, 9)
    family.book("Vet", 2, 9)
    assert (await family.say("Cancel the vet")).startswith("Do you mean Vet on ")
    assert family.day(2) in await family.say("The second one")
    second = {"dtstart": family.at(2, 9).isoformat(), "dtend": family.at(2, 10).isoformat(), "summary": "Surgery"}
    family.house.command("calendar/event/update", entity_id=CALENDAR, uid=family.entries()[1]["uid"], event=second)
    assert "changed since I looked" in await family.say("yes")
    assert len(family.events()) == 2

    assert (await family.say("Unlock the back door and cancel the vet")).count("Shall I?") == 1
    await family.say("no")
    assert "Surgery" in await family.say(f"Clear my calendar on {family.day(2)}")
    await family.say("yes")
    await family.say(f"Add Gran's birthday to the calendar on {family.day(3)}")
    assert family.events() == [("Vet", 0, 9, 10), ("Gran's birthday", 3, 0, 0)]
    assert "in 33 days" in await family.say("How many sleeps until Gran's birthday?")


async def test_list_is_counted_and_cleared_after_a_yes(family):
    def items():
        return [item["summary"] for item in family.house.command("todo/item/list", entity_id=SHOPPING)["items"]]

    await family.say("Clear the shopping list")
    await family.say("yes")
    for said in ("Add milk to the shopping list", "And bees", "No, I said peas", "and jam too", "tick off jam"):
        await family.say(said)
    assert "already has milk" in await family.say("Add milk to the shopping list if it's not on it")
    assert (
        await family.say("How many things are on the list?")
        == "There are 2 things on the Shopping list: milk and peas."
    )
    assert (await family.say("and bread?")).startswith("No, ")
    for said, left in (
        ("Clear the ticked items off the shopping list", ["milk", "peas"]),
        ("Clear the shopping list", []),
    ):
        before = items()
        assert (await family.say(said)).endswith("Shall I?") and items() == before
        assert (await family.say("yes")).startswith("Took ") and items() == left


async def test_never_mind_takes_back_only_the_last_turn(family):
    await family.say("Turn on the desk lamp in two hours")
    await family.say(f"Put tennis on the calendar on {family.day()} at two")
    assert (await family.say("Never mind, cancel it")).startswith("That will cancel tennis")
    await family.say("yes")
    await family.say("Add oolong to the list")
    assert (await family.say("Never mind, cancel it")).startswith("Took oolong off")
    assert (family.events(), len(family.brain.scheduler.timers)) == ([], 1)
