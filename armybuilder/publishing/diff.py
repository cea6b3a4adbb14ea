"""List what differs between two releases, in players' words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import replace

from armybuilder.common.formatting import format_number
from rules.engine.model import (
    LINK,
    Catalogue,
    Constraint,
    Cost,
    Entry,
    GameData,
    Profile,
    flatten_modifiers,
    has_modifier_for,
    walk_entries,
)
from units.formats.packs.shorthand import cost_at_rating
from units.models import Blob, Release
from units.prices.figures import describe_case
from units.services.merge import find_changed_pairs
from units.services.releases import load_written_game

Path = tuple[str, ...]
_ITEMISED_FIELDS = {"costs", "constraints", "profiles", "references", "entries", "name", "note"}
_ITEMISED_FIELDS |= {"primary", "primary_at", "hidden", "ratings", "unique"}


@dataclass(frozen=True, slots=True)
class Change:
    """One difference between two releases."""

    kind: str  # added, removed, renamed, price, limit, stat, rule or other
    faction: str
    subject: str
    text: str
    old: str = ""
    new: str = ""

    @property
    def sentence(self) -> str:
        return f"{self.subject}: {self.text}"


def changes_of(release: Release) -> list[Change]:
    """Return a release's changes from the one that it replaced. A game's first has none."""
    return diff_releases(release.previous, release) if release.previous else []


def diff_releases(old: Release | None, new: Release) -> list[Change]:
    """Return what differs between two releases. With no `old`, every catalogue is added."""
    before, after = load_written_game(old or new), load_written_game(new)
    changes = [
        change
        for was, now in load_changed_catalogues(old, new)
        for change in _Differ(before, after, was, now).diff_catalogue()
    ]
    if before.companion != after.companion:
        changes.append(
            Change("other", after.system.name, after.system.name, _("companion revised"))
        )
    return list(dict.fromkeys(changes))  # A shared entry and the link that offers it are one.


def load_changed_catalogues(
    old: Release | None, new: Release
) -> Iterator[tuple[Catalogue | None, Catalogue | None]]:
    """Yield each catalogue that differs, before and after, as written. No other is loaded."""
    was, now = old.written if old else {}, new.written
    for key in now | was:
        if was.get(key) != now.get(key):
            yield (
                Blob.load(was[key]) if key in was else None,
                Blob.load(now[key]) if key in now else None,
            )


def find_changed_fields(old: Any, new: Any) -> set[str]:
    """Return the names of the fields in which two structs differ."""
    return {name for name in old.__struct_fields__ if getattr(old, name) != getattr(new, name)}


def _format_limit(limit: Constraint | None) -> str:
    """Return a limit's figure, or "" for -1, which in game data means no limit."""
    return format_number(limit.value) if limit and (limit.negative or limit.value != -1) else ""


class _Differ:
    """Compares two versions of one catalogue."""

    def __init__(
        self, before: GameData, after: GameData, old: Catalogue | None, new: Catalogue | None
    ) -> None:
        some = new or old
        assert some
        self.before, self.after, self.old, self.new = before, after, old, new
        self.key, self.faction = some.key, some.name

    def name_of(self, key: str) -> str:
        """Return the name for a key, from the newer release if that has it."""
        for faction in filter(None, (game.faction(self.key) for game in (self.after, self.before))):
            if found := faction.rule(key) or faction.profile(key):
                return found.name
            if (name := faction.name_of(key)) != key:
                return name
        return self.after.cost_names.get(key, key)

    def report(self, kind: str, path: Path, text: str, old: str = "", new: str = "") -> Change:
        return Change(kind, self.faction, " › ".join(path) or self.faction, text, old, new)

    def report_values(
        self, kind: str, path: Path, what: str, old: str, new: str, unit: str = ""
    ) -> Change:
        text = f"{what} {old or _('none')} → {new or _('none')} {unit}".strip()
        return self.report(kind, path, text, old, new)

    def report_added_or_removed(self, path: Path, old: object) -> Change:
        if old is None:
            return self.report("added", path, _("added"))
        return self.report("removed", path, _("removed"))

    def diff_catalogue(self) -> Iterator[Change]:
        old, new = self.old, self.new
        if old is None or new is None:
            yield self.report_added_or_removed((), old)
            return
        if old.name != new.name:
            yield self.report_values("renamed", (), "", old.name, new.name)
        yield from self.diff_entries((*old.entries, *old.shared), (*new.entries, *new.shared), ())
        yield from self.diff_profiles(old.profiles, new.profiles, ())
        for was, now in find_changed_pairs(old.rules, new.rules):
            path = ((now or was).name,)
            if was and now:
                retired = now.status == "retired" != was.status
                yield self.report("rule", path, _("retired") if retired else _("rule revised"))
            else:
                yield self.report_added_or_removed(path, was)
        fields = find_changed_fields(old, new) - {"name", "entries", "shared", "profiles", "rules"}
        if fields - {"revision", "companion"}:
            yield self.report("other", (), _("general details revised"))

    def diff_entries(
        self, old: Sequence[Entry], new: Sequence[Entry], path: Path, ratings: Sequence[str] = ()
    ) -> Iterator[Change]:
        for was, now in find_changed_pairs(old, new):
            entry = now or was
            here = (*path, entry.name or self.name_of(entry.target))
            if was and now:
                yield from self.diff_entry(was, now, here, now.ratings or ratings)
            else:
                yield self.report_added_or_removed(here, was)

    def diff_entry(
        self, old: Entry, new: Entry, path: Path, ratings: Sequence[str]
    ) -> Iterator[Change]:
        """Compare two versions of an entry whose unit may have these `ratings`."""
        if old.name != new.name:
            yield self.report_values("renamed", path, _("name"), old.name, new.name)
        yield from self.diff_costs(old, new, path, ratings)
        yield from self.diff_limits(old.constraints, new.constraints, path)
        yield from self.diff_availability(old, new, path)
        yield from self.diff_profiles(old.profiles, new.profiles, path)
        for was, now in find_changed_pairs(old.references, new.references):
            gains_or_loses = _("gains %(name)s") if now else _("loses %(name)s")
            text = _("revises %(name)s") if was and now else gains_or_loses
            yield self.report("rule", path, text % {"name": self.name_of((now or was).target)})
        if old.note != new.note:
            yield self.report("other", path, _("note revised"))
        repriced = self.diff_modifier_prices(old, new, path)
        yield from repriced
        itemised = _ITEMISED_FIELDS | {"modifiers"} if repriced else _ITEMISED_FIELDS
        if find_changed_fields(old, new) - itemised:
            yield self.report("other", path, _("conditions or details revised"))
        yield from self.diff_entries(old.entries, new.entries, path, ratings)

    def diff_modifier_prices(self, old: Entry, new: Entry, path: Path) -> list[Change]:
        """Return the changes to prices in its modifiers, if nothing else in those differs."""
        before, after = (list(flatten_modifiers(entry.modifiers)) for entry in (old, new))
        if len(before) != len(after):
            return []
        changes = []
        for was, now in zip(before, after, strict=True):
            if was == now:
                continue
            unit = self.after.cost_names.get(now.modifier.field)
            alike = replace(was.modifier, value=now.modifier.value) == now.modifier
            alike = alike and (was.conditions, was.repeats) == (now.conditions, now.repeats)
            if not (unit and alike) or was.number is None or now.number is None:
                return []
            figures = format_number(was.number), format_number(now.number)
            case = f"({describe_case(now, self.name_of)})"
            changes.append(self.report_values("price", path, case, *figures, unit))
        return changes

    def diff_availability(self, old: Entry, new: Entry, path: Path) -> Iterator[Change]:
        if old.primary != new.primary:
            names = self.name_of(old.primary), self.name_of(new.primary)
            yield self.report_values("other", path, _("category"), *names)
        if old.ratings != new.ratings:
            was, now = (", ".join(map(self.name_of, entry.ratings)) for entry in (old, new))
            yield self.report_values("other", path, _("ratings"), was, now)
        if old.hidden != new.hidden:
            yield self.report("other", path, _("no longer offered") if new.hidden else _("offered"))
        if old.unique != new.unique:
            text = _("at most one in an army") if new.unique else _("no longer one in an army")
            yield self.report("limit", path, text)

    def find_target(self, game: GameData, entry: Entry) -> Entry | None:
        faction = game.faction(self.key) if entry.type == LINK else None
        return faction.target(LINK, entry.target) if faction else None

    def has_priced_models(self, entry: Entry) -> bool:
        """Whether it has models with costs, so that its own cost is only a part of its price."""
        for inner in walk_entries(entry.entries):
            target = self.find_target(self.after, inner) or inner
            if target.type == "model" and any(c.value for c in (*inner.costs, *target.costs)):
                return True
        return False

    def format_fallback(self, game: GameData, entry: Entry, cost: Cost) -> str:
        """Return what an entry pays when it has no figure of its own for this cost."""
        target = self.find_target(game, entry)
        has_own_cost = any(own.type == cost.type for own in entry.costs)
        if target and not has_own_cost and has_modifier_for(target.modifiers, cost.type):
            return _("the shared price")
        return format_number(
            cost_at_rating(entry, cost.type, cost.rating, game.system, target).value
        )

    def diff_costs(
        self, old: Entry, new: Entry, path: Path, ratings: Sequence[str]
    ) -> Iterator[Change]:
        for was, now in find_changed_pairs(old.costs, new.costs):
            cost = now or was
            rating = self.name_of(cost.rating) if cost.rating else ""
            rated = {each.rating for each in new.costs if each.type == cost.type} - {""}
            if rated and not cost.rating:
                others = [key for key in ratings if key not in rated]
                if ratings and not others:
                    yield self.report("other", path, _("a figure that no rating pays was revised"))
                    continue
                rating = ", ".join(map(self.name_of, others)) or _("other ratings")
                cost = replace(cost, rating=others[0] if others else "")
            unit = (self.before.cost_names | self.after.cost_names).get(cost.type, "")
            before = (
                format_number(was.value) if was else self.format_fallback(self.before, old, cost)
            )
            after = format_number(now.value) if now else self.format_fallback(self.after, new, cost)
            if before != after:
                what = f"{rating} {_('own cost') if self.has_priced_models(new) else ''}".strip()
                if per := new.per or (self.find_target(self.after, new) or new).per:
                    unit = _("%(unit)s per %(what)s") % {"unit": unit, "what": self.name_of(per)}
                yield self.report_values("price", path, what, before, after, unit)
            elif was and now:
                sourced = _("%(price)s is no longer a sample")
                text = _("%(price)s is now a sample") if now.sample else sourced
                yield self.report(
                    "price", path, text % {"price": f"{rating} {after} {unit}".strip()}
                )

    def diff_limits(
        self, old: Sequence[Constraint], new: Sequence[Constraint], path: Path
    ) -> Iterator[Change]:
        for was, now in find_changed_pairs(old, new):
            what = _("minimum") if (now or was).type == "min" else _("maximum")
            before, after = _format_limit(was), _format_limit(now)
            if before != after:
                yield self.report_values("limit", path, what, before, after)
            else:
                yield self.report("limit", path, _("%(limit)s revised") % {"limit": what})

    def diff_profiles(
        self, old: Sequence[Profile], new: Sequence[Profile], path: Path
    ) -> Iterator[Change]:
        for was, now in find_changed_pairs(old, new):
            name = (now or was).name
            here = path if path[-1:] == (name,) else (*path, name)
            if not (was and now):
                yield self.report("stat", here, _("stats added") if now else _("stats removed"))
                continue
            for before, after in find_changed_pairs(was.stats, now.stats):
                values = before.value if before else "", after.value if after else ""
                yield self.report_values("stat", here, (after or before).name, *values)
            if was.stats == now.stats:
                yield self.report("stat", here, _("stat line revised"))
