import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.core.plan import Ending
from helen_brain.errors import HelenError
from helen_brain.skills.commands import Catalogue, RunEntry, plan_entry
from support.catalogues import entry, refusal, route, shipped_catalogue, shipped_entry


def change(key, *phrasings):
    return entry(key=key, tier="change", cost="It takes a minute.", phrasings=phrasings)


OWNERS = Catalogue(
    [
        change("jellyfin", "restart jellyfin", "restart the media server"),
        change("printer-on", "turn on the 3D printer"),
        change("lab-lights", "turn on the lab lights"),
        change("mount", "mount the archive"),
        change("node2", "restart node2"),
        change("push", "copy the laptop to the vault"),
        entry(key="containers", phrasings=["how many containers are running"]),
        entry(key="survey", phrasings=["run the site survey"]),
        entry(key="nas", phrasings=["is the NAS up"]),
        entry(key="cafe", phrasings=["check the café queue"]),
        entry(key="pihole", phrasings=["Pi-hole status"]),
        *shipped_catalogue().entries,
    ]
)

SELECTED = {
    "disk": "How much disk space do I have left?|how full is my drive|What's the disc usage?|Is the hard drive full?"
    "|am I running out of disk space|how much room is left on the server|could you check disk space please"
    "|how are we doing on storage|disk status|how much free space is there|how's the disk looking|do a disk check"
    "|tell me how full the disks are|Is the disk nearly full?|how much storage have we got|what about the disk space"
    "|I'd like to know how much disk is free|how much of the disk is used|do we have enough disk space"
    "|how much space do we have|what's left on the disk|how much space is left on the drive",
    "memory": "How much RAM is free?|what's the memory usage like|how much memory are we using|is the server low on RAM"
    "|how's the memory|memory status|how much memory is in use right now|what's my memory usage|how much ram do I have",
    "load": "What is the load?|what's the system load|is the server under heavy load|How's the CPU?|is the machine busy"
    "|processor usage|check the load|what's the load on the server|how loaded is the box|C P U usage|server load",
    "uptime": "uptime|What's the up time?|how long has the machine been running|when did the server last reboot"
    "|what's the server's uptime|how long has the system been up for|when was the last reboot|check uptime",
    "services": "Any failed services?|did any services crash|are any services down|which services have failed"
    "|are all services okay|list the failed systemd units|is any service broken|have any services stopped",
    "gpu": "How's the G.P.U.?|what's the GPU temperature|is the graphics card busy|how much VRAM is free|GPU status"
    "|how much memory is the GPU using|what's the load on the GPU|what is the GPU doing|is the GPU overheating",
    "internet": "Is the Internet up?|is our broadband out|has the internet gone down|is the inter net working"
    "|are we connected to the internet|check the internet connection|is the internet not working|internet status"
    "|is there a problem with the internet|do I have an internet connection|Is the internet down again?",
    "ingest": "Run the weekly in jest.|run the weekly injest|kick off the ingest|do the ingest"
    "|Could you start the weekly ingest, please?|it's time for the weekly ingest|run ingest|Run the weakly ingest"
    "|would you mind running the ingest|let's do the weekly ingest now|process the inbox|I need you to run the ingest"
    "|Ingest the in box.|go ahead and run the ingest|please ingest the new notes"
    "|get the ingest going|ingest what's in the inbox",
    "backup": "Backup the journal.|back the journal up|make a backup of my journal|run the journal backup"
    "|can you back up the journal for me|take a snapshot of the journal|do a journal back-up|I want a journal backup",
    "jellyfin": "Restart Jelly Fin.|could you reboot the media server|bounce jellyfin|restart jellyfinn please",
    "node2": "restart node two|reboot node 2",
    "printer-on": "switch the 3D printer on|power up the 3 D printer",
    "containers": "how many containers are up|tell me the number of running containers",
    "nas": "is the nas online|Is the N.A.S. awake?|check if the NAS is running",
    "survey": "start the site survey|do a site survey",
    "cafe": "how's the cafe queue",
    "pihole": "how is the pihole doing|check the pie hole",
}
NEAR_MISSES = {
    "ingest": "run the weekly invest|Run the weekly in just.|ingest|run the ingest tomorrow|run the daily ingest",
    "backup": "run a backup|back up the journal to the cloud|back up the journey",
    "disk": "how full is the desk|the disk",
    "push": "copy the vault to the laptop",
    "nas": "how is the NAS",
}
NOT_MINE = (
    "don't run the ingest|Do not back up the journal.|never run the weekly ingest|I ran the ingest|stop the ingest"
    "|did you run the ingest|when did you last back up the journal|the journal is backed up|should I run the ingest"
    "|is the ingest running|how do I run the ingest|remind me to run the ingest|cancel the weekly ingest"
    "|the ingest failed|restore the journal from the backup|ingest more protein|check my inbox|back up my phone"
    "|is the front door locked|what's the temperature in the kitchen|what's the temperature|run Party Time"
    "|how do I improve my memory|how does a disk work|how's my memory|what is a GPU|what is RAM|what does the GPU do"
    "|how much memory does a goldfish have|how much memory does a GPU have|how's my training load|load it|is it loading"
    "|who invented the internet|is the room free|how long is the drive|how's the light|free up some disk space"
    "|how much time is left|how much time did the reindex take|how hot is it|is it up|are you there|what's up"
    "|turn on the lights|turn off the 3D printer|unmount the archive|restart node3|stop jellyfin|start the GPU"
    "|is the washing machine running|is the dryer done|how are you doing|are you busy|how long is left|are you online"
    "|what is a backup|was the internet down|why is the disk full|start a timer|how loud is it|check the task|yes|no|"
    "|that went wrong|is the server up|start a load|is the machine done|two|jellyfin restarted|if I run the ingest"
    "|show me the weekly ingest|tell me about the disk"
)


def rows(table):
    return [(key, text) for key, texts in table.items() for text in texts.split("|")]


@pytest.mark.parametrize(
    ("key", "text"), rows(SELECTED) + [(found.key, text) for found in OWNERS.entries for text in found.phrasings]
)
def test_a_paraphrase_selects_its_entry(key, text):
    plan = route(text, OWNERS)
    assert refusal(text) is None
    assert plan.targets == (key,)
    if plan.action is None:
        assert plan.reply == f"{plan.on_yes.action.entry.cost} Shall I?"
    else:
        assert plan.action.entry.tier == "read"


@pytest.mark.parametrize(("key", "text"), rows(NEAR_MISSES))
def test_a_near_miss_asks(key, text):
    plan = route(text, OWNERS)
    assert (plan.action, plan.targets) == (None, (key,))
    assert plan.reply.startswith("Did you mean")


@pytest.mark.parametrize("text", NOT_MINE.split("|"))
def test_other_talk_is_left_alone(text):
    assert route(text, OWNERS) is None


def test_a_yes_to_a_near_miss_still_states_the_cost_of_a_change():
    after_one_yes = route("run the weekly invest").on_yes
    assert after_one_yes.action is None
    assert after_one_yes.reply == f"{shipped_entry('ingest').cost} Shall I?"
    assert after_one_yes.on_yes.action == RunEntry(shipped_entry("ingest"))


@pytest.mark.parametrize(
    "text", ["What does the ingest do?", "what is the weekly ingest", "what happens if I run the ingest"]
)
def test_a_question_about_an_entry_is_answered_and_proposes_nothing(text):
    plan = route(text)
    assert shipped_entry("ingest").cost in plan.reply
    assert (plan.action, plan.on_yes, plan.targets) == (None, None, ())


@pytest.mark.parametrize(
    "courtesy",
    [
        "Do me a favour and {}",
        "Excuse me, {}",
        "Sorry to bother you, but could you {}?",
        "When you get a moment, {}",
        "I was wondering if you could {}",
        "Would you be so kind as to {}?",
        "{}, if you don't mind",
        "{} for me, thank you very much",
    ],
)
@pytest.mark.parametrize(
    "text", ["check the disk", "tell me how full the drive is", "back the journal up", "run ingest"]
)
def test_a_courtesy_changes_nothing(courtesy, text):
    assert route(text).targets
    assert route(courtesy.format(text)) == route(text)


@pytest.mark.parametrize("key", ["disk", "ingest"])
def test_a_button_does_what_its_words_do(key):
    words, plan = plan_entry(key, OWNERS)
    assert plan.targets == (key,)
    assert plan == route(words, OWNERS)


def test_a_button_for_an_entry_that_has_gone_says_so():
    with pytest.raises(HelenError, match="no longer"):
        plan_entry("gone", OWNERS)


def test_the_menu_is_the_owners_own():
    plan = route("What can you do?", OWNERS)
    assert all(word in plan.reply for word in ("time", "timers", "house", "jellyfin", "the weekly ingest"))
    assert (plan.action, plan.on_yes, plan.targets) == (None, None, ())


def test_only_a_whole_phrasing_ends_the_turn_early():
    assert route("how much memory is free").ending is Ending.COMPLETE
    assert route("how much memory").ending is not Ending.COMPLETE


PHRASINGS = st.sampled_from([text for found in OWNERS.entries for text in found.phrasings])
NOISE = st.one_of(st.just(""), st.text(max_size=12), st.sampled_from(["please", "yes", "; id", "$(id)", "{home}"]))


@given(NOISE, PHRASINGS, NOISE)
def test_whatever_is_said_the_action_is_an_entry_as_written_and_a_change_follows_its_cost(before, phrasing, after):
    plan, last_reply = route(f"{before} {phrasing} {after}", OWNERS), ""
    while plan and plan.action is None:
        plan, last_reply = plan.on_yes, plan.reply
    if plan:
        chosen = plan.action.entry
        assert any(chosen is written for written in OWNERS.entries)
        assert chosen.tier == "read" or last_reply == f"{chosen.cost} Shall I?"


@given(st.sampled_from(["don't", "do not", "never", "please don't", "I don't want you to"]), PHRASINGS)
def test_a_negated_phrasing_selects_nothing(negation, phrasing):
    assert route(f"{negation} {phrasing}", OWNERS) is None
