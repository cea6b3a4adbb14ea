"""Convert YAML mappings to the engine's structs, reporting each error with its line."""

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import msgspec

from rules.engine.model import Value
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.files.messages import add_suggestion, format_line_number
from units.formats.files.numbers import parse_number
from units.formats.packs.document import Map, as_list, to_json_value

V = TypeVar("V", bound=Value)
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


class Syntax:
    """A struct's short field names (`words`), and the function that expands them."""

    def __init__(self, expand: Callable[[Map], Map], words: Iterable[str] = ()) -> None:
        self.expand = expand
        self.words = tuple(words)


@cache
def _types_and_required(struct: type[Value]) -> tuple[dict[str, Any], list[str]]:
    required = [field.name for field in msgspec.structs.fields(struct) if field.required]
    return get_type_hints(struct), required


class Converter:
    """Builds structs from YAML mappings, expanding the short forms in `syntaxes`."""

    def __init__(self, syntaxes: Mapping[type[Value], Syntax]) -> None:
        self.syntaxes = syntaxes
        self.depth = 0

    def convert(self, struct: type[V], written: Map) -> V:
        """Expand a mapping's short forms, check its fields and build the struct."""
        self.depth += 1
        if self.depth > limits.MAX_GAME_FILE_DEPTH:
            raise limits.too_deep(format_line_number(written.line))
        (types, required), syntax = _types_and_required(struct), self.syntaxes.get(struct)
        mapping = syntax.expand(written.with_items(**written)) if syntax else written
        for name in mapping:
            if name not in types:
                known = [*types, *(syntax.words if syntax else ())]
                message = _("“%(field)s” is not a field here.") % {"field": name}
                if mapping[name] is None:
                    message += " " + _("Inside { }, text with a comma needs quotes.")
                raise mapping.refusal_at(name, add_suggestion(message, name, known))
        for name in required:
            if mapping.get(name) is None:
                raise mapping.format_refusal(name, _("This needs a “%(field)s”."))
        given = ((name, value) for name, value in mapping.items() if value is not None)
        result = struct(
            **{name: self._convert_value(types[name], v, mapping, name) for name, v in given}
        )
        self.depth -= 1
        return result

    def _convert_value(self, kind: Any, value: Any, holder: Map, name: str) -> Any:
        if kind is type(value):  # The usual case.
            return value
        if kind in (str, bool, int, Decimal):
            return convert_scalar(kind, value, holder, name)
        origin, arguments = get_origin(kind), get_args(kind)
        if kind is Any:
            return to_json_value(value)
        if origin is UnionType:
            return self._convert_value(arguments[0], value, holder, name)
        if origin is tuple:
            return tuple(
                self._convert_value(arguments[0], item, holder, name) for item in as_list(value)
            )
        inner = require_mapping(holder, name, value)
        if origin is dict:
            return {
                key: self._convert_value(arguments[1], item, inner, key)
                for key, item in inner.items()
            }
        return self.convert(kind, inner)


def require_mapping(holder: Map, name: str, value: Any) -> Map:
    """Return `value`, or refuse the holder's field `name` if it is not a mapping."""
    if not isinstance(value, Map):
        raise holder.format_refusal(name, _("“%(field)s” takes fields written as “name: value”."))
    return value


def convert_scalar(kind: type, value: Any, holder: Map, name: str) -> Any:
    """Convert `value` to str, bool, int or Decimal, or refuse the holder's field `name`."""
    if isinstance(value, dict | list) or value is None:
        raise holder.format_refusal(name, _("“%(field)s” takes a single value."))
    if kind is str:
        return str(value)
    if kind is bool:
        if (boolean := _BOOLEANS.get(str(value).lower())) is None:
            raise holder.format_refusal(
                name, _("“%(field)s” must be true or false, not “%(value)s”."), value=value
            )
        return boolean
    number = parse_number(value)
    if number is None or (kind is int and (number % 1 or abs(number) >= 2**31)):
        whole = _("“%(field)s” must be a whole number, not “%(value)s”.")
        message = whole if kind is int else _("“%(field)s” must be a number, not “%(value)s”.")
        raise holder.format_refusal(name, message, value=value)
    return kind(number)
