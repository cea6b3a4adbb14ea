import gzip
import re

from django.templatetags.static import static

from tests.sites import ROOT

CSS = (ROOT / "static/css/base.css").read_bytes()
GZIP = {"Accept-Encoding": "gzip"}


def test_a_pages_files_are_compressed_and_kept_for_ever(client, db):
    url = re.search(r"/static/css/base\.\w{12}\.css", client.get("/").text)[0]

    response = client.get(url, headers=GZIP)

    assert gzip.decompress(response.getvalue()) == CSS
    assert "immutable" in response["Cache-Control"] and "Accept-Encoding" in response["Vary"]
    assert client.get(url).getvalue() == CSS


def test_only_the_hash_of_the_present_content_is_kept_for_ever(client, db):
    assert client.get("/static/css/base.css")["Cache-Control"] == "max-age=60, public"
    assert client.get("/static/css/base.0123456789ab.css").status_code == 404


def test_a_part_or_an_unchanged_file_is_not_compressed(client):
    url = static("css/base.css")
    since = {"If-Modified-Since": client.get(url, headers=GZIP)["Last-Modified"]}

    unchanged = client.get(url, headers=GZIP | since)

    assert (unchanged.status_code, unchanged.getvalue()) == (304, b"")
    assert client.get(url, headers=GZIP | {"Range": "bytes=0-9"}).getvalue() == CSS[:10]
