"""Bolt Action: every unit and option against the tables that the pack was written from."""

import csv
import json
import re
from collections import Counter, defaultdict
from functools import cache

import pytest

from rules.engine.evaluation import build_tree, evaluate, info_of, info_within, is_offered
from rules.engine.model import Force, Roster, Selection, fold
from rules.models import Game
from tests import corpus
from units.services.releases import current_release_id, load_release

TABLES = corpus.shared_path("games", "bolt-action-3")
NATIONS = ["germany", "soviet-union", "united-states", "great-britain", "japan", "italy", "france"]
RATINGS = ["inexperienced", "regular", "veteran"]
# The platoon and category of each slot in the tables.
SLOTS = {
    "Platoon Commander": ("rifle-platoon", "officer"),
    "Company Commander": ("company-command", "company-officer"),
    "Chaplain": ("chaplaincy", "chaplains"),
    "Infantry": ("rifle-platoon", "squad"),
    "Medic": ("rifle-platoon", "medics"),
    "Forward Observer": ("rifle-platoon", "observers"),
    "Sniper": ("rifle-platoon", "snipers"),
    "Commissar": ("rifle-platoon", "commissars"),
    "Political Officer": ("rifle-platoon", "political-officers"),
    "War Dog": ("rifle-platoon", "infantry"),
    "Anti-tank": ("rifle-platoon", "anti-tank"),
    "Light Mortar": ("rifle-platoon", "light-mortars"),
    "Machine Gun": ("heavy-weapons-platoon", "heavy-weapon"),
    "Mortar": ("heavy-weapons-platoon", "heavy-weapon"),
    "Engineers": ("engineer-platoon", "engineers"),
    "Engineer Vehicle": ("engineer-platoon", "engineer-vehicles"),
    "Flamethrower": ("engineer-platoon", "flamethrowers"),
    "Artillery": ("artillery-platoon", "gun"),
    "Transport": ("rifle-platoon", "transport"),
    "Tow": ("artillery-platoon", "vehicle"),
    "Vehicle": ("armoured-platoon", "fighting-vehicle"),
    "Command Vehicle": ("armoured-platoon", "command-transport"),
}
RATING_CONDITIONS = {
    "Veteran": {"veteran"},
    "Regular or Veteran": {"regular", "veteran"},
    "not Veteran": {"inexperienced", "regular"},
}
pytestmark = pytest.mark.django_db
by_nation = pytest.mark.parametrize("nation", NATIONS)


@cache
def table_of(nation):
    return json.loads((TABLES / f"{nation}.json").read_text(encoding="utf-8"))


def rows_of(name):
    with (TABLES / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def game():
    return load_release(current_release_id(Game.objects.get(slug="bolt-action-3")))


class Entry:
    """A unit of the tables, beside the pack's option of the same name."""

    def __init__(self, game, nation, row):
        self.game, self.row, self.name = game, row, row["name"]
        self.faction = game.faction(nation.removeprefix("great-"))
        [self.option] = self.faction.root.choice_index[fold(self.name)]
        self.men = row.get("men", {"min": 0, "max": 0})

    def option_for(self, listed):
        """Return the pack's option for one of the table's. Namesakes are in the same order."""
        found = self.option.choice_index.find(listed["name"])
        namesakes = [each for each in self.row["options"] if each["name"] == listed["name"]]
        if len(namesakes) > 1:  # The pack puts the vehicle's version before such a name.
            name = fold(listed["name"])
            found = [o for o in self.option.choices() if fold(o.entry.name).endswith(name)]
        assert len(found) == len(namesakes), (self.name, listed["name"])
        return found[namesakes.index(listed)]

    def select(self, rating, *taken, extra_men=0):
        """Return the unit with its compulsory men, and with (table's option, count) pairs."""
        models = [each for each in self.option.choices() if each.type == "model"]
        counts = Counter({m.key: int(c.value) for m in models for c in m.minimums})
        if extra_men:
            counts[(self.option.find("extra-man") or models[0]).key] += extra_men
        counts.update({rating: 1, **{self.option_for(listed).key: n for listed, n in taken}})
        inside = tuple(Selection(key, count=count) for key, count in counts.items())
        return Selection(self.option.key, selections=inside)

    def roster(self, *selections):
        platoon = SLOTS[self.row["slots"][0]][0]
        return Roster(forces=(Force(platoon, self.faction.key, selections=selections),))

    def nodes(self, *selections):
        tree = build_tree(self.game, self.roster(*selections))
        assert not tree.has_unmatched, self.name
        return tree.root.forces[0].children

    def prices(self, *selections):
        return [node.tree.total(node)["pts"] for node in self.nodes(*selections)]

    def limits_broken(self, selection):
        """Return (key, bound) for each limit that is broken inside the unit."""
        report = evaluate(self.game, self.roster(selection))
        assert report.unchecked == []
        inner = (finding for finding in report.violations if finding.bounds)
        return {(node.option.entry.key, f.allowed) for f in inner for node in f.subjects}


def entries_of(game, nation, most=1000):
    return [Entry(game, nation, row) for row in corpus.sample(table_of(nation)["units"], most)]


def rule_names(nodes):
    return {name for rule in info_within(nodes).rules for name in (rule.name, *rule.aliases)}


def count_weapons(listed):
    return sum((Counter({each["weapon"]: each.get("count", 1)}) for each in listed), Counter())


def weapons_shown(unit):
    """Count the weapons in a unit's profiles, such as "2 × Vehicle MMG (turret)"."""
    found = Counter()
    for profile in (p for node in unit.walk() for p in info_of(node).profiles):
        if profile.type_name == "Weapon":
            pattern = r"(?:(\d) × )?(?:Vehicle (?!flame))?(.+?)(?: \(.*\))?"
            count, name = re.fullmatch(pattern, profile.name).groups()
            found[name] += int(count or 1)
    return found


@by_nation
def test_a_nation_offers_the_units_of_its_table_and_no_others(game, nation):
    offered = game.faction(nation.removeprefix("great-")).root.choices()

    assert sorted(each.entry.name for each in offered if each.type == "unit") == sorted(
        row["name"] for row in table_of(nation)["units"]
    )


@by_nation
def test_every_unit_costs_its_listed_price_at_every_rating_and_at_full_strength(game, nation):
    for entry in entries_of(game, nation):
        more, each = entry.men["max"] - entry.men["min"], entry.row.get("extra_man")
        listed = entry.row["cost"]
        units = [entry.select(rating) for rating in listed]
        expected = list(listed.values())
        if more:
            units += [entry.select(rating, extra_men=more) for rating in listed]
            expected += [price + more * each[rating] for rating, price in listed.items()]

        assert entry.prices(*units) == expected, entry.name
        assert {r for r in RATINGS if not entry.option.find(r).hidden} == set(listed), entry.name
        assert not entry.option.is_sample


@by_nation
def test_every_option_costs_its_listed_price_at_every_rating(game, nation):
    for entry in entries_of(game, nation):
        units, expected = [], []
        for listed in entry.row["options"]:
            cost = listed["cost"]
            if (entry.name, listed["name"]) == ("Company Commander", "SNLF commander"):
                cost = -10  # As its rule says. The table repeats the Platoon Commander's figure.
            for rating, base in entry.row["cost"].items():
                if price := cost.get(rating) if isinstance(cost, dict) else cost or "free":
                    times = entry.men["min"] if listed["per"] == "model" else 1
                    units.append(entry.select(rating, (listed, 1)))
                    expected.append(base + (0 if price == "free" else price * times))

        assert entry.prices(*units) == expected, entry.name


@by_nation
def test_units_have_their_slots_figures_weapons_and_rules(game, nation):
    for entry in entries_of(game, nation, 40):
        row = entry.row
        [unit] = entry.nodes(entry.select(max(row["cost"], key=RATINGS.index)))
        stats = {stat.name: stat.value for stat in info_of(unit).profiles[0].stats}
        always = {rule for rule in row["rules"] if not re.search(r"only\)|\(if |Panzer Ace", rule)}

        assert {SLOTS[slot][1] for slot in row["slots"]} <= unit.tags, entry.name
        assert str(row["page"]).split()[-1] == entry.option.text_of("page"), entry.name
        assert always <= rule_names(unit.walk()), entry.name
        assert count_weapons(row["weapons"]) <= weapons_shown(unit), entry.name
        if "men" in row:
            assert sum(n.number for n in unit.walk() if "soldier" in n.tags) == entry.men["min"]
        else:
            assert stats["Damage value"] == f"{row['damage_value']}+", entry.name
            assert stats["Movement"].lower() == row["movement"], entry.name
            assert int(stats.get("Seats", 0)) == row.get("transport", 0), entry.name
            assert weapons_shown(unit) == count_weapons(row["weapons"]), entry.name


@by_nation
def test_every_unit_is_offered_in_its_periods_alone(game, nation):
    entries = [entry for entry in entries_of(game, nation) if "War Dog" not in entry.row["slots"]]
    for period in ("early", "mid", "late"):
        choice = Force("rifle-platoon", "germany", selections=(Selection(f"{period}-war"),))
        forces = [entry.roster(Selection(entry.option.key)).forces[0] for entry in entries]
        tree = build_tree(game, Roster(forces=(choice, *forces)))

        assert [is_offered(force.children[0]) for force in tree.root.forces[1:]] == [
            period in entry.row["periods"] for entry in entries
        ]


@by_nation
def test_every_tow_takes_the_kinds_of_gun_in_its_table(game, nation):
    kinds = {
        "anti_tank": ("at", ["light", "medium", "heavy", "super-heavy"]),
        "howitzer": ("howitzer", ["light", "medium", "heavy"]),
        "anti_aircraft": ("aa", ["light", "heavy"]),
    }
    every = {f"as-{weight}-{word}" for word, weights in kinds.values() for weight in weights}
    for entry in (entry for entry in entries_of(game, nation) if "tows" in entry.row):
        expected = {
            f"as-{weight}-{kinds[kind][0]}"
            for kind, weights in entry.row["tows"].items()
            for weight in (kinds[kind][1] if weights == "any" else weights)
        }
        accepted = set(entry.option.carries.accepts)
        if entry.option.key != "armoured-tractor":  # One of its versions tows more.
            assert (every if "gun" in accepted else accepted & every) == expected, entry.name


@by_nation
def test_options_give_and_take_away_what_the_table_says(game, nation):
    for entry in entries_of(game, nation):
        for listed in entry.row["options"]:
            rating, condition = max(entry.row["cost"], key=RATINGS.index), listed.get("condition")
            before, after = entry.nodes(entry.select(rating), entry.select(rating, (listed, 1)))
            lost = re.search(r"loses (.*)", condition or "")
            where, rules = (entry.name, listed["name"]), rule_names(after.walk())

            assert set(listed.get("grants", ())) <= rules, where
            assert rules.isdisjoint(lost[1].split(" and ") if lost else ()), where
            if "adds" in listed and entry.name != "Bronekater":
                kept = weapons_shown(before) - count_weapons(listed.get("replaces", ()))
                is_follow_up = "taken" in (condition or "")
                expected = kept + count_weapons(listed["adds"])
                assert is_follow_up or weapons_shown(after) == expected, where
            if condition in RATING_CONDITIONS:
                units = entry.nodes(*(entry.select(each, (listed, 1)) for each in RATINGS))
                allowed = [is_offered(unit.children[-1]) for unit in units]
                assert allowed == [each in RATING_CONDITIONS[condition] for each in RATINGS], where


@by_nation
def test_options_keep_to_their_maximums_and_exclude_their_rivals(game, nation):
    for entry in entries_of(game, nation, 15):
        rating, rivals = next(iter(entry.row["cost"])), defaultdict(list)
        for listed in entry.row["options"]:
            option = entry.option_for(listed)
            rivals[listed.get("one_of")].append(option)
            if listed.get("max") != "models" and not listed.get("condition"):
                most = listed.get("max", 1)
                broken = entry.limits_broken(entry.select(rating, (listed, most + 1)))
                assert (option.entry.key, most) in broken, (entry.name, listed["name"])
        for name, options in rivals.items():
            groups = {option.groups for option in options}
            if name and len(options) > 1:
                [(group,)] = groups
                assert set(group.choices()) == set(options), entry.name
                assert ("max", 1) in [(c.type, c.value) for c in group.constraints], entry.name
            else:
                assert groups == {()}, entry.name
        if more := entry.men["max"] - entry.men["min"]:
            full, over = (entry.select(rating, extra_men=more + n) for n in (0, 1))
            assert entry.limits_broken(over) - entry.limits_broken(full), entry.name


def test_every_rule_is_there_in_other_words_and_says_if_it_has_no_source(game):
    catalogues = (game.index(key).catalogue for key in game.headings)
    rules = {name: r for c in catalogues for r in c.rules for name in (r.name, *r.aliases)}
    for row in rows_of("rules.csv"):
        rule = rules[row["name"]]

        assert (rule.status == "missing") == (not (row["effect"] or row["list_effect"])), rule.name
        assert len(row["effect"]) < 25 or row["effect"] not in rule.text, rule.name


@by_nation
def test_a_platoon_shows_its_national_rules(game, nation):
    roster = Roster(forces=(Force("rifle-platoon", nation.removeprefix("great-")),))

    shown = info_of(build_tree(game, roster).root.forces[0]).rules

    assert [rule.name for rule in shown] == table_of(nation)["national_rules"]


def test_every_weapon_has_the_figures_of_the_chart(game):
    profiles = {profile.name: profile for profile in game.index("common").catalogue.profiles}
    for row in rows_of("weapons.csv"):
        stats = {stat.name: stat.value for stat in profiles[row["weapon"]].stats}
        figures = {name: re.findall(r"\d+|HE", value) for name, value in stats.items()}

        assert figures["Range"] == re.findall(r"\d+", f"{row['range']} {row['indirect_range']}")
        assert figures["Shots"] == row["shots"].split()[:1]
        assert (figures["Pen"], figures["HE"]) == (row["pen"].split(), row["he_inches"].split())
