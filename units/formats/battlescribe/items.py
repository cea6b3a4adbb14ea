"""Read the attributes and children of a document's items, whatever a file holds there."""

from units.formats.battlescribe.document import Item
from units.formats.files.numbers import parse_number
from units.formats.files.text import make_storable


def items_of(item: Item, *tags: str) -> list[Item]:
    """Return the child items inside these wrappers."""
    found = []
    for tag in tags:
        if isinstance(inner := item.get(tag), list):
            found += [each for each in inner if isinstance(each, dict)]
    return found


def text_of(item: Item, name: str, default: str = "") -> str:
    value = item.get(name)
    if type(value) is str:
        return value if value.isprintable() else make_storable(value)
    if isinstance(value, bool):
        return str(value).lower()
    return default if value is None or isinstance(value, list | dict) else str(value)


def flag_of(item: Item, name: str, default: bool = False) -> bool:
    return text_of(item, name).strip().lower() in ("true", "1") if name in item else default


def integer_of(item: Item, name: str) -> int | None:
    """Return an attribute as an integer clamped to 32 bits, or None if it is no number."""
    number = parse_number(item[name]) if name in item else None
    return None if number is None else max(-(2**31), min(int(number), 2**31 - 1))


def words_of(item: Item, name: str) -> tuple[str, ...]:
    """Return the parts of an attribute that lists several values."""
    return tuple(filter(None, text_of(item, name).split("|"))) if name in item else ()


def position_of(item: Item) -> int:
    """Return an item's place among its siblings, which our exports note in `writtenAt`."""
    return integer_of(item, "writtenAt") or 0
