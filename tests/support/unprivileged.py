"""Makes file permissions count, even when the tests run as root."""

import ctypes
import os
from contextlib import contextmanager

# Goes before a command.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"] * (os.geteuid() == 0)
_CAPABILITY_VERSION, _OVERRIDE_AND_READ_SEARCH = 0x20080522, 0b110


@contextmanager
def unprivileged():
    """For this thread, and those that it starts. See capset(2)."""
    libc, header, sets = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective = sets[0]
    sets[0] &= ~_OVERRIDE_AND_READ_SEARCH
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        assert libc.capset(header, sets) == 0
