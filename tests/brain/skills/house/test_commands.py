from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.core.plan import Context, Ending
from helen_brain.language.catalog import use_language
from helen_brain.language.sentence import read
from helen_brain.skills.house import Absent, House, route_house
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.jobs import Job, step_for

STUDY = "light.study_ceiling light.desk"
HALL = "light.hall_1 light.hall_2"
BEDROOM = "light.bedside light.bedroom_ceiling"


def calls(plan, house):
    """Each different service call that the plan would make at once."""
    steps = [
        step_for(order.change, house.entities[id_], house.states[id_])
        for order in plan.action.orders
        for id_ in order.entity_ids
    ]
    return " + ".join(dict.fromkeys(" ".join([step.service, *map(str, step.data.values())]) for step in steps))


@pytest.mark.parametrize(
    ("heard", "call", "targets"),
    [
        ("Turn off the lights.", "turn_off", STUDY),
        ("lights off please", "turn_off", STUDY),
        ("Could you switch the lights back on for me?", "turn_on", STUDY),
        ("I can't see, turn on the lights", "turn_on", STUDY),
        ("turn off both lights", "turn_off", STUDY),
        ("turn on the lamp", "turn_on", "light.desk"),
        ("turn on the blue lamp", "turn_on", "light.blue"),
        ("turn on the ceiling light", "turn_on", "light.study_ceiling"),
        ("turn on the bedroom ceiling light", "turn_on", "light.bedroom_ceiling"),
        ("turn on hall light two", "turn_on", "light.hall_2"),
        ("turn off the lights in the lounge", "turn_off", "light.blue light.standing"),
        ("lights out upstairs", "turn_off", BEDROOM),
        ("turn off the lights except the desk lamp", "turn_off", "light.study_ceiling"),
        ("turn on the fairy lights", "turn_on", "switch.fairy"),
        ("it's too dark in here", "turn_on 70", "light.study_ceiling"),
        ("It's too bright, turn it down.", "turn_on 30", "light.study_ceiling"),
        ("The lights are too bright, please dim them.", "turn_on 30", "light.study_ceiling"),
        ("dim the lights a bit", "turn_on 40", "light.study_ceiling"),
        ("turn the lights down by 25%", "turn_on 25", "light.study_ceiling"),
        ("set the desk lamp to seventy five percent", "turn_on 75", "light.desk"),
        ("dim the hall and kitchen lights to 20%", "turn_on 20", f"{HALL} light.kitchen"),
        ("Set kitchen lights to green.", "turn_on [120, 100]", "light.kitchen"),
        ("make the desk lamp red at 30%", "turn_on [0, 100] + turn_on 30", "light.desk"),
        ("make the lights warmer", "turn_on 2300", "light.study_ceiling"),
        ("set the desk lamp to 4,000K", "turn_on 4000", "light.desk"),
        ("speed up the bedroom fan", "set_percentage 75", "fan.bedroom"),
        ("set the bedroom fan to 3", "set_percentage 75", "fan.bedroom"),
        ("lower the blinds", "close_cover", "cover.study"),
        ("open the bedroom blind halfway", "set_cover_position 50", "cover.bedroom"),
        ("set the temperature to 21.5°C", "set_temperature 21.5", "climate.ecobee"),
        ("turn the heat down two degrees", "set_temperature 18.0", "climate.ecobee"),
        ("turn on the heating", "set_hvac_mode heat", "climate.ecobee"),
        ("set the thermostat to cool", "set_hvac_mode cool", "climate.ecobee"),
        ("set the thermostat to eco", "set_preset_mode eco", "climate.ecobee"),
        ("Skip on T.V.", "media_next_track", "media_player.tv"),
        ("turn the TV up", "volume_set 0.5", "media_player.tv"),
        ("resume the music in the kitchen", "media_play", "media_player.kitchen"),
        ("go back to the last song in the lounge", "media_previous_track", "media_player.tv"),
        ("Activate mood lighting.", "turn_on", "scene.mood"),
        ("Run party time.", "turn_on", "script.party"),
        ("vacuum the kitchen", "clean_area ['kitchen']", "vacuum.rover"),
        ("send Rover home", "return_to_base", "vacuum.rover"),
        ("add salt and pepper to the shopping list", "add_item salt and pepper", "todo.shopping_list"),
        ("make sure the front door is locked", "lock", "lock.front"),
        ("lock up", "lock", "lock.front lock.back"),
        ("close the garage", "close_cover", "cover.garage"),
        ("activate moot lighting", "turn_on", "scene.mood"),
        ("turn on the standing lite", "turn_on", "light.standing"),
        ("Turn on Stand-in Light.", "turn_on", "light.standing"),
        ("turn off the bed room lights", "turn_off", BEDROOM),
        ("turn on the haul lights", "turn_on", HALL),
        ("set the echo bee to 19 degrees", "set_temperature 19.0", "climate.ecobee"),
    ],
)
def test_command_makes_the_right_call(say, house, heard, call, targets):
    plan = say(heard)
    assert (calls(plan, house), plan.targets, plan.on_yes) == (call, tuple(targets.split()), None)


@pytest.mark.parametrize(
    "heard",
    [
        "don't turn on the lights",
        "I turned on the lights",
        "I told him to go and turn off the lights",
        "If it rains, close the garage door.",
        "should I turn off the lights",
        "how do I lock the front door",
        "the lights went out",
        "The front door lock.",
        "play devil's advocate for me",
        "open a bank account",
        "kill the process",
        "make me a light lunch",
        "leave the lights on",
        "we need more light bulbs",
        "orange",
        "full house",
        "light blue",
        "slow down",
        "kitchen",
        "bedroom 2",
        "next",
        "make it faster",
        "what's the best battery",
        "what is carbon dioxide",
        "what's the temperature of the sun",
        "what's the speed of light",
        "who is the president",
        "how do weather balloons work",
        "",
        "turn off the lights " * 30,
    ],
)
def test_everyday_speech_is_not_for_the_house(say, heard):
    assert say(heard) is None


@pytest.mark.parametrize(
    "heard",
    [
        "turn off the lights when I leave",
        "turn off the lights and the fan if nobody comes home",
        "turn off the lights in a bit",
        "open the garage and close it in ten minutes",
        "turn on the lights every other day at 7",
        "turn off the lights every other Monday at 7 pm",
        "turn off all the lights every month at 7",
        "turn on the lights, no, the fan",
        "turn off all the lights in the",
        "turn off all the lights in the back",
        "turn off all the lights except the pantry",
        "turn off the music room lights",
        "turn on the guest bedroom lights",
        "turn on the bathroom lights",
        "turn on the floor lamp",
        "turn on the red lamp",
        "turn on hall light 3",
        "lock the side door",
        "set the thermostat to -5",
        "set the lights to 150%",
        "make the landing light red",
    ],
)
def test_doubtful_order_is_declined_aloud(say, heard):
    plan = say(heard)
    assert (plan.action, plan.targets, plan.on_yes) == (None, (), None)
    assert plan.reply.startswith("I ")
    assert plan.ending >= Ending.OPEN


def test_unknown_room_is_named(say):
    assert say("Turn on the pantry lights.").reply == "I don't know any pantry lights in this house."


@given(
    st.from_regex(r"[qxz]{2}[a-z]{3,6}", fullmatch=True),
    st.sampled_from(
        ["turn off the {} lights", "turn on all the lights in the {}", "close the {} blinds", "lock the {} door"]
    ),
)
def test_unknown_word_never_acts(say, word, template):
    assert say(template.format(word)).action is None


@pytest.mark.parametrize("way", ["on", "off"])
def test_scope_is_the_room_unless_all_is_said(say, house, way):
    every_light = tuple(light.id for light in house.of_domains(["light"]))
    assert say(f"turn {way} the lights", "bedroom").targets == tuple(BEDROOM.split())
    assert say(f"turn {way} all the lights in the house", "bedroom").targets == every_light
    assert say(f"turn {way} all the lights", "bedroom").action.orders[0].label == "all 11 lights in the house"
    assert say(f"turn {way} all the lights in here", "bedroom").targets == tuple(BEDROOM.split())


@pytest.mark.parametrize("room", [None, "workshop"])
def test_with_no_known_room_helen_asks(say, room):
    asked = say("turn off the lights", room)
    assert (asked.reply, asked.targets) == ("In which room?", ())
    assert say("the hall", room, after=asked).targets == tuple(HALL.split())
    assert say("never mind", room, after=asked).action is None
    assert say("tell me a joke", room, after=asked) is None
    assert say("turn on the kettle", room, after=asked).targets == ("switch.kettle",)


@pytest.mark.parametrize(
    ("heard", "answer", "targets"),
    [
        ("turn on the ceiling light", "the bedroom one", "light.bedroom_ceiling"),
        ("turn on the ceiling light", "the second one", "light.study_ceiling"),
        ("turn on the ceiling light", "both", "light.bedroom_ceiling light.study_ceiling"),
        ("turn off the kitchen", "the lights", "light.kitchen"),
        ("change the colour of the lights", "Blue.", "light.kitchen"),
        ("pause the music", "yes", "media_player.tv"),
    ],
)
def test_question_back_is_answered(say, heard, answer, targets):
    asked = say(heard, "garage" if "music" in heard else "kitchen")
    assert (asked.action, asked.ending) == (None, Ending.OPEN)
    assert asked.reply.endswith("?")
    assert say(answer, "kitchen", after=asked).targets == tuple(targets.split())


def test_name_that_only_resembles_one_is_offered(say):
    plan = say("turn on the stending like")
    assert (plan.action, plan.on_yes.targets) == (None, ("light.standing",))


@pytest.mark.parametrize("heard", ["my eyes hurt dim the lights", "turn on the red lights", "it's getting dark"])
def test_roundabout_wish_is_offered_not_done(say, heard):
    plan = say(heard)
    assert plan.action is None
    assert set(plan.on_yes.targets) <= set(STUDY.split())


@pytest.mark.parametrize(
    ("heard", "degrees"),
    [("make it warmer", 22), ("I'm cold", 22), ("we are freezing in here", 22), ("I'm so hot", 18)],
)
def test_feeling_cold_or_hot_is_met_with_an_offer(say, heard, degrees):
    plan = say(heard)
    assert (plan.action, plan.reply) == (None, f"I can set the Ecobee to {degrees} degrees. Shall I?")


def test_name_whose_sounds_changed_places_is_offered(say):
    plan = say("turn on the chicken lights")
    assert (plan.action, plan.on_yes.targets) == (None, ("light.kitchen",))


def test_all_holds_for_both_kinds(say):
    assert say("close all the windows and blinds").targets == ("cover.skylight", "cover.study", "cover.bedroom")


@pytest.mark.parametrize("heard", ["unlock everything", "unlock the house", "open all windows and doors"])
def test_sweeping_words_open_no_way_in_without_a_yes(say, heard):
    plan = say(heard)
    assert {"lock.front", "lock.back"} <= set(plan.on_yes.targets)
    assert plan.action is None or [order.entity_ids for order in plan.action.orders] == [("cover.skylight",)]
    assert say(heard, barred=True).on_yes is None


def test_garage_that_is_no_area_opens_halfway_after_a_yes(say):
    house = House([Entity("cover.door", "Garage Door", device_class="garage")], states={"cover.door": State("closed")})
    plan = say("open the garage halfway", house=house)
    assert (plan.action, plan.on_yes.targets) == (None, ("cover.door",))


def test_open_everything_is_declined(say):
    plan = say("open everything")
    assert (plan.targets, plan.reply[:18]) == ((), "I changed nothing.")


@pytest.mark.parametrize(
    ("heard", "items"),
    [
        ("add milk and eggs to the shopping list", ["milk", "eggs"]),
        ("put oat milk, mac and cheese, and tea on the shopping list", ["oat milk", "mac and cheese", "tea"]),
        ("take milk and eggs off the shopping list", ["milk", "eggs"]),
        ("add call Mum and Dad to the chores list", ["call Mum and Dad"]),
    ],
)
def test_list_items_are_told_apart(say, build_house, heard, items):
    house = build_house([("todo.shopping_list", "Shopping List", None, "0", {}), ("todo.a", "Chores", None, "0", {})])
    assert [order.change.value for order in say(heard, house=house).action.orders] == items


@pytest.mark.parametrize(
    ("heard", "reply"),
    [
        ("what's the battery level of the front door", "The Front Door Battery is 80%."),
        ("how much battery does the vacuum have left", "The Rover Battery is 35%."),
        ("what's Rover's battery", "The Rover Battery is 35%."),
        ("what's the battery level of the doorbell", "I have no battery reading for the doorbell."),
    ],
)
def test_battery_is_read_from_its_sensor(say, build_house, heard, reply):
    battery = {"device_class": "battery", "unit_of_measurement": "%"}
    things = [("lock.front", "Front Door", None, "locked", {}), ("vacuum.rover", "Rover", None, "docked", {})]
    things += [
        ("sensor.a", "Front Door Battery", None, "80", battery),
        ("sensor.b", "Rover Battery", None, "35", battery),
    ]
    assert say(heard, house=build_house(things)).reply == reply


def test_mood_is_asked_about(say):
    assert say("make the lighting more romantic").reply == "Which colour?"


def test_missing_action_is_named(say):
    assert say("open the desk lamp").reply == "I can't open the Desk Lamp: it has no such action."


@pytest.mark.parametrize(
    ("heard", "targets"),
    [
        ("Turn off the hall and kitchen lights.", f"{HALL} light.kitchen"),
        ("Turn off the hall, kitchen and bedroom lights.", f"{HALL} light.kitchen {BEDROOM}"),
        ("Turn off the fan and turn on the lamp.", "fan.bedroom light.bedside"),
        ("turn the kettle on and the fan off", "switch.kettle fan.bedroom"),
        ("turn off the lights and the blinds in the study", None),
        ("Close the blinds. Then add tea to the shopping list.", "cover.bedroom todo.shopping_list"),
    ],
)
def test_both_parts_are_done_or_named(say, heard, targets):
    plan = say(heard, "bedroom")
    if targets:
        assert (plan.targets, plan.reply) == (tuple(targets.split()), "")
    else:
        assert plan.targets == tuple(STUDY.split())
        assert "Study Blind" in plan.reply


@pytest.mark.parametrize("rest", ["the pantry light", "tell me a joke"])
def test_half_that_is_not_done_is_named(say, rest):
    plan = say(f"turn on the kettle and {rest}")
    assert plan.targets == ("switch.kettle",)
    assert rest.removeprefix("the ") in plan.reply


def test_it_means_the_last_thing_spoken_of(say):
    assert say("turn it on", after=say("is the landing light on")).targets == ("light.landing",)
    assert say("make them red", after=say("turn on the hall lights")).targets == tuple(HALL.split())
    assert say("turn it off").targets == ()


@pytest.mark.parametrize(
    ("heard", "wait"), [("in ten minutes", timedelta(minutes=10)), ("at 7 pm", timedelta(hours=4))]
)
def test_command_for_later_is_stored_whole(say, heard, wait):
    later = say(f"turn off the desk lamp {heard}").action
    job = Job.from_payload(later.payload)
    assert (later.label, later.due - job.asked_at) == ("turn off the Desk Lamp", wait)
    assert job.orders == say("turn off the desk lamp").action.orders


@pytest.mark.parametrize(
    "heard", ["turn on the kettle for ten minutes", "Turn on the kettle, then turn it off in ten minutes."]
)
def test_delay_belongs_to_its_own_clause(say, heard):
    plan = say(heard)
    assert plan.action == say("turn on the kettle").action
    assert plan.reply == "I can turn off the Kettle in 10 minutes. Shall I?"
    assert plan.on_yes.action.label == "turn off the Kettle"


@pytest.mark.parametrize(
    ("heard", "ending"),
    [
        ("turn on the standing light", Ending.COMPLETE),
        ("turn off all of the lights in the study", Ending.COMPLETE),
        ("turn off all the lights", Ending.NARROWABLE),
        ("turn off the lights", Ending.NARROWABLE),
        ("turn off all the lights in the house", Ending.COMPLETE),
        ("set the lights to green", Ending.NARROWABLE),
        ("set Kitchen lights to green", Ending.COMPLETE),
        ("dim the standing light", Ending.COMPLETE),
        ("lock the front door", Ending.COMPLETE),
        ("activate Mood Lighting", Ending.COMPLETE),
        ("skip on TV", Ending.COMPLETE),
        ("set the thermostat to 21", Ending.COMPLETE),
        ("is the front door locked", Ending.COMPLETE),
        ("what's the temperature of the Ecobee", Ending.COMPLETE),
        ("what's the weather at home", Ending.COMPLETE),
        ("play Kind of Blue on the TV", Ending.OPEN),
        ("turn off the lights in the", Ending.UNFINISHED),
    ],
)
def test_ending_says_whether_more_words_could_matter(say, heard, ending):
    assert say(heard).ending is ending


def test_name_that_begins_another_waits(say, build_house):
    house = build_house([("light.a", "Desk Lamp", None, "on", {}), ("light.b", "Desk Lamp Left", None, "on", {})])
    assert say("turn on the desk lamp", house=house).ending is Ending.NARROWABLE
    assert say("set the desk lamp to red", house=house).ending is Ending.COMPLETE
    assert say("turn on the desk lamp left", house=house).ending is Ending.COMPLETE


@pytest.mark.parametrize("absent", Absent)
def test_with_no_house_a_command_says_so(say, absent):
    for heard in (
        "turn on the porch light",
        "lock the front door",
        "make the kitchen blue",
        "start the dishwasher",
        "it's too dark in here",
        "is the garage open",
        "is the front door lock.",
        "is the alarm armed",
        "did I leave the oven on",
        "What's the temperature of the inkubi?",
        "how warm is the nursery",
        "what's the weather",
        "activate movie night",
        "run party time",
        "unlock everything",
        "dim the chandelier",
        "preheat the oven",
    ):
        plan = say(heard, house=absent)
        assert (plan.branch, plan.reply, plan.action) == ("house", absent.reply, None)
    for heard in (
        "tell me a joke",
        "open a bank account",
        "next",
        "is the shop open",
        "how hot is the sun",
    ):
        assert say(heard, house=absent) is None


@given(st.text(max_size=60) | st.text("0123456789²٣.%° tuvne{}", max_size=30).map("set the lights to ".__add__))
def test_any_text_routes_without_error(say, text):
    plan = say(text)
    assert plan is None or plan.action or plan.reply


@pytest.mark.parametrize("heard", ["I'm cold", "make it warmer"])
def test_hint_is_only_talk_to_someone_with_no_house(say, heard):
    assert say(heard, house=Absent.NOT_SET_UP) is None
    assert say(heard, house=Absent.UNREACHABLE).reply == Absent.UNREACHABLE.reply


def test_it_may_mean_what_a_persona_just_wrote(house):
    def route(heard):
        return route_house(read(heard), Context(now=datetime.now(UTC), room="study"), house, in_dialogue=True)

    assert (route("make it warmer"), route("make it blue")) == (None, None)
    assert (route("make it darker").action, route("make it darker").on_yes.targets) == (None, ("light.study_ceiling",))
    assert route("make it darker in here").action


@pytest.mark.parametrize("heard", ["close the skylight halfway", "close the skylight 80%", "lower the skylight to 30"])
def test_closing_never_opens(say, heard):
    plan = say(heard)
    assert (plan.targets, "would open the Skylight further" in plan.reply) == ((), True)
    assert say(heard.replace("skylight", "study blind")).targets == ("cover.study",)


@pytest.mark.parametrize("heard", ["turn the heating down 21", "turn the thermostat up 22 degrees"])
def test_temperature_that_lost_its_to_is_not_a_step(say, heard):
    plan = say(heard)
    assert (plan.targets, "so I left it" in plan.reply) == ((), True)


@pytest.mark.parametrize(
    ("heard", "call"),
    [
        ("Set the thermostat to 19 point 5", "set_temperature 19.5"),
        ("set the thermostat to nineteen and a half degrees", "set_temperature 19.5"),
        ("turn the heat up half a degree", "set_temperature 20.5"),
        ("open the blinds three quarters of the way", "set_cover_position 75"),
        ("set the lights to two thirds", "turn_on 67"),
        ("set the lights to a quarter", "turn_on 25"),
        ("dim the lights a little more", "turn_on 40"),
    ],
)
def test_decimals_and_fractions_are_levels(say, house, heard, call):
    assert calls(say(heard), house) == call


@pytest.mark.parametrize("courtesy", ["Excuse me, ", "Sorry to bother you, but ", "Do me a favour and ", "Let's "])
def test_courtesy_is_no_part_of_the_request(say, courtesy):
    plan = say(f"{courtesy}turn on the lamp")
    assert (plan.targets, plan.on_yes, plan.reply) == (("light.desk",), None, "")


CLAUSES = {
    "turn on the kitchen light": "light.kitchen",
    "turn off the living room light": "light.blue light.standing",
    "close the blinds": "cover.study",
    "please lock the front door": "lock.front",
    "make the bedside lamp red": "light.bedside",
    "put the kettle on": "switch.kettle",
}


@given(
    st.lists(st.sampled_from(sorted(CLAUSES)), min_size=2, max_size=5, unique=True),
    st.lists(st.sampled_from([" and ", " and then ", " then ", ", ", ". ", ", and after that "]), min_size=4),
)
def test_every_clause_is_done_whatever_joins_them(say, clauses, joints):
    plan = say("".join(joint + clause for joint, clause in zip(["", *joints], clauses, strict=False)))
    assert (plan.targets, plan.on_yes, plan.reply) == (tuple(" ".join(map(CLAUSES.get, clauses)).split()), None, "")


@pytest.mark.parametrize("joint", [", no, ", ". Actually, ", ", wait, "])
def test_clause_that_corrects_another_changes_nothing(say, joint):
    assert say(f"turn on the lights{joint}turn on the kettle").targets == ()


@pytest.mark.parametrize(
    "heard",
    [
        "I want to play tennis",
        "let's play football",
        "I need to mow the lawn",
        "let's party time",
        "I want to be cooler",
    ],
)
def test_speakers_own_plan_is_not_for_the_house(say, heard):
    assert say(heard) is None


@pytest.mark.parametrize(
    "heard", ["we need to open the skylight", "I need to clean the kitchen", "I'd love to open the blinds"]
)
def test_what_the_speaker_may_mean_to_do_is_only_offered(say, heard):
    plan = say(heard)
    assert (plan.action, bool(plan.on_yes)) == (None, True)


@pytest.mark.parametrize("heard", ["marvin turn off the lights", "Marvin, lights off", "turn off the lights marvin"])
def test_command_beside_an_unknown_word_is_only_offered(say, heard):
    plan = say(heard)
    assert (plan.action, plan.on_yes.targets) == (None, tuple(STUDY.split()))


@pytest.mark.parametrize(
    ("heard", "text"),
    [
        ("add M&Ms, 2% milk and Ben & Jerry's to the shopping list", ["M&Ms", "2% milk", "Ben & Jerry's"]),
        ("Please add two thank you cards to the shopping list, thanks.", ["two thank you cards"]),
        ("play AC/DC on the TV", ["AC/DC"]),
        ("add Lunch at O'Neil's (£15) to my calendar on March 5th at 2 pm", ["Lunch at O'Neil's (£15)"]),
    ],
)
def test_free_text_is_kept_as_it_was_given(say, heard, text):
    assert [order.change.value for order in say(heard).action.orders] == text


@pytest.mark.parametrize("answer", ["make it blue", "the second one"])
def test_other_words_name_no_room(say, answer):
    plan = say(answer, None, after=say("turn off the lights", None))
    assert plan is None or plan.targets == ()


@pytest.mark.parametrize(
    ("code", "heard", "answer"),
    [("de", "Schalte das Licht aus", "in der Hall"), ("fr", "Éteins la lumière", "dans le hall")],
)
def test_room_is_taken_as_an_answer_in_other_languages(say, build_house, code, heard, answer):
    with use_language(code):
        house = build_house()
        assert say(answer, None, after=say(heard, None, house=house), house=house).targets == tuple(HALL.split())


@pytest.mark.parametrize(
    ("text", "title", "day"),
    [
        ("Add March 5th party to my calendar on Friday at 2 pm", "March 5th party", 8),
        ("Add Friday drinks to my calendar tomorrow at 6 pm", "Friday drinks", 5),
        ("Add Monday report to my calendar on Thursday at 9 am", "Monday report", 7),
        ("Add dentist on Thursday to my calendar at 9 am", "dentist", 7),
    ],
)
def test_a_day_in_a_title_is_not_the_events_day(say, text, title, day):
    for waiting in (None, say("Add yoga to my calendar")):
        (order,) = say(text, after=waiting).action.orders
        assert (order.change.value, datetime.fromisoformat(order.change.detail).day) == (title, day)


@pytest.mark.parametrize(("amount", "value"), [("a degree and a half", 1.5), ("half a degree", 0.5)])
def test_a_part_of_a_degree_is_one_amount(say, amount, value):
    (order,) = say(f"Turn the thermostat up by {amount}").action.orders
    assert order.change.value == value
