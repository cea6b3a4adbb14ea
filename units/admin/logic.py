"""A row's logic as pack YAML: written for a person, and read back with errors by line."""

from collections import defaultdict
from decimal import Decimal
from math import inf
from typing import Any

import msgspec
import yaml
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from rules.engine import model as data
from rules.engine.editing import suggest_names
from rules.engine.model import STAGES
from rules.errors import Refusal
from rules.rows import StructRow
from units.admin.fields import Lines
from units.admin.names import Keys, names_of, texts_in
from units.admin.vocabulary import Vocabulary
from units.formats.packs.document import Map, loose, parse_yaml
from units.formats.packs.logic import COMPARISONS
from units.formats.packs.reader import key_from, read_pack_file

# For each type of condition, the words for what it looks for and for its figure.
_WORDS = {kind: ("has", word) for word, kind in COMPARISONS.items()}
_WORDS |= {"instanceOf": ("is", "value"), "notInstanceOf": ("is_not", "value")}
_LISTS: dict[Any, str] = {data.Entry: "entries", data.Rule: "rules"}
_ENTRY_WORDS = ("changes", "checks", "sets", "refused", "limits")


class LogicField(Lines):
    """Its value is a struct with the `names` that were written, and defaults for the rest."""

    def __init__(
        self,
        row: StructRow,
        value: data.Value,
        names: list[str],
        known: Vocabulary | None,
        **options: Any,
    ) -> None:
        self.row, self.names, self.known = row, names, known
        text = self._write(value)
        self.texts = set(texts_in(parse_yaml(text)))
        text = _with_comments(text, names_of(self.texts, known) if known else {})
        rows = min(24, max(5, text.count("\n") + 2))
        super().__init__(rows=rows, label=_("As pack YAML"), initial=text, **options)

    def _write(self, value: data.Value) -> str:
        whole = msgspec.to_builtins(value, builtin_types=(Decimal,))
        fields = {name: _numbers(inner) for name, inner in whole.items() if name in self.names}
        friendly = _dump(_friendly(fields))
        try:
            read = self._read(parse_yaml(friendly))
        except Refusal:
            return _dump(fields)
        same = all(getattr(read, name) == getattr(value, name) for name in self.names)
        return friendly if same else _dump(fields)

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        if not self.has_changed(self.initial, text):
            return None
        try:
            written = parse_yaml(text)
            if self.known:
                Keys(self.known, self.texts).put_in(written)
            return self._read(written)
        except Refusal as refusal:
            raise ValidationError(refusal.message) from None

    def _read(self, document: Any) -> data.Value:
        written = document or Map(1)
        if not isinstance(written, Map):
            raise Map(1).refuse("", _("Write fields as “name: value”."))
        struct = self.row.struct
        allowed = [*self.names, *(_ENTRY_WORDS if struct is data.Entry else ())]
        for word in written:
            if word not in allowed:
                near = suggest_names(word, allowed) or allowed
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
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": inf}
    nested = any(isinstance(value, list | dict) for value in fields.values())
    text: str = yaml.safe_dump(fields, default_flow_style=None if nested else False, **options)
    return text if fields else ""


def _with_comments(text: str, names: dict[str, str]) -> str:
    """After each line, the names of its keys. Those that read as their names need none."""
    comments: defaultdict[int, list[str]] = defaultdict(list)
    for token in yaml.scan(text, yaml.SafeLoader):
        if isinstance(token, yaml.ScalarToken):
            for key in filter(names.get, texts_in(token.value)):
                name = "".join(filter(str.isprintable, " ".join(names[key].split())))
                if key_from(name) != key_from(key):
                    comments[token.start_mark.line].append(name)
            for inside_text in range(token.start_mark.line, token.end_mark.line):
                comments[token.end_mark.line] += comments.pop(inside_text, [])
    lines = text.splitlines(keepends=True)
    for at, said in comments.items():
        if said:
            lines[at] = f"{lines[at].rstrip()}  # {' · '.join(dict.fromkeys(said))}\n"
    return "".join(lines)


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
    if "modifiers" in change:
        change["modifiers"] = [_change(dict(inner)) for inner in change["modifiers"]]
    if "repeats" in change:
        repeats = map(dict, change.pop("repeats"))
        change["per"] = [_query(repeat, "each", "every") for repeat in repeats]
    if "conditions" in change:
        change["when"] = [_condition(dict(inner)) for inner in change.pop("conditions")]
    return change


def _condition(found: dict[str, Any]) -> dict[str, Any]:
    if found["type"] in ("and", "or") and found.keys() == {"type", "conditions"}:
        inner = [_condition(dict(one)) for one in found["conditions"]]
        return {"all" if found["type"] == "and" else "any": inner}
    if found["type"] not in _WORDS or "conditions" in found:
        return found
    return _query(found, *_WORDS[found.pop("type")])


def _query(query: dict[str, Any], child_word: str, value_word: str) -> dict[str, Any]:
    said = {child_word: query.pop("child", "any"), value_word: query.pop("value", 0)}
    reach = {"of": query.pop("field", "selections"), "in": query.pop("scope", "parent")}
    reach |= {name: query.pop(name, False) for name in ("deep", "child_forces")}
    usual = {"of": "selections", "in": "unit", "deep": True}
    usual["child_forces"] = reach["in"] == "roster"
    return said | {name: value for name, value in reach.items() if value != usual[name]} | query
