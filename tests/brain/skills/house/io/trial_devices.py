"""A Home Assistant integration of awkward devices. It runs inside the Home Assistant that the tests start."""

import asyncio

from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.components.lock import LockEntity
from homeassistant.components.media_player import (
    BrowseMedia,
    MediaPlayerEntity,
    MediaPlayerEntityFeature,
    SearchMedia,
)
from homeassistant.components.notify import NotifyEntity
from homeassistant.components.switch import SwitchEntity
from homeassistant.exceptions import HomeAssistantError

RECORDS = ["Kind of Blue", "Blue Train"]


class Device:
    _attr_should_poll = False

    def __init__(self, name, *, seconds=0.0, fault=None):
        self._attr_name = self._attr_unique_id = name
        self._attr_available = fault != "unavailable"
        self.seconds, self.fault = seconds, fault

    async def become(self, **attributes):
        await asyncio.sleep(self.seconds)
        if self.fault == "error":
            raise HomeAssistantError("The radio link is down")
        if self.fault != "deaf":
            for name, value in attributes.items():
                setattr(self, f"_attr_{name}", value)
            self.async_write_ha_state()


class OnOff(Device):
    async def async_turn_on(self, **_):
        await self.become(is_on=True)

    async def async_turn_off(self, **_):
        await self.become(is_on=False)


class Light(OnOff, LightEntity):
    _attr_is_on = False
    _attr_color_mode = ColorMode.ONOFF
    _attr_supported_color_modes = frozenset({ColorMode.ONOFF})


class Switch(OnOff, SwitchEntity):
    _attr_is_on = False


class Lock(Device, LockEntity):
    _attr_is_locked = False

    async def async_lock(self, **_):
        await self.become(is_locked=True)

    async def async_unlock(self, **_):
        await self.become(is_locked=False)


class Jukebox(Device, MediaPlayerEntity):
    _attr_state = "idle"
    _attr_supported_features = (
        MediaPlayerEntityFeature.SEARCH_MEDIA | MediaPlayerEntityFeature.PLAY_MEDIA | MediaPlayerEntityFeature.SEEK
    )

    async def async_search_media(self, query):
        kind = {"media_class": "album", "media_content_type": "music", "can_play": True, "can_expand": False}
        titles = [title for title in RECORDS if query.search_query.lower() in title.lower()]
        return SearchMedia(result=[BrowseMedia(media_content_id=title, title=title, **kind) for title in titles])

    async def async_play_media(self, media_type, media_id, **_):
        await self.become(state="playing", media_title=media_id, media_content_id=media_id, media_position=0)

    async def async_media_seek(self, position):
        await self.become(media_position=position)


class Phone(Device, NotifyEntity):
    async def async_send_message(self, message, title=None):
        await self.become(extra_state_attributes={"message": message})


async def async_setup(hass, config):
    await hass.data["light"].async_add_entities(
        [
            Light("Hall Ceiling"),
            Light("Hall Sconce", seconds=1),
            Light("Hall Spot", fault="error"),
            Light("Porch Light", fault="unavailable"),
            Light("Attic Light", fault="deaf"),
            Light("Cellar Light", seconds=1, fault="error"),
            Light("Landing Light"),
            Light("Desk Lamp"),
        ]
    )
    await hass.data["lock"].async_add_entities([Lock("Back Door", fault="error"), Lock("Side Door")])
    await hass.data["switch"].async_add_entities(map(Switch, ["Electric Strike", "Garagentor", "Relay 1", "Toaster"]))
    await hass.data["media_player"].async_add_entities([Jukebox("Jukebox")])
    await hass.data["notify"].async_add_entities([Phone("Sam's Phone")])
    return True
