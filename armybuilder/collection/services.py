"""Read and change what a player owns. Pages and the API both call these."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from armybuilder.accounts.models import User
from armybuilder.accounts.owners import Owner
from armybuilder.collection.models import OwnedUnit
from armybuilder.collection.units import units_of
from armybuilder.games.lookup import published_games
from rules.engine.model import FactionData
from rules.errors import Refusal
from rules.models import Game
from units.services.releases import load_release

MAX_COUNT = 9999  # Models of one unit.
MAX_UNITS = 2000  # In one faction's collection.


@dataclass(frozen=True, slots=True)
class Holding:
    """The models that a player owns of one unit."""

    key: str
    name: str
    count: int
    is_in_data: bool  # False for a write-in, or for a unit that an update has removed.


@dataclass(frozen=True, slots=True)
class Shelf:
    """A player's models of one faction, under the names that one release gives them."""

    owner: Owner
    game: Game
    faction: FactionData

    def read(self) -> dict[str, Holding]:
        """Return the holdings by key, in order of name."""
        units, found = units_of(self.faction), []
        for key, rows in self._group_rows().items():
            is_in_data = key in units.by_key
            name = units.name_of(key) if is_in_data else rows[0].name
            found.append(Holding(key, name, sum(row.count for row in rows), is_in_data))
        return {each.key: each for each in sorted(found, key=lambda each: each.name.casefold())}

    def set_counts(self, counts: Mapping[str, int], *, replace: bool = False) -> None:
        """Set the counts of the named units. 0 removes one, and `replace` removes all others.

        Refuse a name that is neither in the faction nor already on the shelf.
        """
        with transaction.atomic():
            rows, wanted = self._group_rows(), Counter[str]()
            for name, count in counts.items():
                key = units_of(self.faction).key_of(name)
                if key not in units_of(self.faction).by_key and key not in rows:
                    raise Refusal("unknown_unit", self._describe_unknown(name))
                wanted[key] += count
            for key in sorted({*wanted, *(rows if replace else ())}):
                old = rows.get(key, [])
                self._write(key, old[0].name if old else key, wanted[key], old)

    def raise_counts(self, needed: Mapping[str, int]) -> None:
        """Raise the counts of the named units, which may be write-ins, to at least these."""
        with transaction.atomic():
            rows = self._group_rows()
            for name, count in needed.items():
                old = rows.get(key := units_of(self.faction).key_of(name), [])
                if count > sum(row.count for row in old):
                    self._write(key, name, min(count, MAX_COUNT), old)
            if self._rows().count() > MAX_UNITS:
                message = _("A faction's collection may have at most %d different units.")
                raise Refusal("too_large", message % MAX_UNITS)

    def _rows(self) -> QuerySet[OwnedUnit]:
        # The name counts only for a key that the game has lost, since factions can be namesakes.
        rekeyed = Q(faction_name=self.faction.name) & ~Q(faction__in=self.faction.game.headings)
        return OwnedUnit.objects.filter(
            self.owner.owns, Q(faction=self.faction.key) | rekeyed, game=self.game
        )

    def _group_rows(self) -> dict[str, list[OwnedUnit]]:
        """Return the rows by their unit's key in this release, which may have merged two units."""
        groups: dict[str, list[OwnedUnit]] = {}
        for row in self._rows():
            key = units_of(self.faction).find_key(row.name, row.entry) or row.key
            groups.setdefault(key, []).append(row)
        return groups

    def _write(self, key: str, name: str, count: int, old: list[OwnedUnit]) -> None:
        """Replace a unit's rows with one. `name` is for a unit that the data lacks."""
        unit = units_of(self.faction).by_key.get(key)
        name = unit.entry.name if unit else name
        if not 0 <= count <= MAX_COUNT:
            raise Refusal("invalid_request", f"{name}: {describe_valid_counts()}")
        kept = (self.faction.key, key) if count else None
        outdated = [row.pk for row in old if (row.faction, row.key) != kept]
        OwnedUnit.objects.filter(pk__in=outdated).delete()
        if count:
            entry = unit.entry.key if unit else old[0].entry if old else ""
            OwnedUnit.objects.update_or_create(
                {"faction_name": self.faction.name, "name": name, "entry": entry, "count": count},
                user=self.owner.user,
                guest=self.owner.guest,
                game=self.game,
                faction=self.faction.key,
                key=key,
            )

    def _describe_unknown(self, name: str) -> str:
        message = _("%(faction)s has no unit “%(name)s”.")
        message %= {"faction": self.faction.name, "name": name[:100]}
        if nearest := units_of(self.faction).names.suggest(name):
            message += " " + _("Did you mean “%s”?") % nearest[0]
        return message


def describe_valid_counts() -> str:
    return _("A count is a whole number from 0 to %s.") % f"{MAX_COUNT:,}"


def find_shelf(owner: Owner, slug: str, faction: str) -> Shelf:
    """Return the shelf for a faction's key or name, in its game's current release."""
    game = published_games().filter(slug=slug).first()
    if game is None:
        raise Refusal("not_found", _("There is no such game here."))
    data = load_release(game.current.release_id)
    headings = data.find_factions(faction)
    if not (found := data.faction(headings[0].key if headings else faction)):
        raise Refusal("not_found", _("The game has no such faction."))
    return Shelf(owner, game, found)


@dataclass(frozen=True, slots=True)
class ShelfSummary:
    game: Game
    faction: str  # Its key in the current release, or "" if that has lost the faction.
    faction_name: str
    rows: list[OwnedUnit]

    @property
    def models(self) -> int:
        return sum(row.count for row in self.rows)


def summarise_shelves(owner: Owner) -> list[ShelfSummary]:
    """Return a summary of each faction that the owner has models of. It loads no faction."""
    found: dict[tuple[int, str, str], ShelfSummary] = {}
    owned = OwnedUnit.objects.filter(owner.owns, game__in=published_games())
    for row in owned.select_related("game__current").order_by("game__name", "faction_name", "name"):
        data = load_release(row.game.current.release_id)
        heading = data.headings.get(row.faction) or next(
            (each for each in data.playable if each.name == row.faction_name), None
        )
        key, name = (heading.key, heading.name) if heading else ("", row.faction_name)
        summary = ShelfSummary(row.game, key, name, [])
        found.setdefault((row.game_id, key, name), summary).rows.append(row)
    return list(found.values())


def count_owned_models(owner: Owner, game: Game, factions: Iterable[FactionData]) -> Counter[str]:
    """Return the owner's models of these factions together, by collection key."""
    owned: Counter[str] = Counter()
    for faction in {faction.key: faction for faction in factions}.values():
        owned.update({key: each.count for key, each in Shelf(owner, game, faction).read().items()})
    return owned


def merge_guest_counts(guest: str, user: User) -> None:
    """Where a guest and the account that they enter both own a unit, keep the larger count.

    The two are the same models recorded twice, so they are not added.
    """
    own = {(row.game_id, row.faction, row.key): row for row in user.owned_units.all()}
    for row in OwnedUnit.objects.filter(user=None, guest=guest):
        if kept := own.get((row.game_id, row.faction, row.key)):
            min(row, kept, key=lambda each: each.count).delete()
