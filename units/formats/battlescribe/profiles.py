"""Read what a game file only shows: profiles, the types of their stats, and rules' aliases."""

from rules.engine.model import FormatRule, Profile, Stat, StatType
from units.formats.battlescribe.document import Item
from units.formats.battlescribe.items import flag_of, items_of, text_of
from units.formats.battlescribe.logic import read_modifiers
from units.formats.files.text import make_storable


def read_aliases(item: Item) -> tuple[str, ...]:
    written = item.get("alias")
    names = written if isinstance(written, list) else [written]
    return tuple(make_storable(n.strip()) for n in names if isinstance(n, str) and n.strip())


def read_stat_types(root: Item) -> tuple[StatType, ...]:
    """Return the characteristic types that say how their stats are shown."""
    found = (
        StatType(
            key=text_of(item, "id"),
            name=text_of(item, "name"),
            kind=text_of(item, "kind"),
            format_rules=tuple(
                FormatRule(text_of(rule, "match"), text_of(rule, "replace"))
                for rule in items_of(item, "formatRules")
                if text_of(rule, "type", "regex") == "regex"
            ),
        )
        for profile_type in items_of(root, "profileTypes")
        for item in items_of(profile_type, "characteristicTypes")
    )
    return tuple(each for each in found if each.kind or each.format_rules)


def read_profile(item: Item) -> Profile:
    return Profile(
        key=text_of(item, "id"),
        name=text_of(item, "name"),
        type_key=text_of(item, "typeId") or text_of(item, "profileTypeId"),
        type_name=text_of(item, "typeName") or text_of(item, "profileTypeName"),
        stats=tuple(
            Stat(
                key=text_of(stat, "typeId") or text_of(stat, "characteristicTypeId"),
                name=text_of(stat, "name"),
                value=text_of(stat, "$text") or text_of(stat, "value"),
            )
            for stat in items_of(item, "characteristics")
        ),
        hidden=flag_of(item, "hidden"),
        book=text_of(item, "publicationId") or text_of(item, "book"),
        page=text_of(item, "page"),
        sample=flag_of(item, "sample"),
        modifiers=read_modifiers(item),
    )
