"""List what a faction's rows can refer to, by name, in a fixed number of queries."""

from collections.abc import Iterable
from functools import cached_property

from django.db.models import Min
from django.db.models.expressions import RawSQL
from django.urls import reverse
from django.utils.translation import gettext as _

from rules.engine import model as data
from rules.engine.model import CATEGORY, FORCE, GROUP, SELECTABLE, main_cost_type
from rules.models import Book, Rule
from units.models import CostType, Entry, Faction, Profile
from units.services.drafts import descendants_of, top_links_of

Choices = list[tuple[str, str]]
# A position after every imported one. Rows that share it keep their own order.
LAST_POSITION = 1_000_000
MAX_PARTS = 120  # With more inside an entry, its page lists only those directly in it.
_ANCESTORS_SQL = """WITH RECURSIVE around(id) AS (SELECT parent_id FROM units_entry WHERE id = %s
    UNION SELECT e.parent_id FROM units_entry e JOIN around ON e.id = around.id)
    SELECT id FROM around"""


def admin_url_of(entry: Entry) -> str:
    """Return the address of an entry's one admin page, which keeps its history in one place."""
    page = entry.type if entry.type in ("unit", "upgrade", FORCE, CATEGORY) else "entry"
    if entry.type == "model" and entry.parent_id is None:
        page = "unit"
    return reverse(f"admin:units_{page}_change", args=[entry.pk])


def _sort_by_name(pairs: Iterable[tuple[str, str]]) -> Choices:
    return sorted(dict(pairs).items(), key=lambda pair: pair[1].casefold())


class Vocabulary:
    """The draft's categories, ratings, rules and so on that one faction can see."""

    def __init__(self, faction: Faction) -> None:
        others = Faction.objects.filter(game_id=faction.game_id)
        self.factions = {other.key: other for other in others}
        self.game_id, seen = faction.game_id, [faction.key]
        seen += [key for key, other in self.factions.items() if other.type == "system"]
        for key in seen:
            links = (link["target"] for link in self.factions[key].logic.get("links", ()))
            seen += [key for key in links if key in self.factions and key not in seen]
        self.visible = [self.factions[key] for key in seen]
        self.entries = Entry.objects.filter(faction__in=self.visible)

    def is_near(self, row: Entry) -> bool:
        """Whether logic written here would mean this row, of several namesakes."""
        return False

    @cached_property
    def cost_types(self) -> list[data.CostType]:
        """The cost types, with the main one first."""
        rows = CostType.objects.filter(faction__in=self.visible)
        order = [faction.pk for faction in sorted(self.visible, key=lambda f: f.type != "system")]
        found = [row.to_struct() for row in sorted(rows, key=lambda r: order.index(r.faction_id))]
        main = main_cost_type(found)
        return sorted(found, key=lambda cost_type: cost_type.key != main)

    @cached_property
    def system(self) -> data.Catalogue:
        """As much of the game system as prices depend on."""
        usual = next((f.default_rating for f in self.visible if f.type == "system"), "")
        return data.Catalogue("", "", cost_types=tuple(self.cost_types), default_rating=usual)

    @cached_property
    def categories(self) -> Choices:
        return _sort_by_name(self.entries.filter(type=CATEGORY).values_list("key", "name"))

    @cached_property
    def ratings(self) -> Choices:
        found = self.entries.filter(kind="rating", shared=True)
        return list(dict(found.values_list("key", "name")).items())

    @cached_property
    def shared(self) -> Choices:
        """The shared entries and groups that a link can offer."""
        found = self.entries.filter(shared=True, target="", type__in=(*SELECTABLE, GROUP))
        return _sort_by_name(found.exclude(kind="rating").values_list("key", "name"))

    @cached_property
    def profiles(self) -> dict[str, tuple[int, str]]:
        """The id and name of each shared stat line, by key."""
        found = Profile.objects.filter(faction__in=self.visible, entry=None)
        return {key: (pk, name) for key, pk, name in found.values_list("key", "pk", "name")}

    @cached_property
    def stats(self) -> dict[str, str]:
        """The stats' names by key, from one stat line of each type."""
        lines = Profile.objects.filter(faction__in=self.visible).order_by()
        firsts = lines.values("type_key").annotate(first=Min("pk")).values("first")
        found = Profile.objects.filter(pk__in=firsts).values_list("logic", flat=True)
        return {stat["key"]: stat["name"] for logic in found for stat in logic.get("stats", ())}

    @cached_property
    def rules(self) -> Choices:
        return self._list_choices(Rule)

    @cached_property
    def books(self) -> Choices:
        return self._list_choices(Book)

    def _list_choices(self, model: type[Book | Rule]) -> Choices:
        keys = [faction.key for faction in self.visible]
        found = model.objects.filter(game_id=self.game_id, catalogue__in=keys)
        return _sort_by_name(found.values_list("key", "name"))


class EntryContext(Vocabulary):
    """One entry in its place: its ancestors, its parts, and what those refer to."""

    def __init__(self, entry: Entry) -> None:
        super().__init__(entry.faction)
        self.entry = entry
        self.ancestors = list(Entry.objects.filter(pk__in=RawSQL(_ANCESTORS_SQL, [entry.pk])))
        self.parts = list(descendants_of(entry).prefetch_related("costs", "limits"))
        if len(self.parts) > MAX_PARTS:
            self.parts = [part for part in self.parts if part.parent_id == entry.pk]
        self.by_id = {row.pk: row for row in (*self.ancestors, entry, *self.parts)}
        self.parts_to_delete: list[Entry] = []
        rated = (row.logic.get("ratings") for row in (entry, *reversed(self.path_to(entry))))
        usable = entry.shared and entry.type != "unit" and entry.kind != "rating"
        self.own_ratings = next(filter(None, rated), list(dict(self.ratings)) if usable else [])

    @classmethod
    def of(cls, entry: Entry) -> "EntryContext":
        """Return the one instance for an entry, which a page's form and its inlines share."""
        if "context" not in entry.__dict__:
            entry.__dict__["context"] = cls(entry)
        found: EntryContext = entry.__dict__["context"]
        return found

    def is_near(self, row: Entry) -> bool:
        return row.key in self._keys_in_unit

    @cached_property
    def _keys_in_unit(self) -> set[str]:
        return {
            key for pair in descendants_of(self.top).values_list("key", "target") for key in pair
        }

    @property
    def top(self) -> Entry:
        """The outermost entry around it, or else itself."""
        return (*self.path_to(self.entry), self.entry)[0]

    def path_to(self, row: Entry) -> list[Entry]:
        """Return a row's ancestors, outermost first."""
        parent = self.by_id.get(row.parent_id or 0)
        return [*self.path_to(parent), parent] if parent else []

    @cached_property
    def link_targets(self) -> dict[str, Entry]:
        """The targets of the links on the page, by key."""
        keys = {row.target for row in self.by_id.values()}
        found = (
            self.entries.filter(key__in=keys, target="").exclude(key="").prefetch_related("costs")
        )
        return {row.key: row for row in sorted(found, key=lambda row: row.shared)}

    @cached_property
    def names(self) -> dict[str, str]:
        """The names of what the page refers to, by key."""
        rows = (*self.link_targets.values(), *self.by_id.values())
        return {
            **dict(self.categories),
            **dict(self.ratings),
            **{row.key: row.name for row in rows if row.name},
            **{cost_type.key: cost_type.name.strip() for cost_type in self.cost_types},
        }

    @cached_property
    def offers(self) -> list[Entry]:
        """The links of its own faction that say which category it is in."""
        own = (
            link for link in top_links_of(self.entry) if link.faction_id == self.entry.faction_id
        )
        return [link for link in own if link.primary]

    @cached_property
    def factions_to_offer(self) -> list[Faction]:
        """The factions whose forces could be offered it, if it is a shared upgrade."""
        if not (self.entry.shared and self.entry.type == "upgrade" and self.entry.kind != "rating"):
            return []
        game = data.GameData.of([faction.to_struct() for faction in self.factions.values()])
        keys = data.catalogues_that_see(game, self.entry.faction.key)
        return [self.factions[heading.key] for heading in game.playable if heading.key in keys]

    @cached_property
    def stat_lines(self) -> list[Profile]:
        """Its own stat lines, and then those of its parts."""
        found = Profile.objects.filter(entry__in=[self.entry, *self.parts])
        return sorted(found, key=lambda line: line.entry_id != self.entry.pk)

    def name_of(self, row: Entry) -> str:
        return row.name or self.names.get(row.target, row.target)

    def target_of(self, row: Entry) -> Entry:
        """Return the shared entry that a link stands for, or else the row itself."""
        return self.link_targets.get(row.target, row)

    @cached_property
    def models(self) -> Choices:
        """The models that an upgrade here could replace, or be priced for."""
        near = (
            self.entries
            if self.top.shared and self.top.type != "unit"
            else descendants_of(self.top)
        )
        found = _sort_by_name(near.filter(type="model").values_list("key", "name"))
        return [("model", _("Every model")), *found]
