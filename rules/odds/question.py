"""Validate a pack's choice of calculator once, then run it on any player's inputs."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import msgspec

from rules.odds.calculators import CALCULATORS, Calculator
from rules.odds.errors import OddsError
from rules.odds.inputs import Input, Value
from rules.odds.results import Outcome, Statistic
from rules.odds.switches import Switch, Text
from rules.translation import gettext as _

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Odds:
    outcomes: tuple[Outcome, ...]
    figures: tuple[Statistic, ...]
    inputs: Mapping[str, Value]


@dataclass(frozen=True, slots=True)
class Question:
    """A calculator with a pack's settings, and the inputs that are left for the player."""

    calculator: Calculator
    inputs: tuple[Input, ...]
    fixed: Mapping[str, Value]
    settings: Mapping[str, object]
    switches: tuple[Switch, ...]

    def answer(self, params: Mapping[str, str]) -> Odds:
        """Work out the odds for query-string text. An absent or blank input takes its default."""
        refuse_unknown_inputs(params, self.inputs)
        chosen = {
            item.name: item.read(text) if (text := params.get(item.name, "")) else item.default
            for item in self.inputs
        }
        parameters = self.calculator.inputs
        given = {**self.fixed, **chosen}
        values = {name: given.get(name, item.default) for name, item in parameters.items()}
        for switch in self.switches:
            effect = switch.effect_of(chosen[switch.name])
            if effect.refuse:
                raise OddsError("%(reason)s", switch.name, reason=effect.refuse)
            effect.apply(values, parameters)
        result = self.calculator.function(**values, **self.settings)
        return Odds(result.outcomes, result.figures, chosen)


def prepare(
    name: str,
    fixed: Mapping[str, object] | None = None,
    defaults: Mapping[str, object] | None = None,
) -> Question:
    """Check a pack's `odds` block, and return the question that it puts to players."""
    if name not in CALCULATORS:
        message = _("Unknown calculator %(calculator)s; use one of: %(known)s.")
        raise OddsError(message, calculator=name, known=", ".join(CALCULATORS))
    calculator, fixed, defaults = CALCULATORS[name], fixed or {}, defaults or {}
    known = [*calculator.inputs, *calculator.settings, "switches", "labels"]
    _refuse_unknown(fixed, known, _("Unknown parameter %(name)s; use one of: %(known)s."))
    switches = _convert("switches", fixed.get("switches", ()), tuple[Switch, ...])
    labels = _convert("labels", fixed.get("labels", {}), dict[str, Text])
    _check_switches(calculator, switches)

    offered = _list_offered_inputs(calculator, switches, fixed, defaults)
    refuse_unknown_inputs([*defaults, *labels], offered)
    inputs = tuple(
        replace(
            item,
            label=labels.get(item.name, item.label),
            default=item.read(defaults.get(item.name, item.default)),
        )
        for item in offered
    )
    values = {key: item.read(fixed[key]) for key, item in calculator.inputs.items() if key in fixed}
    question = Question(calculator, inputs, values, _read_settings(calculator, fixed), switches)
    question.answer({})  # Finds what only the calculator can, such as a gap in a table.
    return question


def _list_offered_inputs(
    calculator: Calculator,
    switches: tuple[Switch, ...],
    fixed: Collection[str],
    defaults: Collection[str],
) -> list[Input]:
    """List the inputs that the player may set."""
    # A parameter that a switch sets is hidden, or the switch would overrule the player unseen.
    hidden = {
        *fixed,
        *(name for item in switches for effect in item.effects for name in effect.set),
    }
    own = [
        item
        for name, item in calculator.inputs.items()
        if name not in hidden and (name in defaults or not item.optional)
    ]
    return own + [switch.input for switch in switches]


def _check_switches(calculator: Calculator, switches: tuple[Switch, ...]) -> None:
    taken = {*calculator.inputs, *calculator.settings}
    for switch in switches:
        if switch.name in taken:
            raise OddsError(_("The name %(name)s is taken; rename the switch."), switch.name)
        taken.add(switch.name)
        for effect in switch.effects:
            effect.check(calculator.inputs)


def _read_settings(calculator: Calculator, fixed: Mapping[str, object]) -> dict[str, object]:
    """Read the parameters that only a pack can give."""
    settings = {}
    for name, parameter in calculator.settings.items():
        if name in fixed:
            settings[name] = _convert(name, fixed[name], parameter.annotation)
        elif parameter.default is parameter.empty:
            message = _("%(calculator)s needs a fixed %(name)s.")
            raise OddsError(message, name, calculator=calculator.name)
    return settings


def _convert(name: str, value: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise OddsError(_("%(name)s is not valid: %(reason)s."), name, reason=error) from error


def refuse_unknown_inputs(given: Iterable[str], inputs: Sequence[Input]) -> None:
    some = _("Unknown input %(name)s; use one of: %(known)s.")
    message = some if inputs else _("Unknown input %(name)s; there are none here.")
    _refuse_unknown(given, [item.name for item in inputs], message)


def _refuse_unknown(given: Iterable[str], known: list[str], message: str) -> None:
    for name in given:
        if name not in known:
            raise OddsError(message, name, known=", ".join(known))
