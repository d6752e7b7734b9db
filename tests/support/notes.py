"""Writing notes, and asking a corpus which of them it finds."""

BACKUPS = "# Backups\nRestic copies the servers to the NAS every night."
BOILER = "# Boiler\nThe gauge should read 1.5 bar when cold."
CONTACTS = "# Useful numbers\n- Plumber: 07700 900123\n- Electrician: 07700 900456"
FEEDS = "# Baby\n- 07:10 bottle, 120 ml\n- 09:00 nap\n- 11:30 bottle, 150 ml"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


async def sources(corpus, query, *slices):
    return [passage.source for passage in await corpus.search(query, slices)]
