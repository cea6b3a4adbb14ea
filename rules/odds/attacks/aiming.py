"""Run a game's steps for one weapon against one kind of model, to find the dice that it rolls."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.odds.attacks.expressions import Scope, UnreadableStat, find_matches
from rules.odds.attacks.procedure import ParsedStep, Procedure, Roll
from rules.odds.attacks.traits import Captures
from rules.odds.attacks.units import Model, Unit, Weapon
from rules.odds.dice import SIDES, divide_up
from rules.odds.inputs import Value
from rules.odds.stats import Amount
from rules.translation import gettext as _

ZERO, ONE = Amount(0), Amount(1)
_NEVER = SIDES + 1


@dataclass(frozen=True, slots=True)
class RollOdds:
    """One roll of one attack."""

    roll: Roll
    needs: int | None  # The lowest face that passes: 7 if none does, and None if it is not made.
    ordinary: float  # The chance that the attack goes on, other than by a critical.
    critical: float = 0
    times: Amount = ONE  # How many attacks go on for each that gets past.
    extra: Amount = ZERO  # And how many more for a critical.
    critical_skips: frozenset[str] = frozenset()


@dataclass(slots=True)
class Attack:
    """What the steps make of one weapon against one kind of model."""

    figures: dict[str, Amount]
    rolls: tuple[RollOdds, ...] = ()  # Empty if the weapon is not used.
    skipped: set[str] = field(default_factory=set)
    critical_skips: dict[str, frozenset[str]] = field(default_factory=dict)
    group: str = ""
    group_step: int = 0  # The position of the step that named it.
    notes: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    stop: str = ""

    def number(self, name: str, default: int = 0) -> int:
        """Return a figure that cannot be dice."""
        amount = self.figures.get(name)
        if amount and amount.dice:
            raise UnreadableStat(f"{name}: {amount}")
        return amount.flat if amount else default


class ReadyWeapon:
    """A weapon with the steps that can apply to it in a situation, whatever it is aimed at."""

    def __init__(
        self, procedure: Procedure, situation: Mapping[str, Value], attacker: Unit, weapon: Weapon
    ) -> None:
        self.procedure, self.scope = procedure, Scope(situation, attacker, weapon)
        self.steps = [
            (step, found)
            for step in procedure.steps
            for found in find_matches(step.on_weapon, self.scope)
        ]

    def aim(self, target: Unit, model: Model) -> Attack:
        """Return the attack on one of the target's models."""
        ready, attack = self.scope, Attack({"damage": ONE})
        scope = Scope(ready.situation, ready.attacker, ready.weapon, target, model, attack.figures)
        try:
            for step, captured in self.steps:
                for found in find_matches(step.on_target, scope, captured):
                    _apply_step(step, scope, found, attack)
                    if step.written.hold:
                        return Attack({}, ignored=list(filter(None, [step.written.ignore])))
            if "attacks" in attack.figures:
                for name in ("count", "takes", "ward"):
                    attack.number(name)
                attack.rolls = tuple(_work_out_roll(roll, attack) for roll in self.procedure.rolls)
        except UnreadableStat as error:
            return Attack({}, ignored=[f"{ready.weapon.name} ({error})"])
        return attack


def _apply_step(step: ParsedStep, scope: Scope, found: Captures, attack: Attack) -> None:
    figures, written = attack.figures, step.written
    values = [operand.read(scope, found) for _operation, _name, operand in step.changes]
    for (operation, name, _operand), value in zip(step.changes, values, strict=True):
        if value is None:
            continue
        old = figures.get(name)
        if old and operation == "add":
            figures[name] = old + value
        elif not old or operation == "set" or value.mean < old.mean:
            figures[name] = value
    for name in written.halve:
        if name in figures:
            figures[name] = Amount(divide_up(attack.number(name), 2))
    attack.skipped.update(written.skip)
    for roll, skips in written.critical_skips.items():
        attack.critical_skips[roll] = attack.critical_skips.get(roll, frozenset()).union(skips)
    attack.stop = written.stop or attack.stop
    if written.group:
        attack.group, attack.group_step = written.group, step.position
    if written.note:
        attack.notes.append(written.note)
    if written.ignore:
        attack.ignored.append(written.ignore)


def _work_out_roll(roll: Roll, attack: Attack) -> RollOdds:
    name, figures = roll.name, attack.figures
    times = figures.get(f"{name}.times", ONE)
    has_score = name in figures or f"{name}.unmodified" in figures
    if name in attack.skipped or (roll.is_save and not has_score):
        return RollOdds(roll, None, 1, times=times)
    if not has_score:
        raise UnreadableStat(_("no score for “%s”") % roll.label)
    modifier = max(-roll.max_penalty, min(attack.number(f"{name}.modifier"), roll.max_bonus))
    lowest = 2 if roll.ones_fail else 1
    critical = max(lowest, min(attack.number(f"{name}.critical", _NEVER), _NEVER))
    modified = attack.number(name) - modifier if name in figures else _NEVER
    needs = max(lowest, min(modified, attack.number(f"{name}.unmodified", _NEVER), critical))
    rerolled = max(0, min(needs - 1, attack.number(f"{name}.reroll")))
    each_face = (1 + rerolled / SIDES) / SIDES  # The chance of ending on one face that passes.
    passes, criticals = (_NEVER - needs) * each_face, (_NEVER - critical) * each_face
    if roll.is_save:
        return RollOdds(roll, needs, 1 - passes if needs > 1 else 0, times=times)
    extra, skips = figures.get(f"{name}.extra", ZERO), attack.critical_skips.get(name, frozenset())
    if extra == ZERO and not skips:
        return RollOdds(roll, needs, passes, times=times)
    return RollOdds(roll, needs, passes - criticals, criticals, times, extra, skips)
