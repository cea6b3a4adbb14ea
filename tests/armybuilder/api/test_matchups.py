import pytest

from tests.armybuilder.api.callers import refusal
from tests.rosters import army, force, pick
from tests.rules.odds.enumeration import mean, tally


def germans(*units):
    return army("bolt-action-3", force("Rifle Platoon", "Germany", *units))


def squad(men, *options, rating="Regular", **fields):
    return pick("Heer Grenadier Squad", rating, pick("Rifleman", count=men), *options, **fields)


def ask(caller, attacker, target, expect=200, **situation):
    body = {"attacker": attacker, "target": target, "situation": situation}
    response = caller.post("matchups/", body, expect=expect, defaults=True)
    return response.json()["results"] if expect == 200 else refusal(response)


def test_each_pair_of_units_has_a_result(stranger):
    attackers = germans(squad(10, id="big"), squad(5, id="small"))
    results = ask(stranger, attackers, germans(squad(10, id="a"), squad(10, id="b")))

    assert [(r["attacker"], r["target"], r["mean_kills"], r["ignored"]) for r in results] == [
        ("big", "a", 2.5, []),
        ("big", "b", 2.5, []),
        ("small", "a", 1.25, []),
        ("small", "b", 1.25, []),
    ]
    assert results[0]["chance_destroyed"] == pytest.approx(0.25**10, abs=1e-12)
    assert results[0]["kills_per_100"] == 2.5


def test_a_weapon_takes_its_men_from_their_rifles(stranger):
    armed = squad(10, "LMG", pick("SMG", count=2), "Panzerfaust")
    [result] = ask(stranger, germans(armed), germans(squad(10)))

    shots = 6 + 5 + 2 * 2  # The loader holds his fire, and the Panzerfaust is kept for tanks.
    assert result["kills"][0] == pytest.approx(0.75**shots)


@pytest.mark.parametrize(
    ("situation", "hit", "save"),
    [
        ({"moved": True, "pinned": True}, 6, 7),
        ({"cover": "hard"}, 4, 4),
        ({"down": True}, 4, 5),
        ({"cover": "soft", "down": True, "range": "point_blank"}, 2, 5),
    ],
)
def test_the_switches_and_the_targets_rating_change_each_shot(stranger, situation, hit, save):
    veterans = pick("Heer Veteran Grenadier Squad", "Veteran", pick("Rifleman", count=5))
    [result] = ask(stranger, germans(squad(5)), germans(veterans), **situation)

    each = mean(3, lambda a, b, c: a >= hit and b < save and c >= 5)
    assert result["mean_kills"] == pytest.approx(5 * each)


def test_a_shell_hits_the_men_under_its_template(stranger):
    mortar = germans(pick("Medium Mortar Team", "Regular"))
    [result] = ask(stranger, mortar, germans(squad(5)), template=3)

    kills = tally(4, lambda hit, *men: sum(face > 1 for face in men) if hit == 6 else 0)
    assert result["kills"] == pytest.approx([kills.get(n, 0) for n in range(6)])


def test_against_armour_it_stops_at_the_chance_of_damage_and_says_so(stranger):
    tank = pick("Panzer IV Ausf. G, H, J", "Regular")
    gun, rifles = ask(stranger, germans(tank, squad(5)), germans(tank))

    # The gun hits on 3+, and its Pen of 6 is 1 less at long range.
    assert gun["chance_damaged"] == pytest.approx(mean(2, lambda a, b: a >= 3 and b + 5 >= 9))
    assert (gun["complete"], gun["mean_kills"], gun["chance_destroyed"]) == (False, 0, 0)
    assert gun["ignored"] == ["The vehicle damage tables"]
    assert (rifles["complete"], rifles["chance_damaged"]) == (True, 0)


def test_teams_are_counted_by_a_stat_and_sample_steps_are_labelled(stranger):
    panzers = army("flames-of-war-4", force("Panzer IV Tank Company", "Germany", "Panzer IV HQ"))
    units = ("Sherman Platoon", pick("Rifle Platoon", "Extra bazooka"))
    americans = army("flames-of-war-4", force("Rifle Company", "United States", *units))
    body = {"attacker": americans, "target": panzers, "situation": {"facing": "side"}}
    answer = stranger.post("matchups/", body, defaults=True).json()

    kill = mean(3, lambda hit, save, power: hit >= 4 and save + 3 < 10 and power >= 5)
    assert answer["results"][1]["chance_destroyed"] == pytest.approx(kill**2)  # Two bazookas.
    assert answer["sample"] is True


def test_a_part_that_the_game_lacks_is_named(stranger):
    body = {"attacker": germans(squad(5, "Ray gun"), "Martians"), "target": germans(squad(5))}
    answer = stranger.post("matchups/", body).json()

    assert answer["results"][0]["ignored"] == ["Ray gun (not in the data)"]
    assert "attacker/forces/0/selections/1" in answer["unmatched"]


@pytest.mark.parametrize(
    ("attacker", "target", "situation", "code", "words"),
    [
        (germans(), germans(), {"cover": "fog"}, "invalid_input", "cover must be one of"),
        (germans(), germans(), {"fog": True}, "invalid_input", "Unknown input fog"),
        (germans(), army("epic-40k"), {}, "wrong_game", "Epic"),
        (army("epic-40k"), army("epic-40k"), {}, "no_matchups", "has no matchups"),
        (germans(), {"forces": 3}, {}, "invalid_roster", "target: "),
        (germans(*[squad(5)] * 61), germans(), {}, "too_large", "The limit is 60"),
        (germans(squad(5)), germans(squad(500)), {}, "too_large", "The limit is 400"),
    ],
)
def test_a_request_that_cannot_be_answered_says_why(
    stranger, attacker, target, situation, code, words
):
    found, message = ask(stranger, attacker, target, expect=400, **situation)
    assert found == code and words in message
