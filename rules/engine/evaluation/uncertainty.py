"""Work out how far counts, prices and limits could be from what the engine found.

Logic that was skipped may or may not apply, and an unmatched part may be anything. This follows
such doubts through conditions and repeats. It may overstate a doubt, but never understates one.
A *slack* is the range by which a found amount could be out, so it always holds 0.
"""

from collections.abc import Hashable, Iterator
from decimal import Decimal
from functools import partial
from typing import Any

from msgspec.structs import replace

from rules.engine.evaluation import modifiers, queries
from rules.engine.evaluation.gaps import count_in_write_ins, count_unmatched
from rules.engine.evaluation.joins import ASSOCIATIONS
from rules.engine.evaluation.queries import Truth, agree, weigh_all
from rules.engine.evaluation.ranges import (
    ANY_AMOUNT,
    ANYTHING,
    NOTHING,
    Range,
    add_up,
    compare,
    modify_range,
)
from rules.engine.evaluation.scopes import resolve_scope
from rules.engine.evaluation.tree import Kind, Node, Tree
from rules.engine.evaluation.unread import has_unsure_categories, is_partly_read
from rules.engine.model import (
    CATEGORY,
    COMPARISONS,
    LIMIT_PREFIX,
    MAX_MAGNITUDE,
    SEATS,
    STAGES,
    ZERO,
    Condition,
    Query,
    Repeat,
    Step,
    name_unknown_query,
    walk_conditions,
)

PRIMARY = "::primary"  # Among a node's unsure tags: its primary category may be another.
_LEAVES_CATEGORY = {"add": True, "set-primary": True, "remove": False}
_MAYBE = Range.of(0, 1)


class Uncertainty:
    """The doubts of one tree, which must not change meanwhile."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        nodes = list(tree.root.walk())
        self.holders = [node for node in nodes if node.unmatched]
        self._written_units = [n for n in nodes if n.write_in and n.parent is n.force]
        # The steps whose target we do not know, each with its source.
        self._untargeted = [
            (s, node) for node in nodes for s, _ in modifiers.find_unknown_target_steps(node)
        ]
        self._unsure: dict[Node, frozenset[str]] = {}
        self._price_slack: dict[tuple[Node, str], Range] = {}
        self._cache: dict[Hashable, Any] = {}
        while self._spread(nodes[1:]):
            self._cache.clear()

    def _spread(self, nodes: list[Node]) -> bool:
        """Pass doubts on to categories and prices, once. Return whether any doubt grew."""
        has_grown = False
        for node in nodes:
            known = self.unsure_tags_of(node)
            self._unsure[node] = known.union(self._find_unsure_tags(node))
            has_grown |= self._unsure[node] != known
            for field in self._amount_fields_of(node):
                old = self._price_slack.get((node, field), NOTHING)
                new = self._find_price_slack(node, field)
                self._price_slack[node, field] = new if old == NOTHING else _widen(old, new)
                has_grown |= self._price_slack[node, field] != old
        return has_grown

    def unsure_tags_of(self, node: Node) -> frozenset[str]:
        """Return the categories that the node may or may not have."""
        if node not in self._unsure:
            self._unsure[node] = frozenset()
            if node.kind is Kind.HYPOTHETICAL:
                self._unsure[node] = frozenset(self._find_unsure_tags(node))
        return self._unsure[node]

    def _find_unsure_tags(self, node: Node) -> Iterator[str]:
        if node.write_in and not node.primary and node.parent:  # It may fill any slot.
            yield from node.parent.option.slot_keys
        if has_unsure_categories(node.option):
            yield from (*node.option.categories, PRIMARY)
        for step, times in self.steps_of(node, "category"):
            kind, key = step.modifier.type, step.modifier.value
            if times.low > 0 and kind in STAGES and node not in self.tree.unsettled:
                continue
            has_it = {key in node.tags, key in node.option.categories}
            if has_it != {_LEAVES_CATEGORY.get(kind)}:
                yield key
            if kind != "add" and (kind != "remove" or key in (node.primary, node.option.primary)):
                yield PRIMARY

    def _amount_fields_of(self, node: Node) -> list[str]:
        is_any = self._untargeted or node.option.unsupported
        costs = self.tree.game.cost_types if is_any else modifiers.modifiable_costs_of(node)
        return [*costs, *[SEATS] * bool(node.option.carries)]

    def _find_price_slack(self, node: Node, field: str) -> Range:
        capacity = node.option.carries if field == SEATS else None
        declared = Decimal(capacity.seats) if capacity else node.option.costs.get(field, ZERO)
        found = node.seats if capacity else node.prices.get(field, ZERO)
        is_untargeted = any(n is node and "cost" in s.modifier.field for s, n in self._untargeted)
        if is_untargeted or (node in self.tree.unsettled and modifiers.can_change(node, field)):
            return ANYTHING
        is_unread = any("cost" in construct for construct in node.option.unsupported)
        slack = self.number_of(node, field, declared) + -found
        return (slack + (ANY_AMOUNT if is_unread else NOTHING)) | NOTHING

    def steps_of(self, node: Node, field: str) -> list[tuple[Step, Range]]:
        """Return the steps that may change a field, in order, each with how often it applies."""
        own = [(s, self._times_of(node, s)) for s in node.option.steps.by_field.get(field, ())]
        unsure = self.unsure_tags_of(node)
        for step, source in modifiers.incoming_steps(node, field, as_if=unsure):
            is_sure = step.reach and step.reach.match not in unsure
            own.append((step, self._times_of(source, step) * (1 if is_sure else _MAYBE)))
        untargeted = ((s, source) for s, source in self._untargeted if s.modifier.field == field)
        own += [(step, self._times_of(source, step) * _MAYBE) for step, source in untargeted]
        return sorted((pair for pair in own if pair[1].high > 0), key=lambda pair: pair[0].stage)

    def number_of(self, node: Node, field: str, declared: Decimal) -> Range:
        """Return what a price or limit can be after its modifiers."""
        value = Range.of(declared)
        if is_partly_read(node.option):
            value |= ANY_AMOUNT
        for step, times in self.steps_of(node, field):
            value = modify_range(value, step, times)
        return value

    def is_hidden_itself(self, node: Node) -> Truth:
        if is_partly_read(node.option):
            return None
        possible = {node.option.hidden}
        for step, times in self.steps_of(node, "hidden"):
            if step.modifier.type == "set":
                value = modifiers.modify_flag(False, [(step, 1)])
                possible = {value} if times.low > 0 else {value, *possible}
            elif step.modifier.type not in STAGES:
                return None
        return agree(possible)

    def _times_of(self, node: Node, step: Step) -> Range:
        holds = weigh_all(step.conditions, lambda condition: self._test(node, condition))
        if holds is False:
            return NOTHING
        times = Range.of(1) if holds else _MAYBE
        groups = (weigh_all([g], lambda c: self._test(node, c)) for g in step.repeating_groups)
        may_repeat = any(c.type.startswith("repeat") for c in walk_conditions(step.conditions))
        if may_repeat or None in groups:
            return ANY_AMOUNT
        for level in modifiers.repeat_levels_of(node, step):
            total = add_up(self._repeats_of(node, repeat) for repeat in level)
            times *= Range.of(*(max(ZERO, min(end, MAX_MAGNITUDE)) for end in total.ends))
        return times

    def _repeats_of(self, node: Node, repeat: Repeat) -> Range:
        if name_unknown_query(repeat, node.faction) or self.is_scope_unsure(node, repeat):
            return ANY_AMOUNT * repeat.times
        scope = resolve_scope(node, repeat.scope)
        if scope is None:
            return NOTHING
        each = self.share_of(scope, repeat, Range.of(repeat.value))
        if each is None or each == NOTHING:
            return NOTHING
        if 0 in each:
            return ANY_AMOUNT * repeat.times
        found = self._count(node, scope, repeat, repeat.child)
        for sign, tags in ((1, repeat.plus), (-1, repeat.less)):
            found += add_up(self._count(node, scope, repeat, tag) for tag in tags) * sign
        return Range.of(*(queries.times_for(repeat, n / d) for n in found.ends for d in each.ends))

    def _test(self, node: Node, condition: Condition) -> Truth:
        """Return whether a condition that is not a group holds."""
        is_counted = condition.type in COMPARISONS
        if name_unknown_query(condition, node.faction) or self.is_scope_unsure(node, condition):
            return None
        if not is_counted and not modifiers.is_known(node, condition):
            return None
        if condition.scope == "ancestor":
            scopes = node.ancestors()[:-1]
        else:
            scopes = list(filter(None, [resolve_scope(node, condition.scope)]))
        if is_counted and scopes:
            results = {self._compare(node, scope, condition) for scope in scopes}
            return True if True in results else None if None in results else False
        is_unsure = any(condition.child in self.unsure_tags_of(scope) for scope in scopes)
        if is_unsure and condition.type in ("instanceOf", "notInstanceOf"):
            return None
        return queries.is_met(node, condition)

    def is_scope_unsure(self, node: Node, query: Query) -> bool:
        """Return whether a query's scope depends on a category or a carrier that is in doubt."""
        if query.scope == "carrier":
            return bool(self.holders) and None in self.tree.passengers
        key = PRIMARY if query.scope == "primary-category" else query.scope
        return any(key in self.unsure_tags_of(each) for each in node.self_and_ancestors())

    def _compare(self, node: Node, scope: Node, condition: Condition) -> Truth:
        bound = self.share_of(scope, condition, Range.of(condition.value))
        if bound is None:
            return False
        return compare(condition.type, self._count(node, scope, condition, condition.child), bound)

    def share_of(self, scope: Node, query: Query, value: Range) -> Range | None:
        """Return a query's value as an amount. None where it is a share of a limit not set."""
        if not query.percent:
            return value
        total = queries.percentage_base_of(scope, query)
        if total is None:
            return None
        return value * (self.slack_of(scope, query, "any", query.field) + total) * Decimal("0.01")

    def _count(self, asker: Node, scope: Node, query: Condition | Repeat, tag: str) -> Range:
        field = queries.counted_field_of(query)
        if not query.conditions:
            found = queries.count_in_scope(scope, query, tag, field)
            return self.slack_of(scope, query, tag, field) + found
        key = scope, id(query), tag
        if key not in self._cache:
            self._cache[key] = list(self._measure_each(scope, query, tag))
        earlier_only = any(inner.type == "before" for inner in query.conditions)
        sizes = (size for n, size in self._cache[key] if not earlier_only or n.order < asker.order)
        return add_up(sizes) + self._slack_of_unmatched(scope, query, tag, field)

    def _measure_each(
        self, scope: Node, query: Condition | Repeat, tag: str
    ) -> Iterator[tuple[Node, Range]]:
        """Yield what each selection adds to a count of those that meet the inner conditions."""
        field = "selections" if query.field == "forces" else query.field
        for node in queries.find_candidates(scope, query, "any"):
            is_unsure = tag in self.unsure_tags_of(node)
            if is_unsure or tag in node.tags:
                holds = weigh_all(query.conditions, partial(self._test, node))
                if holds is not False:
                    size = self.slack_within(node, field) + queries.measure_nodes(
                        scope, [node], field
                    )
                    yield node, size if holds and not is_unsure else size | NOTHING

    def slack_of(self, scope: Node, query: Query, tag: str, field: str) -> Range:
        """Return the slack of `count_in_scope`."""
        key = scope, query.deep, query.child_forces, query.joined, tag, field
        if key not in self._cache:
            self._cache[key] = self._find_slack(scope, replace(query, field=field), tag)
        slack: Range = self._cache[key]
        return slack

    def _find_slack(self, scope: Node, query: Query, tag: str) -> Range:
        field = query.field
        if field.startswith(LIMIT_PREFIX):
            return NOTHING
        if field == ASSOCIATIONS:
            is_unsure = any(tag in tags for tags in self._unsure.values())
            has_gaps = any(holder.kind is not Kind.SELECTION for holder in self.holders)
            return ANYTHING if is_unsure else ANY_AMOUNT if has_gaps else NOTHING
        if scope.kind is Kind.SUBSET and scope.option.type == CATEGORY and scope.parent:
            members = {scope.option.key, PRIMARY}
            if any(members & self.unsure_tags_of(unit) for unit in scope.parent.children):
                return ANYTHING
        slack = self._slack_of_unmatched(scope, query, tag, field)
        measured = "selections" if field == "forces" else field
        for node in queries.find_candidates(scope, query, "any"):
            if tag in self.unsure_tags_of(node):
                size = queries.measure_nodes(scope, [node], measured)
                slack += Range.of(0, -size if tag in node.tags else size)
            elif tag not in node.tags:
                continue
            slack += self.slack_within(node, measured)
        forces = scope.counted_parents(child_forces=query.child_forces)
        priced = (force for force in forces if force.kind is Kind.FORCE and tag in force.tags)
        return slack + add_up(self._price_slack.get((force, field), NOTHING) for force in priced)

    def _slack_of_unmatched(self, scope: Node, query: Query, tag: str, field: str) -> Range:
        count = count_unmatched(self.holders, scope, query, tag) if self.holders else 0
        if self._written_units and field == "selections":
            count += count_in_write_ins(self._written_units, scope, query, tag)
        return ANY_AMOUNT if count and field not in ("selections", "forces") else Range.of(0, count)

    def slack_within(self, node: Node, field: str) -> Range:
        """Return the slack of a node's cost, with all that is inside it."""
        if field == "selections":
            return NOTHING
        if (node, field) not in self._cache:
            own = self._price_slack.get((node, field), NOTHING) * node.number
            inside = add_up(self.slack_within(n, field) for n in (*node.children, *node.forces))
            self._cache[node, field] = own + inside + (ANY_AMOUNT if node.unmatched else NOTHING)
        slack: Range = self._cache[node, field]
        return slack


def _widen(old: Range, new: Range) -> Range:
    """Return `new` with no end on each side where it has grown, so that it cannot grow for ever."""
    low, high = (ANYTHING * MAX_MAGNITUDE).ends
    return Range(low if new.low < old.low else old.low, high if new.high > old.high else old.high)
