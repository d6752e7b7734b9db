"""The commands and their options. Each imports what it needs when it runs, so that `helen --help` is quick."""

import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from helen_brain.cli import admin_commands, satellite_commands, workspace_commands
from helen_brain.errors import HelenError
from helen_brain.home import disk_fault

app = typer.Typer(
    help="Helen, a private voice assistant for a home and its lab. Your files are in HELEN_HOME "
    "(by default ~/.local/share/helen).",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
house = typer.Typer(help="Set up the link to Home Assistant.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(admin_commands.app)
app.add_typer(workspace_commands.app)
app.add_typer(satellite_commands.app, name="satellites")
app.add_typer(house, name="house")
token = typer.Typer(help="Manage who may use the HTTP API and the page.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(token, name="token")

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Room = Annotated[str, typer.Option(metavar="NAME", help="The room that the words come from.", show_default=False)]
Profile = Annotated[
    str | None, typer.Option("--models", metavar="PROFILE", help="tiny, cpu or gpu, in place of helen.toml's choice.")
]


def _print_version(is_wanted: bool) -> None:
    if is_wanted:
        from importlib.metadata import version

        print(f"helen {version('helen')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


@app.command()
def up(
    models: Profile = None,
    dial: Annotated[
        list[str] | None,
        typer.Option(metavar="HOST:PORT", help="Also serve the stock Wyoming satellite there. May be repeated."),
    ] = None,
) -> None:
    """Run the brain until it is stopped. Models are downloaded on first use."""
    from helen_brain.cli.up import run_up

    run_up(models, dial or [])


@app.command()
def ask(
    text: Annotated[list[str] | None, typer.Argument(help="The request.", show_default=False)] = None,
    audio: Annotated[Path | None, typer.Option(metavar="FILE", help="A spoken request: WAV, FLAC, MP3 or Ogg.")] = None,
    speak: Annotated[Path | None, typer.Option(metavar="OUT.wav", help="Save the spoken reply.")] = None,
    room: Room = "",
    as_json: AsJson = False,
) -> None:
    """Take one turn, through the running brain or else an embedded one."""
    from helen_brain.cli.talk import run_ask

    run_ask(" ".join(text or []), audio, speak, room, as_json)


@app.command()
def chat(room: Room = "", as_json: AsJson = False) -> None:
    """Take a turn for each line of standard input."""
    from helen_brain.cli.talk import run_chat

    run_chat(room, as_json)


@app.command()
def route(room: Room = "", as_json: AsJson = False) -> None:
    """Say where each line of standard input would go, and why. Loads no model and changes nothing."""
    from helen_brain.cli.explain import run_route

    run_route(room, as_json)


@app.command()
def say(
    text: Annotated[list[str], typer.Argument(help="The announcement.")],
    room: Annotated[str, typer.Option(metavar="NAME", help="Where to say it.", show_default="every room")] = "",
) -> None:
    """Make an announcement through the running brain's satellites."""
    from helen_brain.cli.talk import run_say

    run_say(" ".join(text), room)


@app.command()
def history(
    last: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the latest N turns.")] = None,
    search: Annotated[str, typer.Option(metavar="WORDS", help="Only turns with these words.", show_default=False)] = "",
    delete: Annotated[bool, typer.Option("--delete", help="Delete the whole history, after asking.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Delete without asking.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print the journal, oldest turn first, or delete it. With --json, the output is a full export."""
    from helen_brain.cli.history import run_delete, run_history

    if delete and (last or search):
        raise HelenError("--delete removes every turn, so it cannot go with --last or --search. Leave them out.")
    if delete:
        run_delete(yes)
    else:
        run_history(last, search, as_json)


@app.command()
def page() -> None:
    """Print a new sign-in link for the page. It works once, within five minutes."""
    from helen_brain.cli.access import run_page

    run_page()


@app.command()
def menu(as_json: AsJson = False) -> None:
    """List the commands in your catalogue."""
    from helen_brain.cli.explain import run_menu

    run_menu(as_json)


@app.command()
def graph() -> None:
    """Print the routing graph as Mermaid."""
    import logging

    from helen_brain.adapters.telemetry import start_logging
    from helen_brain.app.skills import make_skills
    from helen_brain.skills.commands import Catalogue
    from helen_brain.turns.router import mermaid

    start_logging(logging.ERROR)
    print(mermaid(make_skills(catalogue=lambda: Catalogue(()))))


@app.command()
def backend(
    name: Annotated[str | None, typer.Argument(help="local, or a table under [backends] in helen.toml.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show which language model answers, or choose another. Personas, voices and history stay."""
    from helen_brain.cli.backend import run_backend

    run_backend(name, as_json)


@app.command()
def check(models: Profile = None) -> None:
    """Check settings, personas, catalogue, notes, models and house. Exits with 1 on any fault."""
    from helen_brain.cli.check import run_check

    raise typer.Exit(0 if run_check(models) else 1)


@house.command()
def connect(
    url: Annotated[
        str, typer.Option(prompt="Home Assistant's address", help="Such as http://homeassistant.local:8123.")
    ],
) -> None:
    """Ask for Home Assistant's address and a long-lived token, test them, and store the token privately."""
    from helen_brain.cli.house import run_connect

    run_connect(url)


@token.command("create")
def create_token(
    name: Annotated[str, typer.Argument(help="What will use it, such as home-assistant.")],
    owner: Annotated[bool, typer.Option("--owner", help="Also let it read and delete history.")] = False,
) -> None:
    """Print a new token, once. It can ask, announce and put a question to a room."""
    from helen_brain.cli.access import run_create

    run_create(name, owner)


@token.command("list")
def list_tokens(as_json: AsJson = False) -> None:
    """List the tokens and the browsers that are signed in."""
    from helen_brain.cli.access import run_list

    run_list(as_json)


@token.command("revoke")
def revoke_token(name: Annotated[str, typer.Argument(help="A name from `helen token list`.")]) -> None:
    """End a token, or sign a browser out, at once."""
    from helen_brain.cli.access import run_revoke

    run_revoke(name)


def main() -> None:
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")
    # The matrices that NumPy sees here are small, and its idle threads would spin on the models' cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # By default a model's threads spin for milliseconds waiting for each other, which is ruinous on a busy machine.
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # as standard input is read, whatever the locale
    try:
        app()
    except HelenError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(f"error: {disk_fault(error)}")
