import json

import pytest

from armybuilder.api.examples import ROSTER
from armybuilder.api.views import checks
from armybuilder.common.environment import Rate
from armybuilder.lists.models import ArmyList
from tests.armybuilder.api.callers import file, refusal
from tests.rosters import army, force, pick

GAME = "bolt-action-3"


def platoon(*selections, **fields):
    return army(GAME, force("Rifle Platoon", "Soviet Union", *selections), **fields)


def nested(levels):
    """The force is the first level."""
    inner = pick("Nothing")
    for _ in range(levels - 2):
        inner = pick("Nothing", inner)
    return platoon(inner)


def test_an_illegal_roster_gets_a_report_and_nothing_is_stored(stranger):
    report = stranger.post("check/", ROSTER, fixes=True, additions=True).json()

    assert (report["verdict"], report["costs"]) == ("illegal", {"pts": 56, "Order dice": 1})
    assert {(v["code"], v["path"], v["id"]) for v in report["violations"]} == {
        ("too_few", "forces/0", "first")
    }
    assert all(violation["fixes"] for violation in report["violations"])
    assert not ArmyList.objects.exists()


def test_defaults_are_added_only_when_asked_for(stranger):
    def points(**options):
        return stranger.post("check/", platoon("Veteran Squad"), **options).json()["costs"]["pts"]

    assert points() == 0
    assert points(defaults=True) >= 5 * 13


@pytest.mark.parametrize(
    ("sent", "held"), [({"points": 50}, {"pts": 50}), ({"pts": 0}, {"pts": 0}), ({"pts": -1}, {})]
)
def test_points_are_pts_and_a_negative_limit_is_none(stranger, sent, held):
    report = stranger.post("check/", ROSTER | {"limits": sent}).json()

    is_over = "over_limit" in [violation["code"] for violation in report["violations"]]
    assert (report["limits"], is_over) == (held, bool(held))


@pytest.mark.parametrize(
    ("body", "code", "start"),
    [
        ('{"game":\n "bolt', "malformed_file", "line 2, column 2:"),
        ('{"limits": {"pts": NaN}}', "malformed_file", "The JSON holds a number"),
        ("[" * 100_000, "too_large", "The file is nested"),
        ("[]", "invalid_roster", "A roster must be"),
        ("", "invalid_roster", "forces:"),
        ({"forces": []}, "invalid_roster", "game:"),
        (army("chess"), "unknown_game", "There is no game “chess”"),
        (army(GAME, release="0"), "unknown_release", "Bolt Action"),
        (army(GAME, format=2), "invalid_roster", "format:"),
        (army(GAME, limts={}), "invalid_roster", "limts:"),
        (army(GAME, limits={"gold": 1}), "unknown_limit", "limits"),
        (army(GAME, limits={"pts": "lots"}), "invalid_roster", "limits/pts:"),
        (platoon(pick("Commissar", count=0)), "invalid_roster", "forces/0/selections/0/count:"),
        (platoon(pick("Commissar", count=1.5)), "invalid_roster", "forces/0/selections/0/count:"),
        (platoon({"count": 1}), "invalid_roster", "forces/0/selections/0/entry:"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_refusal_names_the_field_or_line(stranger, body, code, start):
    found, message = refusal(stranger.post("check/", body, expect=400))

    assert (found, message[: len(start)]) == (code, start)


@pytest.mark.parametrize(
    ("roster_of", "most", "said"),
    [
        (lambda n: platoon(*["Nothing"] * n), 10_000, "10,000"),
        (lambda n: platoon(pick("Commissar", count=n)), 10_000, "selections/0/count"),
        (nested, 32, "32"),
    ],
    ids=["selections", "count", "levels"],
)
def test_a_roster_at_a_limit_is_checked_and_one_past_it_refused(stranger, roster_of, most, said):
    assert (
        stranger.client.post("/api/v1/check/", roster_of(most), "application/json").status_code
        == 200
    )

    code, message = refusal(stranger.post("check/", roster_of(most + 1), expect=400))

    assert (code, said in message) == ("too_large", True)


def test_text_that_no_database_can_hold_is_dropped(player):
    body = json.dumps(platoon(pick("No\x00thing\ud800", id="\ud800"), name="A\x00\udfff"))

    assert player.post("check/", body).json()["unmatched"][0]["name"] == "Nothing"
    assert player.post("lists/", body, expect=201).json()["name"] == "A"


def test_even_a_wrong_route_method_or_type_is_refused_in_the_one_form(stranger):
    answers = [
        stranger.get("check", expect=404),
        stranger.get("check/", expect=405),
        stranger.post("schema/", expect=405),
        stranger.send("post", "check/", "a=b", "text/csv", expect=415),
        stranger.upload("check/", {"roster": "none"}, expect=400),
        stranger.post("check/", ROSTER, defaults="maybe", expect=400),
        stranger.get("games/", headers={"Authorization": "Bearer wrong"}, expect=401),
    ]

    assert [refusal(answer)[0] for answer in answers] == [
        "not_found",
        "method_not_allowed",
        "method_not_allowed",
        "unsupported_media_type",
        "invalid_request",
        "invalid_request",
        "authentication_failed",
    ]


@pytest.mark.parametrize("kind", ["json", "ros", "rosz"])
def test_an_exported_file_checks_as_its_roster_did(stranger, kind):
    exported = stranger.post("export/", ROSTER, to=kind)
    report = stranger.upload("check/", {"file": file("any", exported.content), "game": GAME}).json()

    assert exported["Content-Disposition"] == f'attachment; filename="Guards.{kind}"'
    assert (report["costs"]["pts"], len(report["violations"]), report["unmatched"]) == (56, 2, [])


def test_one_bad_roster_does_not_spoil_a_batch(stranger):
    rosters = [ROSTER, None, army("chess"), platoon("Commissar")]

    results = stranger.post("check/batch/", {"rosters": rosters}).json()["results"]

    assert results[0] == stranger.post("check/", ROSTER).json()
    assert [r["error"]["code"] for r in results[1:3]] == ["invalid_roster", "unknown_game"]
    assert results[3]["costs"]["pts"] == 15


def test_a_batch_of_files_is_answered_in_order_by_name(stranger):
    files = [file("a.pdf", b"%PDF-1.7"), file("b.json", {"forces": ROSTER["forces"]})]

    bad, good = stranger.upload("check/batch/", {"file": files, "game": GAME}).json()["results"]

    assert (bad["file"], bad["error"]["code"]) == ("a.pdf", "pdf_not_roster")
    assert (good["file"], good["costs"]["pts"]) == ("b.json", 56)


@pytest.mark.parametrize("as_files", [False, True])
def test_a_batch_takes_200_and_no_more(stranger, as_files):
    def send(n, **options):
        if as_files:
            files = [file(f"{at}.json", army(GAME)) for at in range(n)]
            return stranger.upload("check/batch/", {"file": files}, **options)
        return stranger.post("check/batch/", {"rosters": [army(GAME)] * n}, **options)

    assert len(send(200).json()["results"]) == 200
    assert [refusal(send(n, expect=400))[0] for n in (201, 300)] == ["too_large"] * 2


def test_a_batch_with_too_many_selections_in_all_leaves_the_rest(stranger, monkeypatch):
    monkeypatch.setattr(checks, "MAX_BATCH_SELECTIONS", 8)

    results = stranger.post("check/batch/", {"rosters": [ROSTER] * 3}).json()["results"]

    assert [result.get("error", {}).get("code") for result in results] == [None, None, "too_large"]


@pytest.mark.parametrize("body", [[], {"rosters": {}}, {"rosters": [], "game": GAME}])
def test_a_batch_is_a_list_of_rosters_and_nothing_else(stranger, body):
    assert refusal(stranger.post("check/batch/", body, expect=400))[0] == "invalid_request"


def test_each_roster_of_a_batch_counts_against_the_rate_limit(settings, stranger):
    settings.API_RATE = Rate(limit=5, seconds=60)
    stranger.client.defaults["REMOTE_ADDR"] = "127.0.0.77"
    stranger.post("check/batch/", {"rosters": [army(GAME)] * 5})

    refused = stranger.post("check/", ROSTER, expect=429)

    assert (refusal(refused)[0], 0 < int(refused["Retry-After"]) <= 60) == ("throttled", True)
