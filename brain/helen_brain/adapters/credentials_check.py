"""Reads every credential in a home, and changes none."""

from helen_brain.adapters.credentials import read_authority
from helen_brain.adapters.credentials_roster import read_members, roster_file
from helen_brain.adapters.revocations import Ledger
from helen_brain.adapters.tokens import read_grants, tokens_file
from helen_brain.chores.wording import counted
from helen_brain.home import Home
from helen_brain.presence import read_if_present


def check_credentials(home: Home) -> str:
    """Raises HelenError for the first that is there but cannot be read."""
    grants, members = read_grants(home), read_members(home)
    Ledger.load(tokens_file(home), grants)
    Ledger.load(roster_file(home), members)
    read_authority(home)
    read_if_present(home.state / "page.pem")
    return f"{counted(len(grants), 'token')}, {counted(len(members), 'paired satellite')}"
