"""What differs between two releases, in players' words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import replace

from armybuilder.common.formatting import figure
from rules.engine.model import (
    LINK,
    Catalogue,
    Constraint,
    Cost,
    Entry,
    GameData,
    Profile,
    changes_field,
    flatten,
    walk,
)
from units.formats.packs.shorthand import cost_at_rating
from units.models import Blob, Release
from units.prices.figures import case_of
from units.services.merge import pairs
from units.services.releases import load_release

Path = tuple[str, ...]
_TOLD_APART = {"costs", "constraints", "profiles", "references", "entries", "name", "note"}
_TOLD_APART |= {"primary", "hidden", "ratings", "unique"}


@dataclass(frozen=True, slots=True)
class Change:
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
    """Against the release that it replaced. A game's first release has none."""
    return changes_between(release.previous, release) if release.previous else []


def changes_between(old: Release | None, new: Release) -> list[Change]:
    before, after = load_release((old or new).pk), load_release(new.pk)
    return [
        change
        for was, now in changed_catalogues(old, new)
        for change in _Differ(before, after, was, now).catalogue()
    ]


def changed_catalogues(
    old: Release | None, new: Release
) -> Iterator[tuple[Catalogue | None, Catalogue | None]]:
    """Each catalogue that differs, as it was written. The others are never loaded."""
    was, now = old.written if old else {}, new.written
    for key in now | was:
        if was.get(key) != now.get(key):
            yield (
                Blob.load(was[key]) if key in was else None,
                Blob.load(now[key]) if key in now else None,
            )


def differing_fields(old: Any, new: Any) -> set[str]:
    return {name for name in old.__struct_fields__ if getattr(old, name) != getattr(new, name)}


def _bound(limit: Constraint | None) -> str:
    """Nothing for -1, which is how game data says that there is no limit."""
    return figure(limit.value) if limit and (limit.negative or limit.value != -1) else ""


def _has_priced_models(entry: Entry) -> bool:
    """Then the entry's own cost is only a part of its price."""
    return any(e.type == "model" and any(c.value for c in e.costs) for e in walk(entry.entries))


class _Differ:
    def __init__(
        self, before: GameData, after: GameData, old: Catalogue | None, new: Catalogue | None
    ) -> None:
        some = new or old
        assert some
        self.games, self.old, self.new = (after, before), old, new
        self.key, self.faction = some.key, some.name

    def name(self, key: str) -> str:
        for faction in filter(None, (game.faction(self.key) for game in self.games)):
            if found := faction.rule(key) or faction.profile(key):
                return found.name
            if (name := faction.name_of(key)) != key:
                return name
        return self.games[0].cost_names.get(key, key)

    def said(self, kind: str, path: Path, text: str) -> Change:
        return Change(kind, self.faction, " › ".join(path) or self.faction, text)

    def changed(
        self, kind: str, path: Path, what: str, old: str, new: str, unit: str = ""
    ) -> Change:
        text = f"{what} {old or _('none')} → {new or _('none')} {unit}".strip()
        return Change(kind, self.faction, " › ".join(path) or self.faction, text, old, new)

    def came_or_went(self, path: Path, old: object) -> Change:
        if old is None:
            return self.said("added", path, _("added"))
        return self.said("removed", path, _("removed"))

    def catalogue(self) -> Iterator[Change]:
        old, new = self.old, self.new
        if old is None or new is None:
            yield self.came_or_went((), old)
            return
        if old.name != new.name:
            yield self.changed("renamed", (), "", old.name, new.name)
        yield from self.entries((*old.entries, *old.shared), (*new.entries, *new.shared), ())
        yield from self.profiles(old.profiles, new.profiles, ())
        for was, now in pairs(old.rules, new.rules):
            path = ((now or was).name,)
            if was and now:
                retired = now.status == "retired" != was.status
                yield self.said("rule", path, _("retired") if retired else _("rule revised"))
            else:
                yield self.came_or_went(path, was)
        fields = differing_fields(old, new) - {"name", "entries", "shared", "profiles", "rules"}
        if fields - {"revision"}:
            yield self.said("other", (), _("general details revised"))

    def entries(self, old: Sequence[Entry], new: Sequence[Entry], path: Path) -> Iterator[Change]:
        for was, now in pairs(old, new):
            entry = now or was
            here = (*path, entry.name or self.name(entry.target))
            if was and now:
                yield from self.entry(was, now, here)
            else:
                yield self.came_or_went(here, was)

    def entry(self, old: Entry, new: Entry, path: Path) -> Iterator[Change]:
        if old.name != new.name:
            yield self.changed("renamed", path, _("name"), old.name, new.name)
        yield from self.costs(old, new, path)
        yield from self.limits(old.constraints, new.constraints, path)
        yield from self.offer(old, new, path)
        yield from self.profiles(old.profiles, new.profiles, path)
        for was, now in pairs(old.references, new.references):
            came_or_went = _("gains %(name)s") if now else _("loses %(name)s")
            text = _("revises %(name)s") if was and now else came_or_went
            yield self.said("rule", path, text % {"name": self.name((now or was).target)})
        if old.note != new.note:
            yield self.said("other", path, _("note revised"))
        repriced = self.prices_in_logic(old, new, path)
        yield from repriced
        if differing_fields(old, new) - _TOLD_APART - ({"modifiers"} if repriced else set()):
            yield self.said("other", path, _("conditions or details revised"))
        yield from self.entries(old.entries, new.entries, path)

    def prices_in_logic(self, old: Entry, new: Entry, path: Path) -> list[Change]:
        """The prices that its modifiers give, if those are all that differs in them."""
        before, after = (list(flatten(entry.modifiers)) for entry in (old, new))
        if len(before) != len(after):
            return []
        changes = []
        for was, now in zip(before, after, strict=True):
            if was == now:
                continue
            unit = self.games[0].cost_names.get(now.modifier.field)
            alike = replace(was.modifier, value=now.modifier.value) == now.modifier
            alike = alike and (was.conditions, was.repeats) == (now.conditions, now.repeats)
            if not (unit and alike) or was.number is None or now.number is None:
                return []
            figures = figure(was.number), figure(now.number)
            changes.append(
                self.changed("price", path, f"({case_of(now, self.name)})", *figures, unit)
            )
        return changes

    def offer(self, old: Entry, new: Entry, path: Path) -> Iterator[Change]:
        if old.primary != new.primary:
            names = self.name(old.primary), self.name(new.primary)
            yield self.changed("other", path, _("category"), *names)
        if old.ratings != new.ratings:
            was, now = (", ".join(map(self.name, entry.ratings)) for entry in (old, new))
            yield self.changed("other", path, _("ratings"), was, now)
        if old.hidden != new.hidden:
            yield self.said("other", path, _("no longer offered") if new.hidden else _("offered"))
        if old.unique != new.unique:
            text = _("at most one in an army") if new.unique else _("no longer one in an army")
            yield self.said("limit", path, text)

    def unwritten(self, game: GameData, entry: Entry, cost: Cost) -> str:
        """What the entry pays with no figure of its own for this."""
        faction = game.faction(self.key) if entry.type == LINK else None
        target = faction.target(LINK, entry.target) if faction else None
        has_own_cost = any(own.type == cost.type for own in entry.costs)
        if target and not has_own_cost and changes_field(target.modifiers, cost.type):
            return _("the shared price")
        return figure(cost_at_rating(entry, cost.type, cost.rating, game.system, target).value)

    def costs(self, old: Entry, new: Entry, path: Path) -> Iterator[Change]:
        for was, now in pairs(old.costs, new.costs):
            cost = now or was
            rating = self.name(cost.rating) if cost.rating else ""
            unit = (self.games[1].cost_names | self.games[0].cost_names).get(cost.type, "")
            before = figure(was.value) if was else self.unwritten(self.games[1], old, cost)
            after = figure(now.value) if now else self.unwritten(self.games[0], new, cost)
            if before != after:
                what = f"{rating} {_('own cost') if _has_priced_models(new) else ''}".strip()
                yield self.changed("price", path, what, before, after, unit)
            elif was and now:
                sourced = _("%(price)s is no longer a sample")
                text = _("%(price)s is now a sample") if now.sample else sourced
                yield self.said("price", path, text % {"price": f"{rating} {after} {unit}".strip()})

    def limits(
        self, old: Sequence[Constraint], new: Sequence[Constraint], path: Path
    ) -> Iterator[Change]:
        for was, now in pairs(old, new):
            what = _("minimum") if (now or was).type == "min" else _("maximum")
            before, after = _bound(was), _bound(now)
            if before != after:
                yield self.changed("limit", path, what, before, after)
            else:
                yield self.said("limit", path, _("%(limit)s revised") % {"limit": what})

    def profiles(
        self, old: Sequence[Profile], new: Sequence[Profile], path: Path
    ) -> Iterator[Change]:
        for was, now in pairs(old, new):
            name = (now or was).name
            here = path if path[-1:] == (name,) else (*path, name)
            if not (was and now):
                yield self.said("stat", here, _("stats added") if now else _("stats removed"))
                continue
            for before, after in pairs(was.stats, now.stats):
                values = before.value if before else "", after.value if after else ""
                yield self.changed("stat", here, (after or before).name, *values)
            if was.stats == now.stats:
                yield self.said("stat", here, _("stat line revised"))
