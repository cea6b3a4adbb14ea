"""Say how one version of a list differs from another, force by force and unit by unit."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from armybuilder.checking.advice import format_price_change
from armybuilder.checking.labels import format_cost, unique_label_of
from armybuilder.common.formatting import format_count
from rules.engine.evaluation import Kind, Node, Tree, label_of, title_of


@dataclass(frozen=True, slots=True)
class Difference:
    """A unit, or a limit, that is `added`, `removed` or `changed`."""

    kind: str
    name: str
    details: str = ""
    price: str = ""
    node: Node | None = None


@dataclass(slots=True)
class ForceDifferences:
    """`kind` is that of the force itself."""

    kind: str
    name: str
    rows: list[Difference] = field(default_factory=list)


def list_differences(before: Tree, after: Tree) -> list[ForceDifferences]:
    """Return the differences of each force that has any. Parts are paired by their ids."""
    old, new = ({node.id: node for node in tree.root.walk()} for tree in (before, after))
    found = [ForceDifferences("changed", _("The list"), list(_compare_roots(before, after)))]
    for id_, force in (new | {id_: old[id_] for id_ in old if id_ not in new}).items():
        if force.kind is not Kind.FORCE:
            continue
        kind = "removed" if id_ not in new else "changed" if id_ in old else "added"
        was = old.get(id_)
        gone = [unit for unit in was.children if unit.id not in new] if was else []
        rows = [_describe_unit("removed", unit, None) for unit in gone]
        rows += _list_dropped(was, new.get(id_)) if was else ()
        for unit in force.children if id_ in new else ():
            row = _describe_unit("changed" if unit.id in old else "added", unit, old.get(unit.id))
            rows += [row] if row.kind == "added" or row.details else []
        found.append(ForceDifferences(kind, unique_label_of(force), rows))
    return [each for each in found if each.rows or each.kind != "changed"]


def _compare_roots(before: Tree, after: Tree) -> Iterator[Difference]:
    for key, limit in after.roster.limits.items():
        if limit != before.roster.limits.get(key):
            yield Difference("changed", _("Limit"), format_cost(after.root, key, limit))
    yield from _list_dropped(before.root, after.root)


def _list_dropped(before: Node, after: Node | None) -> Iterator[Difference]:
    """Yield the parts that are not in the data, and have been taken out of a force or the list."""
    left = {part.id for _at, part in after.unmatched} if after else set()
    for _at, part in before.unmatched:
        if part.id not in left:
            yield Difference("removed", part.name or part.label or part.entry, _("Not in the data"))


def _describe_unit(kind: str, unit: Node, was: Node | None) -> Difference:
    """Describe a unit that is new or gone, or how it differs from what it `was`."""
    tree, choices = unit.tree, _count_choices(unit)
    costs = {key: -cost if kind == "removed" else cost for key, cost in tree.total(unit).items()}
    host = tree.carriers.get(unit)
    if was is None:
        shown = _count_choices(unit, notable=True) if kind == "added" else Counter()
        details = [format_count(count, name) for name, count in shown.items()]
    else:
        earlier = _count_choices(was)
        details = [f"+ {format_count(n, name)}" for name, n in (choices - earlier).items()]
        details += [f"− {format_count(n, name)}" for name, n in (earlier - choices).items()]
        details += [_("now × %d") % unit.amount] if unit.amount != was.amount else []
        for key, cost in was.tree.total(was).items():
            costs[key] = costs.get(key, 0) - cost
        if was.parent and unit.parent and was.parent.id != unit.parent.id:
            details.append(_("moved from %s") % unique_label_of(was.parent))
    if kind != "removed" and _host_id_of(unit) != (_host_id_of(was) if was else ""):
        details.append(_("with %s") % unique_label_of(host) if host else _("on its own"))
    price = format_price_change(tree.game, costs)
    return Difference(kind, label_of(unit), ", ".join(details), price, unit)


def _host_id_of(unit: Node) -> str:
    return getattr(unit.part, "assigned_to", "")


def _count_choices(unit: Node, *, notable: bool = False) -> Counter[str]:
    """Count what is in a unit, by name. The `notable` are its own choices, and what is paid for."""
    counts: Counter[str] = Counter()
    for node in unit.walk():
        if node is not unit and (not notable or node.parent is unit or any(node.prices.values())):
            counts[title_of(node)] += node.number // unit.number
        counts.update(part.label or part.entry for _at, part in node.unmatched)
    return counts
