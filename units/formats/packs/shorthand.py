"""Compile the shorthand that packs and the admin share into the engine's own terms."""

from dataclasses import dataclass, field
from decimal import Decimal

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
    Modifier,
    Repeat,
    Requirement,
    format_decimal,
)

ONE = Decimal(1)
RATING_GROUP = "rating"
MAX_TAKEN = 4  # How many models one replacement can tie up.
_OPPOSITES = {
    "atLeast": "lessThan",
    "atMost": "greaterThan",
    "equalTo": "notEqualTo",
    "instanceOf": "notInstanceOf",
    "and": "or",
}
_OPPOSITES |= {opposite: kind for kind, opposite in _OPPOSITES.items()}


def compile_catalogue(catalogue: Catalogue, system: Catalogue) -> Catalogue:
    """Return the catalogue with its shorthand turned into groups, constraints and modifiers."""
    compiler = _Compiler(catalogue, system)
    shared = tuple(map(compiler.compile_entry, catalogue.shared))
    entries = tuple(map(compiler.compile_entry, catalogue.entries))
    return replace(catalogue, shared=shared, entries=(*entries, *compiler.categories.values()))


def cost_at_rating(
    entry: Entry, cost_type: str, rating: str, system: Catalogue, target: Entry | None = None
) -> Cost:
    """Return what a written entry costs at a rating, before any modifiers.

    Without a cost for that rating, it pays its unrated cost, else the default rating's, else its
    first. A link with no cost pays its `target`'s. A unit with none pays the type's `per_unit`.
    """
    for source in (entry, target or entry):
        costs = {cost.rating: cost for cost in source.costs if cost.type == cost_type}
        for key in (rating, "", system.default_rating, *costs):
            if key in costs:
                return costs[key]
    per_unit = next((kind.per_unit for kind in system.cost_types if kind.key == cost_type), ZERO)
    return Cost(cost_type, per_unit if (target or entry).type == "unit" else ZERO)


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


@dataclass
class _Compiler:
    catalogue: Catalogue
    system: Catalogue
    categories: dict[str, Entry] = field(default_factory=dict)  # Those that `replaces` needs.

    def compile_entry(self, entry: Entry) -> Entry:
        if entry.entries:
            entry = replace(entry, entries=tuple(map(self.compile_entry, entry.entries)))
        if entry.ratings:
            entry = self._add_rating_group(entry)
        if entry.type == "unit":
            entry = self._add_per_unit_costs(entry)
        if entry.per or any(cost.rating for cost in entry.costs):
            entry = self._compile_prices(entry)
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

    def _add_rating_group(self, unit: Entry) -> Entry:
        """Give a unit its choice of rating.

        Every rating is linked and the unlisted ones hidden, so that a wrong one is explained.
        """
        shared = (*self.system.shared, *self.catalogue.shared)
        keys = dict.fromkeys([*(e.key for e in shared if e.kind == "rating"), *unit.ratings])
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

    def _compile_prices(self, entry: Entry) -> Entry:
        """Turn prices by rating or per model into modifiers, which are what the engine reads.

        Prices by rating also stay among the costs, to be listed.
        """
        costs: list[Cost] = []
        changes: list[Modifier] = []
        each = (Repeat(value=ONE, scope="unit", child=entry.per, deep=True),) if entry.per else ()
        operation = "increment" if each else "set"
        for key in dict.fromkeys(cost.type for cost in entry.costs):
            rated = {cost.rating: cost for cost in entry.costs if cost.type == key and cost.rating}
            base = cost_at_rating(entry, key, "", self.system)
            costs += [replace(base, rating="", value=ZERO if each else base.value), *rated.values()]
            for rating, cost in rated.items():
                changes.append(
                    Modifier(
                        operation,
                        key,
                        format_decimal(cost.value),
                        (_rating_condition(rating),),
                        each,
                    )
                )
            if each:
                unrated = tuple(_negate(_rating_condition(rating)) for rating in rated)
                changes.append(Modifier(operation, key, format_decimal(base.value), unrated, each))
        return replace(entry, per="", costs=tuple(costs), modifiers=(*changes, *entry.modifiers))

    def _compile_replacement(self, entry: Entry) -> Entry:
        """Turn `replaces` into a limit of one per model, less the extra men tied up.

        All the entries that replace one model share that limit.
        """
        model = entry.replaces
        tags = [f"replaces-{model}", *(f"replaces-{model}-{n}" for n in range(2, MAX_TAKEN + 1))]
        named = (
            e.name for c in (self.catalogue, self.system) for e in c.all_entries() if e.key == model
        )
        name = f"{next(named, model)} with other equipment"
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
