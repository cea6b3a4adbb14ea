"""The values that a player may set, and how they are read from a pack or a query string."""

import re
from dataclasses import dataclass
from typing import Literal

from rules.odds.errors import OddsError
from rules.translation import gettext as _

Value = int | bool | str

NO_ROLL = 0  # In place of a score: this roll is not made.

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")


@dataclass(frozen=True, slots=True)
class InputChoice:
    value: int | str
    label: str


@dataclass(frozen=True, slots=True)
class Input:
    kind: Literal["integer", "boolean", "choice"]
    label: str
    name: str = ""
    default: Value = 0
    minimum: int | None = None
    maximum: int | None = None
    choices: tuple[InputChoice, ...] = ()
    optional: bool = False  # Offered to the player only where the pack gives it a default.

    def read(self, given: object) -> Value:
        """Read a pack's value or query-string text. A choice is also known by its label: "4+"."""
        value = self._parse(str(given).strip().casefold())
        if value is None:
            raise self._build_error()
        return value

    def allows(self, text: str) -> bool:
        return self._parse(text) is not None

    def clamp(self, number: int) -> int:
        if self.minimum is not None:
            number = max(number, self.minimum)
        return number if self.maximum is None else min(number, self.maximum)

    def _build_error(self) -> OddsError:
        message = {
            "integer": _("%(name)s must be a whole number from %(least)d to %(most)d."),
            "boolean": _("%(name)s must be true or false."),
            "choice": _("%(name)s must be one of %(choices)s."),
        }[self.kind]
        choices = ", ".join(f"{choice.value} ({choice.label})" for choice in self.choices)
        return OddsError(message, self.name, least=self.minimum, most=self.maximum, choices=choices)

    def _parse(self, text: str) -> Value | None:
        if self.kind == "boolean":
            return text in _YES if text in _YES + _NO else None
        if self.kind == "integer":
            in_range = _WHOLE_NUMBER.fullmatch(text) and self.clamp(int(text)) == int(text)
            return int(text) if in_range else None
        by_label = {choice.label.casefold(): choice.value for choice in self.choices}
        by_value = {str(choice.value).casefold(): choice.value for choice in self.choices}
        return (by_label | by_value).get(text)


def integer(label: str, minimum: int, maximum: int, *, optional: bool = False) -> Input:
    return Input("integer", label, minimum=minimum, maximum=maximum, optional=optional)


def adjustment(label: str) -> Input:
    """Declare an optional input for a modifier to a roll."""
    return integer(label, -6, 6, optional=True)


def boolean(label: str) -> Input:
    return Input("boolean", label, optional=True)


def choice(label: str, *choices: InputChoice, optional: bool = False) -> Input:
    return Input("choice", label, choices=choices, optional=optional)


def score(label: str, *, none: str = "", optional: bool = False) -> Input:
    """Declare an input for the score needed on a D6. `none` labels a `NO_ROLL` choice."""
    no_roll = [InputChoice(NO_ROLL, none)] if none else []
    scores = [InputChoice(number, f"{number}+") for number in range(2, 7)]
    return choice(label, *no_roll, *scores, optional=optional)
