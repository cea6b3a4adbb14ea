"""How a game resolves an attack: its `attacks` block, checked and made ready to run."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

import msgspec

from rules.odds.attacks.expressions import Condition, Operand, Parser
from rules.odds.attacks.traits import Trait, match_trait
from rules.odds.errors import OddsError
from rules.odds.inputs import Input, Value
from rules.odds.question import refuse_unknown_inputs
from rules.odds.switches import Switch
from rules.translation import gettext as _

MAX_ROLLS = 8
MAX_STEPS = 200

FIGURES = ("attacks", "damage", "ward", "count", "takes")
ROLL_FIGURES = ("modifier", "unmodified", "critical", "extra", "times", "reroll")

Names = tuple[str, ...]


class _Written(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Roll(_Written, frozen=True):
    """One D6 that each attack must get past."""

    name: str
    label: str
    is_save: bool = False  # Passing it stops the attack.
    ones_fail: bool = True
    max_bonus: int = 99
    max_penalty: int = 99


class Reading(_Written, frozen=True):
    """Where a game's data keeps what an attack needs. Names are patterns."""

    weapons: Names  # The types of profile that are weapons.
    targets: Names  # And those that hold a model's own stats.
    wounds: str = ""  # The stat for how much damage kills a model. Without it, 1 does.
    abilities: str = ""  # The stat that lists a weapon's abilities, with commas between.
    models: str = ""  # A stat or a category that counts a unit's models, if its entries do not.
    issued: Names = ()  # Weapons that every model has when the unit's own entry lists them.
    modes: str = ""  # Profiles whose names have the same <Y> are one weapon's alternatives.


class Step(_Written, frozen=True):
    """What happens to an attack when all the conditions in `when` hold."""

    when: str | Names = ()
    set: dict[str, int | str] = {}
    add: dict[str, int | str] = {}
    lower: dict[str, int | str] = {}  # Keep the lower of the figure and this.
    halve: Names = ()  # Rounding up.
    skip: Names = ()
    critical_skips: dict[str, Names] = {}
    group: str = ""  # Models use their best group, and all weapons in none. `own` is one weapon.
    hold: bool = False  # The weapon is not used.
    note: str = ""
    ignore: str = ""  # A rule that bears on the attack, and is not applied.
    stop: str = ""  # The missing rule that says whether damage destroys.


class _Block(_Written, frozen=True):
    read: Reading
    rolls: Annotated[tuple[Roll, ...], msgspec.Meta(min_length=1, max_length=MAX_ROLLS)]
    steps: Annotated[tuple[Step, ...], msgspec.Meta(max_length=MAX_STEPS)]
    note: str = ""
    sample: bool = False
    damage_spills: bool = False
    switches: tuple[Switch, ...] = ()
    terms: dict[str, Names] = {}
    covered: Names = ()


@dataclass(frozen=True, slots=True)
class ParsedStep:
    written: Step
    position: int
    on_weapon: tuple[Condition, ...]  # Those that are the same whatever the target.
    on_target: tuple[Condition, ...]
    changes: tuple[tuple[str, str, Operand], ...]  # Each is an operation, a figure and a value.


@dataclass(frozen=True, slots=True)
class Procedure:
    read: Reading
    rolls: tuple[Roll, ...]
    steps: tuple[ParsedStep, ...]
    switches: tuple[Input, ...]
    note: str  # Where the steps come from, and what they always leave out.
    is_sample: bool
    damage_spills: bool  # What is left over from killing one model goes on to the next.
    covered: Names  # Patterns of the traits that the steps apply, or that bear on no attack.

    def read_situation(self, given: Mapping[str, object]) -> dict[str, Value]:
        """Return each switch's value. One that is absent or blank takes its default."""
        refuse_unknown_inputs(given, self.switches)
        chosen = {name: value for name, value in given.items() if value not in ("", None)}
        return {item.name: item.read(chosen.get(item.name, item.default)) for item in self.switches}

    def is_covered(self, trait: Trait) -> bool:
        return any(match_trait(pattern, trait) for pattern in self.covered)


def read_procedure(written: Mapping[str, object]) -> Procedure:
    """Check a game's `attacks` block, and return it ready to run."""
    try:
        block = msgspec.convert(written, _Block)
    except msgspec.ValidationError as error:
        raise OddsError(_("“attacks” is not valid: %(reason)s."), reason=error) from error
    switches = {switch.name: _read_switch(switch) for switch in block.switches}
    rolls = [roll.name for roll in block.rolls]
    figures = [*FIGURES, *rolls, *(f"{roll}.{name}" for roll in rolls for name in ROLL_FIGURES)]
    parser = Parser(switches, figures)
    terms = {name: tuple(alternatives) for name, alternatives in sorted(block.terms.items())}
    if any(text.removeprefix("not ") in terms for each in terms.values() for text in each):
        raise OddsError(_("A term cannot be made of other terms."))
    for name, alternatives in terms.items():
        parser.define_term(name, alternatives)
    steps = tuple(_parse_step(step, at, parser, rolls) for at, step in enumerate(block.steps))
    return Procedure(
        block.read,
        block.rolls,
        steps,
        tuple(switches.values()),
        block.note,
        block.sample,
        block.damage_spills,
        tuple(dict.fromkeys((*block.covered, *parser.patterns))),
    )


def _read_switch(switch: Switch) -> Input:
    if any(effect.set or effect.add or effect.refuse for effect in switch.effects):
        raise OddsError(_("The switch %(name)s acts only through `when` in a step."), switch.name)
    return switch.input


def _parse_step(step: Step, position: int, parser: Parser, rolls: list[str]) -> ParsedStep:
    skipped = (name for names in step.critical_skips.values() for name in names)
    for name in (*step.skip, *step.critical_skips, *skipped):
        if name not in rolls:
            message = _("There is no roll %(name)s; use one of: %(known)s.")
            raise OddsError(message, name, known=", ".join(rolls))
    for name in (*step.set, *step.add, *step.lower, *step.halve):
        if name not in parser.figures:
            message = _("There is no figure %(name)s; use one of: %(known)s.")
            raise OddsError(message, name, known=", ".join(parser.figures))
    texts = (step.when,) if isinstance(step.when, str) else step.when
    conditions = [parser.parse_condition(text) for text in texts]
    return ParsedStep(
        step,
        position,
        tuple(condition for condition in conditions if not condition.needs_target),
        tuple(condition for condition in conditions if condition.needs_target),
        tuple(
            (operation, name, parser.parse_operand(str(value)))
            for operation, values in (("set", step.set), ("add", step.add), ("lower", step.lower))
            for name, value in values.items()
        ),
    )
