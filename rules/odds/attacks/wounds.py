"""Carry attacks through their rolls, one at a time, onto a unit's models.

A unit's state is the number of wounds that it has lost, since its models fall in a fixed order.
Every outcome is summed and nothing is simulated, so the only error is a float's rounding.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb

from rules.odds.attacks.aiming import ONE, ZERO, Attack
from rules.odds.attacks.units import Unit
from rules.odds.dice import SIDES
from rules.odds.errors import OddsError
from rules.odds.stats import Amount, Chances, chances_of, read_stat
from rules.translation import gettext as _

MAX_WOUNDS = 400  # Of one unit.
MAX_ATTACKS = 1000  # From one kind of weapon.
MAX_DAMAGE = 200  # Of one attack.
MAX_WORK = 6_000_000  # Multiplications for one table: a few seconds.


class TooLarge(OddsError):
    """A matchup that would take too long to work out."""


class Budget:
    """Counts the work done, so that a table that is too large is refused and not waited for."""

    def __init__(self) -> None:
        self.left = MAX_WORK

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise TooLarge(_("That is too many dice to work out at once. Use fewer units."))


class WoundTrack:
    """A unit's wounds, in the order in which it loses them."""

    def __init__(self, unit: Unit, stat: str) -> None:
        self.unit = unit
        amounts = [read_stat(model.stats.get(stat.casefold(), "")) for model in unit.models]
        each = [max(1, amount.flat) if amount and not amount.dice else 1 for amount in amounts]
        self.is_guessed = bool(stat) and any(not amount or amount.dice for amount in amounts)
        self.total = sum(model.count * n for model, n in zip(unit.models, each, strict=True))
        if self.total > MAX_WOUNDS:
            message = _("“%(unit)s” is too large for a matchup. The limit is %(most)d wounds.")
            raise TooLarge(message, unit=unit.name, most=MAX_WOUNDS)
        # For each state: the kind of model that is hit next, its wounds left, and the dead.
        self.kinds: list[int] = []
        self.left: list[int] = []
        self.dead: list[int] = []
        fallen = (kind for kind, model in enumerate(unit.models) for _n in range(model.count))
        for dead, kind in enumerate(fallen):
            self.kinds += [kind] * each[kind]
            self.left += range(each[kind], 0, -1)
            self.dead += [dead] * each[kind]
        self.dead.append(unit.size)


class Resolver:
    """Resolves one weapon's attacks on one unit. `attacks` has one for each kind of model."""

    def __init__(
        self, attacks: Sequence[Attack], track: WoundTrack, budget: Budget, *, spills: bool
    ) -> None:
        self.attacks, self.track, self.budget, self.spills = attacks, track, budget, spills
        self._outcomes: dict[tuple[int, int, frozenset[str]], Chances] = {}

    def mean_wounds(self) -> float:
        """Return the wounds that one attack takes, on average, from the unharmed unit."""
        return sum(state * chance for state, chance in self._follow(0, 0, frozenset()).items())

    def resolve(
        self, states: Chances, count: Amount, roll: int = 0, skipped: frozenset[str] = frozenset()
    ) -> Chances:
        """Return the states after `count` attacks, each starting at the given roll."""
        if count.highest > MAX_ATTACKS:
            message = _("A weapon makes too many attacks for a matchup. The limit is %(most)d.")
            raise TooLarge(message, most=MAX_ATTACKS)
        self.budget.spend(len(count.dice) * count.highest)
        counts, result = chances_of(count), dict[int, float]()
        outcomes: dict[int, Chances] = {}
        for made in range(max(counts) + 1):
            if made:
                before, states, work = states, {}, 0
                for state, chance in before.items():
                    if (after := outcomes.get(state)) is None:
                        after = outcomes[state] = self._follow(state, roll, skipped)
                    work += len(after)
                    for new, share in after.items():
                        states[new] = states.get(new, 0) + chance * share
                self.budget.spend(work)
            _add(result, states, counts.get(made, 0))
        return result

    def _follow(self, state: int, roll: int, skipped: frozenset[str]) -> Chances:
        """Return the states that one attack can lead to, from the given roll on."""
        key = state, roll, skipped
        if (outcomes := self._outcomes.get(key)) is None:
            outcomes = self._outcomes[key] = self._roll(state, roll, skipped)
            self.budget.spend(10 + len(outcomes))
        return outcomes

    def _roll(self, state: int, roll: int, skipped: frozenset[str]) -> Chances:
        attack = self.attacks[self.track.kinds[state]] if state < self.track.total else None
        if attack is None or not attack.rolls:
            return {state: 1}
        if roll == len(attack.rolls):
            return self._inflict(state, attack)
        odds = attack.rolls[roll]
        if odds.roll.name in skipped:
            return self._continue_attack(state, odds.times, roll + 1, skipped)
        stopped = 1 - odds.ordinary - odds.critical
        outcomes = {state: stopped} if stopped > 1e-12 else {}
        _add(outcomes, self._continue_attack(state, odds.times, roll + 1, skipped), odds.ordinary)
        if odds.critical:
            states = self._continue_attack(
                state, odds.times, roll + 1, skipped | odds.critical_skips
            )
            if odds.extra != ZERO:
                states = self.resolve(states, odds.extra, roll + 1, skipped)
            _add(outcomes, states, odds.critical)
        return outcomes

    def _continue_attack(
        self, state: int, times: Amount, roll: int, skipped: frozenset[str]
    ) -> Chances:
        """Return the states after an attack gets past a roll, and goes on as `times` attacks."""
        if times is ONE:
            return self._follow(state, roll, skipped)
        return self.resolve({state: 1}, times, roll, skipped)

    def _inflict(self, state: int, attack: Attack) -> Chances:
        """Return the states after an attack that got past every roll does its damage."""
        most = self.track.total - state if self.spills else self.track.left[state]
        outcomes: Chances = {}
        for lost, chance in _chances_of_loss(
            attack.figures["damage"], attack.number("ward")
        ).items():
            new = state + min(lost, most)
            outcomes[new] = outcomes.get(new, 0) + chance
        return outcomes


@lru_cache(maxsize=256)
def _chances_of_loss(damage: Amount, ward: int) -> Chances:
    """Return the chance of losing each number of wounds, with a ward roll for each."""
    if damage.highest > MAX_DAMAGE:
        message = _("A weapon does too much damage for a matchup. The limit is %(most)d.")
        raise TooLarge(message, most=MAX_DAMAGE)
    if not 1 < ward <= SIDES:
        return chances_of(damage)
    fails, losses = (ward - 1) / SIDES, dict[int, float]()
    for points, chance in chances_of(damage).items():
        each = {
            lost: comb(points, lost) * fails**lost * (1 - fails) ** (points - lost)
            for lost in range(points + 1)
        }
        _add(losses, each, chance)
    return losses


def _add(total: Chances, chances: Chances, weight: float) -> None:
    """Add `chances`, multiplied by `weight`, to `total`."""
    if weight:
        for number, chance in chances.items():
            total[number] = total.get(number, 0) + chance * weight
