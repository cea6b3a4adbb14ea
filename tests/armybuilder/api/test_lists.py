import pytest
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from armybuilder.api.examples import EDIT, ROSTER
from armybuilder.lists import services
from tests.armybuilder.api.callers import exact_schema, file, refusal, state
from tests.rosters import army

WRITES = [
    ("put", "", ROSTER),
    ("post", "edits/", EDIT),
    ("post", "undo/", ""),
    ("post", "redo/", ""),
    ("post", "versions/1/restore/", ""),
    ("post", "upgrade/", ""),
    ("delete", "", ""),
]


def test_a_list_is_saved_though_illegal_and_reads_back_the_same(player):
    created = player.post("lists/", ROSTER, expect=201)
    body = created.json()

    assert (state(created), body["name"], body["verdict"]) == ((1, 56), "Guards", "illegal")
    assert player.read(created["Location"].removeprefix("/api/v1/")) == body
    assert player.post("check/", body["roster"]).json() == body["report"]


def test_a_list_is_made_from_a_file_and_replaced_by_one(player, saved):
    rosz = player.get(f"{saved}export/", to="rosz").content
    player.post(f"{saved}edits/", EDIT)

    opened = player.upload("lists/", {"file": file("a.rosz", rosz)}, expect=201)
    form = encode_multipart(BOUNDARY, {"file": file("a.rosz", rosz)})

    assert state(opened) == (1, 56)
    replaced = player.send("put", saved, form, MULTIPART_CONTENT, headers={"If-Match": '"2"'})
    assert state(replaced) == (3, 56)


def test_a_list_is_not_replaced_by_one_who_does_not_say_which_version_they_saw(player, saved):
    player.post(f"{saved}edits/", EDIT)

    refused = player.put(saved, ROSTER, headers={}, expect=428)

    assert (refusal(refused)[0], state(player.get(saved))) == ("precondition_required", (2, 63))


def test_only_its_owner_finds_a_list_by_any_route(saved, account, stranger):
    other = account("other")
    operations = [o.ok() for o in exact_schema().get_all_operations() if "{list_id}" in o.ok().path]
    assert len(operations) >= 18
    for operation in operations:
        route = operation.path.format(list_id=saved.split("/")[1], number=1).removeprefix(
            "/api/v1/"
        )
        body = () if operation.method == "get" else ({}, "application/json")
        if "house-rules" not in route:  # That route reads its body first.
            other.send(operation.method, route, *body, expect=404)
        stranger.send(operation.method, route, *body, expect=401)
    assert other.read("lists/")["results"] == []


def test_lists_are_searched_filtered_and_ordered(player, saved):
    first = player.read(saved)
    player.post("lists/", army("epic-40k", name="Angels"), expect=201)

    def names(**query):
        return player.results("lists/", "name", **query)

    assert (names(), names(ordering="-total")) == (["Angels", "Guards"], ["Guards", "Angels"])
    assert (names(search="soviet"), names(verdict="legal")) == (["Guards"], [])
    assert names(game="epic-40k") == names(updated_after=first["updated"]) == ["Angels"]
    assert names(updated_after="2000-01-01T00:00:00-21:29") == names()
    player.get("lists/", updated_after="0001-01-01T00:00:00+23:00", expect=400)


def test_listing_takes_no_more_queries_for_more_lists(player, saved, django_assert_max_num_queries):
    for _ in range(8):
        player.post(f"{saved}copy/", expect=201)

    with django_assert_max_num_queries(4):
        assert player.results("lists/", "total") == [56] * 9


def test_a_deleted_list_can_be_restored(player, saved):
    player.delete(saved)

    player.get(saved, expect=404)
    assert [len(player.results("lists/", "id", deleted=d)) for d in (False, True)] == [0, 1]
    assert state(player.post(f"{saved}restore/")) == state(player.get(saved)) == (1, 56)


@pytest.mark.parametrize(("method", "route", "body"), WRITES)
def test_a_write_with_an_old_etag_is_refused(player, saved, method, route, body):
    player.post(f"{saved}edits/", EDIT, headers={"If-Match": 'W/"1"'})

    refused = player.send(
        method, saved + route, body, "application/json", headers={"If-Match": '"1"'}, expect=412
    )

    assert (refusal(refused)[0], state(player.get(saved))) == ("stale_edit", (2, 63))


@pytest.mark.parametrize(("headers", "status"), [({"If-Match": '"1"'}, 412), ({}, 409)])
def test_of_two_edits_at_once_the_later_is_refused(player, saved, monkeypatch, headers, status):
    append = services.append_version

    def after_a_rival(*arguments, **named):
        monkeypatch.undo()
        player.post(f"{saved}edits/", EDIT | {"amount": 2})
        return append(*arguments, **named)

    monkeypatch.setattr(services, "append_version", after_a_rival)
    player.post(f"{saved}edits/", EDIT, headers=headers, expect=status)

    assert state(player.get(saved)) == (2, 70)


def test_an_unchanged_list_is_not_sent_again(player, saved):
    held = {"If-None-Match": '"1"'}
    assert player.get(saved, headers=held, expect=304)["Cache-Control"] == "private, no-cache"

    player.post(f"{saved}edits/", EDIT)

    assert state(player.get(saved, headers=held)) == (2, 63)


@pytest.mark.parametrize(
    ("edit", "code", "start"),
    [
        ({"action": "paint"}, "invalid_request", "edits/1/action:"),
        (EDIT | {"ammount": 1}, "invalid_request", "edits/1/ammount:"),
        (EDIT | {"amount": 0.5}, "invalid_edit", "edits/1: amount:"),
        (EDIT | {"amount": 10_000}, "too_large", ""),
        (EDIT | {"part": "gone"}, "not_in_list", ""),
        (EDIT | {"key": "hat"}, "unknown_entry", ""),
    ],
)
def test_if_one_edit_is_refused_none_is_made(player, saved, edit, code, start):
    found, message = refusal(player.post(f"{saved}edits/", {"edits": [EDIT, edit]}, expect=400))

    assert (found, message[: len(start)], state(player.get(saved))) == (code, start, (1, 56))


def test_a_wrong_option_is_refused_before_anything_is_written(player, saved):
    player.post(f"{saved}edits/", EDIT, fixes="perhaps", expect=400)

    assert state(player.get(saved)) == (1, 56)


def test_a_list_cannot_change_its_game(player, saved):
    assert refusal(player.put(saved, army("epic-40k"), expect=400))[0] == "wrong_game"
