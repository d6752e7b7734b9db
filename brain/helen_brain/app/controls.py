"""What the owner's surfaces may have the brain do outside the conversation."""

from typing import Protocol

from helen_brain.app.reload import Reloaded
from helen_brain.core.origin import Origin
from helen_brain.skills.house.io.voice_devices import VoiceDevices


class Controls(Protocol):
    async def reload(self) -> Reloaded: ...

    def start_work(self) -> None:
        """Run jobs and councils, for a brain that stays."""

    def stop_ringing(self, timer_id: str) -> bool:
        """Like a spoken "stop", it needs no permission. False if that timer is not ringing."""

    async def device_connected(self, origin: Origin) -> None:
        """Its timers follow it, if it is now in another room."""

    def voice_devices(self) -> VoiceDevices:
        """Those of Home Assistant."""
