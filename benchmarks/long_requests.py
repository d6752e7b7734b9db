"""Long requests with natural pauses: how many Helen cuts off, and how well she hears beside stock whisper-small.

    python benchmarks/long_requests.py RECORDINGS --stopwatch FILE

The folder's words.json gives, for each recording, the phrases that it holds. The stopwatch speaks them in real time as
a stock Wyoming satellite. Answers are held to a few words, since only the hearing is judged.
"""

import argparse
import json
from pathlib import Path

from faster_whisper import WhisperModel
from mouth_to_ear import by_stopwatch
from rig import demo_home, recordings, spread, table
from text_to_num import alpha2digit

from helen_brain.language.words import plain
from helen_brain.models.store import WhisperFiles


def holds_all(text, phrases):
    def letters(words):
        return plain(alpha2digit(words.replace("-", " "), "en", threshold=0)).replace(" ", "").replace("oz", "ounce")

    return all(letters(phrase) in letters(text) for phrase in phrases)


def main(folder, stopwatch):
    clips, phrases = recordings(folder), json.loads((folder / "words.json").read_bytes())

    def right(texts):
        return sum(holds_all(text, phrases[clip.stem]) for text, clip in zip(texts, clips, strict=True))

    with demo_home("[model]\nanswer_tokens = 16") as home:
        rows = by_stopwatch(home, stopwatch, clips)
    cut = [row for row in rows if row.get("transcript_ms", 0) < 0]
    print("Cut off:", cut, flush=True)
    helen = [right([row.get("transcript", "") for row in rows]), *spread(row["transcript_ms"] for row in rows)]
    table(
        ["Recordings", "Cut off", "Every phrase right", "Transcript, median ms", "90th"],
        [[len(clips), len(cut), *helen]],
    )
    whisper = WhisperModel(str(WhisperFiles("openai/whisper-small", "int8").get()), "cpu", compute_type="int8")
    stock = [" ".join(part.text for part in whisper.transcribe(str(clip), "en")[0]) for clip in clips]
    print("Stock whisper-small, every phrase right:", right(stock))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--stopwatch", required=True)
    options = parser.parse_args()
    main(options.recordings, options.stopwatch)
