"""A restore does not undo a revocation that the home knows of, and loses nothing that was never revoked."""

import json
import random
import shutil
from contextlib import closing

import pytest

from helen_brain.adapters.archive import back_up
from helen_brain.adapters.archive_restore import restore
from helen_brain.adapters.credentials_roster import open_roster, read_members
from helen_brain.adapters.history import read_things
from helen_brain.adapters.journal import Journal
from helen_brain.adapters.tokens import Tokens
from helen_brain.core.things import Employee
from helen_brain.errors import HelenError
from support.brains import helen, make_home


def admit(home, *names):
    """Each is both a token and a satellite."""
    with open_roster(home) as roster:
        for name in names:
            Tokens(home).create(name, is_owner=False)
            roster.issue(name, None)


def revoke(home, name):
    Tokens(home).revoke(name)
    with open_roster(home) as roster:
        roster.revoke(name)


def valid(home):
    names = {grant.name for grant in Tokens(home).grants()}
    assert names == {member.name for member in read_members(home).values()}
    return names


def without_ledgers(home):
    """As a Helen that kept none would have left it."""
    for ledger in home.state.glob("*.ledger"):
        ledger.unlink()


def saved(home):
    return back_up(home, home.root.parent / "archives")[0]


def put_back(home, archive):
    return restore(home, archive, lambda _: None)


def test_the_command_says_what_it_kept_revoked(home):
    admit(home, "hall", "shed")
    archive = saved(home)
    revoke(home, "shed")
    assert "kept so:\n  the token shed\n  the satellite shed\n" in helen(home, "restore", archive, "--yes").stdout
    assert valid(home) == {"hall"}


def test_a_new_credential_of_the_same_name_does_not_bring_the_old_one_back(home):
    old = Tokens(home).create("lights", is_owner=True)
    archive = saved(home)
    Tokens(home).revoke("lights")
    Tokens(home).create("lights", is_owner=False)
    put_back(home, archive)
    assert Tokens(home).find(old) is None


@pytest.mark.parametrize("seed", range(6))
def test_after_any_history_a_restore_gives_what_the_archive_held_less_what_was_revoked(home, seed):
    """The ledgers begin at a random step before the first restore, as they do at an upgrade."""
    chance, archives, revoked = random.Random(seed), [], set()
    upgrade = chance.randrange(16)
    for step in range(45):
        deed = chance.choice(["admit", "admit", "revoke", "save", *["restore"] * 2 * (step > upgrade)])
        if deed == "revoke" and valid(home):
            revoke(home, name := chance.choice(sorted(valid(home))))
            revoked.add(name)
        elif deed == "save":
            archives.append((saved(home), valid(home)))
        elif deed == "restore" and archives:
            archive, held = chance.choice(archives)
            assert len(put_back(home, archive).revoked) == 2 * len(held & revoked)
            assert valid(home) == held - revoked
        else:
            admit(home, f"n{step}")
        if step <= upgrade:
            without_ledgers(home)


@pytest.mark.parametrize("has_ledgers", [True, False])
def test_another_home_takes_all_and_learns_of_revocations_from_the_archives(home, tmp_path, has_ledgers):
    archives = []
    for change in (lambda: admit(home, "hall", "shed"), lambda: (revoke(home, "shed"), admit(home, "den"))):
        change()
        has_ledgers or without_ledgers(home)
        archives.append(saved(home))
    admit(other := make_home(tmp_path / "other"), "own")
    has_ledgers or without_ledgers(other)
    for archive, expected in zip([*archives, archives[0]], [{"hall", "shed"}, {"hall", "den"}, {"hall"}], strict=True):
        put_back(other, archive)
        assert valid(other) == expected


@pytest.mark.parametrize("lost", ["*.json", "*.ledger"])
@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_text("{")])
def test_a_list_or_its_ledger_is_enough(home, lost, spoil):
    admit(home, "hall", "shed")
    archive = saved(home)
    revoke(home, "shed")
    for path in list(home.state.glob(lost)):
        spoil(path)
    assert put_back(home, archive).warnings == []
    assert valid(home) == {"hall"}


def test_a_list_that_was_begun_anew_has_revoked_all_of_the_old(home):
    admit(home, "stolen")
    archive = saved(home)
    for name in ("authority.pem", "satellites.json", "tokens.json"):
        (home.state / name).unlink()
    admit(home, "new")
    put_back(home, archive)
    assert valid(home) == set()


def test_damage_that_hides_revocations_is_named_and_does_not_stop_a_restore(home):
    admit(home, "hall")
    archive = saved(home)
    for name in ("state/tokens.json", "state/tokens.ledger", "journal.db"):
        (home.root / name).write_text("damaged" * 99)
    first, second = put_back(home, archive).warnings
    assert ("tokens.json" in first, "journal.db" in second, valid(home)) == (True, True, {"hall"})


def test_a_restore_that_fails_revokes_nothing(home, monkeypatch):
    admit(home, "hall")
    first = saved(home)
    admit(home, "den")
    second = saved(home)

    def fail(*_):
        raise OSError(5, "Input/output error")

    with monkeypatch.context() as patch, pytest.raises(HelenError, match="Nothing was restored"):
        patch.setattr(shutil, "move", fail)
        put_back(home, first)
    put_back(home, second)
    assert valid(home) == {"hall", "den"}


async def store(home, *, dismissed=(), **rights):
    rows = [("employee", name, Employee(id=name, may=may).model_dump_json()) for name, may in rights.items()]
    for name in dismissed:
        rows += [("employee", name, None), ("dismissal", name, json.dumps({"id": name}))]
    with closing(Journal(home.journal)) as journal:
        await journal.save_things(rows)


async def test_an_employee_stays_removed_and_keeps_only_the_rights_that_both_give(home):
    before_any_journal = saved(home)
    await store(home, ada=["house"], bo=["house", "timers"], cy=["reads"])
    archive = saved(home)
    await store(home, dismissed=["ada"], bo=["timers", "manage"])
    assert put_back(home, archive).revoked == ["the employee ada", "the right 'house' of the employee bo"]
    put_back(home, archive)
    staff = read_things(home.journal).employees
    assert ("ada" in staff, staff["bo"].may, staff["cy"].may) == (False, ("timers",), ("reads",))
    for one in (before_any_journal, archive):
        put_back(home, one)
    assert read_things(home.journal).employees.keys() == {"default", "bo", "cy"}
