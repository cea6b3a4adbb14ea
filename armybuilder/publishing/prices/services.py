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
from rules.engine.model import flatten, plain
from rules.errors import Refusal
from rules.models import Game
from units.models import Cost, CurrentRelease, Entry, Faction, Release, Unit, Upgrade
from units.models.drafts import mark_edited
from units.prices.figures import Price, with_operands, with_prices
from units.prices.planning import Line, prices_of
from units.prices.preview import Preview, carried_over, preview_sheet
from units.prices.prices import PriceList, addresses
from units.services import releases
from units.services.drafts import lock_draft, stamp_of


@dataclass(frozen=True, slots=True)
class Draft:
    game: Game
    prices: PriceList
    stamp: str  # Any edit to the draft changes it.

    def faction_key(self, name: str) -> str:
        keys = self.prices.catalogues_named(name) if name else [""]
        if len(keys) != 1:
            known = ", ".join(heading.name for heading in self.prices.game.playable)
            message = _("Name one faction of these: %(factions)s.") % {"factions": known}
            raise Refusal("unknown_faction", message, name[:100])
        return keys[0]

    def preview(self, sheet: bytes, faction: str = "") -> Preview:
        return preview_sheet(sheet, self.prices, self.faction_key(faction))


@dataclass(frozen=True, slots=True)
class Published:
    release: Release | None  # None where players already have all these prices.
    caught_up: list[Line]  # The draft had these figures already, and players did not.
    held_back: list[Line]  # They rest on edits that are not published yet.


def open_draft(game: Game) -> Draft:
    factions = list(game.factions.all())
    prices = PriceList([releases.draft_of(faction) for faction in factions])
    return Draft(game, prices, stamp_of(factions))


@transaction.atomic
def apply_prices(game: Game, stamp: str, prices: Sequence[Price], user: Any = None) -> None:
    message = _(
        "The draft was edited after this preview, so no price was changed. Preview the sheet again."
    )
    for faction in lock_draft(game, stamp, Refusal("stale_edit", message)):
        if own := [price for price in prices if price.catalogue == faction.key]:
            said = _write(faction, own)
            mark_edited(pk=faction.pk)
            if user:
                _log(user, said)


def _entries_by_address(faction: Faction) -> dict[str, Entry]:
    children = defaultdict(list)
    rows = Entry.objects.filter(faction=faction).only("parent", "key", "target", "name", "type")
    for row in rows.order_by("-shared", "position", "pk"):
        children[row.parent_id].append(row)
    found: dict[str, Entry] = {}
    pending = [(faction.key, children[None])]
    for above, siblings in pending:
        keys = (row.key or row.target for row in siblings)
        for address, row in zip(addresses(above, keys), siblings, strict=True):
            found[address] = row
            pending.append((address, children[row.pk]))
    return found


def _write(faction: Faction, prices: Sequence[Price]) -> dict[Entry, list[str]]:
    """Each entry that was changed, and how."""
    entries, said = _entries_by_address(faction), defaultdict(list)
    costs = [(entries[price.address], price.cost) for price in prices if price.step is None]
    logic = [(entries[price.address], price) for price in prices if price.step is not None]
    for entry, change in (*_write_costs(faction, costs), *_write_logic(logic)):
        said[entry].append(change)
    return said


def _write_logic(prices: Sequence[tuple[Entry, Price]]) -> list[tuple[Entry, str]]:
    rows, said = Entry.objects.in_bulk([entry.pk for entry, _price in prices]), []
    for entry, price in prices:
        row = rows[entry.pk]
        modifiers = row.to_struct().modifiers
        row.logic["modifiers"] = msgspec.to_builtins(with_operands(modifiers, [price]))
        old = [*flatten(modifiers)][price.step or 0].modifier.value
        facts = {"old": old, "new": plain(price.cost.value)}
        said.append((entry, _("%(old)s → %(new)s in its logic") % facts))
    Entry.objects.bulk_update(rows.values(), ("logic",), batch_size=200)
    return said


def _write_costs(
    faction: Faction, costs: Sequence[tuple[Entry, data.Cost]]
) -> list[tuple[Entry, str]]:
    old: defaultdict[int, list[Cost]] = defaultdict(list)
    for row in Cost.objects.filter(faction=faction):
        old[row.entry_id].append(row)
    changed, added, said = [], [], []
    for entry, cost in costs:
        siblings = old[entry.pk]
        same = [row for row in siblings if (row.type, row.rating) == (cost.type, cost.rating)]
        was = f"{plain(same[-1].value)} → " if same else ""
        said.append((entry, f"{was}{plain(cost.value)} {cost.rating}".strip()))
        for row in same:
            row.value, row.sample = cost.value, cost.sample
        changed += same
        if not same:
            last = max((row.position for row in siblings), default=-1)
            added.append(Cost.from_struct(cost, faction=faction, entry=entry, position=last + 1))
            siblings.append(added[-1])
    Cost.objects.bulk_update(changed, ("value", "sample"), batch_size=200)
    Cost.objects.bulk_create(added, batch_size=2000)
    return said


def _log(user: Any, said: dict[Entry, list[str]]) -> None:
    """Each price shows in the history of its entry's own page in the admin."""
    kinds = ContentType.objects.get_for_models(Unit, Upgrade, for_concrete_models=False)
    LogEntry.objects.bulk_create(
        LogEntry(
            user=user,
            content_type=kinds[Unit if entry.type == "unit" else Upgrade],
            object_id=str(entry.pk),
            object_repr=str(entry)[:200],
            action_flag=CHANGE,
            change_message=_("Priced from a sheet: %(changes)s") % {"changes": "; ".join(changes)},
        )
        for entry, changes in said.items()
    )


def publish_prices(draft: Draft, preview: Preview, note: str) -> Published:
    """The new release is the current one with the sheet's figures, and no other edit."""
    game, before = draft.game, releases.current_release_id(draft.game)
    catalogues = releases.written_catalogues(before)
    carried, held_back = carried_over(preview.lines, PriceList(catalogues))
    news = [line for line in carried if line.is_change]
    prices = prices_of(news)
    frozen = releases.freeze([with_prices(each, prices) for each in catalogues]) if news else None
    with transaction.atomic():
        apply_prices(game, draft.stamp, prices_of(preview.changes))
        if CurrentRelease.objects.select_for_update().get(game=game).release_id != before:
            raise Refusal("busy", _("The game was published meanwhile. Run the command again."))
        release = releases.store(game, frozen, note=note) if frozen else None
        if release:
            # After a roll-back, this stems from an older import than the draft does.
            release.sources = Release.objects.get(pk=before).sources
            release.save()
            release.blobs.add(*release.sources.values())
    previewed = {line.claim.row.where for line in preview.changes}
    caught_up = [line for line in news if line.claim.row.where not in previewed]
    return Published(release, caught_up, held_back)
