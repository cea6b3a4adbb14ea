"""The base of every model that holds one of the engine's structs."""

from decimal import Decimal
from functools import cache
from typing import Any, ClassVar, Self

import msgspec
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from rules.engine.data import Value, plain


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
        names, others = _layout(cls)
        logic = {
            name: msgspec.to_builtins(inner)
            for name, field in others.items()
            if (inner := getattr(value, name)) != field.default and inner != {}
        }
        return cls(logic=logic, **{name: getattr(value, name) for name in names}, **columns)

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
