"""A self-signed certificate. It is kept, because a phone would warn again about every new one."""

from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID

from partyuno.live.private_files import create_private

VALID_FOR = timedelta(days=365)  # Apple refuses a certificate that lasts much longer.
MARGIN = timedelta(days=2)  # This allows for a phone's wrong clock, and for a party that runs late.


def renew_if_needed(path: Path, addresses: list[str]) -> None:
    create_private(path)
    try:
        if x509.load_pem_x509_certificate(path.read_bytes()).not_valid_after_utc > datetime.now(UTC) + MARGIN:
            return
    except (OSError, ValueError):
        pass
    path.write_bytes(_new_key_and_certificate(addresses))


def _new_key_and_certificate(addresses: list[str]) -> bytes:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "partyuno camera")])
    names = [x509.DNSName("localhost"), *(x509.IPAddress(ip_address(each)) for each in addresses)]
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), x509.random_serial_number(), now - MARGIN, now + VALID_FOR
        )
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)
