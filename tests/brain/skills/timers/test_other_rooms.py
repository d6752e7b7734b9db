import asyncio

import pytest

from support.brains import make_home
from support.scripted import ask, eventually, hub_of, scripted_brain
from support.visitors import visiting


@pytest.mark.parametrize(
    ("heard", "room"),
    [
        (["Set an alarm for 7 in the bedroom"], "Bedroom"),
        (["In the bedroom, wake me at 6 on weekdays"], "Bedroom"),
        (["Set an alarm for 7 for the bedroom"], "Bedroom"),
        (["Set a timer in Ella's room for 5 minutes"], "Ella's Room"),
        (["Set a timer on the TV room speaker for 5 minutes"], "Snug"),
        (["Remind me in the snug at 9 to take my pills"], "Snug"),
        (["Set an alarm in the bedroom", "7 am"], "Bedroom"),
        (["Set an alarm for 7", "No, in the bedroom"], "Bedroom"),
        (["Set an alarm for 7 in the bedroom", "Move it to 8"], "Bedroom"),
        (["Remind me to shut the window in the bedroom at 9"], "Kitchen"),
        (["Remind me at 9 to shut the window in the attic"], "Kitchen"),
        (["Set a timer for 10 minutes for the chicken in the oven"], "Kitchen"),
        (["Set a snug alarm for 7"], "Kitchen"),
    ],
)
def test_the_room_that_it_is_for(home, heard, room):
    for words in heard:
        home.say(words)
    (timer,) = home.pending
    assert (timer.heard_at.room, timer.origin.room) == (room, "Kitchen")


@pytest.mark.parametrize(
    ("where", "reply"),
    [
        ("in the garage", "I can't reach the speaker in the Garage just now, so I've set nothing."),
        ("in the attic", "I have no speaker in the attic, so I've set nothing. I can ring in the Kitchen,"),
        ("in the boathouse", "I have no speaker in the boathouse,"),
        ("upstairs", "I ring in one room only, so I've set nothing. Ask for it in the Bedroom or in Ella's Room."),
    ],
)
def test_a_room_that_cannot_ring_is_said(home, where, reply):
    assert home.say(f"Set an alarm for 7 {where}").startswith(reply)
    assert not home.timers


def test_it_is_listed_and_cancelled_by_its_room(home):
    assert home.say("Set an alarm for 7 in the bedroom") == "Alarm set for 7:00 in the evening in the Bedroom."
    home.say("Set an alarm for 7")
    assert home.say("Cancel the bedroom alarm") == "Cancelled the alarm in the Bedroom at 7:00 in the evening."
    assert [timer.room for timer in home.pending] == ["Kitchen"]


@pytest.mark.looptime
async def test_it_rings_there_and_not_where_it_was_set(tmp_path):
    async with (
        scripted_brain(make_home(tmp_path)) as brain,
        hub_of(brain) as hub,
        visiting(hub) as kitchen,
        visiting(hub, "bedroom") as bedroom,
    ):
        brain.tasks.start(brain.scheduler.run())
        await ask(brain, "set a timer for one second in the bedroom", origin="kitchen", room="kitchen")
        await eventually(lambda: bedroom.of("synthesize"))
        await asyncio.sleep(20)  # by when a ringing that nobody hears has gone to the other rooms
        assert not kitchen.of("synthesize")
        await ask(brain, "stop", origin="bedroom", room="bedroom")
        await eventually(lambda: not any(timer.is_ringing for timer in brain.scheduler.timers))
