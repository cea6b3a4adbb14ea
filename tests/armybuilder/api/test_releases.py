from armybuilder.api.examples import ROSTER
from tests.armybuilder.api.repricing import reprice_riflemen
from tests.releases import preview
from units.models import Cost

GAME = "games/bolt-action-3/"


def test_a_release_lists_its_changes_and_a_check_can_be_pinned_to_the_old_one(stranger):
    old, new = reprice_riflemen(8)

    listed = stranger.read(f"{GAME}releases/")["results"]
    [change] = stranger.read(f"{GAME}releases/{new}/changes/", kind="price")["results"]

    assert [(r["id"], r["previous"], r["current"]) for r in listed] == [
        (new, old, True),
        (old, None, False),
    ]
    assert stranger.read(f"{GAME}releases/{old}/") == listed[1]
    assert stranger.results(f"{GAME}releases/", "id", published_after=listed[1]["published"]) == [
        new
    ]
    assert (change["subject"], change["text"]) == ("Rifle Squad › Rifleman", "7 → 8 pts")
    assert stranger.results(f"{GAME}releases/{old}/changes/", "text", since=new) == ["8 → 7 pts"]
    reports = [stranger.post("check/", ROSTER, release=release).json() for release in (old, "")]
    assert [(r["release"], r["costs"]["pts"]) for r in reports] == [(old, 56), (new, 64)]


def test_a_draft_preview_is_no_release_of_the_api(stranger):
    cost = Cost.objects.filter(faction__game__slug="bolt-action-3").first()
    cost.value += 1
    cost.save()
    draft = preview(cost.faction.game).pk

    assert draft not in stranger.results(f"{GAME}releases/", "id")
    stranger.get(f"{GAME}releases/{draft}/", expect=404)
    stranger.get(f"{GAME}units/", release=draft, expect=404)
    stranger.post("check/", ROSTER, release=draft, expect=400)
