"""Compile the shorthand that packs and the admin share into the engine's own terms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from msgspec.structs import replace

from rules.engine.model import (
    CATEGORY,
    GROUP,
    LINK,
    SEATS,
    ZERO,
    Catalogue,
    Condition,
    Constraint,
    Cost,
    Entry,
    FactionData,
    GameData,
    Modifier,
    Repeat,
    Requirement,
    format_decimal,
    walk_entries,
)

ONE = Decimal(1)
RATING_GROUP = "rating"
ANY_MODEL = "model"
MAX_TAKEN = 4  # How many models one replacement can tie up.
REPLACES = "replaces-"  # Starts the key of a category that an option has for each man it takes.
_UNIT_SCOPES = ("parent", "unit", "root-entry")
_OPPOSITES = {
    "atLeast": "lessThan",
    "atMost": "greaterThan",
    "equalTo": "notEqualTo",
    "instanceOf": "notInstanceOf",
    "and": "or",
}
_OPPOSITES |= {opposite: kind for kind, opposite in _OPPOSITES.items()}


def compile_catalogues(catalogues: Sequence[Catalogue]) -> list[Catalogue]:
    """Return all of a game's catalogues with their shorthand written out."""
    written = GameData.of(catalogues)
    return [compile_catalogue(catalogue, written) for catalogue in catalogues]


def compile_catalogue(catalogue: Catalogue, written: GameData) -> Catalogue:
    """Return the catalogue with its shorthand turned into groups, constraints and modifiers.

    `written` is its game, uncompiled: what a link compiles to depends on its target.
    """
    faction = written.faction(catalogue.key)
    assert faction
    compiler = _Compiler(catalogue, written.index(written.system.key).catalogue, faction)
    shared = tuple(map(compiler.compile_entry, catalogue.shared))
    entries = tuple(map(compiler.compile_entry, catalogue.entries))
    return replace(catalogue, shared=shared, entries=(*entries, *compiler.categories.values()))


def cost_at_rating(
    entry: Entry, cost_type: str, rating: str, system: Catalogue, target: Entry | None = None
) -> Cost:
    """Return what a written entry costs at a rating, before any modifiers.

    It pays its figure for that rating or else its plain one, and a link with neither pays its
    `target`'s. Failing those it pays the default rating's figure, or else nothing; a unit then
    pays the type's `per_unit`. With no rating at all, any of its figures is better than none.
    """
    own, shared = (
        {cost.rating: cost for cost in source.costs if cost.type == cost_type}
        for source in (entry, target or entry)
    )
    usual = system.default_rating
    for keys in ((rating, ""), (usual,)) if rating else (("", usual, *own, *shared),):
        for costs in (own, shared):
            for key in keys:
                if key in costs:
                    return costs[key]
    per_unit = next((kind.per_unit for kind in system.cost_types if kind.key == cost_type), ZERO)
    return Cost(cost_type, per_unit if (target or entry).type == "unit" else ZERO)


def walk_through_links(entry: Entry, faction: FactionData) -> Iterator[Entry]:
    """Yield an entry, all that is inside it, and all that its links lead to."""
    pending, seen = [entry], set()
    for top in pending:
        for inner in walk_entries([top]):
            yield inner
            if inner.type == LINK and inner.target not in seen:
                seen.add(inner.target)
                pending += filter(None, [faction.target(LINK, inner.target)])


def _negate(condition: Condition) -> Condition:
    if condition.type not in _OPPOSITES:
        return Condition(type="count", conditions=(condition,), min=0, max=0)
    if condition.type in ("and", "or"):
        condition = replace(condition, conditions=tuple(map(_negate, condition.conditions)))
    return replace(condition, type=_OPPOSITES[condition.type])


def _hide_unless(requirement: Requirement) -> Modifier:
    unmet = _negate(Condition(type="and", conditions=requirement.conditions))
    message, rule = requirement.message, requirement.rule
    return Modifier("set", "hidden", "true", (unmet,), message=message, rule=rule)


def _rating_condition(rating: str) -> Condition:
    return Condition(type="atLeast", value=ONE, scope="root-entry", child=rating, deep=True)


def _has_rated_costs(entry: Entry) -> bool:
    return any(cost.rating for cost in entry.costs)


def _count_any_model(modifier: Modifier, keys: set[str]) -> Modifier | None:
    """Return a modifier that repeats for one of `keys` as repeating for any model, or else None."""
    match modifier.repeats:
        case (repeat,) if repeat.child in keys and repeat.scope in _UNIT_SCOPES and not repeat.plus:
            return replace(modifier, repeats=(replace(repeat, child=ANY_MODEL),))
    return None


@dataclass
class _Compiler:
    catalogue: Catalogue
    system: Catalogue
    faction: FactionData  # As written.
    categories: dict[str, Entry] = field(default_factory=dict)  # Those that `replaces` needs.

    @cached_property
    def _ratings(self) -> tuple[str, ...]:
        shared = (*self.system.shared, *self.catalogue.shared)
        return tuple(entry.key for entry in shared if entry.kind == "rating")

    @cached_property
    def _given_categories(self) -> list[Entry]:
        return [e for index in self.faction.own for e in index.catalogue.entries if e.given_to]

    def compile_entry(
        self, entry: Entry, unit: Entry | None = None, ratings: tuple[str, ...] = ()
    ) -> Entry:
        """Compile an entry that is written inside `unit`, which may have these `ratings`."""
        target = self.faction.target(LINK, entry.target) if entry.type == LINK else None
        unit = entry if (target or entry).type == "unit" else unit
        ratings = entry.ratings or (target.ratings if target else ()) or ratings
        if entry.entries:
            inside = (self.compile_entry(inner, unit, ratings) for inner in entry.entries)
            entry = replace(entry, entries=tuple(inside))
        missing = self._find_missing_models(entry, target, unit) if target and unit else None
        entry = self._compile_fields(entry, target, ratings)
        return self._adapt_to_models(entry, target, missing) if target and missing else entry

    def _compile_fields(
        self, entry: Entry, target: Entry | None = None, ratings: tuple[str, ...] = ()
    ) -> Entry:
        if given := [each.key for each in self._given_categories if each.given_to == entry.type]:
            entry = replace(entry, categories=tuple(dict.fromkeys((*entry.categories, *given))))
        if entry.given_to:
            entry = replace(entry, given_to="")
        if entry.ratings:
            entry = self._add_rating_group(entry)
        if entry.type == "unit":
            entry = self._add_per_unit_costs(entry)
        overrides = entry.costs and target and (target.per or _has_rated_costs(target))
        if entry.per or _has_rated_costs(entry) or overrides:
            entry = self._compile_prices(entry, target, ratings)
        if entry.unique:
            once = Constraint(type="max", value=ONE, scope="roster", deep=True, child_forces=True)
            entry = replace(entry, unique=False, constraints=(*entry.constraints, once))
        if entry.replaces:
            entry = self._compile_replacement(entry)
        if any(constraint.per for constraint in entry.constraints):
            entry = self._compile_ratios(entry)
        if entry.requires:
            hiding = tuple(map(_hide_unless, entry.requires))
            entry = replace(entry, requires=(), modifiers=entry.modifiers + hiding)
        return entry

    def _find_missing_models(self, link: Entry, target: Entry, unit: Entry) -> set[str]:
        """Return the models that a shared upgrade is written for, and that this unit lacks."""
        ratios = (limit.per[0] for limit in target.constraints if len(limit.per) == 1)
        keys = filter(None, (link.per or target.per, target.replaces, *ratios))
        named = (self.faction.target(LINK, key) for key in keys)
        missing = {model.key for model in named if model and model.type == "model"}
        for inner in walk_through_links(unit, self.faction) if missing else ():
            missing -= {inner.key, inner.primary, *inner.categories}
        return missing

    def _adapt_to_models(self, link: Entry, target: Entry, missing: set[str]) -> Entry:
        """Make a compiled link count its unit's own models in place of the `missing` ones."""
        shared = (_count_any_model(m, missing) for m in self._compile_fields(target).modifiers)
        own = (_count_any_model(modifier, missing) or modifier for modifier in link.modifiers)
        return replace(link, modifiers=(*filter(None, shared), *own))

    def _add_rating_group(self, unit: Entry) -> Entry:
        """Give a unit its choice of rating.

        Every rating is linked and the unlisted ones hidden, so that a wrong one is explained.
        """
        shared = (*self.system.shared, *self.catalogue.shared)
        keys = dict.fromkeys([*self._ratings, *unit.ratings])
        links = (
            Entry("", type=LINK, target=key, hidden=key not in unit.ratings, cite=unit.cite)
            for key in keys
        )
        usual = (unit.default, self.system.default_rating, unit.ratings[0])
        default = next(key for key in usual if key in unit.ratings)
        cites = (entry.cite for entry in reversed(shared) if entry.key == default)
        group = Entry(
            RATING_GROUP,
            "Rating",
            GROUP,
            default=default,
            cite=unit.cite or next(cites, ""),
            constraints=(Constraint(type="min", value=ONE), Constraint(type="max", value=ONE)),
            entries=tuple(links),
        )
        return replace(unit, ratings=(), default="", entries=(group, *unit.entries))

    def _add_per_unit_costs(self, unit: Entry) -> Entry:
        priced = {cost.type for cost in unit.costs}
        usual = [t for t in self.system.cost_types if t.per_unit and t.key not in priced]
        return replace(unit, costs=(*unit.costs, *(Cost(t.key, t.per_unit) for t in usual)))

    def _compile_prices(
        self, entry: Entry, target: Entry | None, ratings: tuple[str, ...]
    ) -> Entry:
        """Turn prices by rating or per model into modifiers, which are what the engine reads.

        Prices by rating also stay among the costs, to be listed. A link's price takes the place of
        its target's.
        """
        costs: list[Cost] = []
        changes: list[Modifier] = []
        shared = target.costs if target else ()
        for key in dict.fromkeys(c.type for c in (*entry.costs, *(shared if entry.per else ()))):
            per = entry.per
            if target and any(cost.type == key for cost in shared):
                changes += self._cancel_price(target, key, per)
                per = per or target.per
            elif target and not shared:
                per = per or target.per
            listed, modifiers = self._build_price(entry, key, per, target, ratings)
            costs += listed
            changes += modifiers
        return replace(entry, per="", costs=tuple(costs), modifiers=(*changes, *entry.modifiers))

    def _cancel_price(self, target: Entry, key: str, per: str) -> list[Modifier]:
        """Return the modifiers that undo a shared price, where a link's own would add to it."""
        if target.per:
            added = self._build_price(target, key, target.per)[1]
            return [replace(modifier, type="decrement") for modifier in added]
        return [Modifier("set", key, "0")] if per and _has_rated_costs(target) else []

    def _build_price(
        self,
        entry: Entry,
        key: str,
        per: str,
        target: Entry | None = None,
        ratings: tuple[str, ...] = (),
    ) -> tuple[list[Cost], list[Modifier]]:
        """Return the costs and the modifiers for an entry's price in one cost type."""
        written = (*entry.costs, *(target.costs if target else ()))
        typed = [cost.rating for cost in written if cost.type == key and cost.rating]
        untyped = [r for r in ratings or self._ratings if r not in typed] if typed else []
        base = cost_at_rating(entry, key, "", self.system, target)
        rated = {
            rating: replace(cost_at_rating(entry, key, rating, self.system, target), rating=rating)
            for rating in (*untyped, *typed)
        }
        each = (Repeat(value=ONE, scope="unit", child=per, deep=True),) if per else ()
        operation = "increment" if each else "set"
        changes = [
            Modifier(operation, key, format_decimal(cost.value), (_rating_condition(rating),), each)
            for rating, cost in rated.items()
        ]
        if each:
            unrated = tuple(_negate(_rating_condition(rating)) for rating in rated)
            changes.append(Modifier(operation, key, format_decimal(base.value), unrated, each))
        unrated_cost = replace(base, rating="", value=ZERO if each else base.value)
        return [unrated_cost, *rated.values()], changes

    def _compile_replacement(self, entry: Entry) -> Entry:
        """Turn `replaces` into a limit of one per model, less the extra men tied up.

        All the entries that replace one model share that limit.
        """
        model = entry.replaces
        tags = [REPLACES + model, *(f"{REPLACES}{model}-{n}" for n in range(2, MAX_TAKEN + 1))]
        named = "Model" if model == ANY_MODEL else self.faction.name_of(model)
        name = f"{named} with other equipment"
        self.categories.update({tag: Entry(tag, name, CATEGORY, hidden=True) for tag in tags})
        limit = Constraint(
            type="max",
            value=ONE,
            scope="unit",
            deep=True,
            counts=(tags[0],),
            per=(model,),
            less=tuple(tags[1:]),
        )
        return replace(
            entry,
            replaces="",
            takes=1,
            categories=(*entry.categories, *tags[: max(1, entry.takes)]),
            constraints=(*entry.constraints, limit),
        )

    def _compile_ratios(self, entry: Entry) -> Entry:
        """Turn each limit with `per` into a limit of 0, and modifiers that raise it."""
        constraints, changes = list(entry.constraints), list[Modifier]()
        for position, limit in enumerate(entry.constraints):
            if limit.per:
                key = limit.key or f"{entry.type}-ratio-{position}"
                for operation, repeats in self._build_repeats(limit).items():
                    if repeats:
                        changes.append(
                            Modifier(operation, key, format_decimal(limit.value), (), repeats)
                        )
                changes.append(Modifier("floor", key, "0"))
                constraints[position] = replace(
                    limit, key=key, value=ZERO, per=(), less=(), every=1
                )
        return replace(
            entry, constraints=tuple(constraints), modifiers=(*entry.modifiers, *changes)
        )

    def _build_repeats(self, limit: Constraint) -> dict[str, tuple[Repeat, ...]]:
        """Return the repeats that raise or lower a ratio's limit, by type of modifier."""
        more = tuple(self._build_repeat(limit, tag) for tag in limit.per)
        fewer = tuple(self._build_repeat(limit, tag) for tag in limit.less)
        if limit.every != 1 and all(each.field == "selections" for each in (*more, *fewer)):
            # Separate repeats would each be rounded down.
            return {"increment": (replace(more[0], plus=limit.per[1:], less=limit.less),)}
        return {"increment": more, "decrement": fewer}

    def _build_repeat(self, limit: Constraint, tag: str) -> Repeat:
        is_cost = any(cost_type.key == tag for cost_type in self.system.cost_types)
        counted = tag if is_cost or tag == SEATS or tag.startswith("limit::") else "selections"
        return Repeat(
            field=counted,
            scope=limit.scope,
            child=tag if counted == "selections" else "any",
            value=Decimal(limit.every),
            deep=limit.deep,
            child_forces=limit.child_forces,
        )
