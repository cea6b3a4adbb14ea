"""Find what a game file says that the vocabulary lacks, outside its logic."""

from collections.abc import Iterator, Sequence

from units.formats.battlescribe import vocabulary
from units.formats.battlescribe.document import Item
from units.formats.battlescribe.items import items_of, text_of

_LOGIC = ("constraints", "modifiers", "modifierGroups")
# The elements that are only ever shown, by their wrappers.
_SHOWN = {
    "rules": vocabulary.RULE,
    "sharedRules": vocabulary.RULE,
    "profiles": vocabulary.PROFILE,
    "sharedProfiles": vocabulary.PROFILE,
    "characteristics": vocabulary.CHARACTERISTIC,
    "infoLinks": vocabulary.INFO_LINK,
    "publications": vocabulary.PUBLICATION,
    "profileTypes": vocabulary.PROFILE_TYPE,
    "characteristicTypes": vocabulary.CHARACTERISTIC_TYPE,
    "formatRules": vocabulary.FORMAT_RULE,
}


def find_unknown_in_entry(
    entry: Item, category_links: Sequence[Item], associations: Sequence[Item]
) -> list[str]:
    """Describe what we cannot evaluate in an entry itself, and in the parts that are no entries."""
    found = vocabulary.ENTRY.find_unknown(entry)
    for link in category_links:
        if any(map(link.get, _LOGIC)):
            found.append("logic on a category link")
        elif unknown := vocabulary.CATEGORY_LINK.find_unknown(link):
            found += [f"{what} on a category link" for what in unknown]
    for parts, terms, label in (
        (items_of(entry, "costs"), vocabulary.COST, "a cost"),
        (associations, vocabulary.ASSOCIATION, "an association"),
        (items_of(entry, "associationLinks"), vocabulary.ASSOCIATION_LINK, "an association link"),
    ):
        if parts:
            found += [f"{what} on {label}" for part in parts for what in terms.find_unknown(part)]
    return list(dict.fromkeys(found))


def find_unknown_in_cost_type(cost_type: Item) -> Iterator[str]:
    """Describe what we cannot evaluate in a cost type. Modifiers may only change its look."""
    yield from (f"{what} on a cost type" for what in vocabulary.COST_TYPE.find_unknown(cost_type))
    holders = [cost_type]
    for holder in holders:
        holders += items_of(holder, "modifierGroups")
        for modifier in items_of(holder, "modifiers"):
            if (field := text_of(modifier, "field")) in ("defaultCostLimit", "error"):
                yield f"modifier field {field} on a cost type"


def find_unknown_in_root(root: Item) -> Iterator[str]:
    """Describe what we cannot evaluate and could bear on any list that uses the catalogue."""
    yield from filter(_bears_on_every_list, vocabulary.ROOT.find_unknown(root))
    for link in items_of(root, "catalogueLinks"):
        unknown = vocabulary.CATALOGUE_LINK.find_unknown(link)
        yield from (f"{what} on a catalogue link" for what in unknown)


def find_ignored_in_root(root: Item) -> Iterator[tuple[str, str]]:
    """Yield the owner's name and a description of each harmless unknown in a file's root."""
    for what in vocabulary.ROOT.find_unknown(root):
        if not _bears_on_every_list(what):
            yield text_of(root, "name"), what
    yield from find_ignored(root)


def _bears_on_every_list(unknown: str) -> bool:
    """Return whether something unknown in a file's root could change any list's verdict.

    A root's attributes only describe the file, and what it shares takes effect only through links.
    """
    return unknown.startswith("element ") and not unknown.startswith("element shared")


def find_ignored(holder: Item) -> Iterator[tuple[str, str]]:
    """Describe what we do not know in an item's rules and profiles, after the name of its owner."""
    for wrapper in filter(_SHOWN.__contains__, holder):
        for item in items_of(holder, wrapper):
            for what in _SHOWN[wrapper].find_unknown(item):
                yield text_of(item, "name") or text_of(holder, "name"), what
            if wrapper != "characteristics":  # Which have no parts, and are most of a file.
                yield from find_ignored(item)
