"""Inputs that a pack defines in its game's own words, and that change a calculator's parameters."""

from collections.abc import Mapping
from typing import Annotated

import msgspec

from rules.odds.errors import OddsError
from rules.odds.inputs import Input, InputChoice, Value
from rules.translation import gettext as _

Text = Annotated[str, msgspec.Meta(min_length=1)]


class Effect(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    set: dict[str, Value] = {}
    add: dict[str, int] = {}
    refuse: str = ""

    def check(self, parameters: Mapping[str, Input]) -> None:
        for name in (*self.set, *self.add):
            if name not in parameters:
                message = _("A switch cannot change %(name)s; it can change %(known)s.")
                raise OddsError(message, name, known=", ".join(parameters))
        for name, value in self.set.items():
            parameters[name].read(value)
        for name in self.add:
            if parameters[name].kind != "integer":
                raise OddsError(_("A switch can set %(name)s, but cannot add to it."), name)

    def apply(self, values: dict[str, Value], parameters: Mapping[str, Input]) -> None:
        for name, value in self.set.items():
            values[name] = parameters[name].read(value)
        for name, amount in self.add.items():
            values[name] = parameters[name].clamp(int(values[name]) + amount)


class SwitchChoice(Effect, frozen=True):
    value: Text
    label: Text


class Switch(Effect, frozen=True):
    """A tick box with an effect of its own or, with `choices`, a menu of effects."""

    name: Annotated[str, msgspec.Meta(pattern=r"^[a-z][a-z0-9_]*\Z")]
    label: Text
    choices: tuple[SwitchChoice, ...] = ()

    def __post_init__(self) -> None:
        if self.choices and (self.set or self.add or self.refuse):
            raise ValueError(_("A switch with choices puts its effects on the choices"))
        if len({option.value.casefold() for option in self.choices}) < len(self.choices):
            raise ValueError(_("Each choice needs a value of its own"))

    @property
    def effects(self) -> tuple[Effect, ...]:
        return self.choices or (self,)

    @property
    def input(self) -> Input:
        if not self.choices:
            return Input("boolean", self.label, self.name, default=False)
        choices = tuple(InputChoice(option.value, option.label) for option in self.choices)
        return Input("choice", self.label, self.name, default=choices[0].value, choices=choices)

    def effect_of(self, value: Value) -> Effect:
        if self.choices:
            return next(option for option in self.choices if option.value == value)
        return self if value else Effect()
