from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

SHELF = "collection/bolt-action-3/soviet-union/"


def test_counts_are_set_replaced_and_removed(player, account):
    player.put(SHELF, {"collection": {"rifle squad": 20, "Commissar": 1}})
    patched = player.send(
        "patch", SHELF, {"text": "3 comissar\n2 Dragon"}, "application/json"
    ).json()

    assert patched["collection"] == {"Commissar": 3, "Rifle Squad": 20}
    assert patched["guesses"] == {"comissar": "Commissar"}
    assert patched["unread"] == [
        {"line": 2, "text": "2 Dragon", "reason": "No unit has this name."}
    ]
    assert [each["models"] for each in player.read("collection/")["results"]] == [23]
    assert account("other").read(SHELF)["collection"] == {}
    assert player.put(SHELF, {"text": "1 Commissar"}).json()["collection"] == {"Commissar": 1}
    player.delete(SHELF, expect=204)
    assert player.read("collection/")["results"] == []


def test_a_replacement_that_is_not_read_whole_changes_nothing(player):
    player.put(SHELF, {"collection": {"Rifle Squad": 20}})

    for body in ({"text": "1 Commissar\n2 Dragon"}, {"collection": {"Dragon": 1}}, {}):
        player.put(SHELF, body, expect=400)

    assert player.read(SHELF)["collection"] == {"Rifle Squad": 20}


def test_a_file_sets_counts(player):
    file = SimpleUploadedFile("mine.csv", b"Unit;Qty\nRifle Squad;11\n")
    body = encode_multipart(BOUNDARY, {"file": file})

    sent = player.send("patch", SHELF, body, MULTIPART_CONTENT)

    assert sent.json()["collection"] == {"Rifle Squad": 11}


def test_a_list_has_a_shopping_list_until_its_models_are_owned(player, saved):
    player.put(SHELF, {"collection": {"Rifle Squad": 5}})

    [unit] = player.read(f"{saved}shopping-list/")["units"]

    assert [unit[name] for name in ("name", "needed", "owned", "missing")] == [
        "Rifle Squad",
        8,
        5,
        3,
    ]
    assert player.post(f"{saved}own/").json()["missing"] == 0
    assert player.read(SHELF)["collection"] == {"Rifle Squad": 8}
