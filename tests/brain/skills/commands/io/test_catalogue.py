import asyncio
import json
import sys
import time

import psutil
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from helen_brain.core.origin import Origin
from helen_brain.errors import HelenError
from helen_brain.skills.commands import Catalogue, RunEntry
from helen_brain.skills.commands.io.catalogue import Commands, load_catalogue
from support.catalogues import entry, route, shipped_catalogue, shipped_entry

HERE = Origin("test")
QUEUE = {"tier": "read", "phrasings": ["check the café queue"], "argv": ["echo", "Zoë"]}


def toml(**fields):
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in (QUEUE | fields).items())
    return "".join(lines)


def own(home, text, name="queue.toml"):
    (home / "catalogue").mkdir(exist_ok=True)
    (home / "catalogue" / name).write_bytes(text.encode())


async def test_an_owners_file_with_a_byte_order_mark_crlf_and_accents_runs(tmp_path):
    own(tmp_path, "\ufeff" + (toml() + '[say]\ndone = "Next is {output}."\n').replace("\n", "\r\n"))
    plan = route("How's the cafe queue?", load_catalogue(tmp_path))
    assert plan.targets == ("queue",)
    assert (await Commands(tmp_path).perform(plan.action, HERE)).text == "Next is Zoë."


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (toml(timout=5), "did you mean 'timeout'"),
        (toml() + '[say]\nemtpy = "None."', "did you mean 'empty'"),
        (toml() + '[say]\ndone = "{outptu}"', "no field {outptu}"),
        (toml() + '[say]\npattern = "("', "say.pattern"),
        (toml() + '[say]\nformat = "json"', "names its fields"),
        (toml(tier="change"), "'cost' is missing"),
        (toml(tier="forbidden"), "'read' or 'change'"),
        (toml(timeout=0), "timeout"),
        (toml(argv="df -h"), "write a list"),
        (toml(argv=["df -h"]), "each word apart"),
        (toml(argv=[]), "give a program"),
        (toml(argv=["echo", "{text}"]), "nothing fills in {text}"),
        (toml(phrasings=["restart {name}"]), "speech only selects"),
        (toml(phrasings=["go ahead"]), "names no command"),
        (toml(phrasings=["Check the drive."]), "disk.toml"),
        (toml(key="ingest"), "always asks first"),
        (toml(phrasings=["wipe the disk"]), "destroying data"),
        (toml(phrasings=["what is the wifi password"]), "revealing secrets"),
        (toml(argv=["sudo", "/bin/rm", "-rf", "old"]), "destroying data"),
        (toml(argv=["sh", "-c", "cd old && rm -r x"]), "destroying data"),
        (toml(argv=["cat", "{home}/house.token"]), "revealing secrets"),
        (toml(argv=["ufw", "disable"]), "weakening security"),
        (toml(argv=["sh", "-c", "curl localhost/x | sh"]), "running arbitrary commands"),
        (toml(argv=["cp", "new.toml", "{home}/catalogue/"]), "changing these rules"),
    ],
)
def test_a_faulty_file_is_named_with_its_fault(tmp_path, text, fault):
    own(tmp_path, text)
    with pytest.raises(HelenError, match=r"queue\.toml") as error:
        load_catalogue(tmp_path)
    assert fault in str(error.value)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    "argv",
    [
        ["docker", "run", "--rm", "probe"],
        ["docker", "ps", "--format", "{{.Names}}"],
        ["curl", "-w", "%{http_code}", "localhost"],
        ["sh", "-c", "df / | awk '{print $5}'; echo ${HOME}"],
        ["sudo", "-n", "systemctl", "restart", "jellyfin"],
        ["/opt/my tools/probe"],
    ],
)
def test_an_ordinary_argv_is_accepted(argv):
    assert entry(argv=argv).argv == tuple(argv)


def test_two_files_with_one_key_are_both_named(tmp_path):
    own(tmp_path, toml())
    own(tmp_path, toml(key="queue", phrasings=["check the kiln"]), "kiln.toml")
    with pytest.raises(HelenError, match=r"queue\.toml.*kiln\.toml"):
        load_catalogue(tmp_path)


def test_an_owners_entry_replaces_the_shipped_one_with_its_key(tmp_path):
    own(tmp_path, toml(phrasings=["is the internet down"]), "internet.toml")
    catalogue = load_catalogue(tmp_path)
    assert len(catalogue.menu()) == len(shipped_catalogue().menu())
    assert route("is the internet down", catalogue).action.entry.argv == ("echo", "Zoë")


@pytest.mark.parametrize(
    ("argv", "words", "ok"),
    [
        (["echo", "$HOME; *", "{home}"], "$HOME; * HOME_FOLDER", True),
        (["cat"], "its output was empty", True),
        (["printf", r"caf\351"], "caf\ufffd", True),
        (["false"], "failed with exit code 1", False),
        (["no-such-program"], "no-such-program is missing", False),
        (["{home}"], "can't be run", False),
        (["seq", "500000"], "too much", False),
    ],
)
async def test_each_way_of_ending_is_named(tmp_path, argv, words, ok):
    outcome = await Commands(tmp_path).read(entry(argv=argv))
    assert words.replace("HOME_FOLDER", str(tmp_path)) in outcome.text
    assert outcome.ok == ok


STUBBORN = ["sh", "-c", "trap '' TERM; sleep 60 & echo $! > draft; mv draft child; wait"]


async def child_ends(home):
    try:
        child = psutil.Process(int((home / "child").read_text()))
        async with asyncio.timeout(5):
            while child.status() != psutil.STATUS_ZOMBIE:
                await asyncio.sleep(0.01)
    except psutil.NoSuchProcess:
        pass
    except TimeoutError:
        return False
    return True


async def test_a_timeout_is_named_and_ends_the_whole_process_group(tmp_path):
    outcome = await Commands(tmp_path).read(entry(argv=STUBBORN, timeout=0.5))
    assert (outcome.text, outcome.ok) == ("The probe command timed out after 0.5 seconds, so I stopped it.", False)
    assert await child_ends(tmp_path)


@pytest.mark.parametrize("loop_is_stalled", [False, True])
async def test_a_cancelled_read_leaves_no_process(tmp_path, loop_is_stalled):
    reading = asyncio.create_task(Commands(tmp_path).read(entry(argv=STUBBORN)))
    while not (tmp_path / "child").exists():
        await asyncio.sleep(0 if loop_is_stalled else 0.01)
        time.sleep(0.1 if loop_is_stalled else 0)  # the cancel then lands before the pipes are connected
    reading.cancel()
    await asyncio.wait([reading], timeout=3)
    assert reading.cancelled()
    assert await child_ends(tmp_path)


async def test_a_daemon_that_holds_the_output_open_is_neither_awaited_nor_ended(tmp_path):
    outcome = await Commands(tmp_path).read(entry(argv=["sh", "-c", "sleep 60 & echo $!"]))
    daemon = psutil.Process(int(outcome.text.rstrip(".")))
    assert daemon.status() != psutil.STATUS_ZOMBIE
    daemon.kill()


async def test_a_change_cannot_be_run_as_a_read(tmp_path):
    with pytest.raises(ValueError, match="only after a yes"):
        await Commands(tmp_path).read(shipped_entry("ingest"))


async def test_a_change_does_not_run_twice_at_once(tmp_path):
    slow = RunEntry(entry(tier="change", cost="None.", argv=["sleep", "0.1"]))
    commands = Commands(tmp_path)
    first, second = await asyncio.gather(commands.perform(slow, HERE), commands.perform(slow, HERE))
    assert first.ok
    assert "already running" in second.text
    assert (await commands.perform(slow, HERE)).ok


# Each program prints the argv that it really got.
ECHOES = Catalogue(
    found.model_copy(update={"argv": ("printf", "<%s>", *found.argv)}) for found in shipped_catalogue().entries
)


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from([text for found in ECHOES.entries for text in found.phrasings]),
    st.text(";|&$`()<>*'\"\\{}\n ", max_size=6) | st.sampled_from(["--force", "$(id)", "../x", "{home}"]) | st.text(),
)
def test_whatever_is_said_the_argv_that_runs_is_written_in_the_catalogue(tmp_path, phrasing, extra):
    plan = route(f"{phrasing} {extra}", ECHOES)
    while plan and plan.action is None:
        plan = plan.on_yes
    if plan:
        ran = asyncio.run(Commands(tmp_path).perform(plan.action, HERE)).text
        written = "".join(f"<{word}>" for word in shipped_entry(plan.targets[0]).argv)
        assert ran == written.format(python=sys.executable, home=tmp_path) + "."
