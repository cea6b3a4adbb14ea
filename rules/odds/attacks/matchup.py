"""Choose the weapons that a unit uses on a target, and work out what they do together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from rules.odds.attacks.aiming import Attack, ReadyWeapon, RollOdds
from rules.odds.attacks.procedure import Procedure
from rules.odds.attacks.traits import Traits, match_name
from rules.odds.attacks.units import Unit, Weapon
from rules.odds.attacks.wounds import MAX_ATTACKS, Budget, Resolver, TooLarge, WoundTrack
from rules.odds.inputs import Value
from rules.odds.stats import Amount, Chances
from rules.translation import gettext as _

MAX_UNITS = 60  # On each side.
_WORK_OF_AIMING = 150  # In the budget's multiplications.


@dataclass(frozen=True, slots=True)
class Volley:
    """The attacks of one kind of weapon, with the rolls that they need on the first model."""

    name: str
    abilities: tuple[str, ...]
    count: int
    attacks: Amount  # Of each weapon.
    rolls: tuple[RollOdds, ...]
    damage: Amount
    ward: int


@dataclass(frozen=True, slots=True)
class Matchup:
    kills: tuple[float, ...]  # The chance that exactly 0, 1, 2… models fall.
    wounds: tuple[float, ...]  # And that the target loses exactly so many wounds.
    volleys: tuple[Volley, ...]
    notes: tuple[str, ...]
    ignored_on_attacker: tuple[str, ...]
    ignored_on_target: tuple[str, ...]
    # The missing rule that would say whether damage destroys. With it, nothing counts as killed.
    stop: str = ""

    @property
    def mean_kills(self) -> float:
        return _mean(self.kills)

    @property
    def mean_wounds(self) -> float:
        return _mean(self.wounds)

    @property
    def chance_destroyed(self) -> float:
        return self.kills[-1] if len(self.kills) > 1 else 0

    @property
    def chance_damaged(self) -> float:
        return min(1, sum(self.wounds[1:]))

    @property
    def share_lost(self) -> float:
        """The part of its wounds that the target loses, on average."""
        return self.mean_wounds / max(1, len(self.wounds) - 1)

    @property
    def ignored(self) -> list[str]:
        names = (self.stop, *self.ignored_on_attacker, *self.ignored_on_target)
        return list(dict.fromkeys(filter(None, names)))


@dataclass(frozen=True, slots=True)
class _WeaponUse:
    """A weapon that could be used on a target."""

    weapon: Weapon
    count: int
    resolver: Resolver

    @property
    def attack(self) -> Attack:
        return self.resolver.attacks[0]

    @property
    def worth(self) -> float:
        """The wounds that these weapons would take from the unharmed target, on average."""
        return self.count * self.attack.figures["attacks"].mean * self.resolver.mean_wounds()


def work_out_matchups(
    procedure: Procedure,
    attackers: Sequence[Unit],
    targets: Sequence[Unit],
    situation: Mapping[str, Value],
) -> list[list[Matchup]]:
    """Return a row for each attacker, with its matchup against each target."""
    if max(len(attackers), len(targets)) > MAX_UNITS:
        message = _("A list has too many units for a matchup. The limit is %(most)d.")
        raise TooLarge(message, most=MAX_UNITS)
    budget = Budget()
    tracks = [WoundTrack(target, procedure.read.wounds) for target in targets]
    left_out = [_find_left_out_of_target(procedure, track) for track in tracks]
    rows = []
    for unit in attackers:
        attacker = _Attacker(procedure, situation, unit, budget)
        rows.append(list(map(attacker.attack, tracks, left_out)))
    return rows


def _find_left_out(procedure: Procedure, traits: Traits) -> tuple[str, ...]:
    """Return the names of the rules that the procedure does not apply."""
    return _distinct(t.name for t in traits.items if t.is_rule and not procedure.is_covered(t))


def _find_left_out_of_target(procedure: Procedure, track: WoundTrack) -> tuple[str, ...]:
    unknown = (_("Its wounds, which the data does not give"),) if track.is_guessed else ()
    return (*unknown, *_find_left_out(procedure, track.unit.traits))


class _Attacker:
    """A unit that is ready to attack. Weapons that are alike share their working."""

    def __init__(
        self, procedure: Procedure, situation: Mapping[str, Value], unit: Unit, budget: Budget
    ) -> None:
        self.procedure, self.unit, self.budget = procedure, unit, budget
        self.left_out = _find_left_out(procedure, unit.traits)
        self.keys = [
            (w.name, w.type, *w.stats.items(), w.traits, w.bearer_traits) for w in unit.weapons
        ]
        kinds = dict(zip(self.keys, unit.weapons, strict=True))
        budget.spend(_WORK_OF_AIMING * len(kinds))
        self.ready = {key: ReadyWeapon(procedure, situation, unit, w) for key, w in kinds.items()}
        self.left_out_of = {w.traits: _find_left_out(procedure, w.traits) for w in kinds.values()}

    def attack(self, track: WoundTrack, left_out_of_target: tuple[str, ...]) -> Matchup:
        resolvers = {
            key: self._aim(ready, track) for key, ready in self.ready.items() if track.total
        }
        uses = self._choose_weapons([resolvers[key] for key in self.keys] if resolvers else [])
        states: Chances = {0: 1}
        for use in uses:
            count = min(use.count, MAX_ATTACKS + 1)  # Enough to be refused, and no more.
            states = use.resolver.resolve(states, use.attack.figures["attacks"].times(count))
        made = [attack for use in uses for attack in use.resolver.attacks]
        unused = [each.attacks[0] for each in resolvers.values() if not each.attacks[0].rolls]
        stop = next((attack.stop for attack in made if attack.stop), "")
        kills = [0.0] * (track.unit.size + 1)
        for state, chance in states.items():
            kills[0 if stop else track.dead[state]] += chance
        ignored = (
            *(name for attack in (*made, *unused) for name in attack.ignored),
            *(name for use in uses for name in self.left_out_of[use.weapon.traits]),
            *self.left_out,
        )
        return Matchup(
            tuple(min(1, chance) for chance in kills),
            tuple(min(1, states.get(state, 0)) for state in range(track.total + 1)),
            _describe_volleys(uses),
            _distinct(note for attack in made for note in attack.notes),
            _distinct(ignored),
            left_out_of_target,
            stop,
        )

    def _aim(self, ready: ReadyWeapon, track: WoundTrack) -> Resolver:
        target = track.unit
        attacks = [ready.aim(target, target.models[0])]
        attacks += [ready.aim(target, model) for model in target.models[1:] if attacks[0].rolls]
        self.budget.spend(_WORK_OF_AIMING * len(attacks))
        return Resolver(attacks, track, self.budget, spills=self.procedure.damage_spills)

    def _choose_weapons(self, resolvers: list[Resolver]) -> list[_WeaponUse]:
        """Return the weapons that do most to the target, with those that are alike as one."""
        self.budget.spend(10 * len(resolvers))
        by_bearer = defaultdict(list)
        for weapon, resolver in zip(self.unit.weapons, resolvers, strict=False):
            if (attack := resolver.attacks[0]).rolls:
                use = _WeaponUse(weapon, attack.number("count", weapon.count), resolver)
                by_bearer[weapon.bearer].append(use)
        modes = self.procedure.read.modes
        chosen = [use for uses in by_bearer.values() for use in _choose_for_bearer(uses, modes)]
        merged: dict[Resolver, _WeaponUse] = {}
        for use in _deduct_crews(chosen):
            earlier = merged.get(use.resolver)
            merged[use.resolver] = replace(use, count=use.count + earlier.count) if earlier else use
        return [use for use in merged.values() if use.count > 0]


def _choose_for_bearer(uses: list[_WeaponUse], modes: str) -> list[_WeaponUse]:
    """Return the best mode of each weapon, from the best group and from no group."""
    if len(uses) == 1:
        return uses
    weapons: dict[object, list[_WeaponUse]] = defaultdict(list)
    for position, use in enumerate(uses):
        found = match_name(modes, use.weapon.name)
        weapons[found[1] if found else position].append(use)
    groups: dict[object, list[_WeaponUse]] = defaultdict(list)
    for position, alternatives in enumerate(weapons.values()):
        use = max(alternatives, key=lambda each: each.worth)
        groups[position if use.attack.group == "own" else use.attack.group].append(use)
    always = groups.pop("", [])
    return max(groups.values(), key=_rank_group, default=[]) + always


def _rank_group(uses: list[_WeaponUse]) -> tuple[float, int]:
    """Rank a group by what it does. A tie goes to the group that the steps name first."""
    return round(sum(use.worth for use in uses), 9), -uses[0].attack.group_step


def _deduct_crews(uses: list[_WeaponUse]) -> Iterable[_WeaponUse]:
    """Yield the weapons, less the usual ones of the models that crew another weapon."""
    others = [use for use in uses if not use.weapon.is_usual]
    taken = sum(use.count * use.attack.number("takes", use.weapon.takes) for use in others)
    for use in uses:
        lost = min(taken, use.count) if use.weapon.is_usual else 0
        taken -= lost
        yield replace(use, count=use.count - lost) if lost else use


def _describe_volleys(uses: list[_WeaponUse]) -> tuple[Volley, ...]:
    counts: Counter[Volley] = Counter()
    for use in uses:
        attack, abilities = use.attack, tuple(trait.name for trait in use.weapon.traits.items)
        attacks, damage = attack.figures["attacks"], attack.figures["damage"]
        ward = attack.number("ward")
        counts[Volley(use.weapon.name, abilities, 1, attacks, attack.rolls, damage, ward)] += (
            use.count
        )
    return tuple(replace(volley, count=count) for volley, count in counts.items())


def _mean(chances: Sequence[float]) -> float:
    return sum(number * chance for number, chance in enumerate(chances))


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
