"""The numbers in docs/limits.md are those of the code."""

import re
from pathlib import Path

from helen_brain import owner_files
from helen_brain.adapters import archive_restore, history
from helen_brain.adapters.corpus import folders
from helen_brain.adapters.corpus.formats import limits as formats
from helen_brain.cli import lines
from helen_brain.core import things
from helen_brain.skills.commands import sentences
from helen_brain.skills.commands.io import catalogue
from helen_brain.skills.house.io import link as house_link
from helen_brain.skills.house.io import sentence_files
from helen_brain.skills.workspace import councils, delegation, employees, locations, seats
from helen_brain.skills.workspace.io import jobs
from helen_brain.speech import utterance
from helen_brain.surfaces import operator_server, rates, satellite_control, server
from helen_brain.surfaces.assist import connection
from helen_brain.surfaces.assist import server as assist
from helen_brain.surfaces.page import limits as page
from helen_brain.surfaces.pairing import audio_port, waiting
from helen_brain.surfaces.rooms import hub, wyoming_links
from helen_brain.turns import draft, request, router
from helen_proto import framing, link
from helen_satellite import finding

UNITS = {"": 1, "KiB": 2**10, "MiB": 2**20, "MB": 10**6}
CONTROL = dict(server._CONTROL_LIMITS)
IN_CODE = {
    "A typed request or an announcement": [router.LONGEST_TEXT],
    "A spoken request or a recording": [utterance.LONGEST_SECONDS],
    "A turn id, origin or room": [request.LONGEST_NAME],
    "A line of standard input": [lines.LONGEST_LINE],
    "Announcements and scripts' questions": [*hub.ANNOUNCEMENTS],
    "Calls of the `helen` command": [operator_server.MOST_CALLS, operator_server.MOST_MESSAGE_BYTES],
    "A model's answer": [draft._LONGEST_ANSWER],
    "A command's output": [catalogue.OUTPUT_LIMIT],
    "A command's `pattern`": [sentences.PATTERN_SECONDS * 1000],
    "A Wyoming frame": [
        framing.MAX_HEADER_BYTES,
        framing.MAX_DATA_BYTES,
        framing.MAX_PAYLOAD_BYTES,
        framing.MAX_NESTING,
    ],
    "Events on one link": [*rates.EVENTS],
    "Requests on one link": [*wyoming_links.REQUESTS],
    "Control messages on one stream": [*satellite_control.CONTROL_MESSAGES],
    "Control port": [
        CONTROL[f"grpc.max_{name}"]
        for name in ("allowed_incoming_connections", "concurrent_streams", "receive_message_length")
    ],
    "A satellite that is silent, or does not read": [link.DEAD_LINK_SECONDS, wyoming_links._STOCK_SILENCE_SECONDS],
    "Handshakes on the audio port": [audio_port.MOST_HANDSHAKES, link.DEAD_LINK_SECONDS],
    "Satellites waiting to pair": [waiting.MOST_WAITING, waiting.MOST_FROM_ONE_ADDRESS],
    "A paired satellite's name or room": [link.LONGEST_LABEL],
    "Addresses that a satellite tries at once": [finding.MOST_ATTEMPTS],
    "Connections to the Assist port": [
        assist.MOST_CONNECTIONS,
        assist.LONGEST_CONNECTION_SECONDS,
        connection.SILENCE_SECONDS,
    ],
    "A message from the house": [house_link._LARGEST_MESSAGE],
    "A request's body or a WebSocket message": [page.MOST_BODY_BYTES, page.BODY_SECONDS],
    "A search": [history.LONGEST_SEARCH],
    "Requests of one token, or of one address without a token": [page.REQUESTS_A_SECOND, page.REQUEST_BURST],
    "Requests or turns under way for one token or tab": [page.MOST_AT_ONCE],
    "A tab's microphone messages": [page.AUDIO_A_SECOND, page.AUDIO_BURST],
    "Connections to the page": [page.MOST_CONNECTIONS, page.MOST_FROM_ONE_ADDRESS],
    "Open page sockets": [page.MOST_SOCKETS],
    "A connection with no request": [page.IDLE_SECONDS],
    "A tab or script that does not read": [page.UNREAD_SECONDS, page.MOST_UNSENT_BYTES],
    "Settings, a persona or a command": [owner_files.LARGEST_FILE_BYTES, owner_files.MOST_NESTING],
    "A custom sentence file": [owner_files.LARGEST_FILE_BYTES, sentence_files._MOST_ALIASES],
    "A backup archive": [archive_restore.MOST_MEMBERS, archive_restore.MOST_HEADER_BYTES],
    "Personas, or commands": [owner_files.MOST_FILES],
    "A note, or a document's text": [formats.LARGEST_NOTE_BYTES],
    "A PDF, Word or HTML file": [formats.LARGEST_DOCUMENT_BYTES, formats.MOST_PAGES],
    "Reading one of those": [formats.CONVERTER_SECONDS, formats.CONVERTER_BYTES],
    "Notes in one of a slice's folders": [folders.MOST_NOTES],
    "Channels, seats and employees": [locations.MOST_CHANNELS, seats.MOST_SEATS, employees.MOST_EMPLOYEES],
    "A location's name": [locations.LONGEST_LOCATION_NAME],
    "Councils": [
        councils.MOST_RUNNING_COUNCILS,
        councils.MOST_COUNCIL_SEATS,
        things.MOST_ROUNDS,
        councils.LONGEST_TOPIC,
    ],
    "Jobs": [delegation.MOST_OPEN_JOBS, delegation.LONGEST_TASK],
    "Notes that one job reads": [jobs.MOST_NOTES],
}


def numbers(cell):
    found = re.findall(r"(\d+(?:,\d{3})*) ?(KiB|MiB|MB|)", cell)
    return [int(digits.replace(",", "")) * UNITS[unit] for digits, unit in found]


def test_every_stated_limit_is_the_codes():
    rows = re.findall(r"^\| (.+?) \|(.*?)\|", (Path(__file__).parents[1] / "docs/limits.md").read_text(), re.MULTILINE)
    assert {what: numbers(limit) for what, limit in rows if numbers(limit)} == IN_CODE
