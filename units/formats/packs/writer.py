"""Write a catalogue as a pack file, in the long form that can hold anything."""

from decimal import Decimal
from typing import Any

import msgspec
import yaml

from rules.engine.model import Catalogue, format_decimal
from units.formats.packs.document import to_json_value
from units.formats.packs.events import LINE_SEPARATORS
from units.formats.packs.reader import FILE_TYPES, FORMAT

_DUMPER: Any = type("Dumper", (getattr(yaml, "CSafeDumper", yaml.SafeDumper),), {})


class _File(dict[str, Any]):
    """A file's root. It has one field to a line, since that is how a pack file is recognised."""


def _represent_file(dumper: Any, fields: _File) -> Any:
    return dumper.represent_mapping("tag:yaml.org,2002:map", fields, flow_style=False)


def _represent_number(dumper: Any, number: Decimal) -> Any:
    text = format_decimal(number)
    return dumper.represent_scalar(f"tag:yaml.org,2002:{'float' if '.' in text else 'int'}", text)


def _represent_text(dumper: Any, text: str) -> Any:
    style = None if to_json_value(text) == text else "'"
    if any(separator in text for separator in LINE_SEPARATORS):
        style = '"'  # Only this style escapes them. The others write them as line breaks.
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_DUMPER.ignore_aliases = lambda dumper, value: True
_DUMPER.add_representer(_File, _represent_file)
_DUMPER.add_representer(Decimal, _represent_number)
_DUMPER.add_representer(str, _represent_text)
_DUMPER.add_representer(tuple, yaml.SafeDumper.represent_list)


def write_pack_file(catalogue: Catalogue) -> bytes:
    fields = msgspec.to_builtins(catalogue, builtin_types=(Decimal,))
    word = next(word for word, kind in FILE_TYPES.items() if kind == catalogue.type)
    fields.pop("type", None)
    document = _File({"format": FORMAT, word: fields.pop("name"), **fields})
    text: str = yaml.dump(
        document,
        Dumper=_DUMPER,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=100,
    )
    return text.encode()
