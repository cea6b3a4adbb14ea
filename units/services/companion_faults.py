"""Find what a game's companion names and its data lacks. Data changes, so these only warn."""

from collections.abc import Iterator

from rules.engine.evaluation import Fault
from rules.engine.model import Companion, GameData, fold
from units.formats.packs.overlay import read_borrowed_rules


def find_companion_faults(game: GameData) -> list[Fault]:
    """Return a fault for each name in a release's companion that finds nothing."""
    if game.companion == Companion():
        return []
    names = dict.fromkeys(_find_missing_names(game))
    return [Fault("stale_companion", game.system.key, name) for name in names]


def _find_missing_names(game: GameData) -> Iterator[str]:
    companion, sizes = game.companion, game.companion.sizes
    catalogues = [game.index(key).catalogue for key in game.headings]
    entries = [entry for catalogue in catalogues for entry in catalogue.all_entries()]
    names = set(map(fold, {c.name for c in catalogues} | {entry.name for entry in entries}))
    whole = (*companion.start_without, *companion.aliases, *([sizes.choice] if sizes else ()))
    yield from (name for name in whole if fold(name) not in names)
    shown_on = (name for use in companion.show_rules for name in use.names)
    parts = (companion.force, *(sizes.limits if sizes else ()), *shown_on)
    yield from (part for part in parts if part and not any(fold(part) in name for name in names))
    if companion.main_cost and not game.cost_types_by_name.find(companion.main_cost):
        yield companion.main_cost
    if companion.leaders and not any(a.host_names for e in entries for a in e.associations):
        yield companion.leaders.ability
    yield from (name for name in companion.rules_from if not read_borrowed_rules(name).rules)
    known = {rule.key for catalogue in catalogues for rule in catalogue.rules}
    yield from (key for use in companion.show_rules for key in use.rules if key not in known)
