from rules.engine.advice.trials import Trials
from rules.engine.editing import menus
from tests.rosters import pick
from tests.rules.engine.bands import raiders, report_on
from tests.rules.engine.games import judge, pack


def band_of(*picks, **fields):
    return report_on(*picks, **fields).tree.root.forces[0]


def test_each_choice_gets_the_control_that_suits_its_limits():
    choices = menus.menu_of(band_of(raiders()).children[0]).choices()
    assert [(c.name, c.control, c.amount, c.budget.maximum) for c in choices] == [
        ("Raw", "radio", 0, None),
        ("Trained", "radio", 1, None),
        ("Raider", "stepper", 4, 9),
        ("Knives", "fixed", 1, 1),
        ("Banner", "checkbox", 0, 1),
        ("Bow", "stepper", 0, 2),
    ]


def test_a_hidden_option_is_shown_only_while_it_is_taken():
    choices = menus.menu_of(band_of(raiders(rating="Elite")).children[0]).choices()
    assert [choice.name for choice in choices if choice.hidden] == ["Elite"]


def test_a_slot_has_its_units_and_its_budget():
    slots = menus.slots_of(band_of(raiders()))
    assert [(slot.name, slot.budgets, len(slot.units)) for slot in slots] == [
        ("Chief", [menus.Budget(0, 1, 1)], 0),
        ("Group", [menus.Budget(1, None, 2)], 1),
        ("", [], 0),
    ]


def test_a_refused_unit_is_listed_with_its_reason_and_not_offered():
    offered, refused = menus.units_on_offer(band_of())
    assert [node.option.entry.name for node in offered] == ["Headman", "Warlord", "Raiders"]
    assert refused == [("Ghost", "It is only a story.")]


def test_a_trial_prices_a_choice_by_what_it_changes_and_leaves_no_trace():
    band = band_of(raiders(men=6))
    unit, trials = band.children[0], Trials(band.tree)
    raw, rider, trained = unit.menu.find("raw"), unit.menu.find("raider"), unit.children[0]

    assert trials.price(unit, raw, [trained]) == {"pts": -18}
    assert trials.price(unit, rider) == {"pts": 8}
    assert trials.price(band, band.menu.find("raiders")) == {"pts": 32}
    assert band.tree.total(band) == {"pts": 48}


def test_a_unit_that_would_not_fit_is_told_why():
    band = band_of("Headman", limits={"pts": 100})
    trials = Trials(band.tree)

    def why(key):
        return [finding.code for finding in trials.find_broken_limits(band, band.menu.find(key))]

    assert why("raiders") == []
    assert why("headman") == ["too_many"]
    assert why("warlord") == ["too_many", "over_limit"]


def test_numbers_in_names_sort_by_their_value():
    assert sorted(["10 men", "2 men", "a"], key=menus.natural_sort_key) == ["2 men", "10 men", "a"]


def test_one_more_of_a_stack_is_priced_with_what_each_of_them_has():
    shield = "{name: Shield, cost: 3, collective: true}"
    game = pack(f"units: {{name: Squad, models: {{name: Man, cost: 10, options: {shield}}}}}")
    unit = (
        judge(game, pick("Squad", pick("Man", "Shield", count=4))).tree.root.forces[0].children[0]
    )
    trials = Trials(unit.tree)

    assert [trials.price(unit, unit.menu.find("man")) for _ in range(2)] == [{"pts": 13}] * 2


def test_taking_nothing_instead_saves_the_whole_of_a_stack_and_leaves_no_trace():
    unit = band_of(raiders(pick("Bow", count=2))).children[0]
    bows, trials = unit.children[-1], Trials(unit.tree)

    assert [trials.price(unit, None, [bows]) for _ in range(2)] == [{"pts": -4}] * 2
    assert trials.price(unit, unit.menu.find("banner"), [bows]) == {"pts": 8}
