"""Daily forecasts, stamped as Home Assistant's weather integrations stamp them, in homes round the world."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.fetching import query_for
from helen_brain.skills.house.forecasts import say_forecast
from helen_brain.skills.house.request import Act, Change

HOME = Entity("weather.home", "Forecast Home")
ZONES = [
    *("Pacific/Honolulu", "America/Los_Angeles", "America/Chicago", "America/Sao_Paulo", "Europe/London"),
    *("Europe/Berlin", "Asia/Kolkata", "Asia/Bangkok", "Australia/Sydney", "Pacific/Fiji", "Pacific/Auckland"),
]


def at(day, hour, zone):
    return datetime.combine(day, time(hour), zone)


STAMPS = {
    "midnight in UTC, as Open-Meteo": lambda day, zone: at(day, 0, UTC),
    "local midnight, as Foreca": lambda day, zone: at(day, 0, zone),
    "local midnight in UTC, as WeatherKit": lambda day, zone: at(day, 0, zone).astimezone(UTC),
    "local morning in UTC, as AccuWeather": lambda day, zone: at(day, 7, zone).astimezone(UTC),
    "local noon": lambda day, zone: at(day, 12, zone),
    "local noon in UTC": lambda day, zone: at(day, 12, zone).astimezone(UTC),
    "local evening in UTC": lambda day, zone: at(day, 23, zone).astimezone(UTC),
    "noon in UTC": lambda day, zone: at(day, 12, UTC),
    "another city's midnight": lambda day, zone: at(day, 0, ZoneInfo("Asia/Hong_Kong")),
    "no zone": lambda day, zone: at(day, 0, None),
    "a date": lambda day, zone: day,
}


@pytest.mark.parametrize("stamp", STAMPS)
@pytest.mark.parametrize("today", [date(2030, 1, 14), date(2030, 3, 30), date(2030, 7, 1)])  # one as clocks change
def test_each_day_gets_its_own_forecast(stamp, today):
    for zone in map(ZoneInfo, ZONES):
        now, days = at(today, 9, zone), [today + timedelta(ahead) for ahead in range(-1, 4)]
        if stamp == "noon in UTC" and at(days[0], 0, zone).utcoffset() == timedelta(hours=12):
            continue  # there it is the same moment as local midnight in UTC, and is read so
        forecasts = [
            {"datetime": STAMPS[stamp](day, zone).isoformat(), "condition": "sunny", "temperature": day.day}
            for day in days
        ]
        said = say_forecast(HOME, forecasts, f"{days[1]}/{days[2]}", now)
        assert said == f"Today: sunny, {days[1].day} degrees. Tomorrow: sunny, {days[2].day} degrees.", zone


@pytest.mark.parametrize("hours_apart", [1, 12])
def test_an_evening_hour_that_is_midnight_in_utc_stays_in_its_local_day(hours_apart):
    now = datetime(2030, 1, 14, 17, tzinfo=ZoneInfo("America/Chicago"))
    stamps = [datetime(2030, 1, 15, tzinfo=UTC) + timedelta(hours=hours_apart * step) for step in range(3)]
    forecasts = [{"datetime": stamp.isoformat(), "condition": "rainy"} for stamp in stamps]
    assert say_forecast(HOME, forecasts, "2030-01-14/2030-01-14", now) == "Today: rainy."


@pytest.mark.parametrize(
    ("hour", "day", "features", "kind"),
    [(9, 14, 3, "daily"), (18, 14, 3, "hourly"), (18, 15, 3, "daily"), (18, 14, 1, "daily")],
)
def test_today_is_read_from_its_hours_once_it_is_over_in_utc(hour, day, features, kind):
    now = datetime(2030, 1, 14, hour, tzinfo=ZoneInfo("America/Los_Angeles"))
    asked = Change(act=Act.WEATHER, detail=f"2030-01-{day}/2030-01-{day}")
    assert query_for(asked, State("sunny", {"supported_features": features}), now).data == {"type": kind}
