import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.skills.commands.sentences import Finished, outcome_of
from support.catalogues import entry

POOL = json.dumps({"pool": {"free": 41.256, "healthy": True}, "disks": [{"name": "sda"}, {"name": "sdb"}]}, indent=2)


def said(finished, **say):
    return outcome_of(entry(say=say), finished)


@pytest.mark.parametrize(
    ("say", "output", "sentence"),
    [
        ({}, "all good\n", "all good."),
        ({}, "\x1b[32mone\x1b[0m\r\ntwo\r\n", "one. two."),
        ({}, "[OK] {fine}", "[OK] {fine}."),
        ({"done": "{count} are up: {lines}."}, "a\nb\n\nc\n", "3 are up: a, b and c."),
        ({"done": "{first_line} to {last_line}"}, "a\nb\nc", "a to c."),
        ({"pattern": r"temp=(?P<celsius>[\d.]+)", "done": "It is {celsius} °C."}, "temp=48.3'C", "It is 48.3 °C."),
        ({"done": "It is restarted."}, "", "It is restarted."),
        ({"empty": "None are up."}, " \n", "None are up."),
        ({}, "", "The probe command finished, and its output was empty."),
        ({"format": "json", "done": "{name}"}, "[ ]", "The probe command finished, and its output was empty."),
        ({"format": "json", "done": "{pool.free} free; healthy: {pool.healthy}"}, POOL, "41.3 free; healthy: yes."),
        ({"format": "json", "done": "{disks.count}: {disks.name}, {disks.1.name}"}, POOL, "2: sda and sdb, sdb."),
        ({"format": "json", "done": "{name}"}, '{"name": "a"}\n{"name": "b"}', "a and b."),
    ],
)
def test_output_becomes_a_sentence(say, output, sentence):
    outcome = said(Finished(0, output), **say)
    assert (outcome.text, outcome.ok) == (sentence, True)


@pytest.mark.parametrize(
    ("say", "finished", "words"),
    [
        ({"done": "It worked."}, Finished(2, "", "noise\nno such pool\n"), "failed: no such pool."),
        ({}, Finished(2, "", '{"error": 1}'), "failed with exit code 2."),
        ({}, Finished(-9), "failed: signal 9 ended it."),
        ({"failed": "The NAS did not answer."}, Finished(1), "The NAS did not answer."),
        ({}, Finished(0, POOL), "structured data"),
        ({"format": "json", "done": "{pool}"}, Finished(0, POOL), "structured data"),
        ({"format": "json", "done": "{pool.size}"}, Finished(0, POOL), "no field called pool.size"),
        ({"format": "json", "done": "{a}"}, Finished(0, "oops"), "not the JSON"),
        ({"format": "json", "done": "{a}"}, Finished(0, "[" * 100_000), "not the JSON"),
        ({"pattern": r"(?P<n>\d+)", "done": "{n}"}, Finished(0, "none"), "not in the form"),
        ({"pattern": r"(?P<n>(a|aa)+)b", "done": "{n}"}, Finished(0, "a" * 200 + " b"), "took too long"),
        ({"done": "{count}"}, Finished(0, "y\n", overflowed=True), "too much"),
    ],
)
def test_a_fault_is_named(say, finished, words):
    outcome = said(finished, **say)
    assert words in outcome.text
    assert not outcome.ok


def test_an_exit_code_can_be_the_answer():
    outcome = said(Finished(3, "inactive"), exit_codes={"3": "It is stopped."})
    assert (outcome.text, outcome.ok) == ("It is stopped.", True)


def test_long_output_is_cut_and_says_so():
    text = said(Finished(0, "word " * 5000)).text
    assert len(text) < 700
    assert text.endswith("more that I've left out.")


def containers_of(values):
    return st.lists(values, max_size=3) | st.dictionaries(st.just("a") | st.text("abc", max_size=2), values, max_size=3)


DOCUMENTS = containers_of(st.recursive(st.none() | st.booleans() | st.integers() | st.text("ab "), containers_of))
SAYS = [{}, {"done": "{first_line} {last_line}"}, {"done": "{lines}"}, {"format": "json", "done": "{a}"}]


@given(DOCUMENTS, st.sampled_from([None, 2]), st.sampled_from(SAYS), st.sampled_from([0, 1]))
def test_json_is_never_read_aloud(document, indent, say, code):
    printed = json.dumps(document, indent=indent)
    assert set(said(Finished(code, printed, printed), **say).text).isdisjoint('{}[]"')
