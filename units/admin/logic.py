"""Show a row's logic as pack YAML, and read it back with errors by line."""

from collections import defaultdict
from decimal import Decimal
from math import inf
from typing import Any

import msgspec
import yaml
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from rules.engine import model as data
from rules.engine.model import STAGES, suggest_names
from rules.errors import Refusal
from rules.rows import StructRow
from units.admin.fields import MultilineField
from units.admin.names import KeyResolver, look_up_names, walk_texts
from units.admin.vocabulary import Vocabulary
from units.formats.packs.document import Map, parse_yaml, to_json_value
from units.formats.packs.logic import COMPARISONS
from units.formats.packs.reader import make_key, read_pack_file

# For each type of condition, the words for what it looks for and for its figure.
_WORDS = {kind: ("has", word) for word, kind in COMPARISONS.items()}
_WORDS |= {"instanceOf": ("is", "value"), "notInstanceOf": ("is_not", "value")}
_LISTS: dict[Any, str] = {data.Entry: "entries", data.Rule: "rules"}
_ENTRY_WORDS = ("changes", "checks", "sets", "refused", "limits")


class LogicField(MultilineField):
    """A form field for a row's logic as YAML.

    Its value is a struct with the `names` that were written, and defaults for the rest.
    """

    def __init__(
        self,
        row: StructRow,
        value: data.Value,
        names: list[str],
        vocabulary: Vocabulary | None,
        **options: Any,
    ) -> None:
        self.row, self.names, self.vocabulary = row, names, vocabulary
        text = self._write(value)
        self.texts = set(walk_texts(parse_yaml(text)))
        text = _add_name_comments(text, look_up_names(self.texts, vocabulary) if vocabulary else {})
        rows = min(24, max(5, text.count("\n") + 2))
        super().__init__(rows=rows, label=_("As pack YAML"), initial=text, **options)

    def _write(self, value: data.Value) -> str:
        """Return the YAML: in a pack's short words if they read back the same, else in full."""
        whole = msgspec.to_builtins(value, builtin_types=(Decimal,))
        fields = {name: _to_numbers(inner) for name, inner in whole.items() if name in self.names}
        friendly = _dump(_to_pack_words(fields))
        try:
            read = self._read(parse_yaml(friendly))
        except Refusal:
            return _dump(fields)
        same = all(getattr(read, name) == getattr(value, name) for name in self.names)
        return friendly if same else _dump(fields)

    def clean(self, value: Any) -> Any:
        """Return the struct that the YAML describes, or None if the text is unchanged."""
        text = super().clean(value)
        if not self.has_changed(self.initial, text):
            return None
        try:
            written = parse_yaml(text)
            if self.vocabulary:
                KeyResolver(self.vocabulary, self.texts).replace_names(written)
            return self._read(written)
        except Refusal as refusal:
            raise ValidationError(refusal.message) from None

    def _read(self, document: Any) -> data.Value:
        """Read parsed YAML with the pack reader, by wrapping it in a stand-in file."""
        written = document or Map(1)
        if not isinstance(written, Map):
            raise Map(1).refusal_at("", _("Write fields as “name: value”."))
        struct = self.row.struct
        allowed = [*self.names, *(_ENTRY_WORDS if struct is data.Entry else ())]
        for word in written:
            if word not in allowed:
                near = suggest_names(word, allowed) or allowed
                message = _("“%(word)s” cannot be set here. Try: %(near)s.")
                raise written.refusal_at(word, message % {"word": word, "near": ", ".join(near)})
        file = written.with_items(format="1", faction="-", key="-")
        if struct not in _LISTS:
            return read_pack_file(written.with_items(**file, **written), None)
        typed = {"type": getattr(self.row, "type", "")} if struct is data.Entry else {}
        file[_LISTS[struct]] = [written.with_items(key="-", name="-", **typed, **written)]
        found: data.Value = getattr(read_pack_file(file, None), _LISTS[struct])[0]
        return found

    def store(self, row: StructRow, value: data.Value | None) -> None:
        """Put a cleaned value into the row's logic, without saving the row."""
        if value is not None:
            kept = {name: inner for name, inner in row.logic.items() if name not in self.names}
            row.logic = kept | msgspec.to_builtins(row.logic_of(value))


def _dump(fields: dict[str, Any]) -> str:
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": inf}
    nested = any(isinstance(value, list | dict) for value in fields.values())
    text: str = yaml.safe_dump(fields, default_flow_style=None if nested else False, **options)
    return text if fields else ""


def _add_name_comments(text: str, names: dict[str, str]) -> str:
    """Add to each line the names of its keys, except keys that already read as their names."""
    comments: defaultdict[int, list[str]] = defaultdict(list)
    for token in yaml.scan(text, yaml.SafeLoader):
        if isinstance(token, yaml.ScalarToken):
            for key in filter(names.get, walk_texts(token.value)):
                name = "".join(filter(str.isprintable, " ".join(names[key].split())))
                if make_key(name) != make_key(key):
                    comments[token.start_mark.line].append(name)
            for inside_text in range(token.start_mark.line, token.end_mark.line):
                comments[token.end_mark.line] += comments.pop(inside_text, [])
    lines = text.splitlines(keepends=True)
    for at, found in comments.items():
        if found:
            lines[at] = f"{lines[at].rstrip()}  # {' · '.join(dict.fromkeys(found))}\n"
    return "".join(lines)


def _to_numbers(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _to_numbers(inner) for name, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_to_numbers(inner) for inner in value]
    return to_json_value(data.format_decimal(value)) if isinstance(value, Decimal) else value


def _to_pack_words(fields: dict[str, Any]) -> dict[str, Any]:
    """Rewrite modifiers and requirements in the short words that packs use."""
    fields = dict(fields)
    if "modifiers" in fields:
        fields["changes"] = [_rewrite_modifier(dict(change)) for change in fields.pop("modifiers")]
    if "requires" in fields:
        fields["requires"] = [
            need | {"conditions": [_rewrite_condition(dict(c)) for c in need["conditions"]]}
            for need in fields["requires"]
        ]
    return fields


def _rewrite_modifier(change: dict[str, Any]) -> dict[str, Any]:
    if change["type"] in STAGES and "field" in change and "value" in change:
        value = change.pop("value")
        number = to_json_value(value) if str(to_json_value(value)).lower() == value else value
        change = {change.pop("type"): {change.pop("field"): number}, **change}
    if "modifiers" in change:
        change["modifiers"] = [_rewrite_modifier(dict(inner)) for inner in change["modifiers"]]
    if "repeats" in change:
        repeats = map(dict, change.pop("repeats"))
        change["per"] = [_rewrite_query(repeat, "each", "every") for repeat in repeats]
    if "conditions" in change:
        change["when"] = [_rewrite_condition(dict(inner)) for inner in change.pop("conditions")]
    return change


def _rewrite_condition(found: dict[str, Any]) -> dict[str, Any]:
    if found["type"] in ("and", "or") and found.keys() == {"type", "conditions"}:
        inner = [_rewrite_condition(dict(one)) for one in found["conditions"]]
        return {"all" if found["type"] == "and" else "any": inner}
    if found["type"] not in _WORDS or "conditions" in found:
        return found
    return _rewrite_query(found, *_WORDS[found.pop("type")])


def _rewrite_query(query: dict[str, Any], child_word: str, value_word: str) -> dict[str, Any]:
    words = {child_word: query.pop("child", "any"), value_word: query.pop("value", 0)}
    reach = {"of": query.pop("field", "selections"), "in": query.pop("scope", "parent")}
    reach |= {name: query.pop(name, False) for name in ("deep", "child_forces")}
    usual = {"of": "selections", "in": "unit", "deep": True}
    usual["child_forces"] = reach["in"] == "roster"
    return words | {name: value for name, value in reach.items() if value != usual[name]} | query
