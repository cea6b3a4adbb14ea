"""The calculators by name. A function's signature is the only declaration of its parameters."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from rules.odds.bonuses import total_bonus
from rules.odds.burst import burst
from rules.odds.inputs import Input
from rules.odds.morale import casualty_test, pinned_test
from rules.odds.results import Result
from rules.odds.rolls import air_strike, random_move, survival, target_roll
from rules.odds.shooting import shooting
from rules.odds.tables import results_table


@dataclass(frozen=True, slots=True)
class Calculator:
    name: str
    function: Callable[..., Result]
    inputs: Mapping[str, Input]  # The parameters annotated with an `Input`.
    settings: Mapping[str, inspect.Parameter]  # The others, which only a pack can give.


def _describe(function: Callable[..., Result]) -> Calculator:
    inputs, settings = {}, {}
    for name, parameter in inspect.signature(function).parameters.items():
        match getattr(parameter.annotation, "__metadata__", ()):
            case [Input() as declared]:
                inputs[name] = replace(declared, name=name, default=parameter.default)
            case _:
                settings[name] = parameter
    return Calculator(function.__name__, function, inputs, settings)


_FUNCTIONS: tuple[Callable[..., Result], ...] = (
    air_strike,
    burst,
    casualty_test,
    pinned_test,
    random_move,
    results_table,
    shooting,
    survival,
    target_roll,
    total_bonus,
)

CALCULATORS: Mapping[str, Calculator] = MappingProxyType(
    {function.__name__: _describe(function) for function in _FUNCTIONS}
)
