"""`helen page` and `helen token`."""

import json
import urllib.error
import urllib.request
from dataclasses import asdict

from helen_brain.adapters.tokens import Tokens, page_address, read_grants
from helen_brain.errors import HelenError
from helen_brain.home import Home

_ANSWER_SECONDS = 30


def run_page() -> None:
    print(*_fresh_links(Home.find()), sep="\n")


def run_create(name: str, is_owner: bool) -> None:
    print(_tokens().create(name, is_owner=is_owner))


def run_list(as_json: bool) -> None:
    for grant in read_grants(Home.find()).values():
        line = f"{grant.name:<24}  {'owner ' if grant.is_owner else 'script'}  since {grant.created[:10]}"
        print(json.dumps(asdict(grant)) if as_json else line)


def run_revoke(name: str) -> None:
    from helen_brain.cli.changes import report_revoked

    _tokens().revoke(name)
    print(f"Revoked {name}.", flush=True)
    report_revoked(Home.find(), f"the token {name}")


def _fresh_links(home: Home) -> list[str]:
    if (address := _running_page(home)) is None:
        raise HelenError("The page is not being served. Start `helen up`, and wait for it to print 'ready'.")
    headers = {"Authorization": f"Bearer {address['key']}"}
    request = urllib.request.Request(f"{address['url']}/api/links", headers=headers, method="POST")
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with without_proxy.open(request, timeout=_ANSWER_SECONDS) as reply:
            return list(json.load(reply)["links"])
    except urllib.error.HTTPError as error:
        raise HelenError(json.load(error)["error"]) from error
    except OSError as error:
        raise HelenError("The brain did not answer. Try again, or restart it.") from error


def _running_page(home: Home) -> dict[str, str] | None:
    """The page's file outlives a brain that was killed. The brain's own is cleared by whichever starts next."""
    try:
        if not home.is_in_use() or json.loads(home.address.read_bytes())["is_embedded"]:
            return None
        return dict(json.loads(page_address(home).read_bytes()))
    except FileNotFoundError:
        return None


def _tokens() -> Tokens:
    home = Home.find()
    home.create()
    return Tokens(home)
