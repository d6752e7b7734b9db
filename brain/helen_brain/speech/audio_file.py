"""Reads a recorded request."""

from itertools import chain
from pathlib import Path

import av

from helen_brain.errors import HelenError
from helen_brain.speech.utterance import LONGEST_SECONDS
from helen_proto.link import MICROPHONE_RATE


def read_recording(path: Path) -> bytes:
    """As 16 kHz, 16-bit mono. Reading stops at the limit, so a huge file is refused quickly."""
    pcm, resampler = bytearray(), av.AudioResampler("s16", "mono", MICROPHONE_RATE)
    seconds = 0.0
    try:
        # Opened here, and with no protocols, so that neither the name nor a playlist is followed as an address.
        with (
            path.open("rb") as file,
            av.open(file, "r", options={"protocol_whitelist": "none"}, metadata_errors="ignore") as box,
        ):
            for frame in chain(box.decode(audio=0), [None]):
                # Judged before resampling, which makes much of little if the file claims a very low rate.
                seconds += frame.samples / frame.sample_rate if frame else 0
                if round(seconds, 3) > LONGEST_SECONDS:
                    raise HelenError(f"{path} is longer than {LONGEST_SECONDS} seconds. Cut it to one request.")
                pcm += b"".join(part.to_ndarray().tobytes() for part in resampler.resample(frame))
    except (av.FFmpegError, IndexError, ValueError) as error:
        raise HelenError(f"{path} is not audio that Helen can read. Give a WAV, FLAC, MP3 or Ogg file.") from error
    except OSError as error:
        raise HelenError(f"{path}: {error.strerror}. Give the path of a WAV, FLAC, MP3 or Ogg file.") from error
    return bytes(pcm)
