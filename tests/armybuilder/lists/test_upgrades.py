import pytest

from armybuilder.lists import services, upgrades
from rules.engine.editing.migrate import move_to_release
from rules.engine.evaluation.checks import evaluate
from rules.engine.model.options import fold
from rules.engine.model.roster import ensure_ids, walk_parts
from rules.errors import Refusal
from tests import corpus
from tests.drafts import OWNER, SPEARS, import_pack, reloaded, saved_list
from units.formats.rosters.roster_files import read_roster_file
from units.services.importing import import_game

DEARER = ("veteran: 13", "veteran: 14")


def test_a_list_on_the_current_release_is_offered_nothing(game):
    army = saved_list(SPEARS)

    assert upgrades.preview_upgrade(reloaded(army)) is None


def test_a_preview_gives_old_and_new_prices_and_changes_nothing(game):
    army = saved_list(SPEARS, {"entry": "Scouts"}, limit=100)
    import_pack(DEARER)

    preview = upgrades.preview_upgrade(reloaded(army))

    assert [(u.name, u.old, u.new) for u in preview.units] == [
        ("Spears", 68, 73),
        ("Scouts", 30, 30),
    ]
    assert (preview.before.report.verdict, preview.after.report.verdict) == ("legal", "illegal")
    assert (reloaded(army).version, reloaded(army).total) == (1, 98)


def test_accepting_makes_a_version_that_can_be_undone(game):
    army = saved_list(SPEARS)
    new = import_pack(DEARER).release.pk

    accepted = upgrades.accept_upgrade(OWNER, army.pk, seen=1, release_id=new).army
    undone = services.undo(OWNER, army.pk, seen=2).army

    assert (accepted.release_id, accepted.total) == (new, 73)
    assert (undone.release_id, undone.roster) == (army.release_id, army.roster)


def test_only_what_was_previewed_is_accepted(game):
    army = saved_list(SPEARS)
    previewed = import_pack(DEARER).release.pk
    latest = import_pack(("veteran: 13", "veteran: 15")).release.pk

    for seen, release in ((1, previewed), (2, latest)):
        with pytest.raises(Refusal) as refusal:
            upgrades.accept_upgrade(OWNER, army.pk, seen=seen, release_id=release)
        assert refusal.value.code == "stale_edit"


def test_another_players_list_has_no_upgrade_page(client, game):
    url = f"/lists/{saved_list(SPEARS).pk}/upgrade/"
    import_pack(DEARER)

    assert (client.get(url).status_code, client.post(url, {"version": 1}).status_code) == (404, 404)


def test_what_moved_or_changed_its_key_is_matched_by_name(game):
    army = saved_list(SPEARS)
    import_pack(
        ("faction: Clans", "faction: Clans\nkey: highlanders"),
        ("- name: Host", "- key: army\n    name: Host"),
        ("- name: Spears", "- key: s2\n    name: Spears"),
        ("{name: Pipes, cost: 3}, ", ""),
        ("    options:\n", "    options:\n      - {key: p2, name: pipes, cost: 4}\n"),
    )

    preview = upgrades.preview_upgrade(reloaded(army))

    assert (preview.gone, preview.new_total, preview.after.report.verdict) == ([], 69, "legal")


def test_a_preview_says_what_moved_and_which_other_costs_change(game):
    army = saved_list(SPEARS)
    import_pack(
        ("[{name: pts}]", "[{name: pts}, {name: Dice, per_unit: 1}]"),
        ("{name: Pipes, cost: 3}, ", ""),
        ("veteran: 13}", "veteran: 13}, options: [{name: Pipes, cost: 3}]"),
    )

    preview = upgrades.preview_upgrade(reloaded(army))

    assert preview.notes == ["“Pipes” has moved from “Spears” to “Spearman”.", "Dice: 0 → 1"]
    assert (preview.gone, preview.new_total, preview.after.report.verdict) == ([], 68, "legal")


def test_what_is_gone_stays_by_name_and_returns_with_its_entry(game):
    army = saved_list(SPEARS)
    import_pack(("{name: Pipes, cost: 3}, ", ""))

    gone = upgrades.preview_upgrade(reloaded(army)).gone
    report = upgrades.accept_upgrade(OWNER, army.pk, seen=1).checked.report

    assert [(item.name, item.inside) for item in gone] == [("Pipes", "Spears")]
    assert (report.verdict, [item.part.label for item in report.unmatched]) == (
        "unverified",
        ["Pipes"],
    )
    import_pack()
    back = upgrades.accept_upgrade(OWNER, army.pk, seen=2).army
    assert back.roster == army.roster


def assert_accounted_for(before, after):
    """Every part is still there, and is either matched to its like or reported by name."""

    was, now = ([part.id for part, _ in walk_parts(r.tree.roster)] for r in (before, after))
    assert set(was) <= set(now)
    old, new = ({n.id: n for n in r.tree.root.walk() if n.part} for r in (before, after))
    strays = [item.part for item in after.unmatched]
    lost = {part.id: part for top in strays for part in (top, *(p for p, _ in walk_parts(top)))}
    assert sorted([*new, *lost]) == sorted(now)
    for id_, node in old.items():
        name = node.option.entry.name
        if id_ in lost:
            assert lost[id_].label == name
        else:
            found = new[id_].option
            assert found.ids & node.option.ids or fold(name) in found.folded_names
            pieces = (n for n in new.values() if n.option is found and n.id not in old)
            assert new[id_].number <= node.number <= new[id_].number + sum(n.number for n in pieces)
    for item in after.unmatched:
        if item.parent.part and hasattr(item.part, "count"):
            assert fold(item.part.label) not in item.parent.menu.choice_index
    return len(old.keys() & new.keys()), len(old)


def test_real_rosters_from_older_commits_move_to_the_current_data():
    records = [r for r in corpus.rosters() if r["game"].startswith("games/wh40k-10e@")]
    new, kept, had = corpus.game_data("wh40k-10e"), 0, 0
    for record in records if corpus.FULL else [records[1], *records[-3:]]:
        old = corpus.game_data(record["game"])
        roster = ensure_ids(corpus.open_roster(record))
        after = evaluate(new, move_to_release(roster, old, new))
        matched, parts = assert_accounted_for(evaluate(old, roster), after)
        kept, had = kept + matched, had + parts

    assert kept / had > 0.8


def test_a_saved_real_roster_is_upgraded_after_its_game_is_imported_again(db):
    record = next(r for r in corpus.rosters() if r["game"] == "games/warcry@74d95af")
    import_game(corpus.source_game(record["game"]), "warcry")
    checked = services.prepare_upload(read_roster_file(corpus.roster_bytes(record)), "warcry")
    army = services.create_list(OWNER, checked, "Opened").army
    release = import_game(corpus.source_game("warcry@c4867be"), "warcry").release

    saved = upgrades.accept_upgrade(OWNER, army.pk, seen=1)

    assert saved.army.release_id == release.pk
    assert_accounted_for(checked.report, saved.checked.report)
