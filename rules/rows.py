"""The base of every model that holds one of the engine's structs."""

from decimal import Decimal
from functools import cache
from typing import Any, ClassVar, Self

import msgspec
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from rules.engine.model import Value, plain


@cache
def _layout(model: type["StructRow"]) -> tuple[list[str], dict[str, msgspec.structs.FieldInfo]]:
    """The struct's fields that have columns, and those that go in `logic`."""
    columns = {field.name for field in model._meta.concrete_fields}
    fields = [f for f in msgspec.structs.fields(model.struct) if f.name not in model.own_rows]
    return [f.name for f in fields if f.name in columns], {
        f.name: f for f in fields if f.name not in columns
    }


class StructRow(models.Model):
    """A field of the struct is the column of the same name, or else a key of `logic`."""

    struct: ClassVar[type[Value]]
    own_rows: ClassVar[tuple[str, ...]] = ()  # The fields whose items are rows themselves.

    position = models.IntegerField(_("order"), default=0)
    logic = models.JSONField(_("logic"), default=dict, blank=True)

    class Meta:
        abstract = True
        ordering = ("position", "pk")

    @classmethod
    def from_struct(cls, value: Value, **columns: Any) -> Self:
        columns |= {name: getattr(value, name) for name in _layout(cls)[0]}
        return cls(logic=msgspec.to_builtins(cls.logic_of(value)), **columns)

    @classmethod
    def logic_names(cls) -> list[str]:
        return list(_layout(cls)[1])

    @classmethod
    def logic_of(cls, value: Value) -> dict[str, Any]:
        return {
            name: inner
            for name, field in _layout(cls)[1].items()
            if (inner := getattr(value, name)) != field.default and inner != {}
        }

    @classmethod
    def value_columns(cls) -> list[str]:
        return ["logic", *_layout(cls)[0]]

    @classmethod
    def values_of(cls, value: Value) -> list[Any]:
        """What the database holds for a struct, in the order of `value_columns`."""
        logic = msgspec.json.encode(cls.logic_of(value)).decode()
        return [logic, *(getattr(value, name) for name in _layout(cls)[0])]

    def to_struct(self, **own_rows: Any) -> Any:
        fields = {name: getattr(self, name) for name in _layout(type(self))[0]}
        numbers = {name: Decimal(plain(v)) for name, v in fields.items() if type(v) is Decimal}
        return self.struct(**(fields | numbers), **self._logic_fields(), **own_rows)

    def _logic_fields(self) -> dict[str, Any]:
        others = _layout(type(self))[1]
        return {name: msgspec.convert(v, others[name].type) for name, v in self.logic.items()}

    def clean(self) -> None:
        self.logic = self.logic or {}
        allowed = _layout(type(self))[1]
        if not isinstance(self.logic, dict) or not self.logic.keys() <= allowed.keys():
            message = _("Logic may hold only these fields: %(fields)s.")
            raise ValidationError(message, params={"fields": ", ".join(allowed)})
        try:
            self._logic_fields()
        except msgspec.ValidationError as error:
            raise ValidationError(_("The logic is not valid: %s") % error) from None
