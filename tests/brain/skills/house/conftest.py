import pytest

from helen_brain.core.plan import Context
from helen_brain.language.sentence import read
from helen_brain.skills.house import route_house
from support.houses import NOW, make_house


@pytest.fixture(scope="session")
def build_house():
    return make_house


@pytest.fixture(scope="session")
def house():
    return make_house()


@pytest.fixture(scope="session")
def say(house):
    def route(text, room="study", *, after=None, house=house, barred=False):
        memory = {"question": after.question, "topic": after.topic} if after else {}
        return route_house(read(text), Context(now=NOW, room=room, **memory), house, barred=barred)

    return route


@pytest.fixture(scope="session")
def now():
    return NOW
