"""Mouth to ear on spoken commands, Helen beside Home Assistant's Assist, both timed from outside by one stopwatch.

    python benchmarks/mouth_to_ear.py RECORDINGS --stopwatch FILE [--peer SCRIPT --peer-home DIR] [--plot FILE.png]

Each recording is named after its words. The stopwatch plays a stock Wyoming satellite and prints a JSON line for each
recording; the peer script runs it against Assist.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time

import jiwer
from rig import SETTLE_SECONDS, demo_home, recordings, spread, table
from text_to_num import alpha2digit

from helen_brain.language.words import plain
from helen_brain.models.store import VoiceFiles, WhisperFiles
from support.brains import free_port, helen_json, running_brain


def rows_of(command):
    lines = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
    return [row for row in map(json.loads, lines) if "clip" in row]


def by_stopwatch(home, stopwatch, clips):
    port = free_port()
    with running_brain(home, "--dial", f"127.0.0.1:{port}"):
        time.sleep(SETTLE_SECONDS)
        return rows_of([sys.executable, stopwatch, "--port", port, *clips])


def time_helen(stopwatch, clips):
    """The stopwatch's rows, each with the turn that it made and the route that the right words take."""
    with demo_home() as home:
        right = helen_json(home, "route", "--room", "Office", stdin="\n".join(clip.stem for clip in clips))
        rows = by_stopwatch(home, stopwatch, clips)
        turns = iter([turn for turn in helen_json(home, "history") if turn["heard"]][1:])  # after the warm-up
    for row, route in zip(rows, right, strict=True):
        row["turn"], row["right"] = next(turns) if row.get("transcript") else None, route
    return rows


def is_wrong_action(row):
    turn, right = row["turn"], row["right"]
    return bool(turn) and (
        not set(turn["targets"]) <= set(right["targets"]) or turn["seconds"] not in (None, right["seconds"])
    )


def word_errors(rows):
    def words(text):
        return plain(alpha2digit(text, "en", threshold=0))

    return jiwer.wer([words(row["clip"]) for row in rows], [words(row.get("transcript", "")) for row in rows])


def median(rows, stage):
    return statistics.median(row[stage] for row in rows if stage in row)


def plot(results, path):
    from matplotlib.figure import Figure

    axes = (figure := Figure(figsize=(8, 2.4), layout="constrained")).subplots()
    stages = {"voice-stopped_ms": "deciding that speech has ended", "transcript_ms": "transcribing after that"}
    begun = [0] * len(results)
    for stage, label in (stages | {"audible_ms": "acting and synthesising"}).items():
        ended = [median(rows, stage) for rows in results.values()]
        bars = axes.barh(
            list(results), [end - start for end, start in zip(ended, begun, strict=True)], left=begun, label=label
        )
        begun = ended
    axes.bar_label(bars, [f" {end:,.0f} ms" for end in ended])
    axes.set(xlabel="median ms after the last speech", xlim=(0, max(ended) * 1.15))
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=3, frameon=False)
    figure.savefig(path, dpi=110)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("recordings")
    parser.add_argument("--stopwatch", required=True)
    parser.add_argument("--peer")
    parser.add_argument("--peer-home")
    parser.add_argument("--plot")
    parser.add_argument("--each", action="store_true", help="print Helen's result for each recording")
    options = parser.parse_args()
    clips = recordings(options.recordings)
    results = {"Helen": (helen := time_helen(options.stopwatch, clips))}
    if options.each:
        columns = ["transcript_ms", "audible_ms", "transcript", "synthesize"]
        table(columns, [[row.get(column) for column in columns] for row in helen])
    for name, size, mode in [("Assist as shipped", "small", "default"), ("Assist tuned", "base", "tuned")] * bool(
        options.peer
    ):
        models = WhisperFiles(f"openai/whisper-{size}", "int8").get(), VoiceFiles("en_US-ljspeech-medium").get()
        results[name] = rows_of([options.peer, options.peer_home, *models, mode, *clips])
    summary = []
    for name, rows in results.items():
        audible = [row["audible_ms"] for row in rows if "audible_ms" in row]
        summary.append(
            [
                name,
                f"{len(audible)}/{len(rows)}",
                median(rows, "transcript_ms"),
                *spread(audible),
                f"{word_errors(rows):.3f}",
            ]
        )
    table(["", "Answered", "Transcript, median ms", "Audible, median ms", "90th percentile", "Word errors"], summary)
    print("Wrong actions by Helen:", [row["clip"] for row in helen if is_wrong_action(row)] or "none")
    if options.plot:
        plot(results, options.plot)


if __name__ == "__main__":
    main()
