"""Preview a sheet against a game's draft, and apply exactly what was previewed."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.utils.translation import gettext as _

from rules.engine.data import plain
from rules.errors import Refusal
from rules.models import Game
from units import releases
from units.formats.sheets.preview import Line, Preview, preview_sheet, prices_of
from units.formats.sheets.prices import Price, PriceList, addresses, with_prices
from units.models import Cost, CurrentRelease, Entry, Faction, Release, Unit, Upgrade
from units.models.drafts import mark_edited


@dataclass(frozen=True, slots=True)
class Draft:
    game: Game
    prices: PriceList
    stamp: str  # Any edit to the draft changes it.

    def faction_key(self, name: str) -> str:
        keys = self.prices.catalogues_named(name) if name else [""]
        if len(keys) != 1:
            known = ", ".join(heading.name for heading in self.prices.game.playable)
            message = _("Name one faction of these: %s.") % known
            raise Refusal("unknown_faction", message, name[:100])
        return keys[0]

    def preview(self, sheet: bytes, faction: str = "") -> Preview:
        return preview_sheet(sheet, self.prices, self.faction_key(faction))


@dataclass(frozen=True, slots=True)
class Published:
    release: Release | None  # None where players already have all these prices.
    caught_up: list[Line]  # The draft had these figures already, and players did not.
    held_back: list[Line]  # Their entries are not published yet.


def _stamp(factions: Iterable[Faction]) -> str:
    edits = sorted((faction.pk, faction.edits) for faction in factions)
    return hashlib.sha256(repr(edits).encode()).hexdigest()


def open_draft(game: Game) -> Draft:
    factions = list(game.factions.all())
    return Draft(game, PriceList([releases.draft_of(each) for each in factions]), _stamp(factions))


@transaction.atomic
def apply_prices(game: Game, stamp: str, prices: Sequence[Price], user: Any = None) -> None:
    factions = list(game.factions.select_for_update())
    if _stamp(factions) != stamp:
        message = _("The draft was edited after this preview, so no price was changed.")
        raise Refusal("stale_edit", f"{message} {_('Preview the sheet again.')}")
    for faction in factions:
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
    entries, said = _entries_by_address(faction), defaultdict(list)
    old: defaultdict[int, list[Cost]] = defaultdict(list)
    for row in Cost.objects.filter(faction=faction):
        old[row.entry_id].append(row)
    changed, added = [], []
    for price in prices:
        entry, cost = entries[price.address], price.cost
        siblings = old[entry.pk]
        same = [row for row in siblings if (row.type, row.rating) == (cost.type, cost.rating)]
        was = f"{plain(same[-1].value)} → " if same else ""
        said[entry].append(f"{was}{plain(cost.value)} {cost.rating}".strip())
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
            change_message=_("Priced from a sheet: %s") % "; ".join(changes),
        )
        for entry, changes in said.items()
    )


def publish_prices(draft: Draft, preview: Preview, note: str) -> Published:
    """The new release is the current one with the sheet's figures, and no other edit."""
    game, before = draft.game, releases.current_release_id(draft.game)
    catalogues = releases.written_catalogues(before)
    public = PriceList(catalogues)
    news, held_back = [], []
    for line in preview.lines:
        for price in line.prices[-1:]:
            spot, cost = public.by_address.get(price.address), price.cost
            if spot is None or cost.type not in public.game.cost_types:
                held_back.append(line)
            elif spot.own(cost.type).get(cost.rating) != cost:
                news.append(line)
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
    return Published(release, [line for line in news if not line.is_change], held_back)
