"""The brain's certificate authority, which vouches for the brain and its satellites and for nothing else."""

from collections.abc import Sequence
from datetime import UTC, datetime

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey, EllipticCurvePublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, load_pem_private_key
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from helen_brain.errors import HelenError
from helen_brain.home import Home, write_private
from helen_brain.presence import read_if_present
from helen_proto.credential import Credential, new_key, private_pem
from helen_proto.link import BRAIN_NAME

# A Pi has no clock of its own, so dates can prove nothing. It is the roster that ends a credential.
ALL_TIME = datetime(1950, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, 23, 59, 59, tzinfo=UTC)
SERVER = x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH])
_CLIENT = x509.ExtendedKeyUsage([ExtendedKeyUsageOID.CLIENT_AUTH])
PAIR_AGAIN = "Restore it, or delete it and pair every satellite again."


class Signer:
    def __init__(self, key: EllipticCurvePrivateKey, name: str, dates: tuple[datetime, datetime]) -> None:
        self._key, self._name, self._dates = key, name, dates

    def own_certificate(self, *limits: x509.ExtensionType) -> bytes:
        authority = x509.BasicConstraints(ca=True, path_length=0)
        return self._sign(self._name, self._key.public_key(), [authority, _key_usage(is_authority=True), *limits], [])

    def certify(self, name: str, key: EllipticCurvePublicKey, *uses: x509.ExtensionType) -> bytes:
        leaf = x509.BasicConstraints(ca=False, path_length=None)
        return self._sign(name, key, [leaf, _key_usage(is_authority=False)], uses)

    def _sign(
        self,
        name: str,
        key: EllipticCurvePublicKey,
        critical: Sequence[x509.ExtensionType],
        other: Sequence[x509.ExtensionType],
    ) -> bytes:
        issuer, subject = (x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, text)]) for text in (self._name, name))
        builder = x509.CertificateBuilder(issuer, subject, key, x509.random_serial_number())
        builder = builder.not_valid_before(self._dates[0]).not_valid_after(self._dates[1])
        identifiers = [
            x509.SubjectKeyIdentifier.from_public_key(key),
            x509.AuthorityKeyIdentifier.from_issuer_public_key(self._key.public_key()),
        ]
        for extension in (*critical, *other, *identifiers):
            builder = builder.add_extension(extension, critical=extension in critical)
        return builder.sign(self._key, SHA256()).public_bytes(Encoding.PEM)


class Authority:
    """Made on first use. Whoever makes one holds the roster's lock."""

    def __init__(self, home: Home) -> None:
        self.brain_file = home.state / "brain.pem"
        key, self.certificate = read_authority(home) or _new_authority(home)
        self._signer = _signer(key)

    def for_brain(self) -> Credential:
        """A fresh one, also written to `brain_file`, since Python's TLS reads keys only from files."""
        key, names = new_key(), x509.SubjectAlternativeName([x509.DNSName(BRAIN_NAME)])
        certificate = self._signer.certify(BRAIN_NAME, key.public_key(), SERVER, names)
        credential = Credential(private_pem(key), certificate, self.certificate)
        write_private(self.brain_file, credential.pem.decode())
        return credential

    def certify_satellite(self, satellite_id: str, key: EllipticCurvePublicKey) -> bytes:
        """For a client only, so that no satellite can pass for the brain."""
        return self._signer.certify(satellite_id, key, _CLIENT)


def read_authority(home: Home) -> tuple[EllipticCurvePrivateKey, bytes] | None:
    """Its key and its certificate."""
    if (pem := read_if_present(path := home.state / "authority.pem")) is None:
        return None
    try:
        key = load_pem_private_key(pem, password=None)
        certificate = x509.load_pem_x509_certificate(pem).public_bytes(Encoding.PEM)
    except (ValueError, TypeError) as error:
        raise HelenError(f"{path} cannot be read. {PAIR_AGAIN}") from error
    assert isinstance(key, EllipticCurvePrivateKey)
    return key, certificate


def _new_authority(home: Home) -> tuple[EllipticCurvePrivateKey, bytes]:
    certificate = _signer(key := new_key()).own_certificate()
    write_private(home.state / "authority.pem", (private_pem(key) + certificate).decode())
    return key, certificate


def _signer(key: EllipticCurvePrivateKey) -> Signer:
    return Signer(key, "Helen satellites", ALL_TIME)


def _key_usage(*, is_authority: bool) -> x509.KeyUsage:
    return x509.KeyUsage(
        digital_signature=not is_authority,
        key_cert_sign=is_authority,
        crl_sign=is_authority,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )
