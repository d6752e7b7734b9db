"""Keeps the microphone and the speaker running, and opens them again when they fail."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import numpy as np

from helen_satellite.audio import FRAME, FRAME_MS
from helen_satellite.errors import SatelliteError
from helen_satellite.portaudio import STALL_SECONDS, Microphone, Speaker, sound_system
from helen_satellite.satellite import Satellite

log = logging.getLogger(__name__)

# Looking for one device closes the other too, so a working microphone is disturbed less often.
RETRY_SECONDS_WHILE_DEAF = 1.0
RETRY_SECONDS_WHILE_MUTE = 5.0

Opened = TypeVar("Opened")


@dataclass(frozen=True)
class DeviceChoice:
    microphone: str | None = None
    speaker: str | None = None
    channel: int | None = None
    spare_channel: int | None = None


class Devices:
    def __init__(self, choice: DeviceChoice, satellite: Satellite, report_health: Callable[[bool], None]) -> None:
        self._choice = choice
        self._satellite = satellite
        self._report_health = report_health
        self._started = False
        self._can_hear = False
        self._failed: set[str] = set()
        self.stop = threading.Event()

    def run(self) -> None:
        """Blocks until `stop` is set. A device that does not open at the start is an error; later it is waited for."""
        choice, satellite, stutter = self._choice, self._satellite, self._satellite.stutter
        while not self.stop.is_set():
            with sound_system() as system:
                microphone = self._try(
                    "microphone",
                    lambda: Microphone(system, choice.microphone, choice.channel, stutter, choice.spare_channel),
                )
                satellite.realign()
                speaker = self._try(
                    "speaker", partial(Speaker, system, choice.speaker, satellite.render, stutter, microphone)
                )
                self._started = True
                self._pump(microphone, speaker)

    def _pump(self, microphone: Microphone | None, speaker: Speaker | None) -> None:
        """Feed the satellite until a device has failed and it is time to look for it again."""
        opened = time.monotonic()
        while not self.stop.is_set():
            frame = self._try("microphone", microphone.read) if microphone else None
            if frame is None:
                # Silence keeps the satellite's clock going, so that a deaf one can still ring a timer.
                microphone, frame = None, np.zeros(FRAME, np.int16)
                time.sleep(FRAME_MS / 1000)
            self._satellite.hear(frame)
            if self._can_hear != bool(microphone):
                self._can_hear = bool(microphone)
                self._report_health(self._can_hear)
            if speaker and not self._try("speaker", speaker.check):
                speaker = None
            waited = time.monotonic() - opened
            if not microphone and waited > RETRY_SECONDS_WHILE_DEAF and not (speaker and self._satellite.state.reply):
                return
            if not speaker and waited > RETRY_SECONDS_WHILE_MUTE and not self._satellite.state.request:
                return
            for role, device in (("microphone", microphone), ("speaker", speaker)):
                if device and waited > STALL_SECONDS and role in self._failed:
                    self._failed.remove(role)
                    log.info("The %s works again.", role)

    def _try(self, role: str, action: Callable[[], Opened]) -> Opened | None:
        try:
            return action()
        except (SatelliteError, OSError) as fault:
            if not self._started:
                raise SatelliteError(str(fault)) from fault
            if role not in self._failed:
                self._failed.add(role)
                log.warning("%s Trying until it works.", fault)
            return None
