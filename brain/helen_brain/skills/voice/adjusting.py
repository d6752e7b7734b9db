"""From a wish, and the voice as it is, to a plan."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from helen_brain.core.plan import Ending, Plan
from helen_brain.core.things import NORMAL_SPEED, NORMAL_VOLUME, Voice
from helen_brain.language.time_wording import say_moment
from helen_brain.skills.voice.changes import BRANCH, GRAMMAR, Adjust, Adjusted, Setting
from helen_brain.skills.voice.wishes import Wish

QUIETEST, LOUDEST, SLOWEST, FASTEST = 10, 100, 70, 145
_VOLUME_STEPS = {"bit": 10, "step": 20, "lot": 30}
_SPEED_STEPS = {"bit": 15, "step": 15, "lot": 30}


@dataclass(frozen=True)
class Rooms:
    """Those that are meant. They all get the first one's new value, so that one reply is true of each."""

    voices: tuple[Voice, ...]
    where: str  # "here", "in the hall"
    now: datetime

    def wished(self, wish: Wish) -> Plan:
        if wish.whisper is not None:
            key = "whispering" if wish.whisper else "not_whispering"
            return replace(self._changing(key, is_whispering=wish.whisper), topic=Adjusted("volume"))
        if wish.is_normal:
            volume: dict[str, Any] = {"volume": NORMAL_VOLUME, "is_whispering": False}
            changes = {"volume": volume, "speed": {"speed": NORMAL_SPEED}, None: volume | {"speed": NORMAL_SPEED}}
            return self._changing(f"normal_{wish.setting or 'voice'}", **changes[wish.setting])
        assert wish.setting
        if not wish.way and wish.level is None:
            return self.told(wish.setting)
        plan = self._speed(wish) if wish.setting == "speed" else self._volume(wish)
        return replace(plan, topic=Adjusted(wish.setting, wish.way))

    def told(self, setting: Setting) -> Plan:
        voice = self.voices[0]
        if any((other.level, other.speed) != (voice.level, voice.speed) for other in self.voices):
            return self.saying("differs")
        plan = self.saying(f"{setting}_is", volume=voice.level, speed=voice.speed, is_whispering=voice.is_whispering)
        return replace(plan, topic=Adjusted(setting))

    def told_if_undisturbed(self) -> Plan:
        ends = [voice.until for voice in self.voices if voice.is_undisturbed(self.now)]
        if not ends:
            return self.saying("disturbed")
        is_alike = ends == [ends[0]] * len(self.voices)
        return self.saying("undisturbed", until=self._until(ends[0])) if is_alike else self.saying("differs")

    def undisturbed(self, until: datetime | None) -> Plan:
        plan = self._changing("undisturbed", {"until": self._until(until)}, do_not_disturb=True, until=until)
        return replace(plan, ending=Ending.NARROWABLE)

    def disturbed(self) -> Plan:
        return self._changing("disturbed", do_not_disturb=False, until=None)

    def saying(self, key: str, **values: Any) -> Plan:
        return Plan(branch=BRANCH, why="it is about her own voice", reply=GRAMMAR.say(key, where=self.where, **values))

    def _volume(self, wish: Wish) -> Plan:
        now, volume = self.voices[0].level, wish.level
        if volume is None:
            volume = min(
                max(now + wish.way * (_VOLUME_STEPS[wish.size] if wish.by is None else wish.by), QUIETEST), LOUDEST
            )
            if volume == now and wish.by != 0 and len(self.voices) == 1:
                return self.saying("loudest" if wish.way > 0 else "quietest")
        if not QUIETEST <= volume <= LOUDEST:
            return replace(self.saying("out_of_range", least=QUIETEST, most=LOUDEST), refused=True)
        if turned := [voice.level for voice in self.voices if wish.level and (volume - voice.level) * wish.way < 0]:
            return replace(self.saying("wrong_way", now=turned[0], volume=volume), refused=True)
        return self._changing("volume_set", {"volume": volume}, volume=volume, is_whispering=False)

    def _speed(self, wish: Wish) -> Plan:
        now = self.voices[0].speed
        speed = min(max(now + wish.way * _SPEED_STEPS[wish.size], SLOWEST), FASTEST)
        if speed == now and len(self.voices) == 1:
            return self.saying("fastest" if wish.way > 0 else "slowest")
        return self._changing("faster" if wish.way > 0 else "slower", speed=speed)

    def _changing(self, key: str, values: dict[str, Any] | None = None, /, **changes: Any) -> Plan:
        action = Adjust(tuple(Voice(id=voice.id, **changes) for voice in self.voices))
        deed = GRAMMAR.say("deed", where=self.where, **{"do_not_disturb": None} | changes)
        return replace(self.saying(key, **values or {}), action=action, deed=deed, reply_needs_success=True)

    def _until(self, moment: datetime | None) -> str:
        return say_moment(moment, self.now) if moment else ""
