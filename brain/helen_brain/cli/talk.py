"""`helen ask`, `helen chat` and `helen say`."""

import json
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import grpc

from helen_brain.cli.client import Client, any_brain, explained, request, running_brain
from helen_brain.cli.lines import input_lines, printable
from helen_brain.core.audit import is_post
from helen_brain.core.record import Record
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_proto.operator_pb2 import AskRequest, SayRequest


def run_ask(text: str, audio: Path | None, speak: Path | None, room: str, as_json: bool) -> None:
    if bool(text.strip()) == (audio is not None):
        raise HelenError('Give either the words, as in: helen ask "what time is it", or --audio FILE.')
    if speak and (speak.suffix.lower() != ".wav" or not speak.parent.is_dir()):
        raise HelenError(f"--speak {speak} cannot be written. Name a .wav file in a folder that exists.")
    words: dict[str, Any] = {"text": text.encode(errors="replace").decode()}
    if audio:
        from helen_brain.speech.audio_file import read_recording

        words = {"audio": read_recording(audio)}
    with any_brain(Home.find(), stays=False) as client:
        result, speech = _take_turn(client, request(room, speak=speak is not None, **words), as_json)
        if client.is_embedded and result["asks"]:
            print("note: with no brain running, a yes counts only within one `helen chat`.", file=sys.stderr)
        elif client.is_embedded and result["seconds"]:
            print("note: the timer is stored, and rings only while `helen up` or `helen chat` runs.", file=sys.stderr)
        elif client.is_embedded and _has_work_to_do():
            print("note: jobs and councils run only while `helen up` or `helen chat` does.", file=sys.stderr)
    if speak and speech:
        try:
            speak.write_bytes(speech)
        except OSError as error:
            raise HelenError(f"{speak}: {error.strerror}. Name another file for --speak.") from error
    if result.get("status") == "failed" and not as_json:
        sys.exit(1)


def run_chat(room: str, as_json: bool) -> None:
    refused = False
    with any_brain(Home.find(), stays=True) as client:
        notices = client.stub.Notices(request(room), metadata=client.metadata)
        threading.Thread(target=_print_notices, args=(notices, as_json), daemon=True).start()
        try:
            for line in input_lines("> "):
                try:
                    _take_turn(client, request(room, text=line), as_json)
                except HelenError as error:
                    print(f"error: {error}", file=sys.stderr)
                    refused = True
        finally:
            notices.cancel()
    sys.exit(refused)


def run_say(text: str, room: str) -> None:
    client = running_brain(Home.find())
    if client is None or client.is_embedded:
        raise HelenError("No brain is running, so no satellite is connected. Start one with `helen up`.")
    with explained():
        rooms = client.stub.Say(SayRequest(room=room, text=text), metadata=client.metadata).rooms
    unsaid = "It is quiet hours there, or do not disturb is on, so it was only written down."
    print(f"Announcing in: {', '.join(rooms)}" if rooms else unsaid)


def _take_turn(client: Client, asked: AskRequest, as_json: bool) -> tuple[dict[str, Any], bytes]:
    result, speech = {}, b""
    updates = client.stub.Ask(asked, metadata=client.metadata)
    try:
        with explained():
            for update in updates:
                speech += update.speech
                if update.written and not as_json:
                    print(printable(update.written), end="", flush=True)
                if update.HasField("result"):
                    result = json.loads(update.result.json)
                    if as_json or result["written"]:
                        print(update.result.json if as_json else "", flush=True)
                    elif result["turn"] is None and asked.HasField("audio"):
                        print("No speech was heard.", file=sys.stderr)
    finally:
        updates.cancel()  # Ctrl-C stops the turn too
    return result, speech


def _has_work_to_do() -> bool:
    from helen_brain.adapters.history import read_things

    things = read_things(Home.find().journal)
    return any(work.state == "running" for works in (things.jobs, things.councils) for work in works.values())


def _print_notices(notices: Any, as_json: bool) -> None:
    with suppress(grpc.RpcError):
        for notice in notices:
            # With --json, standard output keeps to one line for each line of input.
            turn = Record(**json.loads(notice.json))
            speaker = f"{turn.seat.title()}: " if is_post(turn) else ""
            print(printable(speaker + turn.written), file=sys.stderr if as_json else sys.stdout, flush=True)
