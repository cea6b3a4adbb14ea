"""The Bolt Action event that the tests run, and lists for it."""

import io
import re
import zipfile

from tests.rosters import army, force, pick

GAME = "bolt-action-3"
LINES = [
    {"action": "cap", "what": "order dice", "amount": 14},
    {"action": "cap", "what": "armoured platoon", "amount": 1},
    {"action": "ban_matching", "what": "flamethrowers"},
]
CHEAP = {"action": "price", "what": "Rifleman", "amount": 1, "where": "Rifle Squad"}
DOGS = {"action": "add_unit", "what": "Dog Team", "amount": 20, "where": "Anti-tank team"}


def squad(entry="Rifle Squad", rating="Inexperienced", men=5, *more):
    return pick(entry, rating, pick("Rifleman", count=men), *more)


def platoon(*units, entry="Rifle Platoon"):
    return force(entry, "Soviet Union", pick("Platoon Commander", "Regular"), *units)


def rifles(squads=2, men=5):
    return platoon(*[squad(men=men)] * squads)


def armour():
    cars = pick("BA-64", "Regular", "Command Vehicle"), pick("BA-64", "Regular")
    return force("Armoured Platoon", "Soviet Union", *cars)


def engineers(*options, team=()):
    squads = [squad("Assault Engineer Squad", "Veteran", 5, *more) for more in (options, ())]
    return platoon(*squads, *team, entry="Engineer Platoon")


def soviets(*forces, **fields):
    return army(GAME, *(forces or [rifles()]), **{"name": "Guards", **fields})


_TEAM = pick("Flamethrower Team", "Regular", pick("Crewman", count=2))
_VETERANS = platoon(*[squad("Veteran Squad", "Veteran", 11)] * 4)
# Each by what its reason says. All but the last two are legal outside the event.
ILLEGAL = {
    "At most 14 Order dice": soviets(rifles(4), rifles(4), rifles(4)),
    "At most 1 × Armoured Platoon": soviets(rifles(), rifles(), armour(), armour()),
    "has Flamethrower, which": soviets(rifles(), engineers("Flamethrower")),
    "has Flamethrower Team, which": soviets(rifles(), engineers(team=[_TEAM])),
    "the limit is 1,000": soviets(_VETERANS, _VETERANS),
    "Infantry squad; it needs at least 2": soviets(rifles(1)),
    "Rifleman; the limit is 12": soviets(platoon(squad(men=13), squad())),
}


def legal(number):
    """A different list for each number below 64. Some stand right at the event's limits."""
    more = [[], [armour()], [engineers()], [rifles(4), rifles(2), rifles(2)]][number % 4]
    squads = 2 if len(more) > 1 else 2 + number // 4 % 2
    return soviets(rifles(squads, 5 + number // 8), *more)


def with_total_edited(rosz):
    with zipfile.ZipFile(io.BytesIO(rosz)) as archive:
        name = archive.namelist()[0]
        text = archive.read(name).decode()
    edited = re.sub(r'(<cost name="pts"[^>]*? value=")[\d.]+', r"\g<1>90", text, count=1)
    assert edited != text
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        archive.writestr(name, edited)
    return output.getvalue()
