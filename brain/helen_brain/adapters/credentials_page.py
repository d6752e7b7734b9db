"""The page's certificate, for HTTPS.

A phone that trusts an authority trusts it for every site. So this one is limited to the page's own names, and its key
signs one certificate and is never stored. It has nothing to do with the satellites' authority.
"""

import ipaddress
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509

from helen_brain.adapters.credentials import SERVER, Signer
from helen_brain.home import Home, write_private
from helen_brain.presence import read_if_present
from helen_proto.credential import Credential, new_key, private_pem

_LIFE = timedelta(days=820)  # Apple's devices refuse more than 825
_RENEW_BEFORE = timedelta(days=30)
_CLOCK_IS_SET = datetime(2025, 1, 1, tzinfo=UTC)  # an earlier date is a clock that has yet to learn the time


def page_credential(home: Home, hosts: Sequence[str], now: datetime | None = None) -> tuple[Path, Credential]:
    """Kept until the names change or it nears its end, since a new one must be trusted anew."""
    path, names, now = home.state / "page.pem", [_general_name(host) for host in hosts], now or datetime.now(UTC)
    with suppress(ValueError):
        kept = Credential.parse(read_if_present(path) or b"")
        certificate = x509.load_pem_x509_certificate(kept.certificate)
        covered = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        is_current = certificate.not_valid_before_utc <= now < certificate.not_valid_after_utc - _RENEW_BEFORE
        is_current |= now < _CLOCK_IS_SET
        if is_current and set(covered) == set(names):
            return path, kept
    key, signer = new_key(), Signer(new_key(), f"Helen page {now:%Y-%m-%d}", (now - timedelta(days=1), now + _LIFE))
    leaf = signer.certify("Helen page", key.public_key(), SERVER, x509.SubjectAlternativeName(names))
    credential = Credential(private_pem(key), leaf, signer.own_certificate(_limited_to(names)))
    write_private(path, credential.pem.decode())
    return path, credential


def _general_name(host: str) -> x509.DNSName | x509.IPAddress:
    try:
        return x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        return x509.DNSName(host)


def _limited_to(names: Sequence[x509.DNSName | x509.IPAddress]) -> x509.NameConstraints:
    """A kind of name that is not listed would be unlimited, so each kind has an entry, if only a useless one."""
    domains = [name for name in names if isinstance(name, x509.DNSName)] or [x509.DNSName("invalid")]
    addresses = [name.value for name in names if isinstance(name, x509.IPAddress)] or [ipaddress.ip_address(0)]
    networks = [x509.IPAddress(ipaddress.ip_network(address)) for address in addresses]
    return x509.NameConstraints(permitted_subtrees=[*domains, *networks], excluded_subtrees=None)
