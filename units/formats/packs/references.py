"""Expand the `stats`, `profiles` and `rules` that an entry shows, and what its options remove."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rules.translation import gettext as _
from units.formats.packs.document import Map, as_list
from units.formats.packs.structs import convert_scalar

Removals = dict[str, list[str]]  # For a profile or rule, the keys of the options that remove it.
_ANNOTATED = re.compile(r"(\S+) \((.+)\)")


def walk_options(entry: Map) -> Iterator[Map]:
    """Yield the options that are written in an entry, those in its groups included."""
    pending = [entry]
    for holder in pending:
        inside = (*as_list(holder.get("options")), *as_list(holder.get("choose")))
        pending += (option for option in inside if isinstance(option, Map))
    yield from pending[1:]


def index_removals(entry: Map, keys_and_options: list[tuple[str, Map]]) -> Removals:
    """Return what the options remove. Refuse anything that neither `entry` nor an option shows."""
    removals = defaultdict(list)
    holders = (entry, *walk_options(entry))
    shown = [
        item for h in holders for word in ("profiles", "rules") for item in as_list(h.get(word))
    ]
    for key, option in keys_and_options:
        for item in as_list(option["removes"]):
            written = convert_scalar(str, item, option, "removes")
            if written not in shown:
                message = _("The unit has no “%(name)s” to remove.")
                raise option.format_refusal("removes", message, name=written)
            removals[written].append(key)
    return dict(removals)


def expand_references(entry: Map, sample: bool, removals: Removals) -> None:
    """Turn `stats` into a profile, and the keys in `profiles` and `rules` into references."""
    profiles = as_list(entry.pop("profiles", None))
    own = [profile for profile in profiles if not isinstance(profile, str)]
    if "stats" in entry:
        kind = "Unit" if entry.get("type") in ("unit", "model") else "Equipment"
        named = {"name": entry.get("name") or entry.get("target"), "type": kind}
        if entry.get("aliases") and entry.get("key"):
            named["key"] = entry["key"]  # If it was renamed, edits to its stats still find them.
        own.insert(0, entry.with_items(**named, stats=entry.pop("stats"), sample=sample))
    if own:
        entry["profiles"] = own
    references = [
        *(
            _build_reference(entry, "profile", key, removals)
            for key in profiles
            if isinstance(key, str)
        ),
        *(_expand_rule(entry, rule, removals) for rule in as_list(entry.pop("rules", None))),
    ]
    if references:
        entry["references"] = [*as_list(entry.get("references")), *references]


def _build_reference(entry: Map, kind: str, written: Any, removals: Removals) -> Map:
    """Return a reference to `key` or `key (annotation)`, hidden by any option that removes it."""
    target = convert_scalar(str, written, entry, "rules")
    changes = []
    own_key = entry.get("target") or entry.get("key")  # An option may put back what it removes.
    if keys := [key for key in removals.get(target, ()) if key != own_key]:
        taken = entry.with_items(has=keys if keys[1:] else keys[0])
        changes.append(entry.with_items(type="set", field="hidden", value="true", when=taken))
    if annotated := _ANNOTATED.fullmatch(target):
        target = annotated[1]
        changes.append(entry.with_items(type="set", field="annotation", value=annotated[2]))
    return entry.with_items(target=target, type=kind, modifiers=changes)


def _expand_rule(entry: Map, rule: Any, removals: Removals) -> Map:
    if not isinstance(rule, Map):
        return _build_reference(entry, "rule", rule, removals)
    if rule.keys() != {"use", "when"}:
        raise rule.refusal_at("", _("A rule here is its key, or has “use” and “when”."))
    reveal = rule.with_items(type="set", field="hidden", value="false", conditions=rule["when"])
    return rule.with_items(target=rule["use"], hidden=True, modifiers=[reveal])
