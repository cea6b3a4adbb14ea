"""Between a catalogue and its rows, with nothing lost either way."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db import connection, models

from rules.engine import data
from rules.engine.data import Catalogue
from rules.models import Book, Game, Rule
from rules.rows import StructRow
from units.models import Cost, CostType, Entry, Faction, Limit, Profile, Reference

_ENTRY_PARTS: dict[str, Any] = {
    "costs": Cost,
    "constraints": Limit,
    "profiles": Profile,
    "references": Reference,
}
_CATALOGUE_ITEMS: dict[str, type[Book | Rule]] = {"books": Book, "rules": Rule}


def read_draft(faction: Faction) -> Catalogue:
    parts: dict[str, defaultdict[int | None, list[Any]]] = {}
    for name, model in _ENTRY_PARTS.items():
        parts[name] = defaultdict(list)
        for part in model.objects.filter(faction=faction):
            parts[name][part.entry_id].append(part.to_struct())
    children: defaultdict[int | None, list[Entry]] = defaultdict(list)
    for row in Entry.objects.filter(faction=faction):
        children[row.parent_id].append(row)

    def entries(rows: Iterable[Entry]) -> tuple[data.Entry, ...]:
        return tuple(
            row.to_struct(
                entries=entries(children[row.pk]),
                **{name: tuple(found[row.pk]) for name, found in parts.items()},
            )
            for row in rows
        )

    catalogue: Catalogue = faction.to_struct(
        cost_types=tuple(row.to_struct() for row in CostType.objects.filter(faction=faction)),
        entries=entries(row for row in children[None] if not row.shared),
        shared=entries(row for row in children[None] if row.shared),
        profiles=tuple(parts["profiles"][None]),
        references=tuple(parts["references"][None]),
        **{
            name: tuple(row.to_struct() for row in _items_of(faction, model))
            for name, model in _CATALOGUE_ITEMS.items()
        },
    )
    return catalogue


def _items_of(faction: Faction, model: type[Book | Rule]) -> models.QuerySet[Any]:
    return model.objects.filter(game_id=faction.game_id, catalogue=faction.key)


class DraftRows:
    """A catalogue's rows, made ahead so that the transaction that saves them is short."""

    def __init__(self, catalogue: Catalogue, **columns: Any) -> None:
        self.faction = Faction.from_struct(catalogue, **columns)
        self.levels: list[list[Entry]] = []
        self.parts: defaultdict[Any, list[Any]] = defaultdict(list)
        self._add(CostType, catalogue.cost_types)
        self._add(Profile, catalogue.profiles)
        self._add(Reference, catalogue.references)
        for name, model in _CATALOGUE_ITEMS.items():
            self._add(model, getattr(catalogue, name), catalogue=catalogue.key)
        level = self._entries(catalogue.shared, shared=True) + self._entries(catalogue.entries)
        while level:
            self.levels.append([row for row, _ in level])
            level = [new for row, e in level for new in self._entries(e.entries, parent=row)]

    def _add(self, model: type[StructRow], values: Iterable[data.Value], /, **columns: Any) -> None:
        rows = (model.from_struct(v, position=at, **columns) for at, v in enumerate(values))
        self.parts[model].extend(rows)

    def _entries(
        self, entries: Iterable[data.Entry], **columns: Any
    ) -> list[tuple[Entry, data.Entry]]:
        made = [(Entry.from_struct(e, position=at, **columns), e) for at, e in enumerate(entries)]
        for row, entry in made:
            for name, model in _ENTRY_PARTS.items():
                self._add(model, getattr(entry, name), entry=row)
        return made

    def save(self, game: Game) -> None:
        """Put these rows in place of the game's own for the same catalogue."""
        faction, old = self.faction, game.factions.filter(key=self.faction.key).first()
        faction.game = game
        if old:
            _clear(old)
            faction.pk, faction.edits = old.pk, old.edits + 1
        models.Model.save(faction)  # Its own `save` would count this as an edit.
        batches: list[tuple[Any, list[Any]]] = [(Entry, level) for level in self.levels]
        for model, rows in (*batches, *self.parts.items()):
            for row in rows:
                row.faction_id, row.game_id = faction.pk, game.pk
            model.objects.bulk_create(rows, batch_size=2000)


def delete_draft(faction: Faction) -> None:
    _clear(faction)
    faction.delete()


def _clear(faction: Faction) -> None:
    CostType.objects.filter(faction=faction).delete()
    for model in _ENTRY_PARTS.values():
        model.objects.filter(faction=faction).delete()
    for item_model in _CATALOGUE_ITEMS.values():
        _items_of(faction, item_model).delete()
    # The ORM would load every entry to follow cascades that are already empty.
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {Entry._meta.db_table} WHERE faction_id = %s", [faction.pk])
