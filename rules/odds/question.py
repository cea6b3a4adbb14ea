"""A pack's selection of a calculator, checked once and then answered for any player's inputs."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import msgspec

from rules.odds.calculators import CALCULATORS, Calculator
from rules.odds.errors import OddsError
from rules.odds.inputs import Input, Value
from rules.odds.results import Figure, Outcome
from rules.odds.switches import Switch, Text
from rules.translation import gettext as _

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Odds:
    outcomes: tuple[Outcome, ...]
    figures: tuple[Figure, ...]
    inputs: Mapping[str, Value]


@dataclass(frozen=True, slots=True)
class Question:
    calculator: Calculator
    inputs: tuple[Input, ...]
    fixed: Mapping[str, Value]
    settings: Mapping[str, object]
    switches: tuple[Switch, ...]

    def answer(self, params: Mapping[str, str]) -> Odds:
        """Work out the odds for query-string text. An absent or blank input takes its default."""
        _refuse_unknown_inputs(params, self.inputs)
        chosen = {
            one.name: one.read(text) if (text := params.get(one.name, "")) else one.default
            for one in self.inputs
        }
        parameters = self.calculator.inputs
        given = {**self.fixed, **chosen}
        values = {name: given.get(name, one.default) for name, one in parameters.items()}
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

    offered = _offered(calculator, switches, fixed, defaults)
    _refuse_unknown_inputs([*defaults, *labels], offered)
    inputs = tuple(
        replace(
            one,
            label=labels.get(one.name, one.label),
            default=one.read(defaults.get(one.name, one.default)),
        )
        for one in offered
    )
    values = {key: one.read(fixed[key]) for key, one in calculator.inputs.items() if key in fixed}
    question = Question(calculator, inputs, values, _settings(calculator, fixed), switches)
    question.answer({})  # Finds what only the calculator can, such as a gap in a table.
    return question


def _offered(
    calculator: Calculator,
    switches: tuple[Switch, ...],
    fixed: Collection[str],
    defaults: Collection[str],
) -> list[Input]:
    # A parameter that a switch sets is hidden, or the switch would overrule the player unseen.
    hidden = {*fixed, *(name for one in switches for effect in one.effects for name in effect.set)}
    own = [
        one
        for name, one in calculator.inputs.items()
        if name not in hidden and (name in defaults or not one.optional)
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


def _settings(calculator: Calculator, fixed: Mapping[str, object]) -> dict[str, object]:
    settings = {}
    for name, parameter in calculator.settings.items():
        if name in fixed:
            settings[name] = _convert(name, fixed[name], parameter.annotation)
        elif parameter.default is parameter.empty:
            message = _("%(calculator)s needs a fixed %(name)s.")
            raise OddsError(message, name, calculator=calculator.name)
    return settings


def _convert(name: str, value: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise OddsError(_("%(name)s is not valid: %(reason)s."), name, reason=error) from error


def _refuse_unknown_inputs(given: Iterable[str], inputs: Sequence[Input]) -> None:
    some = _("Unknown input %(name)s; use one of: %(known)s.")
    message = some if inputs else _("Unknown input %(name)s; there are none here.")
    _refuse_unknown(given, [one.name for one in inputs], message)


def _refuse_unknown(given: Iterable[str], known: list[str], message: str) -> None:
    for name in given:
        if name not in known:
            raise OddsError(message, name, known=", ".join(known))
