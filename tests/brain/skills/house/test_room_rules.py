import pytest

from helen_brain.core.origin import Origin
from helen_brain.core.rooms import RoomSettings
from helen_brain.skills.house.devices import Place
from helen_brain.skills.house.room_rules import rules_for

PLACES = [
    Place("kid_s_room", "Kid's Room", ("Nursery",)),
    Place("kitchen", "Galley"),
    Place("kitchen_2", "Kitchen"),
    Place("study", "Büro 1"),
]
ALLOWED, BARRED = RoomSettings(may_unlock=True), RoomSettings(may_unlock=False)


def may_unlock(origin, room, **tables):
    return rules_for(Origin(origin, room), tables, PLACES).may_unlock


@pytest.mark.parametrize("origin", ["satellite:a", "stock:a:1", "assist:a", "assist-chat:a", "call:a", "cli", ""])
def test_unset_bars_every_origin_but_the_owners_keyboards(origin):
    assert may_unlock(origin, None) is may_unlock(origin, "Hall", hall=RoomSettings(), porch=ALLOWED) is False
    assert may_unlock(origin, "Hall", hall=ALLOWED)


@pytest.mark.parametrize("origin", ["cli:owner", "page:tab", "api:phone"])
def test_the_owners_keyboards_may_unless_the_room_is_barred(origin):
    assert may_unlock(origin, None, hall=BARRED)
    assert may_unlock(origin, "Hall")
    assert not may_unlock(origin, "Hall", hall=BARRED)


@pytest.mark.parametrize(
    ("table", "room", "covers"),
    [
        ("kids_room", "Kid's Room", True),
        ("kid_s_room", "kid’s room", True),
        ("the kids-room", "KidsRoom", True),
        ("nursery", "Kid's Room", True),
        ("kids_room", "Nursery", True),
        ("study", "buro one", True),
        ("kitchen", "Galley", False),
        ("kids", "Kid's Room", False),
        ("_", None, False),
    ],
)
def test_a_table_covers_its_room_under_any_of_its_names(table, room, covers):
    assert may_unlock("satellite:a", room, **{table: ALLOWED}) is covers


def test_of_two_tables_for_a_room_the_stricter_wins():
    tables = {
        "nursery": RoomSettings(may_unlock=True, personas=("oran", "helen"), follow_up_seconds=1),
        "kids_room": RoomSettings(
            may_unlock=False, personas=("helen", "mike"), follow_up_seconds=2, duck="media_player.a"
        ),
    }
    rules = rules_for(Origin("cli:owner", "Kid's Room"), tables, PLACES)
    assert rules == RoomSettings(may_unlock=False, personas=("helen",), follow_up_seconds=1, duck="media_player.a")
