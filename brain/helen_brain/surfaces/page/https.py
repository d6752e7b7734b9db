"""The page for other machines. A browser gives its microphone only to loopback or to HTTPS."""

import hashlib
import ssl
from pathlib import Path

from helen_brain.adapters.credentials_page import page_credential
from helen_brain.errors import HelenError
from helen_brain.home import Home, write_private
from helen_brain.settings import Network
from helen_brain.surfaces.page.acceptor import Acceptor


def authority_file(home: Home) -> Path:
    """The certificate that a phone is told to trust. It holds no secret."""
    return home.state / "helen-page.crt"


def authority_fingerprint(home: Home) -> str:
    return hashlib.sha256(ssl.PEM_cert_to_DER_cert(authority_file(home).read_text())).digest().hex(":").upper()


def open_https(acceptor: Acceptor, home: Home, network: Network) -> str:
    """Gives the address of the page."""
    path, credential = page_credential(home, network.page_hosts)
    write_private(authority_file(home), credential.authority.decode())
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(path)
    try:
        port = acceptor.open(str(network.listen), network.page_https_port, tls)
    except OSError as error:
        raise HelenError(
            f"The page cannot use port {network.page_https_port}. Stop the program that has it, "
            "or set page_https_port under [network] in helen.toml."
        ) from error
    return f"https://{network.page_hosts[0]}:{port}"
