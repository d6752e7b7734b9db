"""The `helen` command in German, with a real Home Assistant."""

import pytest

from support.brains import helen_json, make_home


@pytest.mark.slow
def test_the_house_is_read_back_and_a_lock_waits_for_a_german_yes(tmp_path, home_assistant):
    home_assistant.call("light.turn_off", "light.bed_light")
    home_assistant.call("lock.lock", "lock.front_door")
    house = f'[house]\nurl = "{home_assistant.url}"\ntoken_file = "{home_assistant.token_file}"\n'
    home = make_home(tmp_path, f'language = "de"\n{house}')
    lines = ["Schalte Bed Light ein", "Entsperre Front Door", "yes", "Entsperre Front Door", "Ja, bitte"]
    lit, offer, english, _, unlocked = helen_json(home, "chat", stdin="\n".join(lines))
    assert (lit["outcome"], home_assistant.state("light.bed_light")) == ("done", "on")
    assert "eingeschaltet" in lit["written"]
    assert offer["asks"]
    assert english["outcome"] == "answered"
    assert (unlocked["branch"], unlocked["outcome"]) == ("confirm", "done")
    assert home_assistant.state("lock.front_door") == "unlocked"
    home_assistant.call("lock.lock", "lock.front_door")
