"""Keep our own facts in a roster's tags, the format's one place for a program's data."""

from collections.abc import Mapping

from units.formats.battlescribe.markup import add_element
from units.formats.battlescribe.parsing import Element

_PREFIX = "armybuilder:"


def add_tags(root: Element, facts: Mapping[str, str]) -> None:
    """Add a tag for each fact that is not empty. Tags must be the last thing in a roster."""
    for key, text in facts.items():
        if text:
            add_element(root, "tags", "tag", id=_PREFIX + key, name=text)


def read_tags(root: Element) -> dict[str, str]:
    """Return the facts that `add_tags` wrote, and pass over other programs' tags."""
    tags = ((tag.get("id", ""), tag.get("name", "")) for tag in root.iterfind("{*}tags/{*}tag"))
    return {key.removeprefix(_PREFIX): text for key, text in tags if key.startswith(_PREFIX)}
