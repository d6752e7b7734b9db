import pytest

from helen_brain.adapters.personas import load_cast
from helen_brain.errors import HelenError
from helen_brain.settings import load_settings, save_setting

FIFTH = """name = "Zoë"
voice = "en_US-kristin-medium"
domain = "the café's garden"
register = "You are cheerful."

[scope]
slices = ["garden"]
history = ["zoë"]
"""


def cast_with(home, content):
    (home.root / "personas").mkdir()
    (home.root / "personas/zoe.toml").write_bytes(content)
    return load_cast(home, load_settings(home))


@pytest.mark.parametrize("content", [FIFTH.encode(), FIFTH.replace("\n", "\r\n").encode("utf-8-sig")])
def test_one_file_adds_a_persona(home, content):
    zoe = cast_with(home, content)["zoë"]
    assert (zoe.domain, zoe.scope.slices, zoe.scope.frontier) == ("the café's garden", ("garden",), False)


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (FIFTH.split("[scope]")[0].encode(), "'scope' is missing"),
        (FIFTH.replace('history = ["zoë"]', "").encode(), "'scope.history' is missing"),
        (FIFTH.replace("voice", "voise").encode(), "did you mean 'voice'"),
        (FIFTH.replace('["zoë"]', '["zed"]').encode(), "'zed', who is no persona"),
        (FIFTH.replace('"garden"', '"../lab"').encode(), "scope.slices"),
        (FIFTH.replace("domain", 'heard_as = ["Hank"]\ndomain').encode(), "Hank also answers to"),
        (FIFTH.replace('"Zoë"', "“Zoë”").encode(), "not valid TOML"),
        (FIFTH.encode("latin-1"), "Save it again as UTF-8"),
    ],
)
def test_a_faulty_persona_is_refused_by_file_and_fault(home, content, fault):
    with pytest.raises(HelenError, match=f"zoe.toml: .*{fault}"):
        cast_with(home, content)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('timezone = "tokyo"', "write one like 'Asia/Tokyo'"),
        ('time_zone = "UTC"', "did you mean 'timezone'"),
        ('models = "huge"', "choose tiny, cpu, gpu"),
        ('[house]\nurl = "http://h"', "'house.token_file' is missing"),
        ('[network]\ntimezone = "UTC"', "wrong table"),
        ('[rooms.hall]\npersonas = ["nobody"]', "rooms.hall names 'nobody'"),
        ('[corpus]\nlabb = "~/notes"', "no persona reads the slice 'labb'"),
    ],
)
def test_a_faulty_setting_is_named(home, text, fault):
    home.settings.write_text(text)
    with pytest.raises(HelenError, match=f"helen.toml: .*{fault}"):
        load_cast(home, load_settings(home))


def test_saving_a_setting_keeps_the_owners_comments(home):
    home.settings.write_text('# mine\n[rooms.hall]\nquiet_hours = ["22:00", "07:00"]\n', encoding="utf-8-sig")
    save_setting(home, "opener", "code")
    assert "# mine" in home.settings.read_text()
    assert (load_settings(home).opener, load_settings(home).rooms["hall"].quiet_hours[0].hour) == ("code", 22)
