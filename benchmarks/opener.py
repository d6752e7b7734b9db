"""From a request's text to the synthesiser admitting the opener, with no work done ahead of the text.

python benchmarks/opener.py
"""

import asyncio
import logging
import tempfile
from pathlib import Path

from personas import SWITCHED, WARM
from rig import SETTLE_SECONDS, spread, table

from helen_brain.adapters.telemetry import start_logging
from helen_brain.app.brain import open_brain
from helen_brain.settings import load_settings
from support.brains import make_home
from support.scripted import begin


async def main(home):
    times = []
    async with open_brain(home, load_settings(home)) as brain:
        await brain.preloader.load_models()
        await asyncio.sleep(SETTLE_SECONDS)
        for question in [*WARM, *SWITCHED]:
            turn = await begin(brain, question, aloud=True)
            if await anext(turn.spoken()) == turn.record.opener:
                times.append((asyncio.get_running_loop().time() - turn.began) * 1000)
            await turn.finished.wait()
            await asyncio.sleep(0.5)
    table(["Openers", "Median ms", "90th percentile"], [[len(times), *spread(times)]])


if __name__ == "__main__":
    start_logging(logging.ERROR)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(make_home(Path(folder), "[model]\nanswer_tokens = 24")))
