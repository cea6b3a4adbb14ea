"""Preview a sheet against a game's draft, and apply exactly what was previewed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.utils.translation import gettext as _

from rules.engine import model as data
from rules.engine.model import flatten_modifiers, format_decimal
from rules.errors import Refusal
from rules.models import Game
from units.models import Cost, CurrentRelease, Entry, Faction, Release, Unit, Upgrade
from units.models.drafts import mark_edited
from units.prices.figures import Price, reprice_catalogue, reprice_modifiers
from units.prices.planning import PriceLine, prices_of
from units.prices.preview import Preview, carry_over_lines, preview_sheet
from units.prices.price_list import PriceList, build_addresses
from units.services import releases
from units.services.drafts import lock_draft, stamp_of


@dataclass(frozen=True, slots=True)
class DraftPrices:
    """A game's draft, read for pricing."""

    game: Game
    prices: PriceList
    stamp: str  # See `stamp_of`.

    def find_faction_key(self, name: str) -> str:
        """Return the key of the one faction with this name, or "" for no name."""
        if not name:
            return ""
        found = self.prices.game.find_factions(name, lenient=True)
        if len(found) != 1:
            known = ", ".join(heading.name for heading in self.prices.game.playable)
            message = _("Name one faction of these: %(factions)s.") % {"factions": known}
            raise Refusal("unknown_faction", message, name[:100])
        return found[0].key

    def preview(self, sheet: bytes, faction: str = "") -> Preview:
        return preview_sheet(sheet, self.prices, self.find_faction_key(faction))


@dataclass(frozen=True, slots=True)
class PublishedPrices:
    """The outcome of `publish_prices`."""

    release: Release | None  # None where players already have all these prices.
    caught_up: list[PriceLine]  # The draft had these figures already, and players did not.
    held_back: list[PriceLine]  # They rest on edits that are not published yet.


def open_draft(game: Game) -> DraftPrices:
    factions = list(game.factions.all())
    prices = PriceList([releases.load_draft(faction) for faction in factions])
    return DraftPrices(game, prices, stamp_of(factions))


@transaction.atomic
def apply_prices(game: Game, stamp: str, prices: Sequence[Price], user: Any = None) -> None:
    """Write prices to the draft. Refuse if it was edited since the preview that gave `stamp`."""
    message = _(
        "The draft was edited after this preview, so no price was changed. Preview the sheet again."
    )
    for faction in lock_draft(game, stamp, Refusal("stale_edit", message)):
        if own := [price for price in prices if price.catalogue == faction.key]:
            changes = _write_prices(faction, own)
            mark_edited(pk=faction.pk)
            if user:
                _log_changes(user, changes)


def _entries_by_address(faction: Faction) -> dict[str, Entry]:
    children = defaultdict(list)
    rows = Entry.objects.filter(faction=faction).only("parent", "key", "target", "name", "type")
    for row in rows.order_by("-shared", "position", "pk"):
        children[row.parent_id].append(row)
    found: dict[str, Entry] = {}
    pending = [(faction.key, children[None])]
    for above, siblings in pending:
        keys = (row.key or row.target for row in siblings)
        for address, row in zip(build_addresses(above, keys), siblings, strict=True):
            found[address] = row
            pending.append((address, children[row.pk]))
    return found


def _write_prices(faction: Faction, prices: Sequence[Price]) -> dict[Entry, list[str]]:
    """Save a faction's prices, and return a description of each change, by entry.

    A change inside a unit is also listed under the unit, whose page is where it is edited.
    """
    entries, changes = _entries_by_address(faction), defaultdict(list)
    costs = [(entries[price.address], price.cost) for price in prices if price.step is None]
    logic = [(entries[price.address], price) for price in prices if price.step is not None]
    by_id = {entry.pk: entry for entry in entries.values()}
    for entry, change in (*_write_costs(faction, costs), *_write_logic(logic)):
        changes[entry].append(change)
        top = entry
        while top.parent_id:
            top = by_id[top.parent_id]
        if top is not entry:
            changes[top].append(f"{entry}, {change}")
    return changes


def _write_logic(prices: Sequence[tuple[Entry, Price]]) -> list[tuple[Entry, str]]:
    rows, changes = Entry.objects.in_bulk([entry.pk for entry, _price in prices]), []
    for entry, price in prices:
        row = rows[entry.pk]
        modifiers = row.to_struct().modifiers
        row.logic["modifiers"] = msgspec.to_builtins(reprice_modifiers(modifiers, [price]))
        old = [*flatten_modifiers(modifiers)][price.step or 0].modifier.value
        params = {"old": old, "new": format_decimal(price.cost.value)}
        changes.append((entry, _("%(old)s → %(new)s in its logic") % params))
    Entry.objects.bulk_update(rows.values(), ("logic",), batch_size=200)
    return changes


def _write_costs(
    faction: Faction, costs: Sequence[tuple[Entry, data.Cost]]
) -> list[tuple[Entry, str]]:
    old: defaultdict[int, list[Cost]] = defaultdict(list)
    for row in Cost.objects.filter(faction=faction):
        old[row.entry_id].append(row)
    updated, added, changes = [], [], []
    for entry, cost in costs:
        siblings = old[entry.pk]
        same = [row for row in siblings if (row.type, row.rating) == (cost.type, cost.rating)]
        was = f"{format_decimal(same[-1].value)} → " if same else ""
        changes.append((entry, f"{was}{format_decimal(cost.value)} {cost.rating}".strip()))
        for row in same:
            row.value, row.sample = cost.value, cost.sample
        updated += same
        if not same:
            last = max((row.position for row in siblings), default=-1)
            added.append(Cost.from_struct(cost, faction=faction, entry=entry, position=last + 1))
            siblings.append(added[-1])
    Cost.objects.bulk_update(updated, ("value", "sample"), batch_size=200)
    Cost.objects.bulk_create(added, batch_size=2000)
    return changes


def _log_changes(user: Any, changes: dict[Entry, list[str]]) -> None:
    """Record the changes in the admin's history of each entry."""
    kinds = ContentType.objects.get_for_models(Unit, Upgrade, for_concrete_models=False)
    LogEntry.objects.bulk_create(
        LogEntry(
            user=user,
            content_type=kinds[Unit if entry.type == "unit" else Upgrade],
            object_id=str(entry.pk),
            object_repr=str(entry)[:200],
            action_flag=CHANGE,
            change_message=_("Priced from a sheet: %(changes)s") % {"changes": "; ".join(texts)},
        )
        for entry, texts in changes.items()
    )


def publish_prices(draft: DraftPrices, preview: Preview, note: str) -> PublishedPrices:
    """Apply the prices to the draft, and publish them without any other edit of the draft."""
    game, before = draft.game, releases.current_release_id(draft.game)
    catalogues = releases.load_written_catalogues(before)
    carried, held_back = carry_over_lines(preview.lines, PriceList(catalogues))
    lines = [line for line in carried if line.is_change]
    prices = prices_of(lines)
    frozen = (
        releases.freeze_catalogues([reprice_catalogue(each, prices) for each in catalogues])
        if lines
        else None
    )
    with transaction.atomic():
        apply_prices(game, draft.stamp, prices_of(preview.changes))
        if CurrentRelease.objects.select_for_update().get(game=game).release_id != before:
            raise Refusal("busy", _("The game was published meanwhile. Run the command again."))
        release = None
        if frozen:
            sources = Release.objects.get(pk=before).sources
            release = releases.store_release(game, frozen, note=note, sources=sources)
    previewed = {line.claim.row.where for line in preview.changes}
    caught_up = [line for line in lines if line.claim.row.where not in previewed]
    return PublishedPrices(release, caught_up, held_back)
