"""Music, stations, sources, seeking and grouping, as far as the service call."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.skills.house import House
from helen_brain.skills.house.devices import Guard, Risk, State
from helen_brain.skills.house.fetching import query_for
from helen_brain.skills.house.jobs import step_for
from helen_brain.skills.house.media_steps import media_step
from helen_brain.skills.house.request import Act, Change
from helen_brain.skills.house.search_results import best_result
from helen_brain.skills.house.steps import Cannot
from support.houses import NOW, PLACES, THINGS, make_house

SONG = {"media_title": "So What", "media_artist": "Miles Davis", "media_album_name": "Kind of Blue"}
PLACED = {"media_position": 100, "media_duration": 300, "media_position_updated_at": "2030-03-04T14:59:50+00:00"}
PLAYERS = [
    ("media_player.study", "Study Speaker", "study", "playing", {"volume_level": 0.3, **SONG, **PLACED}),
    ("media_player.kitchen", "Sonos", "kitchen", "idle", {"source_list": ["BBC Radio 6 Music", "BBC Radio 3"]}),
    ("media_player.patio", "Patio Speakers", None, "playing", {"volume_level": 0.5, "supported_features": 5}),
    ("media_player.tv", "TV", "lounge", "off", {"device_class": "tv", "source_list": ["Netflix", "HDMI 2"]}),
    ("media_player.hifi", "Hi-Fi", "hall", "on", {"source_list": ["CD", "Tuner"], "supported_features": 2048}),
]
OTHERS = [thing for thing in THINGS if not thing[0].startswith("media_player.")]
HOUSE = make_house([*OTHERS, *PLAYERS])


def calls(plan, house=HOUSE):
    """Each as "player service values". A search stands for the play that follows it."""
    made = []
    for order in plan.action.orders if plan and plan.action else ():
        for entity in map(house.entities.get, order.entity_ids):
            state = house.state(entity)
            step = query_for(order.change, state, NOW) or step_for(order.change, entity, state)
            values = (" ".join(one) if isinstance(one, list) else str(one) for one in step.data.values())
            made.append(" ".join([entity.id, step.service, *values]).replace("media_player.", ""))
    return "; ".join(made)


@pytest.mark.parametrize(
    ("heard", "made"),
    [
        ("Put Radio 2 on", "study search_media Radio 2"),
        ("put radio two on in the kitchen", "kitchen search_media radio 2"),
        ("Switch to Radio 1", "study search_media Radio 1"),
        ("Stick Heart 106 on", "study search_media Heart 106"),
        ("tune in to ninety eight point eight fm", "study search_media 98.8 fm"),
        ("Play Radio 3 in the kitchen", "kitchen select_source BBC Radio 3"),
        ("Play Radio 3", "study search_media Radio 3"),
        ("Put the radio on in the hall", "hifi select_source Tuner"),
        ("Put Netflix on", "tv select_source Netflix"),
        ("Switch to HDMI 2", "tv select_source HDMI 2"),
        ("Bring up my running playlist", "study search_media running playlist"),
        ("Could I hear something by Nina Simone?", "study search_media Nina Simone"),
        ("Throw some reggae on", "study search_media reggae"),
        ("Listen to the Gardeners' Hour podcast", "study search_media Gardeners' Hour podcast"),
        ("Play the audiobook Emma on Audible", "study search_media Emma"),
        ("Play Lost in Music", "study search_media Lost in Music"),
        ("Play The Great Outdoors", "study search_media The Great Outdoors"),
        ("Shuffle my party playlist", "study search_media party playlist; study shuffle_set True"),
        ("Play Radio 2 at volume 3", "study search_media Radio 2; study volume_set 0.3"),
        ("Put Netflix on at 15 percent", "tv select_source Netflix; tv volume_set 0.15"),
        ("Turn it down outside", "patio volume_set 0.4"),
        ("Play rain sounds for ten minutes", "study search_media rain sounds"),
        ("Turn Radio 2 off", "study media_pause"),
        ("Volume 4", "study volume_set 0.4"),
        ("Turn the music down to two", "study volume_set 0.2"),
        ("Volume 4 percent", "study volume_set 0.04"),
        ("Volume 11", "study volume_set 0.11"),
        ("Set the volume to minimum", "study volume_set 0.01"),
        ("Set the desk lamp to 4", "light.desk turn_on 4"),
        ("Pause the music outside", "patio media_pause"),
        ("Turn the music up in the garden", "patio volume_set 0.6"),
        ("Pause the music indoors", "study media_pause"),
        ("Pause the music everywhere", "study media_pause; patio media_pause"),
        ("Skip this one", "study media_next_track"),
        ("Move along to the following track", "study media_next_track"),
        ("Go back a song", "study media_previous_track"),
        ("Rewind thirty seconds", "study media_seek 80"),
        ("Skip ahead ten minutes", "study media_seek 300"),
        ("Start this song over", "study media_seek 0"),
        ("Shuffle", "study shuffle_set True"),
        ("Stop shuffling", "study shuffle_set False"),
        ("Put this song on repeat", "study repeat_set one"),
        ("Loop the whole album", "study repeat_set all"),
        ("Take it off repeat", "study repeat_set off"),
        ("Play this everywhere", "study join kitchen"),
        ("Play it in the kitchen too", "study join kitchen"),
        ("Play some soul all over the house", "study search_media soul; study join kitchen"),
    ],
)
def test_what_is_called(say, heard, made):
    assert calls(say(heard, house=HOUSE)) == made


@pytest.mark.parametrize(
    "heard",
    [
        "play twenty questions", "play Minecraft", "play a round of golf", "play my voicemail", "listen to me",
        "I want to hear a joke", "put the washing on", "shuffle the cards", "I need an alarm for 6 am",
        "don't skip this song", "move this song to another playlist", "pause after the next song", "I love jazz",
        "start a new playlist", "open the photo album", "I need music lessons", "play track 2",
        "who sang Yesterday", "in the kitchen too", "put Taylor Swift on", "rate my playlist please",
        "read me a book",
    ],
)  # fmt: skip
def test_near_misses_change_nothing(say, heard):
    assert calls(say(heard, house=HOUSE)) == ""


@pytest.mark.parametrize(
    ("heard", "reply"),
    [
        ("Which band is this?", "The Study Speaker is playing So What by Miles Davis."),
        ("What album is this from?", "So What is from the album Kind of Blue."),
        ("What year was this song released?", "I can't see that. The Study Speaker is playing So What by Miles Davis."),
        ("What's the next song?", "I can't see what comes next."),
        ("What's playing outside?", "The Patio Speakers are playing, but don't say what."),
        ("Pause the music in the shed", "I don't know any shed speaker in this house."),
        ("Play this outside too", "I don't know of another player there that can be grouped with the Study Speaker."),
        ("Ungroup the speakers", "No players are grouped."),
        ("Put Taylor Swift on", "I can play Taylor Swift on the Study Speaker. Shall I?"),
    ],
)
def test_what_is_said(say, heard, reply):
    plan = say(heard, house=HOUSE)
    assert (plan.reply, plan.action) == (reply, None)


@pytest.mark.parametrize(
    ("talk", "made"),
    [
        ("Put the radio on > Radio four", "study search_media radio 4"),
        ("Play my favourite song > Blue in Green", "study search_media Blue in Green"),
        ("Put the radio on > Pause", "study media_pause"),
        ("Put the radio on > Kettle on", "switch.kettle turn_on"),
        ("Play some jazz > In the kitchen too", "study join kitchen"),
        ("Turn it up > 6", "study volume_set 0.6"),
    ],
)
def test_following_up(say, talk, made):
    first, second = talk.split(" > ")
    assert calls(say(second, after=say(first, house=HOUSE), house=HOUSE)) == made


def test_of_two_players_in_a_room_the_one_that_fits_is_taken(say):
    house = make_house(
        [*PLAYERS, ("media_player.set", "Set", "study", "playing", {"device_class": "tv", "supported_features": 4})]
    )
    assert calls(say("Next", house=house), house) == "study media_next_track"
    assert calls(say("Turn the music up", house=house), house) == "study volume_set 0.4"
    assert say("Volume up", house=house).question


def test_a_device_keeps_its_name(say):
    house = make_house([*PLAYERS, ("switch.radio", "Radio 2", "study", "off", {"device_class": "outlet"})])
    assert calls(say("Put Radio 2 on", house=house), house) == "switch.radio turn_on"


def test_a_protected_player_joins_no_group(say):
    marked = Guard(Risk.UNKNOWN, "is marked")
    entities = [one.surveyed(marked) if one.id == "media_player.kitchen" else one for one in HOUSE.entities.values()]
    assert say("Play this everywhere", house=House(entities, PLACES, HOUSE.states)).action is None


def test_a_song_is_queued_only_behind_one_that_plays(say):
    change = say("Play Blue Train next", house=HOUSE).action.orders[0].change
    found = {"result": [{"title": "Blue Train", "media_content_id": "1", "media_content_type": "music"}]}
    assert [media_step(change, State(one), found).data.get("enqueue") for one in ("playing", "idle")] == ["next", None]
    with pytest.raises(Cannot, match="no_queue"):
        media_step(change, State("playing", {"supported_features": 4194304 | 512}), found)


@settings(derandomize=True, max_examples=40)
@given(st.integers(1, 12), st.lists(st.integers(1, 12), unique=True))
def test_a_station_is_never_one_of_another_number(wanted, numbers):
    song = {"title": "Queen - Radio Ga Ga", "media_content_id": "library://track/1"}
    stations = [{"title": f"BBC Radio {number}", "media_content_id": f"library://radio/{number}"} for number in numbers]
    best = best_result(f"Radio {wanted}", [song, *stations], "radio")
    assert (best and best["title"]) == (f"BBC Radio {wanted}" if wanted in numbers else None)


@settings(derandomize=True, max_examples=40)
@given(st.integers(-600, 600), st.integers(0, 300))
def test_seeking_stays_within_the_track(seconds, position):
    state = State("paused", {"media_position": position, "media_duration": 300})
    wanted = media_step(Change(act=Act.SEEK, value=seconds), state, None).data["seek_position"]
    assert 0 <= wanted <= 300 and (wanted - position) * seconds >= 0


@pytest.mark.parametrize(
    ("heard", "made", "reply"),
    [
        ("Turn it up by 2", "study volume_set 0.5", ""),
        ("Turn it up by 10", "study volume_set 0.4", ""),
        ("Turn it down by 5", "study volume_set 0.25", ""),
        ("Turn it up by 2 percent", "study volume_set 0.32", ""),
        ("Turn the volume down by 15", "study volume_set 0.15", ""),
        ("Turn it up to 4", "study volume_set 0.4", ""),
        ("Turn it down to 4", "", "Going to 40% would turn the Study Speaker up, so I left it as it is."),
        ("Volume up to 20 percent", "", "Going to 20% would turn the Study Speaker down, so I left it as it is."),
    ],
)
def test_small_steps_are_tenths_and_the_volume_goes_only_the_way_that_was_said(say, heard, made, reply):
    plan = say(heard, after=say("Louder", house=HOUSE), house=HOUSE)
    assert (calls(plan), plan.reply) == (made, reply)


@pytest.mark.parametrize("heard", ["Pause the music outside", "Turn the music down outside", "Skip this song outside"])
@pytest.mark.parametrize("other", ["sensor.Temperature", "light.Lantern"])
def test_outside_is_no_other_device_of_that_name(say, heard, other):
    house = make_house([PLAYERS[0], (other.lower(), f"Outside {other.split('.')[1]}", None, "on", {})])
    plan = say(heard, house=house)
    assert (plan.reply, plan.action) == ("I don't know any outdoor speaker in this house.", None)


def test_a_player_that_was_just_paused_still_tells_and_skips(say):
    house = make_house([("media_player.study", "Study Speaker", "study", "paused", SONG), *PLAYERS[1:]])
    assert say("Who sings this?", house=house).reply == "The Study Speaker is paused on So What by Miles Davis."
    assert calls(say("Skip this one", after=say("Pause", house=HOUSE), house=house), house) == "study media_next_track"


def test_a_television_is_no_speaker(say):
    players = [
        ("media_player.sonos", "Sonos", "study", "playing", {}),
        ("media_player.screen", "Bravia", "study", "playing", {"device_class": "tv"}),
    ]
    house = make_house(players)
    assert calls(say("Pause the speaker", house=house), house) == "sonos media_pause"
    assert calls(say("Pause", house=house), house) == "sonos media_pause; screen media_pause"
