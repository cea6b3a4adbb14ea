import json

import pytest
from msgspec.structs import replace

from rules.engine.evaluation.checks import evaluate
from rules.engine.model.roster import Force, Roster, Selection, SlotLabel, walk_parts
from tests.rosters import army, force, pick
from tests.rules.engine.games import battlescribe, data_of, filed_as, force_entry, unit
from tests.units.formats.samples import (
    CATALOGUE,
    SAVED_AS,
    SQUAD,
    refusal,
    ros,
    with_doctype,
    zip_claiming,
)
from units.formats.battlescribe.roster_writer import list_ros_losses, write_ros
from units.formats.files import limits
from units.formats.files.archives import zip_files
from units.formats.rosters.roster_files import read_roster_file
from units.formats.rosters.roster_json import write_roster

ROS = ros().encode()
ROSZ = zip_files({"Raid.ros": ROS})


def as_json(*selections, **fields):
    roster = army("skirmish", force("band", "reds", *selections)) | fields
    return json.dumps(roster, indent=1, ensure_ascii=False)


def selection(entry, number, inside=""):
    inside = inside and f"<selections>{inside}</selections>"
    return f'<selection entryId="{entry}" number="{number}">{inside}</selection>'


def counts(upload):
    return [(part.entry, part.count) for part, depth in walk_parts(upload.roster) if depth > 1]


def test_a_ros_file_gives_its_game_limits_stated_total_and_custom_text():
    upload = read_roster_file(ROS)

    squad = Selection("squad", "s", name="Bärbel", label="Jäger")
    band = Force("band", "reds", "f", notes="Two\nlines", label="Band", selections=(squad,))
    assert upload.roster == Roster(
        "Raid", limits={"pts": 500}, forces=(band,), assignments_unknown=True
    )
    assert (upload.system_key, upload.stated_costs) == ("system", {"pts": 99})


@pytest.mark.parametrize("text", [ros(), as_json(pick("Jäger"))], ids=["ros", "json"])
@pytest.mark.parametrize("way", SAVED_AS)
def test_a_roster_reads_alike_however_it_was_saved(text, way):
    assert read_roster_file(SAVED_AS[way](text)).roster == read_roster_file(text.encode()).roster


@pytest.mark.parametrize(
    "files",
    [
        {"RAID.ROS": ROS},
        {"no-extension": ROS, "readme.txt": b"Hello"},
        {"lists/Raid.ros": ROS, "__MACOSX/lists/._Raid.ros": ROS, ".DS_Store": b"\0"},
        {"Raid.rosz": ROSZ},
    ],
)
def test_a_roster_is_found_in_its_archive_by_content(files):
    assert read_roster_file(zip_files(files)).roster == read_roster_file(ROS).roster


REFUSED = {
    "pdf": (b"%PDF-1.7\n", "pdf_not_roster", "This is a PDF"),
    "catalogue": (CATALOGUE.encode(), "game_data_not_roster", "import_game"),
    "catz": (zip_files({"a.cat": CATALOGUE.encode()}), "game_data_not_roster", "import_game"),
    "pack": (b"format: 1\nfaction: Reds\n", "game_data_not_roster", "import_game"),
    "web page": (b"<!doctype html><html></html>", "not_a_roster", "web page"),
    "empty": (b"", "not_a_roster", "empty"),
    "picture": (b"\x89PNG\r\n", "not_a_roster", "not a roster"),
    "empty zip": (zip_files({}), "not_a_roster", "holds no roster"),
    "two rosters": (
        zip_files({"a.ros": ROS, "b.ros": ROS}),
        "not_a_roster",
        "one roster at a time",
    ),
    "cut zip": (ROSZ[:-40], "damaged_archive", "cut short"),
    "cut xml": (ROS[:-20], "malformed_file", "line 10"),
    "cut json": (as_json().encode()[:-5], "malformed_file", "line "),
    "entities": (with_doctype(ros()).encode(), "unsafe_file", "entities"),
    "utf-16 entities": (with_doctype(ros()).encode("utf-16"), "unsafe_file", "entities"),
    "path up": (zip_files({"../a.ros": ROS}), "unsafe_file", "leaves the archive"),
    "path from root": (zip_files({"C:\\a.ros": ROS}), "unsafe_file", "leaves the archive"),
    "bomb": (zip_claiming(limits.MAX_ROSTER_BYTES + 1, {"a.ros": ROS}), "too_large", "20 MB"),
    "lying bomb": (zip_claiming(100, {"a.ros": ROS + b" " * 10**6}), "damaged_archive", "damaged"),
    "nested lists": (b"[" * 100_000, "too_large", "levels"),
    "nested tags": (b"<roster>" + b"<a>" * 10_000, "too_large", "levels"),
    "half a model": (ros(selection("squad", 1.5)).encode(), "invalid_roster", "line 9"),
    "not a number": (b'{"forces": [], "limits": {"pts": NaN}}', "malformed_file", "number"),
    "long note": (ros().replace("Two", "x" * 20_001).encode(), "too_large", "20,000 characters"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_each_wrong_file_gets_its_own_message(case):
    content, code, words = REFUSED[case]

    refused = refusal(read_roster_file, content)

    assert refused.code == code and words in refused.message


@pytest.mark.parametrize(
    ("text", "where"),
    [
        (as_json(pick("squad", count=0)), "forces/0/selections/0/count"),
        (as_json(pick("squad", count="two")), "forces/0/selections/0/count"),
        (as_json(pick("squad", count=True)), "forces/0/selections/0/count"),
        (as_json(pick("squad", cuont=2)), "forces/0/selections/0/cuont"),
        (as_json({"count": 2}), "forces/0/selections/0/entry"),
        (as_json(7), "forces/0/selections/0"),
        (as_json(limits={"pts": "lots"}), "limits/pts"),
        (as_json(format=2), "format"),
        (as_json(forces={}), "forces"),
        ("{}", "forces"),
    ],
)
def test_a_mistake_in_json_is_named_by_its_field(text, where):
    refused = refusal(read_roster_file, text.encode())

    assert (refused.code, refused.message.partition(": ")[0]) == ("invalid_roster", where)


def nested(wrap, levels):
    inner = None
    for _ in range(levels - 1):  # The force is the first level.
        inner = wrap(inner)
    return inner


def padded(text, size):
    return (
        text + " \n" * ((size - len(text.encode())) // 2) + " " * ((size - len(text.encode())) % 2)
    )


@pytest.mark.parametrize(
    ("limit", "write"),
    [
        (10_000, lambda n: ros(SQUAD * n)),
        (10_000, lambda n: as_json(*["squad"] * n)),
        (10_000, lambda n: ros(selection("squad", n))),
        (10_000, lambda n: as_json(pick("squad", count=n))),
        (32, lambda n: ros(nested(lambda inner: selection("a", 1, inner or ""), n))),
        (32, lambda n: as_json(nested(lambda inner: pick("a", *filter(None, [inner])), n))),
        (20 * 1024 * 1024, lambda n: padded(as_json("squad"), n)),
    ],
    ids=[
        *(f"{a} {b}" for a in ("selections", "count", "levels") for b in ("ros", "json")),
        "bytes",
    ],
)
def test_a_roster_may_reach_each_limit_and_not_pass_it(limit, write):
    assert read_roster_file(write(limit).encode()).roster.forces[0].selections
    assert refusal(read_roster_file, write(limit + 1).encode()).code == "too_large"


def test_numbers_in_json_may_be_written_as_text():
    upload = read_roster_file(as_json(format="1", limits={"pts": "500"}).encode())

    assert upload.roster.limits == {"pts": 500}


def test_a_number_covers_all_of_its_parent():
    upload = read_roster_file(ros(selection("man", 5, selection("bow", 10))).encode())

    assert counts(upload) == [("man", 5), ("bow", 2)]


def test_what_does_not_divide_evenly_is_dealt_out():
    upload = read_roster_file(ros(selection("man", 5, selection("bow", 2))).encode())

    assert counts(upload) == [("man", 2), ("bow", 1), ("man", 3)]


def test_dealing_out_cannot_multiply_a_small_file_without_end():
    crowd = selection("man", 10_000, selection("bow", 1) * 5_000)

    assert refusal(read_roster_file, ros(crowd).encode()).code == "too_large"


def test_names_notes_and_limits_survive_each_format_and_ros_names_what_does_not():
    _, band = force_entry("band", filed_as("line"))
    game = data_of(battlescribe(unit("squad"), system={"forceEntries": [band]}))
    squads = (Selection("squad", "s", name="<A & B>", notes=" one\n two "),)
    slots = (SlotLabel("line", "Front", "Holds"),)
    forces = (Force("band", "reds", "f", "Van", "First", slots=slots, selections=squads),)
    roster = Roster("Raid", "At dawn", {"pts": 0}, forces)
    carried = Roster(forces=(Force("band", "reds", selections=(Selection("a", assigned_to="b"),)),))

    for file in (write_ros(evaluate(game, roster)), json.dumps(write_roster(roster, game, "g"))):
        content = file if isinstance(file, bytes) else file.encode()
        expected = replace(roster, assignments_unknown=isinstance(file, bytes))
        assert read_roster_file(content).match_to(game) == expected
    assert (list_ros_losses(roster), list_ros_losses(carried)) == (
        ["release"],
        ["release", "assigned_to"],
    )
