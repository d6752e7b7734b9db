"""`helen house connect`."""

import asyncio
import getpass
import sys

from helen_brain.errors import HelenError
from helen_brain.home import Home, write_private
from helen_brain.settings import load_settings, save_setting
from helen_brain.skills.house.io import check_connection

_TOKEN_FILE = "state/house-token"


def run_connect(url: str) -> None:
    home = Home.find()
    home.create()
    load_settings(home)
    scheme, _, rest = url.strip().rpartition("://")
    url = f"{scheme or 'http'}://{rest.partition('/')[0]}"  # an address from the browser has a dashboard's path
    prompt = "A long-lived access token, from your profile's Security tab: "
    token = (getpass.getpass(prompt) if sys.stdin.isatty() else sys.stdin.readline()).strip()
    if not token:
        raise HelenError("No token was given. Create one in Home Assistant, under your profile's Security tab.")
    summary = asyncio.run(check_connection(url, token))
    write_private(home.root / _TOKEN_FILE, token)
    save_setting(home, "house", {"url": url, "token_file": _TOKEN_FILE})
    print(summary)
    if home.is_in_use():
        print("Run `helen reload` to have the running brain use it.")
