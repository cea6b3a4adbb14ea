import pytest

from rules.engine.editing.migrate import move_to_release
from rules.engine.evaluation.checks import evaluate
from rules.engine.model.roster import ensure_ids, walk_parts
from tests.rosters import pick
from tests.rules.engine.games import battlescribe, data_of, entry, limit, roster_of, unit

BOW, SLING = entry("bow", pts=2), entry("sling", pts=1)
NEW_BOW = entry("b2", limit("max", 1), name="BOW", pts=2)


def man(*parts, key="man"):
    return entry(key, *parts, type="model")


def outline(holder):
    def line(node):
        inside = f" ({outline(node)})" if node.children or node.unmatched else ""
        return f"{node.amount} {node.option.entry.name.lower()}{inside}"

    gone = (f"gone {part.label.lower()}" for _, part in holder.unmatched)
    return ", ".join((*map(line, holder.children), *gone))


def upgraded(old, new, *picks):
    """The squad on the new data. Every id that it had is still there, and none is repeated."""
    game, roster = roster_of(battlescribe(unit("squad", *old)), pick("squad", *picks))
    roster, new_game = ensure_ids(roster), data_of(battlescribe(unit("squad", *new)))
    after = move_to_release(roster, game, new_game)
    ids = [part.id for part, _ in walk_parts(after)]
    assert len(set(ids)) == len(ids) and {part.id for part, _ in walk_parts(roster)} <= set(ids)
    return outline(evaluate(new_game, after).tree.root.forces[0].children[0])


@pytest.mark.parametrize(
    ("men", "bows", "expected"),
    [
        ([5], 5, "5 man (1 bow)"),
        ([5], 10, "5 man (2 bow)"),
        ([5], 2, "3 man, 2 man (1 bow)"),
        ([1, 1, 1], 2, "1 man (1 bow), 1 man (1 bow), 1 man"),
        ([5], 7, "5 man, gone bow"),
        ([], 1, "gone bow"),
    ],
)
def test_what_moved_from_a_unit_to_its_models_is_shared_out(men, bows, expected):
    picks = *(pick("man", count=count) for count in men), pick("bow", count=bows)

    assert upgraded([man(), BOW], [man(NEW_BOW)], *picks) == expected


def test_two_things_that_moved_to_the_models_go_to_different_ones():
    hat, picks = entry("hat"), (pick("man", "hat", count=2), "bow", "sling")

    assert upgraded([man(hat), BOW, SLING], [man(hat, BOW, SLING)], *picks) == (
        "1 man (1 hat, 1 bow), 1 man (1 hat, 1 sling)"
    )


def test_what_moved_from_the_models_to_their_unit_keeps_its_number():
    assert upgraded([man(BOW)], [man(), BOW], pick("man", "bow", count=5)) == "5 man, 5 bow"


@pytest.mark.parametrize(("bow", "expected"), [(BOW, "1 kit (3 bow)"), (NEW_BOW, "3 kit (1 bow)")])
def test_a_new_entry_around_it_is_added(bow, expected):
    assert upgraded([BOW], [entry("kit", bow)], pick("bow", count=3)) == expected


def test_things_share_the_new_entry_that_is_around_them_all():
    kit = entry("kit", BOW, SLING)

    assert upgraded([BOW, SLING], [kit], "bow", "sling") == "1 kit (1 bow, 1 sling)"


def test_what_was_inside_an_entry_that_is_gone_takes_its_place():
    kits = pick("kit", "bow", count=2)

    assert upgraded([entry("kit", BOW)], [BOW], kits) == "2 bow, gone kit"


def test_what_could_have_moved_to_two_places_stays_where_it_was():
    old, new = [man(), man(key="boss"), BOW], [man(BOW), man(BOW, key="boss")]

    assert upgraded(old, new, "man", "boss", "bow") == "1 man, 1 boss, gone bow"


def test_a_place_that_always_offered_it_is_not_where_it_moved():
    old, new = [man(BOW), man(BOW, key="boss")], [man(), man(BOW, key="boss")]

    assert upgraded(old, new, pick("man", "bow"), "boss") == "1 man (gone bow), 1 boss"


def test_a_model_that_was_split_is_given_nothing_that_it_always_offered():
    old, new = [man(SLING), BOW, SLING], [man(SLING, BOW)]

    assert upgraded(old, new, pick("man", count=2), "bow", "sling") == (
        "1 man, 1 man (1 bow), gone sling"
    )
