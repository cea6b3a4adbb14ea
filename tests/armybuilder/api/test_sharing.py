import pytest


def test_a_share_link_reads_the_list_until_it_is_revoked(player, saved, stranger):
    assert player.read(f"{saved}share/") == {"url": None, "token": None}
    link = player.post(f"{saved}share/").json()

    assert stranger.read(f"shared/{link['token']}/")["roster"] == player.read(saved)["roster"]
    assert "Guards" in stranger.client.get(link["url"]).text
    assert link["url"] in player.get(f"{saved}export/", to="text").text
    player.delete(f"{saved}share/")
    stranger.get(f"shared/{link['token']}/", expect=404)


@pytest.mark.parametrize(
    ("kind", "media_type", "suffix", "holds"),
    [
        ("json", "application/json", "json", b'"rifle-squad"'),
        ("ros", "application/xml", "ros", b'name="Rifle Squad"'),
        ("rosz", "application/zip", "rosz", b"Guards.ros"),
        ("text", "text/plain", "txt", b"Rifle Squad"),
        ("markdown", "text/markdown", "md", b"# Guards"),
        ("compact", "text/plain", "txt", b"Rifle Squad ("),
        ("wtc", "text/plain", "txt", b"+ FACTION KEYWORD: "),
        ("app", "text/plain", "txt", b" Points)"),
        ("pdf", "application/pdf", "pdf", b"%PDF-"),
        ("cards", "application/pdf", "pdf", b"%PDF-"),
    ],
)
def test_a_list_downloads_in_each_format(player, saved, kind, media_type, suffix, holds):
    sent = player.get(f"{saved}export/", to=kind, form="full", headers={"Accept": media_type})

    assert (sent["Content-Type"].split(";")[0], holds in sent.content) == (media_type, True)
    assert sent["Content-Disposition"] == f'attachment; filename="Guards.{suffix}"'
