"""A reading is only ever given for the thing that was asked about."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.language.sentence import read
from helen_brain.skills.commands import Catalogue
from helen_brain.skills.commands.readings import relevant_reads
from helen_brain.skills.commands.skill import CommandsSkill
from support.catalogues import entry, route, shipped_catalogue
from support.scripted import ScriptedBackend, ask, scripted_brain

ON_BOULDER = entry(key="boulder", phrasings=["how much disk space is left on Boulder"])
ELSEWHERE = [
    "How much disk space is left on Boulder?",
    "Is the wifi down?",
    "Set wake up time to 6:45",
    "How much memory is free on the Proxmox box?",
    "Have any services failed on the NAS?",
    "how much storage is on my phone",
    "Is Boulder's disk full?",
    "How much memory is Plex using?",
    "How long has the router been up?",
    "How full is the disk on the other server?",
    "How hot is the CPU?",
    "Why is the Plex server so slow?",
]


def catalogue(*more, host=""):
    return Catalogue([*more, *shipped_catalogue().entries], host)


def read_for(text, among):
    """By its grammar, or else as facts."""
    plan = route(text, among)
    return set(plan.targets) if plan else {found.key for found in relevant_reads(read(text), among.index)}


@pytest.mark.parametrize(
    "text",
    [
        *ELSEWHERE,
        "how much memory does it have",
        "how much space is left on the servers",
        "is there enough RAM for a VM on Boulder",
        "will a film fit on my phone's storage",
        "is the memory card full",
        "is the intranet down",
        "why do disks fill up",
        "how do I check the disk",
    ],
)
def test_another_subject_gets_no_reading(text):
    assert read_for(text, catalogue()) == set()


async def test_neither_a_reading_nor_a_model_answers_for_another_subject(home):
    async with scripted_brain(home, ScriptedBackend("Yes, all is well there.")) as brain:
        for text in ELSEWHERE:
            record = await ask(brain, text, origin=text)
            assert record.branch != "catalogue", text
            assert not any(word in record.written for word in ("all is well", "%", "is up", "been up")), text
        assert "catalogue entry" in (await ask(brain, ELSEWHERE[0])).written


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("How much disk space is left on Boulder?", {"disk"}),
        ("How long has Boulder been up?", {"uptime"}),
        ("Should I worry about Boulder's memory being full?", {"memory"}),
        ("How much memory is free on this machine?", {"memory"}),
        ("How much memory is free on the brain?", {"memory"}),
        ("How much disk space is left on Denver?", set()),
        ("Should I worry about the GPU's memory?", {"gpu"}),
        ("Should I worry about the disk or the CPU?", {"disk", "load"}),
    ],
)
def test_this_machine_may_be_named(text, keys):
    assert read_for(text, catalogue(host="boulder")) == keys


def test_a_machine_that_is_named_after_a_room_is_not_that_room():
    assert read_for("how much space is left in the kitchen", catalogue(host="kitchen")) == set()


@pytest.mark.parametrize("host", ["boulder", "denver"])
def test_an_owners_entry_answers_for_its_own_machine_alone(host):
    owners = catalogue(ON_BOULDER, host=host)
    assert read_for("how much storage is free on Boulder", owners) == {"boulder"}
    assert read_for("should I worry about the disk on Boulder", owners) == {"boulder"}
    assert read_for("should I worry about the disk", owners) == {"disk"}


READS = [text for found in shipped_catalogue().entries if found.tier == "read" for text in found.phrasings]


@given(
    st.sampled_from(READS),
    st.sampled_from(["{} on {}", "{} on the {}", "{} in my {}", "on {1}, {0}", "{} for {}"]),
    st.sampled_from(["Atlas", "NAS", "laptop", "pve2", "media server", "Raspberry Pi"]),
)
def test_no_phrasing_reads_for_a_named_stranger(phrasing, frame, name):
    assert read_for(frame.format(phrasing, name), catalogue(host="boulder")) == set()


@pytest.mark.parametrize(
    ("order", "offers"),
    [
        ("get cracking on the ingest", ["run the weekly ingest"]),
        ("sort out a journal backup", ["back up the journal"]),
        ("back up my phone", []),
        ("cancel the ingest", []),
        ("don't bother with the ingest", []),
        ("restore the journal backup", []),
        ("set wake up time to 6:45", []),
    ],
)
def test_a_missed_order_is_offered_the_entry_that_it_is_near(order, offers):
    assert CommandsSkill(catalogue).offers(read(order), None) == offers
