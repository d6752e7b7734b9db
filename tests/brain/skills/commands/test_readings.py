import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.language.sentence import read
from helen_brain.skills.commands import Catalogue
from helen_brain.skills.commands.readings import relevant_reads
from helen_brain.turns.figures import invents_figure
from support.catalogues import entry, shipped_catalogue

READINGS = (
    "The main disk is 42% full, with 118 gigabytes free. Memory is 31% used, with 5.4 gigabytes available of 7.8 "
    "gigabytes. The load average is 0.52 on 4 cores, which is light. The server has been up for 3 days and 4 hours. "
    "The GPU is 9% busy, is at 55 °C and has 20 gigabytes free of 24 gigabytes."
)


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("should I worry about the disk filling up", {"disk"}),
        ("will a 40 gig model fit on the hard drive", {"disk"}),
        ("do I have enough RAM for another VM", {"memory"}),
        ("is the graphics card too hot to train on", {"gpu"}),
        ("why is the server so slow", {"disk", "memory", "load"}),
        ("should I be worried that the internet is down", {"internet"}),
        ("why is the internet so slow", set()),
        ("how do I improve my memory", set()),
        ("who invented the internet", set()),
        ("is it a long drive to the coast", set()),
        ("should I run the ingest or back up the journal", set()),
    ],
)
def test_a_question_gets_the_reads_that_it_touches(text, keys):
    assert {found.key for found in relevant_reads(read(text), shipped_catalogue().index)} == keys


def test_an_owners_read_is_found_by_its_unusual_words():
    containers = entry(phrasings=["how many containers are running"])
    assert relevant_reads(read("do I have too many containers"), Catalogue([containers]).index) == [containers]
    assert relevant_reads(read("how many days a week should I be running"), Catalogue([containers]).index) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "The disk is 87% full.",
        "Your disk is eighty-seven percent full.",
        "The drive is about half full.",
        "It's 73% full.",
        "You have 250GB free.",
        "There is a terabyte of space left.",
        "The disk has 118 terabytes free.",
        "The disk is 42% free.",
        "Memory is 42% used.",
        "The disk is 42% full and memory is at 90%.",
        "Your server has 64 GB of RAM.",
        "The load average is 3.2.",
        "The load is two point five.",
        "CPU usage: **85%**",
        "The server has been up for twelve days.",
        "Uptime is 200 hours.",
        "The GPU is running at 71 degrees.",
        "The CPU temperature is 55°C.",
        "Free space: 12 GB",
        "There's 30% left.",
        "One disk is 90% full.",
        "The disk needs cleaning as it is 95% full.",
        "Three services have failed.",
        "I can see that the disk is 90% full.",
        "The disk is 91% full, so you should keep an eye on it.",
        "If you're wondering, the disk is 91% full.",
        "A quick check shows the disk at 91%.",
        "The disk is 91% full, which usually means trouble.",
        "The server needs attention because the disk is 95% full.",
    ],
)
def test_an_invented_figure_is_caught(sentence):
    assert invents_figure(sentence, READINGS)
    assert invents_figure(sentence, "")


@pytest.mark.parametrize(
    "sentence",
    [
        "The disk is forty-two percent full.",
        "You have 118 GB free.",
        "The disk is 58% free.",
        "About 5 gigabytes of memory is available.",
        "The load is 0.5 on four cores.",
        "The server has been up for three days.",
        "The GPU is at 55 degrees.",
        "The disk is 42% full and memory is 31% used.",
    ],
)
def test_a_figure_passes_only_with_its_reading(sentence):
    assert not invents_figure(sentence, READINGS)
    assert invents_figure(sentence, "")


@pytest.mark.parametrize(
    "sentence",
    [
        "A terabyte is 1,000 gigabytes.",
        "There are 1,024 megabytes in a gigabyte.",
        "Keep the disk below 80% full.",
        "If the disk gets to 90%, clear some logs.",
        "GPUs typically run at 70 degrees under load.",
        "A 7B model needs about 5 GB of memory.",
        "The server listens on port 8080 at 192.168.1.4.",
        "The backup runs at 2:30 every 7 days.",
        "It's 21 degrees in the kitchen.",
        "Increase your training load by 10% a week.",
        "You have been running for 3 weeks.",
        "Working memory holds about seven items.",
        "Your phone battery is 80% full.",
        "Your nervous system uses 20% of your energy.",
        "Your lab results show 5.4% HbA1c.",
        "Water boils at 100 degrees.",
        "The disk is one of the slowest parts of a server.",
        "The RTX 4090 has 24 GB of VRAM.",
        "The disk looks fine.",
    ],
)
def test_general_knowledge_advice_and_other_numbers_pass(sentence):
    assert not invents_figure(sentence, "")


def test_notes_vouch_for_fittings_and_the_past_but_not_for_the_present():
    notes = "The NAS has 16 TB of disk. In March its disk was 80% full."
    assert not invents_figure("The NAS has 16 terabytes of disk.", "", notes)
    assert not invents_figure("In March, the disk was 80% full.", "", notes)
    assert invents_figure("The disk is 80% full.", "", notes)


@given(st.integers(0, 100), st.integers(0, 100))
def test_a_percentage_passes_exactly_when_it_is_the_one_read(said, read):
    assert invents_figure(f"The disk is {said}% full.", f"The main disk is {read}% full.") == (said != read)


@given(st.text(), st.text())
def test_a_sentence_is_never_invented_when_it_is_its_own_evidence(before, after):
    sentence = f"{before} disk 7% {after}".replace("\n", " ")
    assert not invents_figure(sentence, sentence)
