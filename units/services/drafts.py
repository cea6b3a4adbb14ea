"""Convert between a catalogue and its draft rows, with nothing lost either way."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db import connection, models
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from django.utils.translation import gettext as _

from rules.engine import model as data
from rules.engine.model import Catalogue
from rules.errors import Refusal
from rules.models import Book, Game, Rule
from rules.rows import StructRow
from units.formats.packs.reader import make_key
from units.formats.packs.shorthand import RATING_GROUP
from units.models import Cost, CostType, Entry, Faction, Limit, Profile, Reference

_ENTRY_PARTS: dict[str, Any] = {
    "costs": Cost,
    "constraints": Limit,
    "profiles": Profile,
    "references": Reference,
}
_Place = tuple[int | None, str, str]  # An entry's parent, key and target.
_CATALOGUE_ITEMS: dict[str, type[Book | Rule]] = {"books": Book, "rules": Rule}
_DESCENDANTS = """WITH RECURSIVE inside(id) AS (SELECT id FROM units_entry WHERE parent_id = %s
    UNION SELECT e.id FROM units_entry e JOIN inside ON e.parent_id = inside.id)
    SELECT id FROM inside"""


def descendants_of(entry: Entry) -> QuerySet[Entry]:
    """Return the entries inside this entry, at any depth."""
    return Entry.objects.filter(pk__in=RawSQL(_DESCENDANTS, [entry.pk]))


def top_links_of(entry: Entry) -> list[Entry]:
    """Return the top-level links to a shared entry. Imported units are often offered only so."""
    if not entry.shared:
        return []
    top = Entry.objects.filter(faction__game=entry.faction.game_id, parent=None, shared=False)
    return list(top.filter(type=data.LINK, target=entry.key))


def make_unique_key(name: str, taken: QuerySet[Any]) -> str:
    """Make a key from `name` that no row of `taken` has, and that is no word of logic."""
    stem = make_key(name) or "entry"
    used = set(taken.filter(key__startswith=stem).values_list("key", flat=True))
    used |= {stem} & {"any", "entry", data.FORCE, data.GROUP, *data.SELECTABLE, RATING_GROUP}
    keys = (stem, *(f"{stem}-{number}" for number in range(2, len(used) + 2)))
    return next(key for key in keys if key not in used)


def read_draft(faction: Faction) -> Catalogue:
    """Build a catalogue from the faction's rows."""
    parts: dict[str, defaultdict[int | None, list[Any]]] = {}
    for name, model in _ENTRY_PARTS.items():
        parts[name] = defaultdict(list)
        for part in model.objects.filter(faction=faction):
            parts[name][part.entry_id].append(part.to_struct())
    children: defaultdict[int | None, list[Entry]] = defaultdict(list)
    for row in Entry.objects.filter(faction=faction):
        children[row.parent_id].append(row)

    def build_entries(rows: Iterable[Entry]) -> tuple[data.Entry, ...]:
        return tuple(
            row.to_struct(
                entries=build_entries(children[row.pk]),
                **{name: tuple(found[row.pk]) for name, found in parts.items()},
            )
            for row in rows
        )

    catalogue: Catalogue = faction.to_struct(
        cost_types=tuple(row.to_struct() for row in CostType.objects.filter(faction=faction)),
        entries=build_entries(row for row in children[None] if not row.shared),
        shared=build_entries(row for row in children[None] if row.shared),
        profiles=tuple(parts["profiles"][None]),
        references=tuple(parts["references"][None]),
        **{
            name: tuple(row.to_struct() for row in _items_of(faction, model))
            for name, model in _CATALOGUE_ITEMS.items()
        },
    )
    return catalogue


def _items_of(faction: Faction, model: type[Book | Rule]) -> QuerySet[Any]:
    return model.objects.filter(game_id=faction.game_id, catalogue=faction.key)


class DraftRows:
    """A catalogue's rows, prepared ahead so that the transaction that saves them is short.

    They are plain tuples: model instances would take longer than all the rest of an import.
    """

    def __init__(self, catalogue: Catalogue, **columns: Any) -> None:
        self.faction = Faction.from_struct(catalogue, **columns)
        # By model: for each row, the index in `places` of the entry that holds it, and its values.
        self.rows: defaultdict[Any, list[tuple[int | None, tuple[Any, ...]]]] = defaultdict(list)
        self.places: list[_Place] = []
        self._add(CostType, catalogue.cost_types)
        self._add(Profile, catalogue.profiles)
        self._add(Reference, catalogue.references)
        for name, model in _CATALOGUE_ITEMS.items():
            self._add(model, getattr(catalogue, name))
        self._add_entries(catalogue.shared, None, shared=True)
        self._add_entries(catalogue.entries, None)

    def _add(self, model: Any, values: Iterable[data.Value], holder: int | None = None) -> None:
        self.rows[model] += [(holder, (n, *model.values_of(v))) for n, v in enumerate(values)]

    def _add_entries(
        self, entries: Iterable[data.Entry], parent: int | None, *, shared: bool = False
    ) -> None:
        for position, entry in enumerate(entries):
            index = len(self.places)
            self.places.append((parent, entry.key, entry.target))
            self.rows[Entry].append((parent, (shared, position, *Entry.values_of(entry))))
            for name, model in _ENTRY_PARTS.items():
                if parts := getattr(entry, name):
                    self._add(model, parts, index)
            self._add_entries(entry.entries, index)

    def save(self, game: Game) -> None:
        """Replace the game's rows for this catalogue with these."""
        faction, old = self.faction, game.factions.filter(key=self.faction.key).first()
        faction.game, ids = game, self._assign_entry_ids(old)
        if old:
            _delete_rows(old)
            faction.pk, faction.edits = old.pk, old.edits + 1
        models.Model.save(faction)  # Its own `save` would count this as an edit.
        for model, rows in self.rows.items():
            if model is Entry:
                names = ["id", "faction_id", "parent_id", "shared"]
                values = [(ids[n], faction.pk, ids[p], *row) for n, (p, row) in enumerate(rows)]
            elif model is CostType:
                names, values = ["faction_id"], [(faction.pk, *row) for _holder, row in rows]
            elif model in (Book, Rule):
                names = ["game_id", "catalogue"]
                values = [(game.pk, faction.key, *row) for _holder, row in rows]
            else:
                names = ["faction_id", "entry_id"]
                values = [(faction.pk, ids[holder], *row) for holder, row in rows]
            _insert(model, [*names, "position", *model.value_columns()], values)

    def _assign_entry_ids(self, old: Faction | None) -> dict[int | None, int | None]:
        """Return each entry's id by its index. An existing entry keeps its id, page and history."""
        known: defaultdict[_Place, list[int]] = defaultdict(list)
        if old:
            rows = Entry.objects.filter(faction=old).reverse()
            for pk, parent, key, target in rows.values_list("pk", "parent", "key", "target"):
                known[parent, key, target].append(pk)
        ids: dict[int | None, int | None] = {None: None}
        fresh = iter(_reserve_entry_ids(len(self.places)))
        for index, (holder, key, target) in enumerate(self.places):
            same = known.get((ids[holder], key, target))
            ids[index] = same.pop() if same else next(fresh)
        return ids


def _reserve_entry_ids(count: int) -> Iterable[int]:
    table = Entry._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            sequence = (
                "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)"
            )
            cursor.execute(sequence, [table, count])
            return [pk for (pk,) in cursor.fetchall()]
        # SQLite has one writer at a time, so nobody else can take these ids.
        cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        first = (cursor.fetchone()[0] or 0) + 1
        return range(first, first + count)


def _insert(model: type[StructRow], names: list[str], rows: list[tuple[Any, ...]]) -> None:
    columns = ", ".join(map(connection.ops.quote_name, names))
    placeholders = ", ".join(["%s"] * len(names))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({placeholders})", rows
        )


def stamp_of(factions: Iterable[Faction]) -> str:
    """Return a digest of a draft's state, which any edit changes."""
    edits = sorted((faction.pk, faction.edits) for faction in factions)
    return hashlib.sha256(repr(edits).encode()).hexdigest()


def lock_draft(game: Game, stamp: str, refusal: Refusal) -> list[Faction]:
    """Lock and return the game's factions. Raise `refusal` if the draft has another stamp."""
    factions = list(game.factions.select_for_update().defer("logic", "note"))
    if stamp_of(factions) != stamp:
        raise refusal
    return factions


def lock_unedited(game: Game, factions: dict[str, Faction]) -> None:
    """Lock the draft, or refuse if it was edited since `factions` were read."""
    lock_draft(game, stamp_of(factions.values()), concurrent_edit_refusal())


def concurrent_edit_refusal() -> Refusal:
    return Refusal("busy", _("The game was edited meanwhile, so nothing was done. Try again."))


def delete_draft(faction: Faction) -> None:
    """Delete a faction and all of its rows."""
    _delete_rows(faction)
    faction.delete()


def _delete_rows(faction: Faction) -> None:
    CostType.objects.filter(faction=faction).delete()
    for model in _ENTRY_PARTS.values():
        model.objects.filter(faction=faction).delete()
    for item_model in _CATALOGUE_ITEMS.values():
        _items_of(faction, item_model).delete()
    # The ORM would load every entry to follow cascades that are already empty.
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {Entry._meta.db_table} WHERE faction_id = %s", [faction.pk])
