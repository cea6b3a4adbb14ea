import pytest
from django.test import RequestFactory

from armybuilder.common.addresses import client_address, public_url


@pytest.mark.parametrize(
    ("proxies", "forwarded", "expected"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "192.0.2.9, 192.0.2.1", "192.0.2.1"),
        (2, "192.0.2.9, 192.0.2.1, 192.0.2.2", "192.0.2.1"),
        (2, "192.0.2.1", "127.0.0.1"),
        (1, "nonsense", "127.0.0.1"),
        (1, "192.0.2.1:4711", "192.0.2.1"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
        (1, "[2001:db8::7]:4711", "2001:db8::/64"),
    ],
)
def test_only_what_a_trusted_proxy_added_is_believed(settings, proxies, forwarded, expected):
    settings.PROXIES = proxies
    request = RequestFactory().get("/", headers={"X-Forwarded-For": forwarded})
    assert client_address(request) == expected


def test_links_for_others_use_the_sites_public_address(settings, rf):
    assert public_url(rf.get("/"), "/a/") == "http://testserver/a/"
    settings.PUBLIC_URL = "http://192.0.2.20:8000"
    assert public_url(rf.get("/"), "/a/") == "http://192.0.2.20:8000/a/"


@pytest.mark.parametrize(
    ("served", "host", "client", "origin"),
    [
        (["192.0.2.20", "*"], "127.0.0.1:8000", "127.0.0.1", "192.0.2.20:8000"),
        (["192.0.2.20", "*"], "laptop.local:8000", "192.0.2.77", "laptop.local:8000"),
        (["192.0.2.20", "*"], "localhost:9000", "192.0.2.1", "localhost:9000"),
        (["club.example"], "127.0.0.1:8000", "127.0.0.1", "127.0.0.1:8000"),
    ],
)
def test_a_link_made_on_a_club_laptop_opens_on_a_phone(settings, rf, served, host, client, origin):
    settings.ALLOWED_HOSTS = [*settings.LOOPBACK_HOSTS, *served]
    request = rf.get("/", headers={"Host": host}, REMOTE_ADDR=client)
    assert public_url(request, "/a/") == f"http://{origin}/a/"
