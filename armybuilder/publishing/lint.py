"""Mistakes in a draft that a maintainer should see before publishing it."""

from collections.abc import Iterable

from armybuilder.publishing.affected_lists import find_affected_lists
from armybuilder.publishing.diff import load_changed_catalogues
from armybuilder.publishing.paid import compare_prices
from armybuilder.publishing.slips import find_new_slips
from rules.engine.evaluation import find_mistakes, find_unknown_keys, lint_catalogue
from rules.engine.model import (
    GameData,
    catalogues_that_see,
)
from units.models import Release
from units.services.companion_faults import find_companion_faults
from units.services.import_report import describe_fault
from units.services.releases import load_release, load_written_game


def find_new_warnings(current: Release | None, draft: Release) -> list[str]:
    """Return the warnings that the draft adds. Real games have hundreds of old ones."""
    before, after = load_written_game(current) if current else None, load_written_game(draft)
    known = current.written if current else {}
    edited = (key for key, digest in draft.written.items() if known.get(key) != digest)
    slips = [slip for key in edited for slip in find_new_slips(before, after, key)]
    unpaid = compare_prices(current.pk if current else None, draft.pk).warnings
    is_revised = before is None or before.companion != after.companion
    stale = map(describe_fault, find_companion_faults(load_release(draft.pk)) if is_revised else ())
    return list(dict.fromkeys([*unpaid, *slips, *stale, *_find_new_faults(current, draft)]))


def _find_new_faults(current: Release | None, draft: Release) -> list[str]:
    data = load_release(draft.pk)
    if current is None:
        return _find_warnings(data, data.headings)
    keys = find_affected_lists(current, draft).factions
    for old, new in load_changed_catalogues(current, draft):
        if old and new:
            lost_a_rule = {rule.key for rule in old.rules} - {rule.key for rule in new.rules}
            keys |= catalogues_that_see(data, new.key) if lost_a_rule else {new.key}
    found = _find_warnings(data, keys)
    known = set(_find_warnings(load_release(current.pk), keys) if found else ())
    return [warning for warning in found if warning not in known]


def _find_warnings(game: GameData, keys: Iterable[str]) -> list[str]:
    found = (
        f"{faction.name}: {describe_fault(fault)}"
        for faction in filter(None, map(game.faction, sorted(keys)))
        for find in (lint_catalogue, find_unknown_keys, find_mistakes)
        for fault in find(game, faction.key)
        if fault.code != "repeated_id"
    )
    return list(dict.fromkeys(found))
