"""Names the token or pairing behind an origin, and tells whether it still stands."""

from helen_brain.adapters.credentials_roster import Member, read_members
from helen_brain.adapters.tokens import Grant, Tokens
from helen_brain.home import Home


def token_credential(grant: Grant) -> str:
    """With its date, so that a new token of the same name inherits nothing."""
    return f"token:{grant.name} {grant.created}"


def satellite_credential(member: Member) -> str:
    return f"satellite:{member.id}"


def is_revoked(home: Home, credential: str) -> bool:
    """The files are read afresh. Raises HelenError if they cannot be."""
    kind, _, name = credential.partition(":")
    if kind == "satellite":
        return name not in read_members(home)
    if kind == "token":
        grant = Tokens(home).named(name.partition(" ")[0])
        return grant is None or not token_credential(grant).startswith(credential)
    return False
