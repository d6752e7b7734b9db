"""Makes synthesised speech louder, quieter, slower or faster, whichever synthesizer it came from."""

import numpy as np

from helen_brain.core.things import NORMAL_SPEED, NORMAL_VOLUME
from helen_proto.link import SPEAKER_RATE

_DECIBELS_A_PERCENT = 0.3
# A synthesizer's peaks already reach full scale, so a louder voice has them held down, not cut off.
_LIMITER = "limit=0.98:attack=2:release=15:level=false:latency=true"


def delivered(pcm: bytes, volume: int, speed: int) -> bytes:
    """16-bit mono at `SPEAKER_RATE`, at the same pitch. `volume` and `speed` are a `Voice`'s."""
    import av

    steps = [("aformat", "sample_fmts=dbl"), ("volume", f"{(volume - NORMAL_VOLUME) * _DECIBELS_A_PERCENT:.1f}dB")]
    if speed != NORMAL_SPEED:
        steps.append(("atempo", str(speed / NORMAL_SPEED)))
    if volume > NORMAL_VOLUME:
        steps.append(("alimiter", _LIMITER))
    steps.append(("aformat", "sample_fmts=s16"))
    graph = av.filter.Graph()
    source = graph.add_abuffer(sample_rate=SPEAKER_RATE, format="s16", layout="mono")
    graph.link_nodes(source, *(graph.add(*step) for step in steps), graph.add("abuffersink")).configure()
    frame = av.AudioFrame.from_ndarray(np.frombuffer(pcm, np.int16)[None], format="s16", layout="mono")
    frame.sample_rate, frame.pts = SPEAKER_RATE, 0
    graph.push(frame)
    graph.push(None)
    pieces = []
    while True:
        try:
            pieces.append(graph.pull().to_ndarray().tobytes())
        except EOFError:
            return b"".join(pieces)
