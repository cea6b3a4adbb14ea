"""The base of every model that holds one of the engine's structs."""

from decimal import Decimal
from functools import cache
from typing import Any, ClassVar, Self

import msgspec
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from rules.engine.model import Value, format_decimal


@cache
def _split_fields(
    model: type["StructRow"],
) -> tuple[list[str], dict[str, msgspec.structs.FieldInfo]]:
    """Return the struct's fields that have columns, and those that go in `logic`."""
    columns = {field.name for field in model._meta.concrete_fields}
    fields = [f for f in msgspec.structs.fields(model.struct) if f.name not in model.own_rows]
    return [f.name for f in fields if f.name in columns], {
        f.name: f for f in fields if f.name not in columns
    }


class StructRow(models.Model):
    """A row that stores a struct: each field in the column of its name, or else in `logic`."""

    struct: ClassVar[type[Value]]
    own_rows: ClassVar[tuple[str, ...]] = ()  # The fields whose items are rows themselves.

    position = models.IntegerField(_("order"), default=0)
    logic = models.JSONField(_("logic"), default=dict, blank=True)

    class Meta:
        abstract = True
        ordering = ("position", "pk")

    @classmethod
    def from_struct(cls, value: Value, **columns: Any) -> Self:
        columns |= {name: getattr(value, name) for name in _split_fields(cls)[0]}
        return cls(logic=msgspec.to_builtins(cls.logic_of(value)), **columns)

    @classmethod
    def logic_names(cls) -> list[str]:
        """Return the keys that `logic` may hold."""
        return list(_split_fields(cls)[1])

    @classmethod
    def logic_of(cls, value: Value) -> dict[str, Any]:
        """Return the struct's fields that go in `logic`, without those at their defaults."""
        return {
            name: inner
            for name, field in _split_fields(cls)[1].items()
            if (inner := getattr(value, name)) != field.default and inner != {}
        }

    @classmethod
    def value_columns(cls) -> list[str]:
        return ["logic", *_split_fields(cls)[0]]

    @classmethod
    def values_of(cls, value: Value) -> list[Any]:
        """Return the struct's database values, in the order of `value_columns`."""
        logic = msgspec.json.encode(cls.logic_of(value)).decode()
        return [logic, *(getattr(value, name) for name in _split_fields(cls)[0])]

    def to_struct(self, **own_rows: Any) -> Any:
        """Rebuild the struct. The caller passes the fields that are stored as other rows."""
        fields = {name: getattr(self, name) for name in _split_fields(type(self))[0]}
        numbers = {
            name: Decimal(format_decimal(v)) for name, v in fields.items() if type(v) is Decimal
        }
        return self.struct(**(fields | numbers), **self._decode_logic(), **own_rows)

    def _decode_logic(self) -> dict[str, Any]:
        others = _split_fields(type(self))[1]
        return {name: msgspec.convert(v, others[name].type) for name, v in self.logic.items()}

    def clean(self) -> None:
        self.logic = self.logic or {}
        allowed = _split_fields(type(self))[1]
        if not isinstance(self.logic, dict) or not self.logic.keys() <= allowed.keys():
            message = _("Logic may hold only these fields: %(fields)s.")
            raise ValidationError(message, params={"fields": ", ".join(allowed)})
        try:
            self._decode_logic()
        except msgspec.ValidationError as error:
            raise ValidationError(_("The logic is not valid: %s") % error) from None
