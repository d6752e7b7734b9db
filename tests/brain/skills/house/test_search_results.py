"""Results in Music Assistant's order and form: artists, then albums and tracks as "Artist - Name", then playlists."""

from contextlib import nullcontext

import pytest

from helen_brain.skills.house.devices import State
from helen_brain.skills.house.fetching import free_text_step
from helen_brain.skills.house.media_steps import media_step
from helen_brain.skills.house.request import Act, Change
from helen_brain.skills.house.steps import Cannot


def played(query, titles, unplayable=()):
    results = [
        {"title": title, "media_content_id": at, "media_content_type": "music", "can_play": title not in unplayable}
        for at, title in enumerate(titles)
    ]
    step = media_step(Change(act=Act.PLAY, value=query), State("idle"), {"result": results})
    return titles[step.data["media_content_id"]]


@pytest.mark.parametrize(
    ("query", "titles"),
    [
        ("Kind of Blue", ["Blue", "Kind of Blues Band", "*Miles Davis - Kind of Blue"]),
        ("kind of blue", ["A Kind of Blue Trio", "*Kind of Blue"]),
        ("Miles Davis", ["Miles Davis Quintet", "*Miles Davis", "Miles Davis - Miles Davis"]),
        ("Hello by Lionel Richie", ["Lionel Richie", "Adele - Hello", "*Lionel Richie - Hello"]),
        ("Lionel Richie's Hello", ["Lionel Richie", "Adele - Hello", "*Lionel Richie - Hello"]),
        ("Abbey Road", ["Abbey Lincoln", "*The Beatles - Abbey Road (2019 Remaster)", "Abbey Road Sessions"]),
        ("Heroes", ["Gym Class Heroes", "*David Bowie - Heroes - 2017 Remaster"]),
        ("Hello", ["Party Band - Hello (Karaoke)", "*Adele - Hello"]),
        ("rumors", ["The Rumour Mill", "*Fleetwood Mac - Rumours"]),
        ("twenty one", ["Twenty One Pilots", "*Adele - 21"]),
        ("Beatles", ["Beatles Revival Band", "*The Beatles"]),
        ("Simon and Garfunkel", ["Paul Simon", "*Simon & Garfunkel"]),
        ("The The", ["The Who", "*The The"]),
        ("jazz", ["Jazzy Jeff", "*Evening Jazz Classics"]),
        ("the fab four", ["*The Beatles", "Four Tops"]),
    ],
)
def test_the_result_that_fits_the_words_is_played(query, titles):
    (meant,) = [title[1:] for title in titles if title.startswith("*")]
    assert played(query, [title.removeprefix("*") for title in titles]) == meant


@pytest.mark.parametrize(
    ("said", "uid"), [("the egg", "Eggs"), ("yoghurt", "Yogurt"), ("soap", None), ("egg cups", None)]
)
def test_a_list_item_is_removed_only_by_its_own_name(said, uid):
    items = [{"summary": name, "uid": name} for name in ("Eggs", "Yogurt", "Soup")]
    with nullcontext() if uid else pytest.raises(Cannot, match="no_item"):
        assert free_text_step(Change(act=Act.REMOVE_ITEM, value=said), State("3"), {"items": items}).data["item"] == uid


def test_only_what_can_be_played_is_chosen():
    assert played("Blue", ["Blue", "Blue Train"], unplayable=["Blue"]) == "Blue Train"
    with pytest.raises(Cannot, match="no_music"):
        played("Blue", ["Blue"], unplayable=["Blue"])
