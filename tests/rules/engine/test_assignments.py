import pytest

from tests.rosters import pick
from tests.rules.engine.games import PACK_GAME, broken, data_of, pack

GAME = data_of(
    pack(
        """
        categories: [Foot, Wheels]
        forces:
          - {name: Column, limits: {counts: man, max: 1, per: seats}}
        upgrades: [{name: Man, type: model}]
        units:
          - {name: Squad, categories: foot, models: [man]}
          - {name: Team, categories: foot, costs: {bulk: 3}}
          - name: Truck
            categories: wheels
            carries: {seats: 6, accepts: foot, counts: man}
            options: [{name: Trailer, changes: {increment: {seats: 2}, scope: parent}}]
          - {name: Cart, carries: {seats: 4, accepts: foot, counts: bulk}}
          - {name: Barge, carries: {seats: 2}}
          - name: Driver
            checks: {when: {is_not: truck, in: carrier}, message: He needs a truck.}
            categories: foot
        """,
        PACK_GAME.replace("{name: pts}", "{name: pts}, {name: Bulk}"),
    )
)
TRUCK = pick("truck", id="t")


def squad(men, **fields):
    return pick("squad", pick("man", count=men), **fields)


@pytest.mark.parametrize(("men", "expected"), [(2, []), (3, ["over_capacity"])])
def test_passengers_share_the_seats(men, expected):
    assert broken(GAME, TRUCK, squad(4, assigned_to="t"), squad(men, assigned_to="t")) == expected


@pytest.mark.parametrize(("men", "expected"), [(8, []), (9, ["over_capacity"])])
def test_a_change_can_add_seats(men, expected):
    assert broken(GAME, pick("truck", "trailer", id="t"), squad(men, assigned_to="t")) == expected


def test_a_passenger_with_nothing_to_count_takes_one_seat():
    riders = squad(6, assigned_to="t"), pick("team", assigned_to="t")

    assert broken(GAME, TRUCK, *riders) == ["over_capacity"]


@pytest.mark.parametrize(("teams", "expected"), [(1, []), (2, ["over_capacity"])])
def test_seats_can_be_taken_by_a_cost(teams, expected):
    assert broken(GAME, pick("cart", id="c"), *[pick("team", assigned_to="c")] * teams) == expected


@pytest.mark.parametrize(("men", "expected"), [(14, []), (15, ["too_many"])])
def test_a_limit_can_be_one_for_each_seat(men, expected):
    picks = [TRUCK, pick("truck", "trailer"), squad(men)]

    assert broken(GAME, forces=[{"entry": "column", "selections": picks}]) == expected


def test_a_carrier_takes_only_what_it_accepts():
    assert broken(GAME, TRUCK, pick("truck", assigned_to="t")) == ["cannot_carry"]
    assert broken(GAME, squad(1, id="s"), squad(1, assigned_to="s")) == ["cannot_carry"]


def test_a_carrier_must_be_in_the_list():
    assert broken(GAME, squad(1, assigned_to="t")) == ["unknown_carrier"]


@pytest.mark.parametrize("ring", [1, 2, 3])
def test_nothing_carries_itself_at_any_remove(ring):
    barges = [pick("barge", id=f"b{at}", assigned_to=f"b{(at + 1) % ring}") for at in range(ring)]

    assert broken(GAME, *barges) == ["cannot_carry"] * ring


def test_a_condition_can_ask_about_the_carrier():
    assert broken(GAME, TRUCK, pick("driver", assigned_to="t")) == []
    assert broken(GAME, TRUCK, "driver") == ["rule_broken"]
