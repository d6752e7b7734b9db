"""Deletes the history that is older than `keep_history_days`."""

import asyncio
import time
from dataclasses import replace
from datetime import timedelta

import structlog

from helen_brain.adapters.journal import JournalError
from helen_brain.app.brain import Brain
from helen_brain.core.record import EXPIRY
from helen_brain.core.things import HELENS_OWN
from helen_brain.turns.gate import audit_row

log = structlog.get_logger()

_SWEEP_SECONDS = 6 * 3600


async def expire_history(brain: Brain) -> None:
    began, since = brain.now(), time.monotonic()
    while days := brain.settings.keep_history_days:
        # One wrong step of the system's clock into the future must not delete everything.
        now = min(brain.now(), began + timedelta(seconds=time.monotonic() - since))
        witness = replace(audit_row(HELENS_OWN, EXPIRY), outcome="done")
        try:
            if count := await brain.journal.erase(now - timedelta(days=min(days, 36_500)), witness):
                log.info("history_expired", turns=count)
                brain.engine.personas.history_changes += 1  # `forget` would stop a turn that is under way
                await brain.workspace.drop_expired()
                for listener in list(brain.administration.on_erased):
                    listener(0)
        except JournalError as error:
            log.warning("history_not_expired", reason=str(error))
        await asyncio.sleep(_SWEEP_SECONDS)
