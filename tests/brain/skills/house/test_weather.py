"""The weather in ordinary words. It is Monday at three in the afternoon."""

from datetime import timedelta

import pytest

from helen_brain.skills.house.fetching import query_for, say_fetched
from support.houses import NOW, make_house

SKY = {"temperature": 8, "temperature_unit": "°C", "wind_speed": 11, "wind_speed_unit": "km/h"}
DAYS = [("rainy", 9, 4, 80), ("sunny", 12, -1, 0), ("cloudy", 10, 5, 30), *[("sunny", 14, 6, 0)] * 4]
FORECASTS = {
    "daily": [
        {"datetime": (NOW + timedelta(day)).isoformat(), "condition": sky, "temperature": high, "templow": low}
        | {"precipitation_probability": chance, "wind_speed": 20 + day}
        for day, (sky, high, low, chance) in enumerate(DAYS)
    ],
    "hourly": [
        {"datetime": (NOW + timedelta(hours=hour)).isoformat(), "temperature": 8 - min(hour, 18) // 2}
        | {"condition": "rainy" if hour < 3 else "cloudy"}
        for hour in range(48)
    ],
}


def answer(say, talk, features=3):
    house = make_house([("weather.home", "Forecast Home", None, "rainy", SKY | {"supported_features": features})])
    plan, entity = None, house.entities["weather.home"]
    for heard in talk.split(" > "):
        plan = say(heard, after=plan, house=house)
    if not (plan and plan.action):
        return plan and plan.reply
    change = plan.action.orders[0].change
    forecast = FORECASTS[query_for(change, house.state(entity), NOW).data["type"]]
    return say_fetched(change, [(entity, SKY | {"forecast": forecast})], NOW).text


@pytest.mark.parametrize(
    ("talk", "reply"),
    [
        ("Do I need an umbrella?", "Rain is forecast. Today: rainy, between 4 and 9 degrees"),
        ("Is it going to rain today? > What about tomorrow?", "No rain is forecast. Tomorrow: sunny"),
        ("will it rain on Wednesday", "Rain is possible. On Wednesday: cloudy"),
        ("will it rain tonight", "No rain is forecast. Tonight: cloudy, between 1 and 7 degrees."),
        ("What's the weather? > what about the weekend?", "On Saturday: sunny, between 6 and 14 degrees. On Sunday"),
        ("What's the weather tomorrow? > and the wind?", "The wind tomorrow will be up to 21 km/h."),
        ("how windy is it", "The wind is 11 km/h now."),
        ("how warm will it get tomorrow", "The high tomorrow is 12 degrees."),
        ("what's the low tonight", "The low tonight is 1 degree."),
        ("will there be a frost tomorrow", "It may freeze."),
        ("should I wear a coat", "Today: rainy, between 4 and 9 degrees"),
        ("When will the rain stop?", "The rain should stop today at about 6:00 pm."),
        ("when will it snow", "No snow is forecast up to Wednesday at about 2:00 pm."),
        ("what's the UV index tomorrow", "The forecast doesn't give the UV index."),
        ("what's the weather in Nice", "I don't have the weather for Nice"),
        ("is there a flood warning", "I can't see weather warnings"),
    ],
)
def test_weather_is_told_as_it_was_asked(say, talk, reply):
    assert answer(say, talk).startswith(reply)


def test_days_are_not_passed_off_as_hours(say):
    assert answer(say, "what's the low tonight", features=1).startswith("Today: rainy")
    assert answer(say, "when will the rain stop", features=1) == "The next day with no rain forecast is tomorrow."


@pytest.mark.parametrize(
    "heard", ["why does it rain", "how does snow form", "what's the sales forecast", "is the oven hot", "I need a coat"]
)
def test_other_talk_of_rain_and_coats_is_no_forecast(say, heard):
    assert "degrees" not in (answer(say, heard) or "")
