"""A row's logic as pack YAML: written for a person, and read back with errors by line."""

from decimal import Decimal
from difflib import get_close_matches
from typing import Any

import msgspec
import yaml
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from rules.engine import data
from rules.engine.steps import STAGES
from rules.errors import Refusal
from rules.rows import StructRow
from units.admin.fields import Lines
from units.formats.packs.document import Map, loose, parse_yaml
from units.formats.packs.logic import COMPARISONS
from units.formats.packs.reader import read_pack_file

_WORDS = {kind: word for word, kind in COMPARISONS.items()}
_LISTS: dict[Any, str] = {data.Entry: "entries", data.Rule: "rules"}
_ENTRY_WORDS = ("changes", "checks", "sets", "refused", "limits")


class LogicField(Lines):
    """Its value is a struct with the `names` that were written, and defaults for the rest."""

    def __init__(self, row: StructRow, value: data.Value, names: list[str], **options: Any) -> None:
        self.row, self.names = row, names
        text = self._write(value)
        rows = min(24, max(5, text.count("\n") + 2))
        super().__init__(rows=rows, label=_("As pack YAML"), initial=text, **options)

    def _write(self, value: data.Value) -> str:
        whole = msgspec.to_builtins(value, builtin_types=(Decimal,))
        fields = {name: _numbers(inner) for name, inner in whole.items() if name in self.names}
        friendly = _dump(_friendly(fields))
        try:
            read = self._read(friendly)
        except Refusal:
            return _dump(fields)
        same = all(getattr(read, name) == getattr(value, name) for name in self.names)
        return friendly if same else _dump(fields)

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        try:
            return self._read(text) if self.has_changed(self.initial, text) else None
        except Refusal as refusal:
            raise ValidationError(refusal.message) from None

    def _read(self, text: str) -> data.Value:
        written = parse_yaml(text) or Map(1)
        if not isinstance(written, Map):
            raise Refusal("invalid_pack", _("Write fields as “name: value”."), "line 1")
        struct = self.row.struct
        allowed = [*self.names, *(_ENTRY_WORDS if struct is data.Entry else ())]
        for word in written:
            if word not in allowed:
                near = get_close_matches(word[:50], allowed, 1) or allowed
                message = _("“%(word)s” cannot be set here. Try: %(near)s.")
                raise written.refuse(word, message % {"word": word, "near": ", ".join(near)})
        file = written.like(format="1", faction="-", key="-")
        if struct not in _LISTS:
            return read_pack_file(written.like(**file, **written), None)
        typed = {"type": getattr(self.row, "type", "")} if struct is data.Entry else {}
        file[_LISTS[struct]] = [written.like(key="-", name="-", **typed, **written)]
        found: data.Value = getattr(read_pack_file(file, None), _LISTS[struct])[0]
        return found

    def store(self, row: StructRow, value: data.Value | None) -> None:
        if value is not None:
            kept = {name: inner for name, inner in row.logic.items() if name not in self.names}
            row.logic = kept | msgspec.to_builtins(row.logic_of(value))


def _dump(fields: dict[str, Any]) -> str:
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": 100}
    nested = any(isinstance(value, list | dict) for value in fields.values())
    text: str = yaml.safe_dump(fields, default_flow_style=None if nested else False, **options)
    return text if fields else ""


def _numbers(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _numbers(inner) for name, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_numbers(inner) for inner in value]
    return loose(data.plain(value)) if isinstance(value, Decimal) else value


def _friendly(fields: dict[str, Any]) -> dict[str, Any]:
    fields = dict(fields)
    if "modifiers" in fields:
        fields["changes"] = [_change(dict(change)) for change in fields.pop("modifiers")]
    if "requires" in fields:
        fields["requires"] = [
            need | {"conditions": [_condition(dict(c)) for c in need["conditions"]]}
            for need in fields["requires"]
        ]
    return fields


def _change(change: dict[str, Any]) -> dict[str, Any]:
    if change["type"] in STAGES and "field" in change and "value" in change:
        value = change.pop("value")
        number = loose(value) if str(loose(value)).lower() == value else value
        change = {change.pop("type"): {change.pop("field"): number}, **change}
    if "conditions" in change:
        change["when"] = [_condition(dict(inner)) for inner in change.pop("conditions")]
    return change


def _condition(found: dict[str, Any]) -> dict[str, Any]:
    if found["type"] in ("and", "or") and found.keys() == {"type", "conditions"}:
        inner = [_condition(dict(one)) for one in found["conditions"]]
        return {"all" if found["type"] == "and" else "any": inner}
    if found["type"] not in _WORDS or "conditions" in found:
        return found
    scope = found.pop("scope", "parent")
    said = {"has": found.pop("child", "any"), _WORDS[found.pop("type")]: found.pop("value", 0)}
    usual = {"in": "unit", "deep": True, "child_forces": scope == "roster"}
    reach = {"in": scope} | {name: found.pop(name, False) for name in ("deep", "child_forces")}
    return said | {name: value for name, value in reach.items() if value != usual[name]} | found
