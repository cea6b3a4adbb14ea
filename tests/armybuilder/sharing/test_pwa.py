import re

import pytest

from tests.armybuilder.builder.tabs import Tab

pytestmark = pytest.mark.django_db


def test_the_manifests_icons_have_the_sizes_that_it_states(client):
    for icon in client.get("/manifest.webmanifest").json()["icons"]:
        width = int.from_bytes(client.get(icon["src"]).content[16:20])
        assert icon["sizes"] == f"{width}x{width}"
    assert client.get("/app-icon-9999.png").status_code == 404


def test_the_service_worker_keeps_every_file_that_an_offline_page_loads(client):
    pages = Tab.example(client).text("play/") + client.get("/offline/").text
    worker = client.get("/service-worker.js").text

    loaded = set(re.findall(r'"(/static/[^"#]+)', pages))

    assert loaded == set(re.findall(r'"(/static/[^"]+)', worker))
