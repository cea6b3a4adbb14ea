"""The shipped steps of two games, held against their rules played out over every roll."""

from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from rules.odds import OddsError
from rules.odds.attacks import (
    Model,
    TooLarge,
    Trait,
    Traits,
    Unit,
    Weapon,
    read_procedure,
    work_out_matchups,
)
from units.formats.packs.companions import COMPANIONS, read_companion


@cache
def procedure_of(name):
    return read_procedure(read_companion((COMPANIONS / f"{name}.yaml").read_text("utf-8")).attacks)


class NeedsDie(Exception):
    pass


def play_every_roll(play, state):
    """The chance of each state that `play(roll, state)` returns, however many D6 it asks for."""
    chances, pending = Counter(), [()]
    while pending:
        faces = pending.pop()
        left = list(faces)

        def roll(left=left):
            if not left:
                raise NeedsDie
            return left.pop(0)

        try:
            chances[play(roll, state)] += Fraction(1, 6 ** len(faces))
        except NeedsDie:
            pending += [(*faces, face) for face in range(1, 7)]
    return chances


def play_in_turn(state, *plays):
    """The chance of each state after each of the plays, one after another."""
    chances = {state: Fraction(1)}
    for play in plays:
        before, chances = chances, Counter()
        for old, chance in before.items():
            for new, share in play_every_roll(play, old).items():
                chances[new] += chance * share
    return chances


def kills_in(chances, size):
    """A state is the wounds left on each living model."""
    return [sum(p for left, p in chances.items() if size - len(left) == n) for n in range(size + 1)]


def hurt(left, wounds):
    """Take wounds from the first model. Any more than it has are lost."""
    return (left[0] - wounds, *left[1:]) if left and left[0] > wounds else left[1:]


def traits(*names):
    return Traits(tuple(Trait(*name) if isinstance(name, tuple) else Trait(name) for name in names))


def gun(*abilities, name="Gun", count=1, kind="Ranged Weapons", **stats):
    usual = {"range": '24"', "a": "1", "bs": "3+", "ws": "3+", "s": "4", "ap": "0", "d": "1"}
    return Weapon(name, count, usual | stats, traits(*abilities), kind)


def men(count, *rules, **stats):
    return Model("Man", count, {"t": "4", "sv": "3+", "w": "1"} | stats, traits(*rules))


def fire(weapons, *models, game="wh40k-10e", keywords=(), **situation):
    procedure = procedure_of(game)
    attacker = Unit("Attacker", (men(1),), tuple(weapons), traits(*keywords))
    rules = Traits(tuple(trait for model in models for trait in model.traits.items))
    target = Unit("Target", models, traits=rules)
    chosen = procedure.read_situation(situation)
    return work_out_matchups(procedure, [attacker], [target], chosen)[0][0]


def needs(matchup):
    return [each.needs for each in matchup.volleys[0].rolls]


def test_damage_is_lost_past_a_model_and_feel_no_pain_is_rolled_for_each_wound():
    def shot(roll, left):
        if left and roll() >= 3 and roll() >= 4 and roll() - 1 < 3:
            return hurt(left, sum(roll() < 5 for _ in range(2)))
        return left

    matchup = fire([gun(a="4", ap="-1", d="2")], men(3, "Feel No Pain 5+", w="2"))
    assert matchup.kills == pytest.approx(kills_in(play_in_turn((2, 2, 2), *[shot] * 4), 3))


def test_damage_that_is_dice_is_rolled_for_each_attack():
    def shot(roll, left):
        return hurt(left, (roll() + 1) // 2 + 1) if left and roll() >= 4 else left

    matchup = fire([gun("Torrent", a="4", d="D3+1")], men(3, sv="7+", w="3"))
    assert matchup.kills == pytest.approx(kills_in(play_in_turn((3, 3, 3), *[shot] * 4), 3))


def test_sustained_lethal_and_devastating_hits_work_together():
    def wound(roll, left):
        face = roll()
        return hurt(left, 2) if face == 6 or (face >= 5 and roll() < 3) else left

    def shot(roll, left):
        face = roll()
        if face == 6:  # It wounds unrolled, and its extra hit is an ordinary one.
            return wound(roll, hurt(left, 2) if roll() < 3 else left)
        return wound(roll, left) if face >= 3 else left

    weapon = gun("Sustained Hits 1", "LETHAL HITS", "Devastating Wounds", a="3", s="3", d="2")
    expected = kills_in(play_in_turn((3, 3), *[shot] * 3), 2)
    assert fire([weapon], men(2, w="3")).kills == pytest.approx(expected)


def test_anti_makes_criticals_against_its_keyword_and_twin_linked_rerolls_failures():
    def shot(roll, left):
        return hurt(left, 1) if left and (roll() >= 4 or roll() >= 4) else left

    weapon = gun("Torrent", "Anti-VEHICLE 4+", "Twin Linked", "Devastating Wounds", a="3", bs="N/A")
    expected = kills_in(play_in_turn((2,), *[shot] * 3), 1)
    assert fire([weapon], men(1, "Vehicle", t="9", w="2")).kills == pytest.approx(expected)
    assert needs(fire([weapon], men(1, "Monster", t="9"))) == [None, 6, 3]


def test_each_weapon_rolls_for_its_own_attacks_and_blast_adds_to_them():
    def volley(roll, left):
        for _ in range((roll() + 1) // 2 + 1):
            left = hurt(left, 1) if roll() >= 4 else left
        return left

    weapon = gun("Torrent", "Blast", a="D3", count=2)
    expected = kills_in(play_in_turn((1,) * 6, volley, volley), 6)
    assert fire([weapon], men(6, sv="7+")).kills == pytest.approx(expected)


def test_a_leader_falls_last_with_his_own_save_and_his_bodyguards_toughness():
    def shot(roll, left):
        if not (left and roll() >= 3 and roll() >= 4):
            return left
        return left if len(left) == 1 and roll() >= 4 else hurt(left, 1)

    leader = men(1, ("Invulnerable Save", "This model has a 4+ invulnerable save."), t="8", w="2")
    expected = kills_in(play_in_turn((1, 2), *[shot] * 5), 2)
    assert fire([gun(a="5", ap="-4")], men(1), leader).kills == pytest.approx(expected)


def test_damage_spills_over_where_the_game_says_so_and_mortal_damage_allows_only_a_ward():
    def strike(roll, left):
        face = roll()
        if face == 6 or (face >= 4 and roll() >= 3 and roll() - 2 < 3):
            for _ in range(2):
                left = left if roll() == 6 else hurt(left, 1)
        return left

    stats = {"atk": "3", "hit": "4+", "wnd": "3+", "rnd": "1", "dmg": "2"}
    abilities = traits("Crit (Mortal)", "Anti\u2011**^^Infantry^^**\xa0(+1 Rend)")
    target = Model("Man", 3, {"health": "1", "save": "3+"}, traits("WARD (6+)", "INFANTRY"))
    weapon = Weapon("Axe", 1, stats, abilities, "Melee Weapon")
    matchup = fire([weapon], target, game="age-of-sigmar-4", attack="melee")
    assert matchup.kills == pytest.approx(kills_in(play_in_turn((1, 1, 1), *[strike] * 3), 3))
    assert matchup.ignored_on_attacker == ()


@pytest.mark.parametrize(("strength", "score"), [(2, 6), (3, 5), (4, 4), (7, 3), (8, 2)])
def test_strength_against_toughness_gives_the_score_to_wound(strength, score):
    assert needs(fire([gun(s=str(strength))], men(1)))[1] == score


@pytest.mark.parametrize(
    ("game", "weapon", "target", "situation", "expected"),
    [
        ("10e", gun("Heavy"), men(1), {}, [2, 4, 3]),
        ("10e", gun("Heavy"), men(1, "Stealth"), {"moved": True}, [4, 4, 3]),
        ("10e", gun(), men(1), {"cover": True}, [3, 4, 3]),
        ("10e", gun(ap="-1"), men(1), {"cover": True}, [3, 4, 3]),
        ("10e", gun("Ignores Cover", ap="-1"), men(1), {"cover": True}, [3, 4, 4]),
        ("10e", gun(ap="-4"), men(1, ("Invulnerable Save", "5+")), {}, [3, 4, 5]),
        (
            "10e",
            gun(ap="-4"),
            men(1, ("Invulnerable Save (4+*)", "A 4+ invulnerable save against melee attacks.")),
            {},
            [3, 4, 7],
        ),
        ("11e", gun(ap="-4"), men(1, insv="5+"), {"cover": True}, [4, 4, 5]),
    ],
)
def test_modifiers_change_the_scores_needed(game, weapon, target, situation, expected):
    assert needs(fire([weapon], target, game=f"wh40k-{game}", **situation)) == expected


@pytest.mark.parametrize(
    ("distance", "dice"),
    [("long", [("1", "D6")]), ("half", [("3", "D6+2")]), (12, [("3", "D6+2")]), (36, [])],
)
def test_range_decides_what_fires_and_how_hard(distance, dice):
    matchup = fire([gun("Rapid Fire 2", "Melta 2", d="D6")], men(1), range=distance)
    assert [(str(volley.attacks), str(volley.damage)) for volley in matchup.volleys] == dice


def test_a_model_uses_its_best_profile_and_its_pistol_or_its_other_weapons():
    weapons = [
        gun("Pistol", name="Pistol"),
        gun(name="Launcher - frag", a="6"),
        gun(name="Launcher - krak", s="9", ap="-2", d="6"),
        gun(name="Knife", kind="Melee Weapons"),
        gun(name="Fist", kind="Melee Weapons", s="8"),
        gun("Extra Attacks", name="Teeth", kind="Melee Weapons"),
    ]

    def used(target, **more):
        return [volley.name for volley in fire(weapons, target, **more).volleys]

    assert used(men(5)) == ["Launcher - frag"]
    assert used(men(1, t="9", w="10")) == ["Launcher - krak"]
    assert used(men(5), keywords=["Vehicle"]) == ["Pistol", "Launcher - frag"]
    assert used(men(5), attack="melee") == ["Fist", "Teeth"]


def test_what_is_not_applied_is_named():
    weapons = [gun("Heavy", "Hazardous"), gun(name="Ray", d="*")]
    matchup = fire(weapons, men(1, "Deep Strike", "Thick Hide"), keywords=["Rage"])
    assert matchup.ignored == ["Ray (D: *)", "Hazardous", "Rage", "Thick Hide"]


@pytest.mark.parametrize(
    ("weapon", "target"),
    [(gun(count=10**9), men(1)), (gun(), men(10**9)), (gun(d="9999"), men(1))],
)
def test_what_is_too_large_is_refused(weapon, target):
    with pytest.raises(TooLarge):
        fire([weapon], target)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"when": "raining"}, "“raining” is not a condition"),
        ({"set": {"hti": 4}}, "There is no figure hti"),
        ({"set": {"hit": "gun.BS"}}, "“gun.BS” is not a number"),
        ({"skip": ["save"]}, "There is no roll save"),
        ({"sett": {}}, "unknown field `sett`"),
    ],
)
def test_a_mistake_in_the_steps_is_refused_by_name(step, message):
    block = {"read": {"weapons": [], "targets": []}, "rolls": [{"name": "hit", "label": "Hit"}]}
    with pytest.raises(OddsError, match=message):
        read_procedure(block | {"steps": [step]})
