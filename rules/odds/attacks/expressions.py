"""The values and conditions in which a game writes its attack steps. docs/matchups.md has them."""

import operator
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from rules.odds.attacks.traits import NO_CAPTURES, Captures, Traits, match_name
from rules.odds.attacks.units import Model, Unit, Weapon
from rules.odds.errors import OddsError
from rules.odds.inputs import Input, Value
from rules.odds.stats import Amount, is_blank, read_stat
from rules.translation import gettext as _

_SCALED = re.compile(r"(?:(-?\d{1,2}) \* )?(.+?)(?: / ([1-9]\d?))?")
_STAT = re.compile(r"(weapon|target|first)\.(.+?)(?:\.([1-9]|last))?")
_TRAIT = re.compile(r"(weapon|bearer|attacker|target) has (.+)")
_WEAPON = re.compile(r"weapon (is|in) (.+)")
_COMPARISON = re.compile(r"(.+) (<=|>=|<|>|=) (.+)")
_OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
_TRAITS_OF = {
    "weapon": "weapon.traits",
    "bearer": "weapon.bearer_traits",
    "attacker": "attacker.traits",
    "target": "model.traits",
}
_NO_TARGET = Unit("", ())
_NO_MODEL = Model("", 0, {})


class UnreadableStat(Exception):
    """A stat that a step needs is not a number or dice. The argument is its name and text."""


@dataclass(slots=True)
class Scope:
    """What an expression can see: one weapon and, once it is aimed, the model that it strikes."""

    situation: Mapping[str, Value]
    attacker: Unit
    weapon: Weapon
    target: Unit = _NO_TARGET
    model: Model = _NO_MODEL
    figures: dict[str, Amount] = field(default_factory=dict)  # What the steps so far have set.


@dataclass(frozen=True, slots=True)
class Operand:
    read: Callable[[Scope, Captures], Amount | None]  # None where the stat is blank.
    needs_target: bool = False


@dataclass(frozen=True, slots=True)
class Condition:
    # Each way in which it holds, given what earlier conditions captured. Empty if it fails.
    find: Callable[[Scope, Captures], list[Captures]]
    needs_target: bool = False


class Parser:
    """Reads a game's expressions, and notes the traits that they act on."""

    def __init__(self, switches: Mapping[str, Input], figures: Collection[str]) -> None:
        self.switches, self.figures = switches, figures
        self.terms: dict[str, Condition] = {}
        self.patterns: list[str] = []

    def define_term(self, name: str, alternatives: Collection[str]) -> None:
        """Name a condition that holds when any of the alternatives does."""
        parts = [self.parse_condition(text) for text in alternatives]
        self.terms[name] = _from_test(
            lambda scope, found: any(part.find(scope, found) for part in parts),
            any(part.needs_target for part in parts),
        )

    def parse_condition(self, text: str) -> Condition:
        if text.startswith("not "):
            known = len(self.patterns)
            inner = self.parse_condition(text.removeprefix("not "))
            del self.patterns[known:]  # Ruling a trait out does not apply it.
            return _from_test(lambda scope, found: not inner.find(scope, found), inner.needs_target)
        if text in self.terms:
            return self.terms[text]
        if text in self.switches and self.switches[text].kind == "boolean":
            return _from_test(lambda scope, _found: scope.situation[text])
        if match := _TRAIT.fullmatch(text):
            return self._parse_trait(match[1], match[2])
        if match := _WEAPON.fullmatch(text):
            name_of = operator.attrgetter("name" if match[1] == "is" else "type")
            pattern = match[2]
            return _from_test(lambda scope, _found: match_name(pattern, name_of(scope.weapon)))
        if match := _COMPARISON.fullmatch(text):
            return self._parse_comparison(*match.groups())
        raise OddsError(_("“%(text)s” is not a condition, a term or a tick box."), text=text)

    def _parse_trait(self, holder: str, pattern: str) -> Condition:
        if max(part.count(name) for part in pattern.split("|") for name in ("<X>", "<Y>")) > 1:
            raise OddsError(_("“%(text)s” may have <X> and <Y> once each."), text=pattern)
        if pattern != "<Y>":
            self.patterns.append(pattern)
        traits_of: Callable[[Scope], Traits] = operator.attrgetter(_TRAITS_OF[holder])

        def find(scope: Scope, found: Captures) -> list[Captures]:
            number, words = found
            return [
                (x or number, y or words)
                for x, y in traits_of(scope).find(pattern)
                if not (y and words) or y == words
            ]

        return Condition(find, holder == "target")

    def _parse_comparison(self, left: str, sign: str, right: str) -> Condition:
        if sign == "=" and left in self.switches:
            wanted = {self.switches[left].read(choice) for choice in right.split("|")}
            return _from_test(lambda scope, _found: scope.situation[left] in wanted)
        one, other, compare = self.parse_operand(left), self.parse_operand(right), _OPERATORS[sign]

        def holds(scope: Scope, found: Captures) -> bool:
            try:
                a, b = one.read(scope, found), other.read(scope, found)
            except UnreadableStat:
                return False
            return bool(a and b and not a.dice and not b.dice and compare(a.flat, b.flat))

        return _from_test(holds, one.needs_target or other.needs_target)

    def parse_operand(self, text: str) -> Operand:
        match = _SCALED.fullmatch(text)
        atom = self._parse_atom(match[2] if match else text)
        if not match or not (match[1] or match[3]):
            return atom
        factor, divisor = int(match[1] or 1), int(match[3] or 1)

        def read(scope: Scope, found: Captures) -> Amount | None:
            amount = atom.read(scope, found)
            if amount and amount.dice:
                raise UnreadableStat(f"{text}: {amount}")
            return amount and Amount(amount.flat * factor // divisor)

        return Operand(read, atom.needs_target)

    def _parse_atom(self, text: str) -> Operand:
        if amount := read_stat(text):
            return Operand(lambda _scope, _found: amount)
        if text == "X":
            return Operand(lambda _scope, found: read_stat(found[0]))
        if text in ("attacker.models", "target.models"):
            size_of = operator.attrgetter(text.replace("models", "size"))
            return Operand(lambda scope, _found: Amount(size_of(scope)), text == "target.models")
        if text in self.switches:
            return Operand(lambda scope, _found: read_stat(str(scope.situation[text])))
        if text in self.figures:
            return Operand(lambda scope, _found: scope.figures.get(text), needs_target=True)
        if match := _STAT.fullmatch(text):
            return _parse_stat(*match.groups())
        raise OddsError(_("“%(text)s” is not a number, a stat, a figure or a switch."), text=text)


def _parse_stat(holder: str, name: str, part: str | None) -> Operand:
    key, index = name.casefold(), None if part is None else -1 if part == "last" else int(part) - 1

    def read(scope: Scope, _found: Captures) -> Amount | None:
        if holder == "weapon":
            text = scope.weapon.stats.get(key, "")
        else:
            model = scope.model if holder == "target" else scope.target.models[0]
            text = model.stats.get(key, "")
        amount = read_stat(text, index)
        if amount is None and not is_blank(text):
            raise UnreadableStat(f"{name}: {text[:40]}")
        return amount

    return Operand(read, holder != "weapon")


def _from_test(test: Callable[[Scope, Captures], object], needs_target: bool = False) -> Condition:
    return Condition(lambda scope, found: [found] if test(scope, found) else [], needs_target)


def find_matches(
    conditions: Collection[Condition], scope: Scope, found: Captures = NO_CAPTURES
) -> list[Captures]:
    """Return each way in which all of the conditions hold."""
    matches = [found]
    for condition in conditions:
        matches = [new for old in matches for new in condition.find(scope, old)]
        if not matches:
            break
    return matches
