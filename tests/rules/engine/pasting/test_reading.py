import random

import pytest

from rules.engine.pasting import MAX_PASTED_BYTES, Decision
from rules.errors import Refusal
from tests import corpus
from tests.rules.engine.pasting.war import read, total_of, units_of, unread_of

APP = """Night raid (225 Points)

Battle (500 Points)
Raid

CHARACTERS

Captain (65 Points)
  • Warlord
  • 1x Pistol
  • 1x Power fist

OTHER DATASHEETS

Guard Squad (60 Points)
  • 1x Sergeant
     ◦ 1x Axe
  • 5x Trooper
     ◦ 1x Flamer
     ◦ 5x Knife
     ◦ 4x Rifle

Tank (100 Points)
  • 3x Cannon

Exported with App Version: v1.2.3 (45)
"""
WTC = """++++++++++
+ PLAN: Raid
+ TOTAL ARMY POINTS: 225pts
+ WARLORD: Char1: Captain
+ NUMBER OF UNITS: 3
++++++++++
Char1: 1x Captain (65 pts): Pistol, Power fist
6x Guard Squad (60 pts)
• 1x Sergeant: Axe
• 5x Trooper
4 with Knife, Rifle
1 with Flamer, Knife
1x Tank (100 pts): Cannon, 2x Cannon
"""
TYPED = """- Captian with powerfist (warlord) - 65
- Guard squad, 6 men, flamer, sgt with axe - 60
- Tank: 3 cannons - 100
Total 225
"""
UNITS = [
    ("Captain", {"Warlord": 1, "Pistol": 1, "Power fist": 1}),
    (
        "Guard Squad",
        {"Sergeant": 1, "Axe": 1, "Trooper w/ flamer": 1, "Flamer": 1}
        | {"Trooper": 4, "Knife": 5, "Rifle": 4},
    ),
    ("Tank", {"2 Cannons": 1, "Cannon": 3}),
]
SHAPES = {
    "app": APP,
    "wtc": WTC,
    "typed": TYPED,
    "no indentation": "\n".join(line.strip(" ◦") for line in APP.splitlines()),
    "double spacing": APP.replace("\n", "\r\n\r\n"),
    "quoted": "\n".join(f"> {line}" for line in WTC.splitlines()),
    "capitals": APP.upper(),
    "typography": "\ufeff" + WTC.replace(" ", "\xa0").replace("1x", "1×"),
    "chat": f"Is a Tank any good?\n```\n{WTC}```\nthanks\nI have 15 points left, any ideas?",
    "a unit's name as title": APP.replace("Night raid", "Tank"),
}


@pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)
def test_every_layout_of_a_list_reads_as_the_same_legal_list(text):
    reading, report = read(text)

    assert units_of(report) == UNITS
    assert (report.verdict, total_of(report), reading.stated_costs) == ("legal", 225, {"pts": 225})


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        (
            "1x Flamer\n     ◦ 5x Knife\n     ◦ 4x",
            "2x Flamer\n     ◦ 5x Knife\n     ◦ 3x",
            "illegal",
        ),
        ("3x Cannon", "4x Cannon", "illegal"),
        ("1x Power fist", "1x Old Banner", "illegal"),
        ("1x Power fist", "1x Flamer", "unverified"),
        ("(45)\n", "(45)\nHeavy Tank Mk 2 (180 Points)\nTank (100 Points)\nTank (100)", "illegal"),
    ],
)
def test_a_doctored_list_shows(old, new, verdict):
    assert read(APP.replace(old, new))[1].verdict == verdict


def test_a_printed_price_is_not_believed():
    reading, report = read("Tank (10 pts)\nCaptain (20 pts)\nTotal: 30")

    assert (total_of(report), reading.stated_costs) == (160, {"pts": 30})


def test_a_price_tells_a_size_that_the_text_leaves_out():
    reading, report = read("Guard Squad (100 pts)")

    assert units_of(report)[0][1]["Trooper"] == 9
    assert "Guard Squad: 10 models" in [each.name for each in reading.assumptions]


def test_a_stated_size_is_not_made_up_to_the_minimum():
    assert [v.code for v in read("Guard Squad, 3 men")[1].violations] == ["too_few"]


def test_set_up_follows_from_the_total_and_from_what_the_units_need():
    reading, report = read("Captain (75): Old Banner\nTank (100)\nHeavy Tank Mk 1 (150)")

    assert [each.name for each in reading.assumptions] == ["Battle (500 points)", "Siege"]
    assert (report.verdict, reading.roster.limits) == ("legal", {"pts": 500})


def test_what_looks_like_a_choice_and_is_not_read_is_unmatched_with_its_line():
    reading, report = read("Tank (100)\n• Laser\nDeath Ray (50)\nCaptain (60)\nGood luck, all!")

    assert unread_of(reading) == [(2, "Laser"), (3, "Death Ray")]
    assert sorted(reading.line_numbers[item.part.id] for item in report.unmatched) == [2, 3]
    assert report.verdict == "unverified"


def test_a_line_that_fits_two_units_is_doubtful_until_its_price_or_the_player_decides():
    (item,) = read("Heavy Tank")[0].items
    assert (item.status, [c.key for c in item.candidates]) == ("doubtful", ["heavy", "heavier"])

    chosen = {item.key: Decision("choose", "heavier")}
    for reading, _report in (read("Heavy Tank", chosen), read("Heavy Tank (180)")):
        assert [(i.status, i.name) for i in reading.items] == [("read", "Heavy Tank Mk 2")]


def test_the_player_can_ignore_a_line_or_write_it_in():
    text = "Captain (60): Laser, Big glove\nDeath Ray (50)\nMascot (5)"
    laser, glove, ray, mascot = (i.key for i in read(text)[0].items if i.status == "unread")
    decisions = {laser: Decision("ignore"), mascot: Decision("ignore"), ray: Decision("write_in")}

    _reading, report = read(text, decisions | {glove: Decision("choose", "powerfist")})

    assert (total_of(report), report.unmatched, report.verdict) == (115, [], "unverified")
    assert [name for name, _inside in units_of(report)] == ["Captain", "Death Ray"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "not_a_roster"),
        ("Dear Captain, the Tank that you ordered is ready.\nYours, Sam", "not_a_roster"),
        ("é" * (MAX_PASTED_BYTES // 2 + 1), "too_large"),
        ("Captain: " + "Sword, " * 500, "too_large"),
    ],
    ids=["empty", "letter", "long", "too many choices"],
)
def test_a_text_that_is_no_list_is_refused(text, code):
    with pytest.raises(Refusal) as refusal:
        read(text)

    assert refusal.value.code == code


SCRAPS = [*"\n\n()[],:;+-=#·“”•◦x0\t\0\ud800", " with ", "== ", "9999x ", "999999999", "(write-in)"]
SCRAPS += [" pts", "1/0", "Attached to: ", "With Tank.", "Warlord: ", "Trooper", "Band", "٣ ", "²"]


def mutate(text, rng):
    for _ in range(rng.randint(1, 8)):
        at, to = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        scrap = rng.choice([rng.choice(SCRAPS), text[to : to + rng.randrange(40)], ""])
        text = text[:at] + scrap + text[at + rng.choice([0, 0, 1, 12]) :]
    return text


def test_a_mangled_text_is_refused_or_has_every_line_accounted_for():
    rng = random.Random(corpus.SEED)
    for _ in range(5000 if corpus.FULL else 80):
        text = mutate(rng.choice([APP, WTC, TYPED]), rng)
        try:
            reading, report = read(text)
            actions = [Decision("ignore"), Decision("write_in"), Decision("choose", "tank")]
            read(text, {rng.choice(reading.items).key: rng.choice(actions)})
        except Refusal:
            continue
        assert all(line.items for line in reading.lines), text
        assert all(item.part.id in reading.line_numbers for item in report.unmatched), text


def test_a_weapon_in_a_models_name_and_under_it_is_counted_once():
    lines = ["• 1x Sergeant", "• 4x Trooper with rifle", "◦ 4x Rifle", "◦ 4x Knife"]

    _reading, report = read("\n".join(["Guard Squad (50 points)", *lines]))

    assert units_of(report) == [
        ("Guard Squad", {"Sergeant": 1, "Trooper": 4, "Rifle": 5, "Knife": 4})
    ]


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("Note: spare 10 pts + 20 pts", "spare 10 pts + 20 pts"),
        ('Note: **hold** at 19:00,"all"', '**hold** at 19:00,"all"'),
        ("[19:43] Ann: Note: hold the ford", "hold the ford"),
        ("**Note:** hold the ford", "hold the ford"),
        ("[b]Note:[/b] hold the ford", "hold the ford"),
        ("Note\uff1ahold the ford", "hold the ford"),
        ('"Note: hold the ford"', "hold the ford"),
    ],
)
def test_a_note_is_kept_once_as_it_was_typed_after_its_label(line, note):
    reading, _report = read(f"Captain\n{line}")

    assert [unit.notes for unit in reading.roster.forces[0].selections if unit.notes] == [note]
