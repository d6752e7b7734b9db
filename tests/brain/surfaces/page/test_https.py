import ssl
from datetime import UTC, datetime, timedelta

import aiohttp
import pytest
from cryptography import x509
from cryptography.x509.verification import PolicyBuilder, Store, VerificationError

from helen_brain.adapters import credentials_page
from helen_brain.adapters.credentials import SERVER, Signer
from helen_brain.adapters.credentials_page import page_credential
from helen_brain.surfaces.page.https import authority_file
from helen_brain.surfaces.page.server import serve_page
from helen_brain.surfaces.server import open_hub
from helen_proto.credential import new_key
from support.brains import ANY_PORTS, make_home
from support.scripted import scripted_brain


async def test_a_browser_that_trusts_the_authority_signs_in_over_https(tmp_path):
    home = make_home(tmp_path, f'{ANY_PORTS}page_https_port = 0\npage_hosts = ["127.0.0.1", "Helen.local"]')
    async with (
        scripted_brain(home) as brain,
        open_hub(brain) as hub,
        serve_page(hub) as links,
        aiohttp.ClientSession() as web,
    ):
        (plain_url, plain_key), (url, key), _, (_, second) = (
            link.split("/#key=") for link in links.fresh() + links.fresh()
        )
        tls = ssl.create_default_context(cafile=authority_file(home))
        tls.verify_flags |= ssl.VERIFY_X509_STRICT

        async def sign_in(key, **headers):
            headers |= {"Authorization": f"Bearer {key}"}
            async with web.post(f"{url}/api/session", ssl=tls, headers=headers) as reply:
                return reply.status

        assert await sign_in("wrong") == 401
        assert await sign_in(key, Host="example.com") == await sign_in(key, Origin="https://example.com") == 403
        async with web.post(f"{plain_url}/api/session", headers={"Authorization": f"Bearer {plain_key}"}) as reply:
            assert reply.status == 200
        assert await sign_in(key, Origin=url) == await sign_in(second, Host="helen.local") == 200
        assert await sign_in(key) == await sign_in(plain_key) == 401


@pytest.mark.parametrize("host", ["helen.local", "192.0.2.1"])
def test_the_authority_could_vouch_for_no_other_site_even_if_its_key_were_kept(home, monkeypatch, host):
    signers = []
    monkeypatch.setattr(credentials_page, "Signer", lambda *parts: signers.append(Signer(*parts)) or signers[0])
    path, credential = page_credential(home, [host])
    trusting = PolicyBuilder().store(Store(x509.load_pem_x509_certificates(credential.authority)))

    def vouch_for(site):
        name = credentials_page._general_name(site)
        leaf = signers[0].certify("site", new_key().public_key(), SERVER, x509.SubjectAlternativeName([name]))
        trusting.build_server_verifier(name).verify(x509.load_pem_x509_certificate(leaf), [])

    vouch_for(host)
    for other in ("example.com", "192.0.2.2", "2001:db8::1"):
        with pytest.raises(VerificationError):
            vouch_for(other)
    assert (list(home.state.iterdir()), path.read_text().count("BEGIN PRIVATE KEY")) == ([path], 1)


def test_the_certificate_is_kept_until_its_names_change_or_it_nears_its_end(home):
    first = page_credential(home, ["helen.local"])
    assert page_credential(home, ["helen.local"]) == first
    assert page_credential(home, ["helen.local"], datetime(1970, 1, 2, tzinfo=UTC)) == first
    second = page_credential(home, ["helen.lan"])
    assert first != second != page_credential(home, ["helen.lan"], datetime.now(UTC) + timedelta(days=800))
