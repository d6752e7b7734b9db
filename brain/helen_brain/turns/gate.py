"""Every change passes here: it is checked against the rights of that moment, written to the audit, and then sent."""

import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from helen_brain.adapters.journal import Journal, JournalError
from helen_brain.core.permissions import objection
from helen_brain.core.plan import Outcome, Permission
from helen_brain.core.record import Action
from helen_brain.core.things import Mandate
from helen_brain.errors import HelenError
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.state import State

TOKEN_SECONDS = 30
Scope = frozenset[Permission]


class NotPermittedError(HelenError):
    """The message is fit to be spoken."""


@dataclass(frozen=True)
class _Grant:
    employee: str
    scope: Scope
    ends: float


class Gate:
    def __init__(
        self,
        state: State,
        journal: Journal,
        is_revoked: Callable[[str], bool],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._state, self._journal, self._is_revoked, self._clock = state, journal, is_revoked, clock
        self._grants: dict[str, _Grant] = {}
        self.revision = 0  # counts the actions that have ended, any of which may have changed what a skill knows

    def mint(self, employee: str, scope: Scope) -> str:
        self._allow(employee, scope)
        token = secrets.token_hex(16)
        self._grants[token] = _Grant(employee, scope, self._clock() + TOKEN_SECONDS)
        return token

    def redeem(self, token: str, scope: Scope) -> None:
        """A token serves once, for no more than its scope, while its employee may still do that."""
        grant = self._grants.pop(token, None)
        if grant is None or self._clock() > grant.ends or not scope <= grant.scope:
            raise NotPermittedError(REPLIES.say("permission_ended"))
        self._allow(grant.employee, scope)

    def revoke(self, employee: str) -> None:
        self._grants = {token: grant for token, grant in self._grants.items() if grant.employee != employee}

    async def act(
        self, mandate: Mandate, scope: Scope, deed: str, perform: Callable[[], Awaitable[Outcome]]
    ) -> Outcome:
        action, token = audit_row(mandate, deed, scope), ""
        try:
            token = self.mint(mandate.actor.employee, scope)
            action.token = token[:8]
            await self._journal.save_action(action)
            self.redeem(token, scope)
            if self._is_revoked(mandate.origin.credential):
                raise NotPermittedError(REPLIES.say("access_revoked"))
            outcome = await perform()
        except JournalError:
            raise
        except HelenError as error:
            outcome = Outcome(str(error), ok=False, refused=isinstance(error, NotPermittedError))
        finally:
            self._grants.pop(token, None)
            self.revision += 1
        action.outcome, action.result = outcome.verdict, outcome.text
        with suppress(JournalError):  # the outcome must still reach the caller, whose own write reports the fault
            await self._journal.save_action(action)
        return outcome

    def _allow(self, name: str, scope: Scope) -> None:
        if (employee := self._state.things.employees.get(name)) is None:
            raise NotPermittedError(REPLIES.say("employee_removed", name=name.title()))
        if reason := objection(employee, scope):
            raise NotPermittedError(reason)


def audit_row(mandate: Mandate, deed: str, scope: Scope = frozenset()) -> Action:
    return Action(
        at=datetime.now(UTC).isoformat(timespec="milliseconds"),
        turn=mandate.turn,
        origin=mandate.origin.id,
        scope=" ".join(sorted(scope)),
        what=deed,
        **vars(mandate.actor),
    )
