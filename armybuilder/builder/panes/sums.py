"""The builder's panes that add things up: the breakdown of the total, and the task planner."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from armybuilder.builder.page import Context, Page
from armybuilder.checking.labels import unique_label_of
from armybuilder.common.formatting import format_count
from armybuilder.games.planner import parse_tasks, tasks_of
from rules.engine.evaluation import Kind, Node, plan_tasks
from rules.errors import Refusal


def build_breakdown(page: Page) -> Context:
    """Build the tree of costs: every force and unit, and each choice that costs something."""
    tree = page.tree
    keys = [
        key for key in page.cost_types if page.report.costs[key] or key == page.data.main_cost_type
    ]

    def build_line(node: Node) -> Context:
        inner = [build_line(child) for child in (*node.children, *node.forces)]
        own, total = tree.own_costs(node), tree.total(node)
        priced = [each for each in inner if any(each["totals"])]
        return {
            "id": node.id,
            "name": format_count(node.number, unique_label_of(node)),
            "is_unit": node.parent is node.force,
            "is_force": node.kind is Kind.FORCE,
            "totals": [total.get(key, 0) for key in keys],
            "own": [own.get(key, 0) for key in keys] if priced and own.keys() & set(keys) else None,
            "lines": inner if node.kind is Kind.FORCE else priced,
        }

    return {
        "names": [page.data.cost_names[key] for key in keys],
        "totals": [page.report.costs[key] for key in keys],
        "lines": [build_line(force) for force in tree.root.forces],
    }


def build_planner(page: Page, force: Node, query: Mapping[str, object]) -> Context:
    """Build the planner, which sets the tasks in `query` against a force's points for them."""
    rules = tasks_of(page.data)
    try:
        chosen, error = parse_tasks(rules, query), ""
    except Refusal:
        chosen, error = {}, _("Give each task as a whole number of times.")
    return {
        "error": error,
        "force_name": unique_label_of(force),
        "plans": [
            {
                "plan": plan,
                "name": page.data.cost_names.get(plan.cost_type, plan.cost_type),
                "over": -plan.left,
                "lines": [(line, page.rule_url(line.rule.key)) for line in plan.lines],
            }
            for plan in plan_tasks(rules, page.tree.total(force), chosen)
        ],
    }
